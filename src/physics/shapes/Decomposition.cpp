#include "physics/shapes/Decomposition.h"

#include "physics/DisjointSets.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <map>

namespace sandbox::physics {
namespace {

struct Plane {
    Vec3 normal;
    double offset;
};

struct Cell {
    std::vector<Triangle> triangles;
    Convex hull;
    double concavity;
    Plane deepestFace;
};

std::pair<double, Plane> deepest(std::span<const Triangle> triangles, const Convex& hull)
{
    const double sliver = squaredLength(hull.bounds.size()) * 1e-8;
    std::pair<double, Plane> worst{0, {up, 0}};
    for (const Triangle& triangle : triangles) {
        const Vec3 area = areaVector(triangle);
        if (glm::length(area) <= sliver)
            continue;
        const Vec3 normal = glm::normalize(area);
        const Vec3 middle = (triangle[0] + triangle[1] + triangle[2]) / 3.0;
        double depth = infinity;
        for (auto face = hull.faces.begin(); face != hull.faces.end() && depth > worst.first; ++face)
            if (const double slope = glm::dot(face->normal, normal); slope > 1e-6)
                depth = std::min(depth, (face->offset - glm::dot(face->normal, middle)) / slope);
        if (depth > worst.first && depth < infinity)
            worst = {depth, {normal, glm::dot(normal, middle)}};
    }
    return worst;
}

Cell makeCell(std::vector<Triangle> triangles, double tolerance)
{
    Convex hull = hullAround(triangles, tolerance);
    const auto [depth, face] = deepest(triangles, hull);
    return {std::move(triangles), std::move(hull), depth, face};
}

/// The parts of the triangles behind the plane. One that lies in it goes with the solid that it bounds.
std::vector<Triangle> behind(std::span<const Triangle> triangles, const Plane& plane)
{
    constexpr double onPlane = 1e-6;
    std::vector<Triangle> result;
    for (const Triangle& triangle : triangles) {
        Vec3 heights;
        for (int i = 0; i < 3; ++i) {
            const double height = glm::dot(plane.normal, triangle[i]) - plane.offset;
            heights[i] = std::abs(height) < onPlane ? 0 : height;
        }
        if (shortest(heights) >= 0) {
            if (longest(heights) == 0 && glm::dot(areaVector(triangle), plane.normal) > 0)
                result.push_back(triangle);
            continue;
        }
        std::array<Vec3, 4> kept{};
        std::size_t count = 0;
        for (int i = 0; i < 3; ++i) {
            const int next = (i + 1) % 3;
            if (heights[i] <= 0)
                kept[count++] = triangle[i];
            if (heights[i] * heights[next] < 0)
                kept[count++] = glm::mix(triangle[i], triangle[next], heights[i] / (heights[i] - heights[next]));
        }
        for (std::size_t i = 2; i < count; ++i)
            result.push_back({kept[0], kept[i - 1], kept[i]});
    }
    return result;
}

/// The legs of a table are usually meshes of their own, and already convex.
std::vector<std::vector<Triangle>> connectedParts(std::span<const Triangle> triangles)
{
    DisjointSets sets(static_cast<int>(triangles.size()));
    std::map<std::array<double, 3>, int> firstUser;
    for (int i = 0; i < std::ssize(triangles); ++i)
        for (const Vec3& corner : triangles[i])
            sets.join(i, firstUser.try_emplace({corner.x, corner.y, corner.z}, i).first->second);
    std::vector<std::vector<Triangle>> parts(triangles.size());
    for (int i = 0; i < std::ssize(triangles); ++i)
        parts[sets.find(i)].push_back(triangles[i]);
    std::erase_if(parts, [](const std::vector<Triangle>& part) { return part.empty(); });
    return parts;
}

/// From extreme points only, which is close enough to compare cuts.
double roughVolume(std::span<const Triangle> triangles)
{
    static const std::vector<Vec3> directions = pointsOnSphere(Vec3(0), 1, 32);
    std::vector<Vec3> extremes(directions.size());
    std::vector<double> reaches(directions.size(), -infinity);
    for (const Triangle& triangle : triangles) {
        for (const Vec3& corner : triangle) {
            for (std::size_t i = 0; i < directions.size(); ++i) {
                if (const double reach = glm::dot(corner, directions[i]); reach > reaches[i]) {
                    reaches[i] = reach;
                    extremes[i] = corner;
                }
            }
        }
    }
    return Convex::hull(extremes, 0).volume();
}

/// The cut whose halves have the smallest hulls.
std::optional<std::array<std::vector<Triangle>, 2>> bestCut(const Cell& cell)
{
    const Bounds& box = cell.hull.bounds;
    std::vector<std::pair<Plane, double>> cuts{{cell.deepestFace, 0.98}};
    for (int axis = 0; axis < 3; ++axis) {
        // Where no cut gains much, as in a ring, halving the long side makes the next ones count.
        const double preference = 1 - 0.1 * box.size()[axis] / longest(box.size());
        for (const double share : {0.5, 0.25, 0.75})
            cuts.push_back({{Mat3(1)[axis], glm::mix(box.min[axis], box.max[axis], share)},
                            preference + (share == 0.5 ? 0 : 0.05)});
    }
    // A dense mesh is judged by some of its triangles.
    constexpr std::size_t enough = 1500;
    std::vector<Triangle> sample;
    for (std::size_t i = 0; i < cell.triangles.size(); i += std::max<std::size_t>(cell.triangles.size() / enough, 1))
        sample.push_back(cell.triangles[i]);
    const auto halvesOf = [](std::span<const Triangle> triangles, const Plane& plane) {
        return std::array{behind(triangles, plane), behind(triangles, {-plane.normal, -plane.offset})};
    };
    std::optional<Plane> best;
    double lowest = infinity;
    for (const auto& [plane, weight] : cuts) {
        const auto halves = halvesOf(sample, plane);
        if (halves[0].empty() || halves[1].empty())
            continue;
        if (const double cost = (roughVolume(halves[0]) + roughVolume(halves[1])) * weight; cost < lowest) {
            lowest = cost;
            best = plane;
        }
    }
    return best ? std::optional(halvesOf(cell.triangles, *best)) : std::nullopt;
}

} // namespace

Convex hullAround(std::span<const Triangle> triangles, double tolerance)
{
    // Each corner is shared by about six triangles.
    std::vector<unsigned> welded(triangles.size() * 3);
    std::vector<Vec3> points(meshopt_generateVertexRemap(welded.data(), nullptr, welded.size(), triangles.data(),
                                                         welded.size(), sizeof(Vec3)));
    meshopt_remapVertexBuffer(points.data(), triangles.data(), welded.size(), sizeof(Vec3), welded.data());
    return Convex::hull(points, tolerance);
}

double concavity(std::span<const Triangle> triangles, const Convex& hull)
{
    return deepest(triangles, hull).first;
}

std::vector<Convex> decompose(std::vector<Triangle> triangles, double allowedConcavity, double hullTolerance,
                              std::size_t mostPieces)
{
    std::vector<Cell> cells;
    cells.push_back(makeCell(std::move(triangles), hullTolerance));
    if (auto parts = connectedParts(cells[0].triangles);
        cells[0].concavity > allowedConcavity && parts.size() * 2 <= mostPieces) {
        cells.clear();
        for (std::vector<Triangle>& part : parts)
            cells.push_back(makeCell(std::move(part), hullTolerance));
    }
    while (cells.size() < mostPieces) {
        Cell& worst = *std::ranges::max_element(cells, {}, &Cell::concavity);
        if (worst.concavity <= allowedConcavity)
            break;
        auto halves = bestCut(worst);
        if (!halves) {
            worst.concavity = 0;
            continue;
        }
        worst = makeCell(std::move((*halves)[0]), hullTolerance);
        cells.push_back(makeCell(std::move((*halves)[1]), hullTolerance));
    }
    std::vector<Convex> pieces;
    pieces.reserve(cells.size());
    for (Cell& cell : cells)
        pieces.push_back(std::move(cell.hull));
    return pieces;
}

} // namespace sandbox::physics
