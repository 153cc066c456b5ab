#pragma once

#include "scene/Scene.h"

namespace sandbox {

/// For each node of `before`, the same node of `after`, or noNode. A glTF node has no identity, and exporters reorder
/// and rename, so it goes by a name that is unique, then by name within a parent, then by shape and place.
std::vector<NodeId> matchNodes(const Scene& before, const Scene& after);

/// But for what another program's floats may have changed.
bool isAlike(const Mat4& a, const Mat4& b);
bool isAlike(const Bounds& a, const Bounds& b);

} // namespace sandbox
