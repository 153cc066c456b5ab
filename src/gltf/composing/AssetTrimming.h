#pragma once

#include "gltf/Asset.h"

#include <set>

namespace sandbox::gltf {

/// The asset with only the data that these of its nodes need, so that a mug taken from a town does not bring the town.
/// Its nodes keep their indices.
SharedAsset trimmedTo(const SharedAsset& asset, std::set<int> nodes);

} // namespace sandbox::gltf
