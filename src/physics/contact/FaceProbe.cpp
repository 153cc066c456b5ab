#include "physics/contact/FaceProbe.h"

#include "physics/Settings.h"

#include <algorithm>

namespace sandbox::physics {

using settings::planeSlop;

FaceProbe::FaceProbe(const ScaledSolid& solid, const Vec3& middle, const ContactQuery& query, MeshContacts& found)
    : m_solid(solid), m_middle(middle), m_query(query), m_found(found), m_field(solid, query, found)
{
}

FaceProbe::Crossing FaceProbe::findHovers(std::span<const Vec3> outline, const Vec3& normal)
{
    const double scale = m_solid.scale;
    const double offset = glm::dot(normal, outline[0]);
    const double reach = std::max(m_query.margin, planeSlop);
    const auto isOver = [&](const Vec3& point, double radius) {
        return std::ranges::all_of(m_walls, [&](const Side& wall) {
            return glm::dot(wall.normal, point) - wall.offset <= radius + roundingNoise;
        });
    };
    const EdgeTree& tree = m_solid.solid->edges();
    m_hovers.clear();
    Crossing crossing;
    const auto enter = [&](const EdgeTree::Node& node) {
        const double height = glm::dot(normal, node.centre) * scale - offset;
        return std::abs(height) - node.radius * scale <= reach && isOver(node.centre * scale, node.radius * scale);
    };
    tree.walk(enter, [&](const EdgeTree::Node& leaf) {
        const std::span<const EdgeTree::Corner> corners = tree.cornersOf(leaf);
        std::array<double, EdgeTree::mostLeafEdges * 2> heights;
        double lowest = infinity;
        double highest = -infinity;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            heights[i] = glm::dot(normal, corners[i].position) * scale - offset;
            lowest = std::min(lowest, heights[i]);
            highest = std::max(highest, heights[i]);
        }
        if (lowest > reach || highest < -reach)
            return;
        const auto crosses = [&](double level) {
            return lowest < level && highest > level && std::ranges::any_of(tree.edgesOf(leaf), [&](const auto& edge) {
                       const double from = heights[edge[0]] - level;
                       const double to = heights[edge[1]] - level;
                       return from * to < 0 && isOver(glm::mix(corners[edge[0]].position, corners[edge[1]].position,
                                                               from / (from - to)) *
                                                          scale,
                                                      0);
                   });
        };
        crossing.isInFront = crossing.isInFront || crosses(planeSlop);
        crossing.isBehind = crossing.isBehind || crosses(-planeSlop);
        const bool straddles = lowest < 0 && highest > 0;
        for (std::size_t i = 0; i < corners.size(); ++i)
            if ((straddles || std::abs(heights[i]) <= reach) && isOver(corners[i].position * scale, 0))
                m_hovers.push_back({corners[i].position * scale, heights[i]});
    });
    return crossing;
}

void FaceProbe::probeOutline(std::span<const Vec3> outline, const Vec3& towardSolid)
{
    std::vector<MeshContacts::Point>& points = m_found.points;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec3& wall = m_walls[i].normal;
        const std::size_t before = points.size();
        m_field.probeEdge(outline[i], outline[(i + 1) % outline.size()], unitOr(wall + towardSolid, Vec3(0)));
        // What lies over the face meets that before its edge.
        const auto isOverFace = [&](const MeshContacts::Point& point) {
            return glm::dot(point.normal, wall) > settings::supportSlope;
        };
        points.erase(std::remove_if(points.begin() + static_cast<std::ptrdiff_t>(before), points.end(), isOverFace),
                     points.end());
        for (std::size_t added = before; added < points.size(); ++added)
            m_edgePoints.push_back(added);
    }
}

bool FaceProbe::takeUp(std::span<const Vec3> outline, const Vec3& normal)
{
    const double offset = glm::dot(normal, outline[0]);
    const Bounds& bounds = m_solid.solid->bounds();
    const double boxHeight = glm::dot(normal, bounds.centre()) * m_solid.scale - offset;
    if (std::abs(boxHeight) - glm::dot(glm::abs(normal), bounds.size()) * m_solid.scale / 2 > m_query.margin)
        return false;
    Bounds extent;
    for (const Vec3& corner : outline)
        extent.add(corner);
    if (extent.radius() < m_solid.scale / 2 && m_field.clearanceAt(extent.centre()) - extent.radius() > m_query.margin)
        return false;
    m_walls.clear();
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec3 outward = unitOr(glm::cross(outline[(i + 1) % outline.size()] - outline[i], normal), Vec3(0));
        m_walls.push_back({outward, glm::dot(outward, outline[i])});
    }
    return true;
}

void FaceProbe::probeHull(const PlacedConvex& hull)
{
    const Convex& convex = hull.convex;
    thread_local std::vector<Vec3> outline;
    for (const Convex::Face& face : convex.faces) {
        outline.clear();
        for (const std::uint32_t corner : std::span(convex.corners).subspan(face.first, face.count))
            outline.push_back(hull.place(convex.points[corner]));
        const Vec3 normal = hull.rotation * face.normal;
        if (!takeUp(outline, normal))
            continue;
        findHovers(outline, normal);
        for (const auto& [position, height] : m_hovers) {
            // A corner inside the hull leaves it by the nearest face.
            const Vec3 inHull = (position - hull.position) * hull.rotation;
            if (height > m_query.margin || (height < 0 && !convex.contains(inHull, -height - planeSlop)))
                continue;
            if (height < -m_solid.scale * settings::deepOverlapShare)
                m_found.overlaps.push_back(position);
            m_found.points.push_back({position, -normal, height});
        }
        m_sides.push_back({normal, glm::dot(normal, outline[0])});
        probeOutline(outline, normal);
    }
}

void FaceProbe::probeSheet(std::span<const Vec3> outline, const Vec3& normal, bool oneSided)
{
    if (!takeUp(outline, normal))
        return;
    const double offset = glm::dot(normal, outline[0]);
    const auto [isInFront, isBehind] = findHovers(outline, normal);
    const bool isPierced = isInFront && isBehind;
    const bool isMiddleInFront = glm::dot(normal, m_middle) - offset > -settings::levelSlop;
    const double side = (isInFront == isBehind ? isMiddleInFront : isInFront) ? 1 : -1;
    for (const auto& [position, height] : m_hovers) {
        const double sign = isPierced || std::abs(height) <= planeSlop ? side : std::copysign(1.0, height);
        if (isPierced && height * sign < 0)
            m_pierced.push_back({position, normal * side});
        if (height * sign <= m_query.margin && (sign > 0 || !oneSided))
            m_found.points.push_back({position, -normal * sign, height * sign});
    }
    if (oneSided && side < 0)
        return;
    m_sides.push_back({normal * side, offset * side});
    if (!isPierced || m_hovers.empty()) // the middle of a hollow solid says nothing of the side that is near
        probeOutline(outline, isInFront != isBehind ? normal * side : Vec3(0));
}

void FaceProbe::finish()
{
    smoothSeams();
    // Each face that it passes through sends it toward its middle, which is no way out if they disagree.
    const auto opposesFirst = [this](const Ray& way) {
        return glm::dot(way.direction, m_pierced[0].direction) < -settings::averted;
    };
    if (!m_found.overlaps.empty() || std::ranges::any_of(m_pierced, opposesFirst))
        for (const Ray& way : m_pierced)
            m_found.overlaps.push_back(way.origin);
}

/// A solid that slides over a floor of many tiles or triangles would trip on each hidden edge. While it stays above
/// the floor's plane, that plane keeps it off those edges just as well.
void FaceProbe::smoothSeams()
{
    const Side* previous = nullptr;
    for (const Side& side : m_sides) {
        if (previous && glm::dot(previous->normal, side.normal) > 1 - roundingNoise)
            continue;
        previous = &side;
        std::optional<double> clearance;
        const double descent = std::min(glm::dot(m_query.motion, side.normal), 0.0);
        for (const std::size_t index : m_edgePoints) {
            MeshContacts::Point& point = m_found.points[index];
            const double edgeHeight =
                glm::dot(side.normal, point.onSolid + point.normal * point.distance) - side.offset;
            if (-glm::dot(point.normal, side.normal) > settings::seamAlignment || edgeHeight > planeSlop)
                continue;
            if (!clearance)
                clearance = -m_solid.solid->edges().extentAlong(-side.normal) * m_solid.scale - side.offset;
            if (*clearance + descent < -planeSlop)
                break;
            const bool wouldTrip = point.distance < glm::dot(m_query.motion, point.normal);
            if (point.distance < planeSlop)
                point = {point.onSolid, -side.normal, glm::dot(side.normal, point.onSolid) - side.offset};
            else if (*clearance < settings::detailGap || wouldTrip)
                point.distance = infinity;
        }
    }
    std::erase_if(m_found.points, [](const MeshContacts::Point& point) { return point.distance == infinity; });
}

} // namespace sandbox::physics
