#pragma once

#include "gltf/format/Accessors.h"

namespace sandbox::gltf {

/// What KHR_draco_mesh_compression holds in place of a primitive's accessors.
struct DracoPrimitive {
    std::map<std::string, Column> attributes;
    std::vector<std::uint32_t> indices;

    static DracoPrimitive decode(Accessors& accessors, const Value& primitive);
};

} // namespace sandbox::gltf
