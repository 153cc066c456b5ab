#pragma once

#include "gltf/reading/MaterialDecoder.h"
#include "scene/Scene.h"

namespace sandbox::gltf {

/// One file as it was read, and what it means. Immutable.
struct Asset {
    Package package;
    Scene scene;
    QString name;        ///< The file's, without folder or suffix.
    QStringList notices; ///< What cannot be shown, one sentence each.
    /// A skinned mesh follows its skeleton, not its own node, so the editor draws it at the skeleton's top.
    /// This maps that node to the nodes whose meshes it shows.
    std::multimap<NodeId, NodeId> skinnedUnder;
};
using SharedAsset = std::shared_ptr<const Asset>;

/// All three throw FileError or Cancelled, and may run on any thread.
SharedAsset readAsset(const QString& path, Images images, Task& task);
SharedAsset readAsset(QIODevice& device, const QString& path, Images images, Task& task);
SharedAsset decodeAsset(Package package, const QString& name, QStringList notices, Images images, Task& task);

} // namespace sandbox::gltf
