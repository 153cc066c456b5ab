#pragma once

#include "physics/shapes/Convex.h"

namespace sandbox::physics {

Convex hullAround(std::span<const Triangle> triangles, double tolerance);

/// How far the hull stands off the triangles at worst: the longest way from one, along its normal, out of the hull.
double concavity(std::span<const Triangle> triangles, const Convex& hull);

/// Convex pieces that together enclose the triangles. Cuts the worst piece until all are within `allowedConcavity`,
/// or there are `mostPieces`.
std::vector<Convex> decompose(std::vector<Triangle> triangles, double allowedConcavity, double hullTolerance,
                              std::size_t mostPieces);

} // namespace sandbox::physics
