#pragma once

#include "scene/Units.h"

#include <vector>

// Finds the objects in a file that has only triangles. docs/objects.md gives the rules in words.
namespace sandbox {

/// Triangles that meet share their points.
struct TriangleSoup {
    std::vector<glm::vec3> points;
    std::vector<glm::uvec3> triangles;     ///< Material by material, and within each in the order of the file.
    std::vector<std::size_t> materialEnds; ///< Places in `triangles`.
};

struct Things {
    std::vector<int> ofTriangle; ///< A place in `feet`.
    std::vector<glm::vec3> feet; ///< The middle of each thing's underside, in the file's numbers.
};

/// Nothing if the triangles are one model, and not a scene. Whatever `chosen` leaves open is guessed.
std::optional<Things> findThings(const TriangleSoup& soup, const Units& chosen);

} // namespace sandbox
