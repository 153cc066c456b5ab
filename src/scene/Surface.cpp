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

std::optional<Surface::Hit> Surface::cast(const Ray& ray, double limit, bool frontsOnly) const
{
    constexpr double seam = 1e-9; // a ray along a shared edge must hit one of its triangles
    std::optional<Hit> nearest;
    const Vec3 inverse = inverseDirection(ray.direction);
    walk([&](const Bounds& box) { return box.grown(seam).isHit(ray.origin, inverse, limit); },
         [&](std::size_t index) {
             const Triangle corners = triangle(index);
             const Vec3 normal = areaVector(corners);
             const double facing = -glm::dot(ray.direction, normal);
             if (facing == 0 || (frontsOnly && facing < 0))
                 return;
             const Vec3 offset = ray.origin - corners[0];
             const Vec3 swept = glm::cross(offset, ray.direction);
             const double u = glm::dot(corners[2] - corners[0], swept) / facing;
             const double v = -glm::dot(corners[1] - corners[0], swept) / facing;
             const double distance = glm::dot(offset, normal) / facing;
             if (u >= -seam && v >= -seam && u + v <= 1 + seam && distance >= 0 && distance < limit) {
                 limit = distance;
                 nearest = Hit{distance, normal};
             }
         });
    return nearest;
}

} // namespace sandbox
