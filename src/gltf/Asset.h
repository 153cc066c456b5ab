#pragma once

#include "gltf/reading/MaterialDecoder.h"
#include "scene/guessing/Companions.h"

namespace sandbox::gltf {

/// One file as it was read, and what it means. Immutable.
struct Asset {
    Package package;
    Scene scene;   ///< As the editor holds it, with each companion under its owner.
    Scene written; ///< With the hierarchy that the file has.
    std::vector<Companion> companions;
    Units likelyUnits;   ///< Set where it seems not to be in metres, or Y up.
    QString name;        ///< The file's, without folder or suffix.
    QStringList notices; ///< What cannot be shown, one sentence each.
    /// A skinned mesh follows its skeleton, not its own node, so the editor draws it at the skeleton's top.
    /// This maps that node to the nodes whose meshes it shows.
    std::multimap<NodeId, NodeId> skinnedUnder;
    std::optional<ModelSource> source; ///< Where set, each placed copy remembers it.
};
using SharedAsset = std::shared_ptr<const Asset>;

SharedAsset emptyAsset();

/// All three throw FileError or Cancelled, and may run on any thread.
SharedAsset readAsset(const QString& path, Images images, Task& task);
SharedAsset readAsset(QIODevice& device, const QString& path, Images images, Task& task);
SharedAsset decodeAsset(Package package, const QString& name, QStringList notices, Images images, Task& task);

/// The same file read in these units, where any are set. A glTF file keeps its numbers and remembers the units; an
/// import is converted to metres with Y up.
SharedAsset inUnits(const SharedAsset& asset, const Units& units, bool isImport, Images images, Task& task);

} // namespace sandbox::gltf
