#pragma once

#include "scene/Mesh.h"

// A material's look, worked out on the processor. Slow, so not for the GUI or render thread.
namespace sandbox {

/// The point of a triangle that has these shares of its corners.
Vertex between(const Geometry& geometry, const glm::uvec3& corners, const glm::vec3& shares);
/// The map's value, from 0 to 1 as it is stored. White where the material has no such map.
glm::vec3 texelAt(const Texture& map, const Vertex& point);
/// The base colour with its map and vertex colour, square-rooted as in a Vertex.
glm::vec3 paintAt(const Material& material, const Vertex& point);
/// As a Vertex holds it.
glm::u8vec4 packedPaint(const glm::vec3& paint);

/// The same mesh with vertex colours in place of its base maps, if that looks the same. It does wherever a map serves
/// as a palette. Otherwise null.
std::shared_ptr<const Mesh> withPaintedVertices(const Mesh& mesh);

} // namespace sandbox
