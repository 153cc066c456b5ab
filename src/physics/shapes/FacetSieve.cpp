#include "physics/shapes/FacetSieve.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

constexpr std::size_t laneCount = 4;
using Lanes = std::array<float, laneCount>;

inline glm::vec3 shorter(const glm::vec3& a, const glm::vec3& b)
{
    const bool isFirst = glm::dot(a, a) < glm::dot(b, b);
    return {isFirst ? a.x : b.x, isFirst ? a.y : b.y, isFirst ? a.z : b.z};
}

/// The point of a segment that is nearest to the origin.
inline glm::vec3 nearestOnEdge(const glm::vec3& from, const glm::vec3& to)
{
    const glm::vec3 along = to - from;
    const float share = -glm::dot(from, along) / (glm::dot(along, along) + 1e-30F);
    const float above = share > 0 ? share : 0;
    return from + along * (above < 1 ? above : 1);
}

inline glm::vec3 nearestOnTriangle(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c)
{
    const glm::vec3 area = glm::cross(b - a, c - a);
    const auto sideOf = [&](const glm::vec3& from, const glm::vec3& to) {
        return glm::dot(glm::cross(from, to - from), area);
    };
    const float inside = std::min(sideOf(a, b), std::min(sideOf(b, c), sideOf(c, a)));
    const glm::vec3 onFace = area * (glm::dot(a, area) / (glm::dot(area, area) + 1e-30F));
    const glm::vec3 onEdge = shorter(nearestOnEdge(a, b), shorter(nearestOnEdge(b, c), nearestOnEdge(c, a)));
    return {inside > 0 ? onFace.x : onEdge.x, inside > 0 ? onFace.y : onEdge.y, inside > 0 ? onFace.z : onEdge.z};
}

} // namespace

void FacetSieve::Facets::add(const Triangle& triangle)
{
    const auto radiusAbout = [&](const Vec3& point) {
        return std::max(
            {glm::distance(point, triangle[0]), glm::distance(point, triangle[1]), glm::distance(point, triangle[2])});
    };
    Vec3 centre = (triangle[0] + triangle[1] + triangle[2]) / 3.0;
    for (int i = 0; i < 3; ++i)
        if (const Vec3 middle = (triangle[i] + triangle[(i + 1) % 3]) / 2.0; radiusAbout(middle) < radiusAbout(centre))
            centre = middle;
    balls.emplace_back(centre, radiusAbout(centre) + rounding);
    corners.push_back({triangle[0], triangle[1], triangle[2]});
}

void FacetSieve::makeRoom(std::size_t count)
{
    const std::size_t room = count + laneCount;
    if (m_kept.size() >= room)
        return;
    m_kept.resize(room);
    for (std::vector<float>* values : {&m_gaps, &m_distances, &m_toPoint[0], &m_toPoint[1], &m_toPoint[2]})
        values->resize(room);
}

void FacetSieve::sift(const Facets& facets, std::span<const std::uint32_t> among, const glm::vec3& point)
{
    makeRoom(among.size());
    const glm::vec4* const balls = facets.balls.data();
    float* const gaps = m_gaps.data();
    // A ball's centre lies on its triangle, so the nearest centre bounds the distance.
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < among.size(); ++i) {
        const glm::vec4 ball = balls[among[i]];
        const float distance = glm::distance(glm::vec3(ball), point);
        gaps[i] = distance - ball.w;
        least = std::min(least, distance);
    }
    siftAgain(among, least);
}

void FacetSieve::siftAgain(std::span<const std::uint32_t> among, float range)
{
    const float* const gaps = m_gaps.data();
    std::uint32_t* const kept = m_kept.data();
    std::size_t count = 0;
    for (std::size_t i = 0; i < among.size(); ++i) {
        kept[count] = among[i];
        count += static_cast<std::size_t>(gaps[i] <= range);
    }
    m_count = count;
}

void FacetSieve::siftWithin(const Facets& facets, std::span<const std::uint32_t> among, const glm::vec3& point,
                            float range)
{
    makeRoom(among.size());
    const glm::vec4* const balls = facets.balls.data();
    std::uint32_t* const kept = m_kept.data();
    std::size_t count = 0;
    for (const std::uint32_t facet : among) {
        const glm::vec3 offset = glm::vec3(balls[facet]) - point;
        const float reach = range + balls[facet].w;
        kept[count] = facet;
        count += static_cast<std::size_t>(glm::dot(offset, offset) <= reach * reach);
    }
    m_count = count;
}

void FacetSieve::measure(const Facets& facets, const glm::vec3& point)
{
    std::fill_n(&m_kept[m_count], laneCount, m_kept[0]);
    for (std::size_t first = 0; first < m_count; first += laneCount) {
        std::array<std::array<Lanes, 3>, 3> corners; // by corner and axis
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            const std::array<glm::vec3, 3>& own = facets.corners[m_kept[first + lane]];
            for (int corner = 0; corner < 3; ++corner) {
                corners[corner][0][lane] = own[corner].x;
                corners[corner][1][lane] = own[corner].y;
                corners[corner][2][lane] = own[corner].z;
            }
        }
        std::array<Lanes, 4> results;
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            const auto cornerAt = [&](int i) {
                return glm::vec3(corners[i][0][lane], corners[i][1][lane], corners[i][2][lane]) - point;
            };
            const glm::vec3 foot = nearestOnTriangle(cornerAt(0), cornerAt(1), cornerAt(2));
            results[0][lane] = -foot.x;
            results[1][lane] = -foot.y;
            results[2][lane] = -foot.z;
            results[3][lane] = std::sqrt(glm::dot(foot, foot));
        }
        for (int axis = 0; axis < 3; ++axis)
            std::ranges::copy(results[axis], &m_toPoint[axis][first]);
        std::ranges::copy(results[3], &m_distances[first]);
    }
}

void FacetSieve::keepNearest(const Facets& facets, const glm::vec3& point)
{
    measure(facets, point);
    const float least = *std::min_element(m_distances.data(), m_distances.data() + m_count);
    std::size_t count = 0;
    for (std::size_t i = 0; i < m_count; ++i) {
        m_kept[count] = m_kept[i];
        count += static_cast<std::size_t>(m_distances[i] <= least + rounding);
    }
    m_count = count;
}

void FacetSieve::keepNearestInCube(const Facets& facets, const glm::vec3& centre, const Vec3& toCentre, double halfSide)
{
    measure(facets, centre);
    const auto least = static_cast<float>(std::max(glm::length(toCentre), roundingNoise));
    const glm::vec3 slope = glm::vec3(toCentre) / least;
    const auto side = static_cast<float>(halfSide);
    const float reach = side * std::numbers::sqrt3_v<float>;
    const float bulge = reach * reach / (2 * least);
    std::size_t count = 0;
    for (std::size_t i = 0; i < m_count; ++i) {
        // The distance to a triangle is convex, so its tangent at the centre bounds it all over the cube.
        const glm::vec3 own =
            glm::vec3(m_toPoint[0][i], m_toPoint[1][i], m_toPoint[2][i]) * (1 / (m_distances[i] + rounding));
        const float tilt = std::abs(own.x - slope.x) + std::abs(own.y - slope.y) + std::abs(own.z - slope.z);
        m_kept[count] = m_kept[i];
        count +=
            static_cast<std::size_t>(m_distances[i] - least <= std::min(2 * reach, bulge + tilt * side) + rounding);
    }
    m_count = count;
}

} // namespace sandbox::physics
