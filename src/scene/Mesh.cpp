#include "scene/Mesh.h"

#include <algorithm>
#include <string_view>

namespace sandbox {
namespace {

template <typename T>
std::size_t hashBytes(const std::vector<T>& values)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)});
}

} // namespace

Mesh::Mesh(Geometry geometry) : m_geometry(std::move(geometry))
{
    for (const Vertex& vertex : m_geometry.vertices)
        m_bounds.add(Vec3(vertex.position));
}

std::size_t Mesh::triangleCount() const
{
    std::size_t count = 0;
    for (const Primitive& primitive : m_geometry.primitives)
        count += primitive.topology == Topology::Triangles ? primitive.indices.count / 3 : 0;
    return count;
}

const Surface& Mesh::surface() const
{
    std::call_once(m_surfaceBuilt, [this] {
        std::vector<glm::vec3> points(m_geometry.vertices.size());
        std::ranges::transform(m_geometry.vertices, points.begin(), &Vertex::position);
        std::vector<glm::uvec3> triangles;
        triangles.reserve(triangleCount());
        const std::vector<std::uint32_t>& indices = m_geometry.indices;
        for (const Primitive& primitive : m_geometry.primitives) {
            if (primitive.topology != Topology::Triangles)
                continue;
            const auto [first, count] = primitive.indices;
            for (std::uint32_t i = first; i + 2 < first + count; i += 3)
                triangles.emplace_back(indices[i], indices[i + 1], indices[i + 2]);
        }
        m_shapeHash = hashBytes(points) * 31 + hashBytes(triangles);
        m_surface.emplace(std::move(points), std::move(triangles));
    });
    return *m_surface;
}

std::size_t Mesh::shapeHash() const
{
    surface();
    return m_shapeHash;
}

} // namespace sandbox
