#pragma once

#include "gltf/Json.h"
#include "scene/Scene.h"

// A node's name, transform and editor settings, to and from its JSON.
namespace sandbox::gltf {

NodeState readNodeState(const Value& node);

/// Writes only the values that differ, and keeps the node's own form: a matrix stays a matrix.
/// Returns the name of an extension that the document must now declare, if any.
const char* patchNodeState(Json& node, const NodeState& before, const NodeState& after);

} // namespace sandbox::gltf
