#pragma once

#include "scene/Object.h"

// From places in the world to the nodes' own transforms. A value that need not change keeps the file's digits.
namespace sandbox {

/// The decomposition of a matrix, without the shear that rounding leaves, since shear can only be saved as a matrix.
Transform tidyTransform(const Mat4& matrix);

/// The edits that put these objects, or any other nodes, at world poses. Nested objects that are not listed stay where
/// they are in the world.
NodeEdits editsForPoses(const Scene& scene, std::span<const ObjectPose> poses);

/// The transform that leaves a node as it is in the world, under another parent. Nothing if that is scaled flat.
std::optional<Transform> transformUnder(NodeId parent, NodeId node, const Scene& scene, Inheritance& inherited);

} // namespace sandbox
