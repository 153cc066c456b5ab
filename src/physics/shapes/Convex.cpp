#include "physics/shapes/Convex.h"

#include "physics/Settings.h"

#include <LinearMath/btConvexHullComputer.h>

#include <algorithm>

namespace sandbox::physics {
namespace {

struct RawHull {
    struct Face {
        Vec3 normal;
        int corner;
    };

    std::vector<Vec3> points;
    std::vector<Face> faces;
};

RawHull computeHull(std::span<const Vec3> points, btConvexHullComputer& computer)
{
    computer.compute(&points[0].x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
    // Bullet works on a grid of integers, so its vertices are rounded. The originals are not.
    RawHull hull;
    for (int i = 0; i < computer.original_vertex_index.size(); ++i)
        hull.points.push_back(points[computer.original_vertex_index[i]]);
    for (int face = 0; face < computer.faces.size(); ++face) {
        const btConvexHullComputer::Edge* first = &computer.edges[computer.faces[face]];
        const Vec3& origin = hull.points[first->getSourceVertex()];
        Vec3 area(0);
        for (const auto* edge = first->getNextEdgeOfFace(); edge != first; edge = edge->getNextEdgeOfFace())
            area += areaVector({origin, hull.points[edge->getSourceVertex()], hull.points[edge->getTargetVertex()]});
        if (const Vec3 normal = unitOr(area, Vec3(0)); normal != Vec3(0))
            hull.faces.push_back({normal, first->getSourceVertex()});
    }
    if (hull.points.empty())
        hull.points.push_back(points[0]);
    return hull;
}

/// Finds a hull's farthest point along a direction by walking its edges, from where the last walk ended.
class HillClimbing {
public:
    explicit HillClimbing(const btConvexHullComputer& hull) : m_hull(hull), m_at(&hull.edges[0]) {}

    int farthestAlong(const Vec3& direction)
    {
        // Of the rounded vertices, since only they are sure to be convex. The true ones can have a false summit.
        const auto heightOf = [&](int vertex) {
            return m_hull.vertices[vertex].dot({direction.x, direction.y, direction.z});
        };
        double height = heightOf(m_at->getSourceVertex());
        for (const btConvexHullComputer::Edge* from = nullptr; from != m_at;) {
            const auto* edge = from = m_at;
            do {
                if (const double there = heightOf(edge->getTargetVertex()); there > height) {
                    height = there;
                    m_at = edge->getReverseEdge();
                }
                edge = edge->getNextEdgeOfVertex();
            } while (edge != from);
        }
        return m_at->getSourceVertex();
    }

private:
    const btConvexHullComputer& m_hull;
    const btConvexHullComputer::Edge* m_at;
};

/// Starts from a few extreme points, and adds the farthest one outside each face until none is out by `tolerance`.
RawHull reduced(RawHull full, HillClimbing climbing, double tolerance)
{
    std::vector<bool> isChosen(full.points.size());
    std::vector<Vec3> chosen;
    const auto choose = [&](int index) {
        if (!isChosen[index])
            chosen.push_back(full.points[index]);
        isChosen[index] = true;
    };
    for (const Vec3& direction : pointsOnSphere(Vec3(0), 1, 20))
        choose(climbing.farthestAlong(direction));
    btConvexHullComputer computer;
    RawHull hull = computeHull(chosen, computer);
    for (int round = 0; round < 16 && hull.points.size() < settings::mostHullPoints; ++round) {
        const std::size_t before = chosen.size();
        for (const auto& [normal, corner] : hull.faces)
            if (const int index = climbing.farthestAlong(normal);
                glm::dot(full.points[index] - hull.points[corner], normal) > tolerance)
                choose(index);
        if (chosen.size() == before)
            break;
        if (chosen.size() * 4 > full.points.size() * 3 && full.points.size() < settings::mostHullPoints)
            return full; // there is little to leave out
        hull = computeHull(chosen, computer);
    }
    return hull;
}

/// Takes in every point on the plane, since rounding splits a flat side into triangles.
void addFace(Convex& convex, const Vec3& normal, double flatness)
{
    const double offset = glm::dot(convex.support(normal), normal);
    std::vector<std::pair<double, std::uint32_t>> ring;
    Vec3 middle(0);
    for (std::uint32_t i = 0; i < convex.points.size(); ++i) {
        if (glm::dot(convex.points[i], normal) >= offset - flatness) {
            ring.emplace_back(0, i);
            middle += convex.points[i];
        }
    }
    if (ring.size() < 3)
        return;
    middle /= static_cast<double>(ring.size());
    const Vec3 u = perpendicularTo(normal);
    const Vec3 v = glm::cross(normal, u);
    for (auto& [angle, index] : ring)
        angle = std::atan2(glm::dot(convex.points[index] - middle, v), glm::dot(convex.points[index] - middle, u));
    std::ranges::sort(ring);
    convex.faces.push_back(
        {normal, offset, static_cast<std::uint32_t>(convex.corners.size()), static_cast<std::uint32_t>(ring.size())});
    for (const auto& corner : ring)
        convex.corners.push_back(corner.second);
}

} // namespace

std::vector<Triangle> hullTriangles(std::span<const Vec3> points)
{
    btConvexHullComputer computer;
    computer.compute(&points[0].x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
    const auto pointAt = [&](int vertex) { return points[computer.original_vertex_index[vertex]]; };
    std::vector<Triangle> triangles;
    for (int face = 0; face < computer.faces.size(); ++face) {
        const btConvexHullComputer::Edge* first = &computer.edges[computer.faces[face]];
        const int origin = first->getSourceVertex();
        for (const auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != origin;
             edge = edge->getNextEdgeOfFace())
            triangles.push_back({pointAt(origin), pointAt(edge->getSourceVertex()), pointAt(edge->getTargetVertex())});
    }
    return triangles;
}

std::vector<Vec3> pointsOnSphere(const Vec3& centre, double radius, int count)
{
    std::vector<Vec3> points;
    for (int axis = 0; axis < 3; ++axis)
        for (const double side : {-radius, radius})
            points.push_back(centre + Mat3(1)[axis] * side);
    const double goldenAngle = pi * (3 - std::sqrt(5.0));
    for (int i = 0; i < count; ++i) {
        const double y = 1 - (2.0 * i + 1) / count;
        const double ring = std::sqrt(1 - y * y);
        points.push_back(centre + Vec3(ring * std::cos(goldenAngle * i), y, ring * std::sin(goldenAngle * i)) * radius);
    }
    return points;
}

Convex Convex::swollen(std::vector<Vec3> points, double radius)
{
    Convex convex;
    convex.points = std::move(points);
    convex.radius = radius;
    for (const Vec3& point : convex.points) {
        convex.bounds.add(Bounds{point - radius, point + radius});
        convex.centre += point / static_cast<double>(convex.points.size());
    }
    return convex;
}

Convex Convex::box(const Bounds& bounds)
{
    const std::array<Vec3, 8> points = bounds.corners();
    Convex convex = swollen({points.begin(), points.end()}, 0);
    convex.isBox = true;
    convex.corners = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6};
    for (int axis = 0; axis < 3; ++axis) {
        const auto first = static_cast<std::uint32_t>(axis) * 8;
        convex.faces.push_back({-Mat3(1)[axis], -bounds.min[axis], first, 4});
        convex.faces.push_back({Mat3(1)[axis], bounds.max[axis], first + 4, 4});
    }
    return convex;
}

Convex Convex::hull(std::span<const Vec3> points, double tolerance)
{
    constexpr std::size_t fewPoints = 32;
    btConvexHullComputer computer;
    RawHull raw = computeHull(points, computer);
    if (raw.points.size() > fewPoints && tolerance > 0)
        raw = reduced(std::move(raw), HillClimbing(computer), tolerance);
    Convex convex = swollen(std::move(raw.points), 0);
    const double size = longest(convex.bounds.size());
    const auto isOnHull = [&](const Vec3& corner) {
        return std::ranges::any_of(convex.points,
                                   [&](const Vec3& point) { return glm::distance(point, corner) < size * 1e-5; });
    };
    if (shortest(convex.bounds.size()) > 0 && std::ranges::all_of(convex.bounds.corners(), isOnHull))
        return box(convex.bounds);
    for (const RawHull::Face& side : raw.faces)
        if (std::ranges::none_of(convex.faces,
                                 [&](const Face& face) { return glm::dot(face.normal, side.normal) > 1 - 1e-6; }))
            addFace(convex, side.normal, size * 5e-5);
    return convex;
}

void Convex::setTriangle(const Triangle& triangle)
{
    const Vec3 normal = unitOr(areaVector(triangle), up);
    const double offset = glm::dot(normal, triangle[0]);
    points.assign(triangle.begin(), triangle.end());
    corners = {0, 1, 2, 2, 1, 0};
    faces = {{normal, offset, 0, 3}, {-normal, -offset, 3, 3}};
    centre = (triangle[0] + triangle[1] + triangle[2]) / 3.0;
}

Convex Convex::scaled(double factor) const
{
    Convex result = *this;
    for (Vec3& point : result.points)
        point *= factor;
    for (Face& face : result.faces)
        face.offset *= factor;
    result.radius *= factor;
    result.centre *= factor;
    result.bounds = {bounds.min * factor, bounds.max * factor};
    return result;
}

std::vector<Triangle> Convex::triangles() const
{
    if (radius > 0) {
        std::vector<Vec3> skin;
        for (const Vec3& point : points)
            std::ranges::copy(pointsOnSphere(point, radius, 150), std::back_inserter(skin));
        return hullTriangles(skin);
    }
    std::vector<Triangle> result;
    for (const Face& face : faces)
        for (std::uint32_t i = face.first + 2; i < face.first + face.count; ++i)
            result.push_back({points[corners[face.first]], points[corners[i - 1]], points[corners[i]]});
    return result;
}

bool Convex::contains(const Vec3& point, double depth) const
{
    return !faces.empty() && std::ranges::all_of(faces, [&](const Face& face) {
        return glm::dot(face.normal, point) < face.offset - depth;
    });
}

const Convex::Face* Convex::faceToward(const Vec3& direction) const
{
    const Face* best = nullptr;
    double closest = -infinity;
    for (const Face& face : faces) {
        const double alignment = glm::dot(face.normal, direction);
        best = alignment > closest ? &face : best;
        closest = std::max(closest, alignment);
    }
    return best;
}

} // namespace sandbox::physics
