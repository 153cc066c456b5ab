#pragma once

#include "scene/Surface.h"

namespace sandbox::physics {

/// The corners of convex pieces that together enclose a welded surface of about unit size. It cuts the surface finer
/// than it needs to, and then merges the neighbours whose hull stands off the surface least.
std::vector<std::vector<Vec3>> decompose(const Surface& surface);

} // namespace sandbox::physics
