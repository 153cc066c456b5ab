#include "physics/shapes/Decomposition.h"

#include "physics/Settings.h"
#include "physics/shapes/Concavity.h"
#include "physics/shapes/Convex.h"
#include "physics/shapes/LeanSurface.h"
#include "physics/shapes/MassMoments.h"

#include <algorithm>
#include <map>

namespace sandbox::physics {
namespace {

constexpr std::size_t mostCutPieces = settings::mostPieces * 2;
constexpr double cutError = settings::pieceErrorShare * 0.75; // finer than is wanted in the end

constexpr double onPlane = 1e-6;

struct Plane {
    Vec3 normal;
    double offset;

    double heightOf(const Vec3& point) const { return glm::dot(normal, point) - offset; }
    Plane flipped() const { return {-normal, -offset}; }
};

using Halves = std::array<std::vector<Triangle>, 2>;

/// The parts of the triangles behind the plane. One that lies in it goes with the solid that it bounds.
std::vector<Triangle> behind(std::span<const Triangle> triangles, const Plane& plane)
{
    std::vector<Triangle> result;
    for (const Triangle& triangle : triangles) {
        Vec3 heights;
        for (int i = 0; i < 3; ++i) {
            const double height = plane.heightOf(triangle[i]);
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

Halves halvesOf(std::span<const Triangle> triangles, const Plane& plane)
{
    return {behind(triangles, plane), behind(triangles, plane.flipped())};
}

std::vector<Vec3> distinctCorners(std::span<const Triangle> triangles)
{
    std::vector<Vec3> points;
    for (const Triangle& triangle : triangles)
        points.insert(points.end(), triangle.begin(), triangle.end());
    std::ranges::sort(points, {}, [](const Vec3& point) { return std::tie(point.x, point.y, point.z); });
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

/// Of the hull of the extreme points only, which is close enough to compare cuts.
double roughVolume(std::span<const Vec3> points)
{
    constexpr std::size_t axisCount = 16;
    static const auto axes = [] {
        std::array<Vec3, axisCount> half{Vec3(1, 0, 0), up, Vec3(0, 0, 1)};
        const std::vector<Vec3> all = pointsOnSphere(Vec3(0), 1, (axisCount - 3) * 2);
        std::copy_n(all.end() - (axisCount - 3), axisCount - 3, half.begin() + 3);
        return half;
    }();
    Bounds bounds;
    for (const Vec3& point : points)
        bounds.add(point);
    const Vec3 stretch = 1.0 / glm::max(bounds.size(), settings::pieceDetailShare);
    std::vector<Vec3> extremes;
    for (const Vec3& axis : axes) {
        const Vec3 direction = axis * stretch;
        const auto [low, high] =
            std::ranges::minmax_element(points, {}, [&](const Vec3& point) { return glm::dot(point, direction); });
        extremes.insert(extremes.end(), {*low, *high});
    }
    return MassMoments::of(hullTriangles(extremes)).volume;
}

/// The rough volumes of the hulls behind and before the plane. Nothing if it cuts nothing off.
std::optional<Vec2> volumesAbout(std::span<const Triangle> triangles, std::span<const Vec3> corners, const Plane& plane)
{
    std::array<std::vector<Vec3>, 2> sides;
    for (const Vec3& corner : corners)
        if (const double height = plane.heightOf(corner); std::abs(height) > onPlane)
            sides[height > 0 ? 1 : 0].push_back(corner);
    if (sides[0].empty() || sides[1].empty())
        return std::nullopt;
    for (const Triangle& triangle : triangles) {
        const Vec3 heights(plane.heightOf(triangle[0]), plane.heightOf(triangle[1]), plane.heightOf(triangle[2]));
        if (shortest(heights) > onPlane || longest(heights) < -onPlane)
            continue;
        for (int side = 0; side < 2; ++side)
            for (const Triangle& part : behind({&triangle, 1}, side == 0 ? plane : plane.flipped()))
                std::ranges::copy_if(part, std::back_inserter(sides[side]),
                                     [&](const Vec3& corner) { return std::abs(plane.heightOf(corner)) <= onPlane; });
    }
    return Vec2(roughVolume(sides[0]), roughVolume(sides[1]));
}

struct Piece {
    std::vector<Vec3> corners; ///< Of its hull.
    Bounds bounds;
    ConcavityGauge::Reading concavity;
    std::vector<Triangle> triangles; ///< While it may still be cut.
};

/// The cut whose halves have the smallest hulls.
std::optional<Halves> bestCut(const Piece& piece)
{
    // Where no cut gains much, as in a ring, an even one through the dent makes the next ones count.
    constexpr double unevenness = 0.15;
    const Ray& dent = piece.concavity.deepest;
    const Vec3 size = piece.bounds.size();
    std::vector<Plane> planes;
    const auto addThrough = [&](const Vec3& point, const Vec3& normal) {
        planes.push_back({normal, glm::dot(normal, point)});
    };
    addThrough(dent.origin, dent.direction);
    for (int eighth = 0; eighth < 4; ++eighth)
        addThrough(dent.origin, glm::angleAxis(eighth * pi / 4, dent.direction) * perpendicularTo(dent.direction));
    for (int axis = 0; axis < 3; ++axis) {
        addThrough(dent.origin, Mat3(1)[axis]);
        for (const double share : {0.5, 0.25, 0.75})
            if (share == 0.5 || size[axis] == longest(size))
                addThrough(glm::mix(piece.bounds.min, piece.bounds.max, share), Mat3(1)[axis]);
    }
    const std::vector<Vec3> corners = distinctCorners(piece.triangles);
    std::optional<Plane> best;
    double lowest = infinity;
    for (const Plane& plane : planes) {
        const Vec2 volumes = volumesAbout(piece.triangles, corners, plane).value_or(Vec2(infinity, 0));
        if (const double cost = volumes.x + volumes.y + std::abs(volumes.x - volumes.y) * unevenness; cost < lowest) {
            lowest = cost;
            best = plane;
        }
    }
    return best ? std::optional(halvesOf(piece.triangles, *best)) : std::nullopt;
}

class Decomposer {
public:
    explicit Decomposer(const Surface& surface) : m_gauge(surface)
    {
        // The legs of a table are usually meshes of their own, and already convex.
        const Adjacency adjacency(surface);
        std::map<int, std::vector<Triangle>> parts;
        std::vector<Triangle> all;
        for (std::size_t index = 0; index < surface.size(); ++index)
            parts[adjacency.component[index]].push_back(all.emplace_back(surface.triangle(index)));
        m_pieces.push_back(pieceAround(std::move(all)));
        if (m_pieces[0].concavity.distance <= settings::pieceErrorShare || parts.size() > settings::mostPieces)
            return;
        m_pieces.clear();
        for (auto& entry : parts)
            m_pieces.push_back(pieceAround(std::move(entry.second)));
    }

    void cut()
    {
        const auto concavityOf = [](const Piece& piece) {
            return piece.triangles.empty() ? 0 : piece.concavity.distance;
        };
        while (m_pieces.size() < mostCutPieces) {
            Piece& worst = *std::ranges::max_element(m_pieces, {}, concavityOf);
            if (concavityOf(worst) <= (m_pieces.size() > 1 ? cutError : settings::pieceErrorShare))
                return;
            std::optional<Halves> halves = bestCut(worst);
            worst.triangles.clear();
            if (!halves)
                continue;
            worst = pieceAround(std::move((*halves)[0]));
            m_pieces.push_back(pieceAround(std::move((*halves)[1])));
        }
    }

    void merge()
    {
        double allowed = settings::pieceErrorShare; // and no merge matters that is better than the worst piece
        for (std::size_t i = 0; i < m_pieces.size(); ++i) {
            allowed = std::max(allowed, m_pieces[i].concavity.distance);
            offerMergesOf(i);
        }
        for (std::size_t count = m_pieces.size(); !m_offers.empty();) {
            const auto [distance, offer] = *m_offers.begin();
            m_offers.erase(m_offers.begin());
            const auto [first, second, isMeasured] = offer;
            if (m_pieces[first].corners.empty() || m_pieces[second].corners.empty())
                continue;
            if (distance > allowed && count <= settings::mostPieces)
                return;
            std::vector<Vec3> corners = m_pieces[first].corners;
            corners.insert(corners.end(), m_pieces[second].corners.begin(), m_pieces[second].corners.end());
            Piece both = pieceOf(corners, isMeasured ? 0 : (count > settings::mostPieces ? allowed * 2 : allowed));
            if (!isMeasured) {
                m_offers.emplace(both.concavity.distance, Offer{first, second, true});
                continue;
            }
            allowed = std::max(allowed, both.concavity.distance = distance);
            m_pieces[first].corners.clear();
            m_pieces[second].corners.clear();
            m_pieces.push_back(std::move(both));
            offerMergesOf(m_pieces.size() - 1);
            --count;
        }
    }

    std::vector<std::vector<Vec3>> result() const
    {
        std::vector<std::vector<Vec3>> hulls;
        for (const Piece& piece : m_pieces)
            if (!piece.corners.empty())
                hulls.push_back(Convex::hull(piece.corners, settings::pieceDetailShare).points);
        return hulls;
    }

private:
    struct Offer {
        std::size_t first;
        std::size_t second;
        bool isMeasured; ///< Until then it is listed by the least that it could stand off.
    };

    Piece pieceOf(std::span<const Vec3> points, double enough = infinity) const
    {
        const std::vector<Triangle> hull = hullTriangles(points);
        Piece piece{hull.empty() ? std::vector(points.begin(), points.end()) : distinctCorners(hull)};
        for (const Vec3& corner : piece.corners)
            piece.bounds.add(corner);
        piece.concavity = m_gauge.measure(hull, cutError, enough);
        return piece;
    }

    Piece pieceAround(std::vector<Triangle> triangles) const
    {
        Piece piece = pieceOf(distinctCorners(triangles));
        piece.triangles = std::move(triangles);
        return piece;
    }

    void offerMergesOf(std::size_t newest)
    {
        const Piece& piece = m_pieces[newest];
        for (std::size_t i = 0; i < newest; ++i)
            if (!m_pieces[i].corners.empty() &&
                m_pieces[i].bounds.grown(settings::pieceDetailShare).overlaps(piece.bounds))
                m_offers.emplace(std::max(m_pieces[i].concavity.distance, piece.concavity.distance),
                                 Offer{i, newest, false});
    }

    ConcavityGauge m_gauge;
    std::vector<Piece> m_pieces; ///< One that has been merged has no corners.
    std::multimap<double, Offer> m_offers;
};

} // namespace

std::vector<std::vector<Vec3>> decompose(const Surface& surface)
{
    const Surface plain = simplified(surface, settings::pieceDetailShare);
    Decomposer decomposer(plain);
    decomposer.cut();
    decomposer.merge();
    return decomposer.result();
}

} // namespace sandbox::physics
