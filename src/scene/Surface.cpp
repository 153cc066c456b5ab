#include "scene/Surface.h"

#include <algorithm>

namespace sandbox {

struct Surface::Entry {
    glm::vec3 centre;
    glm::uvec3 corners;
};

Triangle transformed(const Triangle& triangle, const Mat4& matrix, bool mirrored)
{
    return {transformPoint(matrix, triangle[0]), transformPoint(matrix, triangle[mirrored ? 2 : 1]),
            transformPoint(matrix, triangle[mirrored ? 1 : 2])};
}

void RayCast::test(const Triangle& triangle)
{
    const Vec3 normal = areaVector(triangle);
    const double facing = -glm::dot(m_ray.direction, normal);
    if (facing == 0 || (m_frontsOnly && facing < 0))
        return;
    const Vec3 offset = m_ray.origin - triangle[0];
    const Vec3 swept = glm::cross(offset, m_ray.direction);
    const double u = glm::dot(triangle[2] - triangle[0], swept) / facing;
    const double v = -glm::dot(triangle[1] - triangle[0], swept) / facing;
    const double distance = glm::dot(offset, normal) / facing;
    if (u >= -seam && v >= -seam && u + v <= 1 + seam && distance >= 0 && distance < m_limit) {
        m_limit = distance;
        m_nearest = TriangleHit{distance, normal};
    }
}

Surface::Surface(std::vector<glm::vec3> points, std::vector<glm::uvec3> triangles)
    : m_points(std::move(points)), m_triangles(std::move(triangles))
{
    std::vector<Entry> entries;
    entries.reserve(m_triangles.size());
    for (const glm::uvec3& corners : m_triangles)
        entries.push_back({(m_points[corners.x] + m_points[corners.y] + m_points[corners.z]) / 3.0F, corners});
    if (!entries.empty())
        build(entries, 0, static_cast<std::uint32_t>(entries.size()));
    std::ranges::transform(entries, m_triangles.begin(), &Entry::corners);
}

void Surface::build(std::vector<Entry>& entries, std::uint32_t first, std::uint32_t count)
{
    constexpr std::uint32_t leafSize = 4;
    const std::size_t self = m_branches.size();
    const auto begin = entries.begin() + first;
    const auto end = begin + count;
    Branch branch{begin->centre, begin->centre, 0, first, 0};
    const auto add = [&](const glm::vec3& point) {
        branch.min = glm::min(branch.min, point);
        branch.max = glm::max(branch.max, point);
    };
    m_branches.emplace_back();
    if (count <= leafSize) {
        branch.count = count;
        for (auto entry = begin; entry != end; ++entry)
            for (int corner = 0; corner < 3; ++corner)
                add(m_points[entry->corners[corner]]);
    } else {
        for (auto entry = begin; entry != end; ++entry)
            add(entry->centre);
        const glm::vec3 spread = branch.max - branch.min;
        const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : (spread.y >= spread.z ? 1 : 2);
        const std::uint32_t half = count / 2;
        std::nth_element(begin, begin + half, end,
                         [axis](const Entry& a, const Entry& b) { return a.centre[axis] < b.centre[axis]; });
        build(entries, first, half);
        build(entries, first + half, count - half);
        for (const std::size_t child : {self + 1, std::size_t{m_branches[self + 1].next}}) {
            add(m_branches[child].min);
            add(m_branches[child].max);
        }
    }
    branch.next = static_cast<std::uint32_t>(m_branches.size());
    m_branches[self] = branch;
}

std::optional<TriangleHit> Surface::cast(const Ray& ray, double limit, bool frontsOnly) const
{
    RayCast search(ray, limit, frontsOnly);
    walk([&](const Bounds& box) { return search.mayHit(box); },
         [&](std::size_t index) { search.test(triangle(index)); });
    return search.nearest();
}

} // namespace sandbox
