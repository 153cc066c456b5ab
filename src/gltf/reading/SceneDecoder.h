#pragma once

#include "gltf/Asset.h"

namespace sandbox::gltf {

/// Skipping leaves the nodes without their meshes, for a caller that only wants the checks.
enum class Meshes { Decode, Skip };

/// Fills in an asset's scene from its package. Checks every index that reading or saving follows.
void decodeScene(Asset& asset, Images images, Task& task, Meshes meshes = Meshes::Decode);

} // namespace sandbox::gltf
