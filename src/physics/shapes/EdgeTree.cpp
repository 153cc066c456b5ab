#include "physics/shapes/EdgeTree.h"

#include "physics/Settings.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

/// Which way the edge sticks out; nothing if it lies flat or in a groove.
std::optional<Vec3> outwardOf(int halfEdge, const Surface& surface, const Adjacency& adjacency)
{
    const Triangle triangle = surface.triangle(halfEdge / 3);
    const Vec3& start = triangle[halfEdge % 3];
    const Vec3 along = triangle[(halfEdge + 1) % 3] - start;
    const Vec3& normal = adjacency.normals[halfEdge / 3];
    const Vec3 offFace = unitOr(glm::cross(along, normal), Vec3(0));
    const int twin = adjacency.twin[halfEdge];
    if (twin == Adjacency::noTwin)
        return offFace;
    const Vec3& otherNormal = adjacency.normals[twin / 3];
    if (normal == Vec3(0) || otherNormal == Vec3(0))
        return normal + otherNormal;
    const double bend = std::atan2(glm::dot(otherNormal, offFace), glm::dot(otherNormal, normal));
    if (std::abs(bend) < settings::flatEdgeAngle)
        return std::nullopt;
    const Vec3 front = unitOr(normal + otherNormal, offFace);
    if (bend > 0 || pi + bend < settings::flatEdgeAngle)
        return front;
    // A groove in a sheet is a ridge from behind.
    const Ray behind{start + along / 2.0 - front * settings::fitTolerance, -front};
    return adjacency.isClosed[halfEdge / 3] || surface.cast(behind, infinity) ? std::nullopt : std::optional(-front);
}

} // namespace

EdgeTree::EdgeTree(const Surface& surface, const Adjacency& adjacency)
{
    std::vector<Corner> corners;
    Bounds bounds;
    for (const glm::vec3& point : surface.points()) {
        corners.push_back({point, Vec3(0)});
        bounds.add(point);
    }
    const double longestEdge = longest(bounds.size()) * settings::longestEdgeShare;
    std::vector<Ends> edges;
    for (int halfEdge = 0; halfEdge < std::ssize(adjacency.twin); ++halfEdge) {
        const auto outward =
            adjacency.twin[halfEdge] < halfEdge ? outwardOf(halfEdge, surface, adjacency) : std::nullopt;
        if (!outward)
            continue;
        const std::uint32_t start = surface.corners()[halfEdge / 3][halfEdge % 3];
        const std::uint32_t end = surface.corners()[halfEdge / 3][(halfEdge + 1) % 3];
        corners[start].outward += *outward;
        corners[end].outward += *outward;
        const Vec3 from = corners[start].position;
        const Vec3 to = corners[end].position;
        const int parts = static_cast<int>(std::ceil(glm::distance(from, to) / longestEdge));
        std::uint32_t previous = start;
        for (int part = 1; part < parts; ++part) {
            edges.push_back({previous, static_cast<std::uint32_t>(corners.size())});
            previous = edges.back()[1];
            corners.push_back({glm::mix(from, to, static_cast<double>(part) / parts), *outward});
        }
        edges.push_back({previous, end});
    }
    for (Corner& corner : corners)
        corner.outward = unitOr(corner.outward, Vec3(0));
    if (!edges.empty())
        build(edges, corners);
}

void EdgeTree::build(std::span<Ends> edges, std::span<const Corner> corners)
{
    Bounds bounds;
    for (const Ends& ends : edges)
        for (const std::uint32_t end : ends)
            bounds.add(corners[end].position);
    Node node{bounds.centre(), 0};
    for (const Ends& ends : edges)
        for (const std::uint32_t end : ends)
            node.radius = std::max(node.radius, glm::distance(corners[end].position, node.centre));
    const std::size_t self = m_nodes.size();
    m_nodes.emplace_back();
    if (edges.size() <= mostLeafEdges) {
        node.firstCorner = static_cast<std::uint32_t>(m_corners.size());
        node.firstEdge = static_cast<std::uint32_t>(m_edges.size());
        std::vector<std::uint32_t> own;
        const auto placeOf = [&](std::uint32_t corner) {
            const auto place = std::ranges::find(own, corner) - own.begin();
            if (place == std::ssize(own)) {
                own.push_back(corner);
                m_corners.push_back(corners[corner]);
            }
            return static_cast<std::uint8_t>(place);
        };
        for (const Ends& ends : edges) {
            m_edges.push_back({placeOf(ends[0]), placeOf(ends[1])});
            node.longestEdge =
                std::max(node.longestEdge, glm::distance(corners[ends[0]].position, corners[ends[1]].position));
        }
        node.cornerCount = static_cast<std::uint16_t>(own.size());
        node.edgeCount = static_cast<std::uint16_t>(edges.size());
    } else {
        const Vec3 size = bounds.size();
        const int axis = size.x == longest(size) ? 0 : (size.y == longest(size) ? 1 : 2);
        const std::size_t half = edges.size() / 2;
        std::ranges::nth_element(edges, edges.begin() + static_cast<std::ptrdiff_t>(half), {}, [&](const Ends& ends) {
            return corners[ends[0]].position[axis] + corners[ends[1]].position[axis];
        });
        build(edges.first(half), corners);
        build(edges.subspan(half), corners);
    }
    node.next = static_cast<std::uint32_t>(m_nodes.size());
    m_nodes[self] = node;
}

double EdgeTree::extentAlong(const Vec3& direction) const
{
    double extent = m_nodes.empty() ? -infinity : glm::dot(cornerToward(m_nodes[0], direction).position, direction);
    walk([&](const Node& node) { return glm::dot(node.centre, direction) + node.radius > extent; },
         [&](const Node& leaf) {
             for (const Corner& corner : cornersOf(leaf))
                 extent = std::max(extent, glm::dot(corner.position, direction));
         });
    return extent;
}

const EdgeTree::Corner& EdgeTree::cornerToward(const Node& node, const Vec3& direction) const
{
    const Node* at = &node;
    while (at->cornerCount == 0) {
        const Node* first = at + 1;
        const Node* second = &m_nodes[first->next];
        at = glm::dot(first->centre - second->centre, direction) > 0 ? first : second;
    }
    const std::span<const Corner> own = cornersOf(*at);
    return *std::ranges::max_element(own, {},
                                     [&](const Corner& corner) { return glm::dot(corner.position, direction); });
}

} // namespace sandbox::physics
