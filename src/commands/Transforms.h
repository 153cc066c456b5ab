#pragma once

#include "document/Transaction.h"

// Moving, scaling and lining up nodes, each with all that it holds. All is in the world's frame.
namespace sandbox::commands {

using Edit = std::function<void(Transaction&)>;

/// The outermost present nodes, with each part of an object standing for the whole.
std::vector<NodeId> wholesOf(const Scene& scene, const PlacedObjects& placed, std::span<const NodeId> nodes);

struct NodeMotion {
    NodeId node;
    Pose motion;
};
void move(Transaction& edit, std::span<const NodeMotion> motions);
void move(Transaction& edit, std::span<const NodeId> nodes, const Pose& motion);
/// The node's own transform that gives it this matrix in the world. Throws if its parent is scaled flat.
Transform transformGiving(const Scene& scene, NodeId node, const Mat4& world);

/// By `factors` along the axes of `frame`, about its origin. Each node stretches along its own axes, so none shears.
void scale(Transaction& edit, std::span<const NodeId> nodes, const Pose& frame, const Vec3& factors);
/// Reflects them about their middle.
void mirror(Transaction& edit, std::span<const NodeId> nodes, int axis);
/// `share` is 0 to line up their low sides, 0.5 their middles and 1 their high sides, with those of the whole.
void align(Transaction& edit, std::span<const NodeId> nodes, int axis, double share);
/// Leaves equal gaps between them. The outermost two stay.
void distribute(Transaction& edit, std::span<const NodeId> nodes, int axis);

/// Makes the change, and then, if asked to, puts what rested on the nodes back on them.
void changeWithRiders(Transaction& edit, std::span<const NodeId> nodes, bool carriesRiders, const Edit& change);

} // namespace sandbox::commands
