#include "physics/shapes/DistanceField.h"

#include "physics/Settings.h"

#include <algorithm>
#include <numeric>

namespace sandbox::physics {
namespace {

constexpr int firstEdgeRegion = 3; // after the corners
constexpr int faceRegion = 6;

Vec3 octantSigns(int octant)
{
    return {(octant & 1) != 0 ? 1 : -1, (octant & 2) != 0 ? 1 : -1, (octant & 4) != 0 ? 1 : -1};
}

/// Returns what the slot then holds and owns. Another thread may have made the same meanwhile.
template <typename T>
T* publish(std::atomic<T*>& slot, std::unique_ptr<T> made)
{
    T* others = nullptr;
    return slot.compare_exchange_strong(others, made.get()) ? made.release() : others;
}

} // namespace

/// The point of a triangle that is nearest to another.
struct DistanceField::Foot {
    Vec3 toPoint;
    int region;
    std::uint32_t facet = 0;
    double distance = 0;
};

struct DistanceField::Facet {
    Vec3 origin;
    Vec3 u; ///< To the second corner.
    Vec3 v; ///< To the third.
    double uu;
    double uv;
    double vv;
    bool mayBeBuried;

    Foot footOf(const Vec3& point) const
    {
        const Vec3 offset = point - origin;
        const double alongU = glm::dot(offset, u);
        const double alongV = glm::dot(offset, v);
        const double area = uu * vv - uv * uv;
        const double s = vv * alongU - uv * alongV; // barycentric, times the area
        const double t = uu * alongV - uv * alongU;
        if (s >= 0 && t >= 0 && s + t <= area)
            return {offset - (u * s + v * t) / area, faceRegion};
        const auto onEdge = [](const Vec3& fromStart, const Vec3& edge, double share, int start) {
            const int region = share <= 0 ? start : share >= 1 ? (start + 1) % 3 : firstEdgeRegion + start;
            return Foot{fromStart - edge * std::clamp(share, 0.0, 1.0), region};
        };
        // Beyond two edges at once, the corner between them tells which of them is nearer.
        const double alongThird = alongV - alongU + uu - uv;
        const double thirdLength = uu + vv - 2 * uv;
        const bool isPastThird = s + t > area;
        if (t < 0 && (s >= 0 || alongU > 0) && (!isPastThird || alongThird <= 0))
            return onEdge(offset, u, alongU / uu, 0);
        if (s < 0 && (!isPastThird || alongThird >= thirdLength))
            return onEdge(offset - v, -v, 1 - alongV / vv, 2);
        return onEdge(offset - u, v - u, alongThird / thirdLength, 1);
    }
};

struct DistanceField::Cell {
    using Children = std::array<std::atomic<Cell*>, 8>; ///< Owned, and made at need.

    Cell() = default;
    Cell(const Cell&) = delete;
    Cell& operator=(const Cell&) = delete;
    ~Cell()
    {
        for (int octant = 0; children && octant < 8; ++octant)
            delete (*children)[octant].load();
    }

    std::span<const std::uint32_t> candidates() const { return list; }
    /// All that come within the close range of the cell.
    std::span<const std::uint32_t> closeCandidates() const { return list.first(closeCount); }

    std::unique_ptr<Children> children; ///< Null in a leaf.
    std::unique_ptr<std::uint32_t[]> facets;
    std::span<const std::uint32_t> list; ///< Those, or its parent's.
    std::size_t closeCount = 0;
    glm::vec3 centre{0};
    glm::vec3 normal{0};
    float planeOffset = 0; ///< Along the normal as a voxel has it. All candidates lie behind that plane.
    float distance = 0;    ///< Of the centre.

    void setCandidates(std::span<const std::uint32_t> own)
    {
        facets = std::make_unique<std::uint32_t[]>(own.size());
        list = {facets.get(), own.size()};
        std::ranges::copy(own, facets.get());
    }
};

DistanceField::DistanceField(const Surface& surface, const Adjacency& adjacency, int depth)
    : m_burial(surface, adjacency), m_depth(depth), m_root(std::make_unique<Cell>())
{
    // Normals weighted by angle give the right side at corners and edges too.
    std::vector<Vec3> cornerFronts(surface.points().size(), Vec3(0));
    std::vector<bool> isOnBorder(surface.points().size());
    for (std::size_t index = 0; index < surface.size(); ++index) {
        const Triangle t = surface.triangle(index);
        for (int i = 0; i < 3; ++i) {
            const double angle =
                std::atan2(glm::length(areaVector(t)), glm::dot(t[(i + 1) % 3] - t[i], t[(i + 2) % 3] - t[i]));
            cornerFronts[surface.corners()[index][i]] += adjacency.normals[index] * angle;
            if (adjacency.twin[index * 3 + i] == Adjacency::noTwin)
                isOnBorder[surface.corners()[index][i]] = isOnBorder[surface.corners()[index][(i + 1) % 3]] = true;
            m_bounds.add(t[i]);
        }
    }
    for (std::size_t index = 0; index < surface.size(); ++index) {
        const Triangle t = surface.triangle(index);
        const Vec3 u = t[1] - t[0];
        const Vec3 v = t[2] - t[0];
        if (squaredLength(areaVector(t)) <= squaredLength(u) * squaredLength(v) * 1e-14)
            continue;
        m_outlines.add(t);
        m_facets.push_back({t[0], u, v, glm::dot(u, u), glm::dot(u, v), glm::dot(v, v), m_burial.mayCover(index)});
        auto& hasInside = m_hasInside.emplace_back();
        hasInside[faceRegion] = adjacency.isClosed[index];
        const Vec3& normal = adjacency.normals[index];
        auto& fronts = m_fronts.emplace_back();
        fronts[faceRegion] = normal;
        for (int i = 0; i < 3; ++i) {
            const int twin = adjacency.twin[index * 3 + i];
            hasInside[i] = adjacency.isClosed[index] && !isOnBorder[surface.corners()[index][i]];
            hasInside[firstEdgeRegion + i] = adjacency.isClosed[index] && twin != Adjacency::noTwin;
            fronts[i] = unitOr(cornerFronts[surface.corners()[index][i]], normal);
            fronts[firstEdgeRegion + i] =
                twin == Adjacency::noTwin ? normal : unitOr(normal + adjacency.normals[twin / 3], normal);
        }
    }
    constexpr double rootShare = 0.75; // of the size, each way: room around the surface
    m_halfSide = longest(m_bounds.size()) * rootShare;
    std::vector<std::uint32_t> all(m_facets.size());
    std::iota(all.begin(), all.end(), 0);
    m_root->setCandidates(all);
    m_root->centre = m_bounds.centre();
    m_corner = Vec3(m_root->centre) - m_halfSide;
    m_voxelSide = m_halfSide * 2 / across;
    m_voxelsPerLength = 1 / m_voxelSide;
    m_lengthStep = m_halfSide / 16384;
    if (!m_facets.empty())
        m_root->children = std::make_unique<Cell::Children>();
}

DistanceField::~DistanceField()
{
    for (const std::atomic<Brick*>& brick : m_bricks)
        delete brick.load();
}

DistanceField::Foot DistanceField::footOn(std::uint32_t facet, const Vec3& point) const
{
    Foot foot = m_facets[facet].footOf(point);
    foot.facet = facet;
    foot.distance = glm::length(foot.toPoint);
    return foot;
}

DistanceField::Foot DistanceField::nearestIn(FacetSieve& sieve, const Vec3& point) const
{
    sieve.keepNearest(m_outlines, point);
    Foot best{.distance = infinity};
    for (const std::uint32_t facet : sieve.kept()) {
        const Foot foot = footOn(facet, point);
        if (foot.distance < best.distance)
            best = foot;
    }
    return best;
}

bool DistanceField::isBuried(const Vec3& point, const Foot& foot) const
{
    return m_facets[foot.facet].mayBeBuried && m_burial.covers(point - foot.toPoint, m_fronts[foot.facet][foot.region]);
}

DistanceField::Nearest DistanceField::describeExposed(const Vec3& point, const Foot& nearest,
                                                      std::span<const std::uint32_t> candidates) const
{
    if (!isBuried(point, nearest))
        return describe(point, nearest);
    thread_local std::vector<Foot> feet;
    feet.clear();
    for (const std::uint32_t facet : candidates)
        feet.push_back(footOn(facet, point));
    std::ranges::sort(feet, {}, [](const Foot& foot) { return std::pair(foot.distance, foot.facet); });
    constexpr std::size_t mostTries = 24;
    for (const Foot& foot : std::span(feet).first(std::min(feet.size(), mostTries)))
        if (!isBuried(point, foot))
            return describe(point, foot);
    const Vec3 outward = unitOr(point - m_bounds.centre(), up); // deep inside, where any way is a guess
    return {{-feet[std::min(feet.size(), mostTries) - 1].distance, outward}, outward, true};
}

void DistanceField::fill(Cell& cell, const Cell& parent, int depth) const
{
    const double halfSide = std::ldexp(m_halfSide, -depth);
    const double reach = halfSide * std::numbers::sqrt3;
    thread_local FacetSieve sieve;
    sieve.sift(m_outlines, parent.candidates(), cell.centre);
    const Foot best = nearestIn(sieve, cell.centre);
    const Nearest found = describeExposed(cell.centre, best, parent.candidates());
    constexpr double reachesAway = 1.2; // where a cell is coarse enough for its distance
    const bool isLeaf = depth == m_depth || best.distance > reach * reachesAway;
    sieve.siftAgain(parent.candidates(), static_cast<float>(best.distance + 2 * reach));
    if (depth == m_depth)
        sieve.keepNearestInCube(m_outlines, cell.centre, best.toPoint, halfSide);
    if (isLeaf && depth < m_depth) // it is seldom asked for more than a bound, and its own list would be long
        cell.list = parent.list;
    else
        cell.setCandidates(sieve.kept());
    cell.normal = found.normal;
    cell.distance = static_cast<float>(found.distance);
    if (!isLeaf) {
        cell.children = std::make_unique<Cell::Children>();
        return;
    }
    const glm::vec3 direction = Voxel{Voxel::packed(cell.normal)}.direction();
    cell.planeOffset = -std::numeric_limits<float>::max();
    for (const std::uint32_t facet : sieve.kept()) {
        const auto& [a, b, c] = m_outlines.corners[facet];
        cell.planeOffset = std::max(cell.planeOffset,
                                    std::max({glm::dot(a, direction), glm::dot(b, direction), glm::dot(c, direction)}));
    }
    const auto isClose = [&](std::uint32_t facet) {
        const auto& [a, b, c] = m_outlines.corners[facet];
        const Vec3 gap = glm::max(glm::min(a, glm::min(b, c)) - cell.centre, cell.centre - glm::max(a, glm::max(b, c)));
        return longest(gap) <= halfSide + closeRange();
    };
    std::uint32_t* first = cell.facets.get();
    if (!cell.facets)
        cell.closeCount = best.distance <= reach + closeRange() ? cell.list.size() : 0;
    else if (best.distance <= reach + closeRange())
        cell.closeCount = static_cast<std::size_t>(std::partition(first, first + cell.list.size(), isClose) - first);
}

const DistanceField::Cell& DistanceField::makeChild(const Cell& cell, int depth, int octant) const
{
    auto made = std::make_unique<Cell>();
    made->centre = Vec3(cell.centre) + octantSigns(octant) * std::ldexp(m_halfSide, -depth - 1);
    fill(*made, cell, depth + 1);
    return *publish((*cell.children)[octant], std::move(made));
}

const DistanceField::Cell& DistanceField::cellAt(const Vec3& point) const
{
    const glm::uvec3 index(glm::ivec3(glm::clamp((point - m_corner) * m_voxelsPerLength, 0.0, across - 1.0)));
    const Cell* cell = m_root.get();
    for (int depth = 0; cell->children; ++depth) {
        const glm::uvec3 bits = index >> static_cast<unsigned>(settings::fieldDepth - 1 - depth) & 1U;
        const auto octant = static_cast<int>(bits.x + bits.y * 2 + bits.z * 4);
        const Cell* child = (*cell->children)[octant].load(std::memory_order_acquire);
        cell = child ? child : &makeChild(*cell, depth, octant);
    }
    return *cell;
}

double DistanceField::closeRange() const
{
    return longest(m_bounds.size()) * settings::closeRangeShare;
}

DistanceField::Nearest DistanceField::describe(const Vec3& point, const Foot& foot) const
{
    const std::uint32_t facet = foot.facet;
    const Vec3 front = m_fronts[facet][foot.region];
    const double length = foot.distance;
    const double sign = m_hasInside[facet][foot.region] && glm::dot(foot.toPoint, front) < 0 ? -1 : 1;
    const bool isOnIt = length < roundingNoise * (1 + glm::length(point));
    return {{length * sign, isOnIt ? front : foot.toPoint * (sign / length)}, front, m_hasInside[facet][foot.region]};
}

DistanceField::Sample DistanceField::boundFromAfar(const Vec3& point) const
{
    const Vec3 outside = point - glm::clamp(point, m_bounds.min, m_bounds.max);
    return {glm::length(outside), unitOr(outside, up)};
}

DistanceField::Voxel DistanceField::makeVoxel(const glm::uvec3& index) const
{
    const Vec3 middle = m_corner + (Vec3(index) + 0.5) * m_voxelSide;
    const Cell& cell = cellAt(middle);
    Voxel voxel{Voxel::packed(cell.normal)};
    const auto inSteps = [&](double length) {
        return static_cast<std::int16_t>(std::clamp(std::floor(length / m_lengthStep), -32767.0, 32767.0));
    };
    voxel.isMade = true;
    voxel.planeDistance = inSteps(glm::dot(middle, voxel.direction()) - cell.planeOffset);
    voxel.distance = inSteps(cell.distance - glm::distance(middle, Vec3(cell.centre)));

    std::atomic<Brick*>& slot = m_bricks[placeIn(index / brickSide, across / brickSide)];
    Brick* brick = slot.load();
    if (!brick)
        brick = publish(slot, std::make_unique<Brick>());
    (*brick)[placeIn(index % brickSide, brickSide)].store(voxel, std::memory_order_relaxed);
    return voxel;
}

std::optional<DistanceField::Nearest> DistanceField::nearestWithin(const Vec3& point, double range) const
{
    const Cell& cell = cellAt(point);
    thread_local FacetSieve sieve;
    sieve.siftWithin(m_outlines, range <= closeRange() ? cell.closeCandidates() : cell.candidates(), point,
                     static_cast<float>(range));
    const Foot foot = nearestIn(sieve, point);
    return foot.distance <= range ? std::optional(describeExposed(point, foot, cell.candidates())) : std::nullopt;
}

DistanceField::Nearest DistanceField::nearest(const Vec3& point) const
{
    const Cell& cell = cellAt(point);
    if (cell.list.empty())
        return {{infinity, up}, up, false};
    thread_local FacetSieve sieve;
    sieve.sift(m_outlines, cell.candidates(), point);
    return describeExposed(point, nearestIn(sieve, point), cell.candidates());
}

std::optional<DistanceField::Sample> DistanceField::nearestFacing(const Vec3& point, const Vec3& direction,
                                                                  double range) const
{
    std::optional<Sample> best;
    for (const std::uint32_t facet : cellAt(point).candidates()) {
        const Vec3 normal = m_fronts[facet][faceRegion];
        if (glm::dot(normal, direction) > -settings::leastSupportSlope)
            continue;
        if (const Foot foot = footOn(facet, point); foot.distance < range && !isBuried(point, foot)) {
            range = foot.distance;
            best = {glm::dot(foot.toPoint, normal), normal};
        }
    }
    return best;
}

} // namespace sandbox::physics
