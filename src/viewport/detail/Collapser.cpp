#include "viewport/detail/Collapser.h"

#include <algorithm>
#include <map>
#include <utility>

namespace sandbox {
namespace {

constexpr float weldsPerRadius = 4096;
constexpr float unlikePaint = 0.2F;   // between square-rooted colours
constexpr double sliverWeight = 0.1;  // of its longest edge, squared; or a plate's rim would count for nothing
constexpr double borderWeight = 0.5;  // of the edge, squared
constexpr double pullToMiddle = 2e-3; // as a share of the planes' weight

bool isGone(const glm::uvec3& triangle)
{
    return triangle.x == triangle.y || triangle.y == triangle.z || triangle.z == triangle.x;
}

Mat4 planeThrough(const Vec3& point, const Vec3& normal, double weight)
{
    const Vec3 unit = unitOr(normal, Vec3(0));
    const Vec4 plane(unit, -glm::dot(unit, point));
    return glm::outerProduct(plane, plane * weight);
}

} // namespace

Collapser::Collapser(const Shell& shell, std::span<const glm::vec3> paints)
{
    weld(shell);
    for (std::uint32_t index = 0; index < m_triangles.size(); ++index) {
        const glm::uvec3 triangle = m_triangles[index];
        if (isGone(triangle))
            continue;
        ++m_count;
        double longestSquared = 0;
        for (int i = 0; i < 3; ++i)
            longestSquared = std::max(longestSquared,
                                      squaredLength(m_corners[triangle[i]].at - m_corners[triangle[(i + 1) % 3]].at));
        const Vec3 area = areaOf(triangle);
        const Mat4 plane =
            planeThrough(m_corners[triangle.x].at, area, glm::length(area) + longestSquared * sliverWeight);
        for (int i = 0; i < 3; ++i) {
            m_corners[triangle[i]].planes += plane;
            m_corners[triangle[i]].triangles.push_back(index);
        }
    }
    weighEdges(paints);
}

void Collapser::weld(const Shell& shell)
{
    std::map<std::array<int, 3>, std::uint32_t> cornerAt;
    m_triangles = shell.triangles;
    for (glm::uvec3& triangle : m_triangles) {
        for (int i = 0; i < 3; ++i) {
            const glm::vec3& point = shell.points[triangle[i]];
            const glm::ivec3 cell = glm::round(point * weldsPerRadius);
            const auto [entry, isNew] =
                cornerAt.try_emplace({cell.x, cell.y, cell.z}, static_cast<std::uint32_t>(m_corners.size()));
            if (isNew) {
                m_corners.emplace_back().at = point;
                m_bounds.add(point);
            }
            triangle[i] = entry->second;
        }
    }
}

void Collapser::weighEdges(std::span<const glm::vec3> paints)
{
    std::vector<std::array<std::uint32_t, 3>> edges; // its ends in order, and a triangle
    for (std::uint32_t index = 0; index < m_triangles.size(); ++index) {
        const glm::uvec3& triangle = m_triangles[index];
        for (int i = 0; i < 3 && !isGone(triangle); ++i)
            edges.push_back(
                {std::min(triangle[i], triangle[(i + 1) % 3]), std::max(triangle[i], triangle[(i + 1) % 3]), index});
    }
    std::ranges::sort(edges);
    const auto isSameEdge = [](const auto& a, const auto& b) { return a[0] == b[0] && a[1] == b[1]; };
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto [a, b, triangle] = edges[i];
        const auto carriesOn = [&, triangle = triangle](std::size_t other) {
            return other < edges.size() && isSameEdge(edges[i], edges[other]) &&
                   glm::distance(paints[triangle], paints[edges[other][2]]) < unlikePaint;
        };
        if (carriesOn(i - 1) || carriesOn(i + 1))
            continue;
        const Vec3 along = m_corners[b].at - m_corners[a].at;
        const Mat4 fence = planeThrough(m_corners[a].at, glm::cross(along, areaOf(m_triangles[triangle])),
                                        squaredLength(along) * borderWeight);
        m_corners[a].planes += fence;
        m_corners[b].planes += fence;
    }
    edges.erase(std::unique(edges.begin(), edges.end(), isSameEdge), edges.end());
    for (const auto& edge : edges)
        offer(edge[0], edge[1]);
}

Vec3 Collapser::areaOf(const glm::uvec3& triangle) const
{
    const Vec3& first = m_corners[triangle.x].at;
    return glm::cross(m_corners[triangle.y].at - first, m_corners[triangle.z].at - first);
}

void Collapser::offer(std::uint32_t a, std::uint32_t b)
{
    const Mat4 planes = m_corners[a].planes + m_corners[b].planes;
    const Vec3 middle = (m_corners[a].at + m_corners[b].at) * 0.5;
    const double pull = (planes[0][0] + planes[1][1] + planes[2][2]) * pullToMiddle + 1e-30;
    const Vec3 best = glm::inverse(Mat3(planes) + Mat3(pull)) * (middle * pull - Vec3(planes[3]));
    const Vec4 at(glm::clamp(best, m_bounds.min, m_bounds.max), 1); // or culling by the mesh's box would be wrong
    m_joins.push({glm::dot(at, planes * at), {a, b}, m_corners[a].version + m_corners[b].version, at});
}

bool Collapser::turnsTriangleOver(const Join& join) const
{
    for (const std::uint32_t end : {join.ends.x, join.ends.y}) {
        for (const std::uint32_t index : m_corners[end].triangles) {
            const glm::uvec3& triangle = m_triangles[index];
            std::array<Vec3, 3> moved{};
            int movedCount = 0;
            for (int i = 0; i < 3; ++i) {
                const bool isEnd = triangle[i] == join.ends.x || triangle[i] == join.ends.y;
                moved.at(i) = isEnd ? Vec3(join.at) : m_corners[triangle[i]].at;
                movedCount += isEnd ? 1 : 0;
            }
            if (movedCount == 1 && !isGone(triangle) &&
                glm::dot(areaOf(triangle), glm::cross(moved[1] - moved[0], moved[2] - moved[0])) < 0)
                return true;
        }
    }
    return false;
}

void Collapser::apply(const Join& join)
{
    Corner& kept = m_corners[join.ends.x];
    Corner& lost = m_corners[join.ends.y];
    kept.at = join.at;
    kept.planes += lost.planes;
    ++kept.version;
    ++lost.version;
    for (const std::uint32_t index : std::exchange(lost.triangles, {})) {
        glm::uvec3& triangle = m_triangles[index];
        if (isGone(triangle))
            continue;
        triangle = glm::mix(triangle, glm::uvec3(join.ends.x), glm::equal(triangle, glm::uvec3(join.ends.y)));
        m_count -= isGone(triangle) ? 1 : 0;
        kept.triangles.push_back(index);
    }
    std::erase_if(kept.triangles, [&](std::uint32_t index) { return isGone(m_triangles[index]); });
    std::vector<std::uint32_t> neighbours;
    for (const std::uint32_t index : kept.triangles)
        for (int i = 0; i < 3; ++i)
            if (const std::uint32_t other = m_triangles[index][i];
                other != join.ends.x && std::ranges::find(neighbours, other) == neighbours.end())
                neighbours.push_back(other);
    for (const std::uint32_t other : neighbours)
        offer(join.ends.x, other);
}

Shell Collapser::reduceTo(std::size_t triangleCount)
{
    while (m_count > triangleCount && !m_joins.empty()) {
        const Join join = m_joins.top();
        m_joins.pop();
        if (join.versions == m_corners[join.ends.x].version + m_corners[join.ends.y].version &&
            !turnsTriangleOver(join))
            apply(join);
    }
    Shell shell;
    std::map<std::uint32_t, std::uint32_t> pointOf;
    for (glm::uvec3 triangle : m_triangles) {
        if (isGone(triangle))
            continue;
        for (int i = 0; i < 3; ++i) {
            const auto [entry, isNew] =
                pointOf.try_emplace(triangle[i], static_cast<std::uint32_t>(shell.points.size()));
            if (isNew)
                shell.points.emplace_back(m_corners[triangle[i]].at);
            triangle[i] = entry->second;
        }
        shell.triangles.push_back(triangle);
    }
    return shell;
}

} // namespace sandbox
