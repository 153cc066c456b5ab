#pragma once

#include "scene/Math.h"

#include <span>
#include <vector>

namespace sandbox {

/// For each triangle the number of the surface that it is a piece of, counted from 0. Triangles connect by an edge.
/// Where more than two meet in one, as between stacked crates, those that follow each other in the list connect.
/// Slivers with no area are no piece of their own.
std::vector<int> connectedPieces(std::span<const glm::vec3> points, std::span<const glm::uvec3> triangles);

} // namespace sandbox
