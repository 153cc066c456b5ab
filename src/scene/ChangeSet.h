#pragma once

#include "scene/Scene.h"

namespace sandbox {

/// What an edit, an undo or a redo did, so that whatever follows the scene visits only these nodes.
/// A node may be in several lists. What it holds is not listed.
struct ChangeSet {
    std::vector<NodeId> added;
    std::vector<NodeId> removed;
    std::vector<NodeId> reparented; ///< Or put elsewhere among its siblings.
    std::vector<NodeId> moved;      ///< Or turned.
    std::vector<NodeId> reshaped;   ///< Its scale, its role, its physics, or what it is part of.
    std::vector<NodeId> restyled;   ///< Hidden, shown or recoloured, or its light.
    std::vector<NodeId> renamed;

    /// Lists a node under each way in which it changed.
    void note(NodeId node, const NodeState& before, const NodeState& after);
    /// Of nodes that were in these states, and are now as the scene has them.
    static ChangeSet since(std::span<const NodeEdit> before, const Scene& scene);
};

} // namespace sandbox
