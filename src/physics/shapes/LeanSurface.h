#pragma once

#include "scene/Object.h"

namespace sandbox::physics {

/// The meshes as one surface, welded, and simplified as far as `tolerance` allows.
Surface leanSurface(std::span<const PlacedMesh> meshes, double tolerance);

/// The same for a surface that is welded already, however few triangles it has.
Surface simplified(const Surface& surface, double tolerance);

} // namespace sandbox::physics
