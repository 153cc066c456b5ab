#pragma once

#include "gltf/format/Json.h"

namespace sandbox::gltf {

/// Deletes nodes that are already detached from the shown scene, and returns each node's new index, or -1.
/// If the document has an unknown extension, which might hold node indices, they stay in place, emptied.
std::vector<int> removeNodes(Json& document, std::vector<bool> doomed);

/// Removes a node's joint, and its physics extension if nothing else is in it.
void removeJoint(Json& node);

} // namespace sandbox::gltf
