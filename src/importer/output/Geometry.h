#pragma once

#include "importer/output/Skins.h"

#include <assimp/mesh.h>
#include <glm/mat4x4.hpp>

#include <array>
#include <span>
#include <vector>

namespace sandbox::importer {

/// Points, lines or triangles with glTF's conventions. An attribute is empty, or has a value for each position.
struct Geometry {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec3> colours; ///< Linear.
    std::array<std::vector<glm::vec2>, 2> uvs;
    std::vector<glm::u16vec4> joints;
    std::vector<glm::vec4> weights;
    std::vector<unsigned> indices;
};

/// The faces of a mesh that have one material and one number of corners.
struct Faces {
    Geometry geometry;
    unsigned corners = 3;
    int material = 0; ///< In the GLB.
};
using Shape = std::vector<Faces>;

struct GeometryOptions {
    glm::dmat4 transform{1};
    unsigned corners = 3;     ///< Only faces with this many are taken.
    unsigned leastUvSets = 0; ///< Those that the meshes lack are zero.
    bool withNormals = true;
};

/// Joins the meshes, with equal vertices shared and unused ones left out.
Geometry gatherGeometry(std::span<const aiMesh* const> meshes, const Bones& bones, const GeometryOptions& options);

/// The faces with these indices, and only the vertices that they use.
Geometry excerpt(const Geometry& whole, std::vector<unsigned> indices);

} // namespace sandbox::importer
