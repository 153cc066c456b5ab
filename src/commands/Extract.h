#pragma once

#include "gltf/SceneFile.h"

namespace sandbox::commands {

/// A model of just these nodes, under one that has this name, with its foot at the origin and its front toward +Z.
gltf::SceneFile extractModel(const gltf::SceneFile& file, std::span<const NodeId> nodes, const std::string& name);

} // namespace sandbox::commands
