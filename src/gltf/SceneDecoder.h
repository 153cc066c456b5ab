#pragma once

#include "gltf/Asset.h"

namespace sandbox::gltf {

/// Fills in an asset's scene from its package. Checks every index that reading or saving follows.
void decodeScene(Asset& asset, Images images, Task& task);

} // namespace sandbox::gltf
