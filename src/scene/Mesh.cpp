#include "scene/Mesh.h"

#include <algorithm>
#include <string_view>

namespace sandbox {
namespace {

std::atomic<std::uint64_t> meshesMade = 0;

template <typename T>
std::size_t hashBytes(const std::vector<T>& values)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)});
}

} // namespace

Mesh::Mesh(Geometry geometry) : m_geometry(std::move(geometry)), m_serial(meshesMade++)
{
    for (const Vertex& vertex : m_geometry.vertices)
        m_bounds.add(Vec3(vertex.position));
    if (m_geometry.indices.size() <= mostIndicesToWaitFor)
        return;
    for (const Primitive& primitive : m_geometry.primitives) {
        const std::uint32_t end = primitive.indices.first + primitive.indices.count;
        for (std::uint32_t first = primitive.indices.first; first < end && primitive.topology == Topology::Triangles;
             first += stretchLength) {
            const IndexRange indices{first, std::min(stretchLength, end - first)};
            glm::vec3 low(std::numeric_limits<float>::infinity());
            glm::vec3 high = -low;
            for (std::uint32_t i = first; i < first + indices.count; ++i) {
                low = glm::min(low, pointAt(i));
                high = glm::max(high, pointAt(i));
            }
            m_stretches.push_back({indices, {low, high}});
        }
    }
}

std::optional<TriangleHit> Mesh::cast(const Ray& ray, double limit, bool frontsOnly) const
{
    if (!isLarge() || m_hasSurface)
        return surface().cast(ray, limit, frontsOnly);
    RayCast search(ray, limit, frontsOnly);
    for (const auto& [indices, bounds] : m_stretches)
        if (search.mayHit(bounds))
            for (std::uint32_t i = indices.first; i + 2 < indices.first + indices.count; i += 3)
                search.test({pointAt(i), pointAt(i + 1), pointAt(i + 2)});
    return search.nearest();
}

std::size_t Mesh::triangleCount() const
{
    std::size_t count = 0;
    for (const Primitive& primitive : m_geometry.primitives)
        count += primitive.topology == Topology::Triangles ? primitive.indices.count / 3 : 0;
    return count;
}

bool Mesh::showsBacks() const
{
    return std::ranges::any_of(m_geometry.primitives,
                               [](const Primitive& primitive) { return primitive.material->doubleSided; });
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
        m_hasSurface = true;
    });
    return *m_surface;
}

std::size_t Mesh::likeness() const
{
    constexpr std::size_t mostSampled = 32;
    std::vector<float> sample{static_cast<float>(m_geometry.indices.size())};
    const std::vector<Vertex>& vertices = m_geometry.vertices;
    for (std::size_t i = 0; i < vertices.size(); i += vertices.size() / mostSampled + 1) {
        const Vertex& vertex = vertices[i];
        sample.insert(sample.end(),
                      {vertex.position.x, vertex.position.y, vertex.position.z, vertex.uv0.x, vertex.uv0.y});
    }
    for (const Primitive& primitive : m_geometry.primitives)
        for (int channel = 0; channel < 4; ++channel)
            sample.push_back(primitive.material->baseColour[channel]);
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(sample.data()), sample.size() * sizeof(float)});
}

std::size_t Mesh::shapeHash() const
{
    surface();
    return m_shapeHash;
}

} // namespace sandbox
