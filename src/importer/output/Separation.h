#pragma once

#include "importer/output/Geometry.h"
#include "scene/Units.h"

namespace sandbox::importer {

struct Thing {
    Shape shape;
    glm::dvec3 origin; ///< Has been taken off its points.
};

/// The objects of a whole scene that came as one mesh. None if the mesh is one model.
std::vector<Thing> separate(const Shape& whole, const Units& units);

} // namespace sandbox::importer
