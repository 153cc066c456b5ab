#pragma once

#include "gltf/Asset.h"

namespace sandbox::gltf {

/// A scene being edited, and the files that its nodes came from. Edits touch only `scene`; saving compares it with
/// the untouched assets and patches the difference into their JSON. A copy is a snapshot, safe on another thread.
struct SceneFile {
    explicit SceneFile(SharedAsset opened);

    /// Appends a copy of a model under one top-level node, and returns that. Copies of a model share one asset.
    NodeId appendModel(const SharedAsset& model);
    /// Appends top-level copies of nodes of another file, each where it stands in the world, and returns them.
    std::vector<NodeId> appendFrom(const SceneFile& source, std::span<const NodeId> tops);

    /// Its place in `assets`, where it is added unless an equal one is there.
    int assetIndex(const SharedAsset& asset);

    std::vector<SharedAsset> assets; ///< The opened file, then added models.
    Scene scene;
};

struct Composition {
    Package package;
    std::vector<int> indexOfNode; ///< Each node's index in the package; -1 if it is not there.
};

/// The opened file with the edits patched in.
Composition compose(const SceneFile& file);

inline void save(const SceneFile& file, const QString& path)
{
    writePackage(compose(file).package, path);
}

/// Whether adding the model leaves part of it behind: animations, or extensions that cannot be renumbered.
bool losesPartsWhenAdded(const Asset& model);

} // namespace sandbox::gltf
