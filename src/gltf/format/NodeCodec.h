#pragma once

#include "gltf/format/Json.h"
#include "scene/Scene.h"

// A node's name, transform and editor settings, to and from its JSON.
namespace sandbox::gltf {

NodeState readNodeState(const Value& node);

/// Writes the name and the settings, where they differ. The transform is TransformEncoder's.
/// Returns the name of an extension that the document must now declare, if any.
const char* patchNodeState(Json& node, const NodeState& before, const NodeState& after);

} // namespace sandbox::gltf
