#include "scene/guessing/Fit.h"

#include "scene/guessing/Rules.h"

#include <algorithm>

namespace sandbox {
namespace {

Vec2 footprint(const Vec3& v)
{
    return {v.x, v.z};
}

double gapBetween(const Bounds& a, const Bounds& b)
{
    return std::min(longest(a.size()), longest(b.size())) * rules::touchingGap;
}

double footprintArea(const Bounds& box)
{
    return box.size().x * box.size().z;
}

bool areCoaxial(const Bounds& a, const Bounds& b)
{
    return glm::distance(footprint(a.centre()), footprint(b.centre())) <=
           std::min(longest(a.size()), longest(b.size())) * rules::offCentre;
}

struct Sighting {
    double distance;
    double facing; ///< 1 for the front of a surface seen head-on, and -1 for its back.
};

std::optional<Sighting> look(const WorldMesh& at, const Ray& ray)
{
    const Mat4 toMesh = glm::inverse(at.matrix);
    const Ray local{transformPoint(toMesh, ray.origin), Mat3(toMesh) * ray.direction};
    const auto hit = at.mesh->cast(local, infinity, false);
    if (!hit)
        return std::nullopt;
    return Sighting{hit->distance, -glm::dot(glm::normalize(hit->normal), glm::normalize(local.direction))};
}

/// Its foot is at the other's top, and some of it is over the other.
bool isAtop(const Bounds& thing, const Bounds& support)
{
    const double gap = gapBetween(thing, support);
    const Vec2 shared = footprint(glm::min(thing.max, support.max) - glm::max(thing.min, support.min));
    return std::abs(thing.min.y - support.max.y) <= gap && thing.max.y > support.max.y &&
           std::min(shared.x, shared.y) > gap / 2;
}

template <typename Item, typename Test>
bool anyOfASample(const std::vector<Item>& items, Test test)
{
    for (std::size_t i = 0; i < items.size(); i += items.size() / rules::mostPointsTried + 1)
        if (test(items[i]))
            return true;
    return false;
}

/// In the world.
std::vector<Triangle> trianglesOf(const WorldMesh& thing, const Bounds& within)
{
    const Surface& surface = thing.mesh->surface();
    const bool isMirrored = glm::determinant(thing.matrix) < 0;
    std::vector<Triangle> triangles;
    surface.forEachNear(within.transformed(glm::inverse(thing.matrix)), [&](std::size_t index) {
        triangles.push_back(transformed(surface.triangle(index), thing.matrix, isMirrored));
    });
    return triangles;
}

std::vector<Vec3> pointsOf(const WorldMesh& thing, const Bounds& within)
{
    std::vector<Vec3> points;
    for (const Triangle& triangle : trianglesOf(thing, within))
        for (const Vec3& point : triangle)
            if (within.contains({point, point}))
                points.push_back(point);
    return points;
}

/// The turn about the vertical that puts most of its sides square to the axes.
Mat4 squaring(const WorldMesh& thing)
{
    Vec2 sum(0); // of directions, with their angles taken four times, so that all four sides agree
    for (const Triangle& triangle : trianglesOf(thing, thing.box)) {
        const Vec2 side = footprint(areaVector(triangle));
        const double angle = 4 * std::atan2(side.y, side.x);
        sum += glm::length(side) * Vec2(std::cos(angle), std::sin(angle));
    }
    return glm::mat4_cast(glm::angleAxis(std::atan2(sum.y, sum.x) / 4, up));
}

Bounds boxAfter(const Mat4& turn, const WorldMesh& thing)
{
    const Mat4 matrix = turn * thing.matrix;
    Bounds box;
    for (const Vertex& vertex : thing.mesh->geometry().vertices)
        box.add(transformPoint(matrix, vertex.position));
    return box;
}

/// Its top meets a surface of the other from below, and it stands on the same floor.
bool reachesUpTo(const WorldMesh& leg, const WorldMesh& other)
{
    const double gap = gapBetween(leg.box, other.box);
    Bounds top = leg.box.grown(gap);
    top.min.y = leg.box.max.y - gap;
    return std::abs(leg.box.min.y - other.box.min.y) <= gap && other.box.grown(gap).contains(leg.box) &&
           anyOfASample(pointsOf(leg, top), [&](const Vec3& point) {
               const auto above = look(other, {point - up * gap, up});
               return above && above->distance <= gap * 2;
           });
}

/// It is much the narrower, or the other overhangs it all round.
bool isLegOf(const Bounds& leg, const Bounds& load)
{
    const Vec2 overhang = footprint(glm::min(leg.min - load.min, load.max - leg.max));
    return footprintArea(leg) <= footprintArea(load) * rules::looseFootprint ||
           std::min(overhang.x, overhang.y) > gapBetween(leg, load);
}

/// However they are turned, neither is too small to be as wide as the other's narrow side.
bool mayShareASide(const Bounds& a, const Bounds& b)
{
    const double ofA = glm::length(footprint(a.size()));
    const double ofB = glm::length(footprint(b.size()));
    return std::min(ofA, ofB) >= std::max(ofA, ofB) * rules::slabThickness;
}

/// It is narrow, and runs along an edge of the other.
bool isRimOf(const Bounds& thing, const Bounds& support)
{
    const double gap = gapBetween(thing, support);
    const auto runsAlong = [&](int along, int across) {
        const double inset = std::min(std::abs(thing.min[across] - support.min[across]),
                                      std::abs(thing.max[across] - support.max[across]));
        return inset <= gap && thing.size()[along] >= support.size()[along] * rules::rimLength &&
               thing.size()[across] <= support.size()[across] * rules::slabThickness;
    };
    return runsAlong(0, 2) || runsAlong(2, 0);
}

/// Some of its vertices lie well inside the other.
bool isEmbedded(const WorldMesh& thing, const WorldMesh& other)
{
    const double depth = gapBetween(thing.box, other.box);
    const auto isInside = [&](const Vec3& point) {
        int backs = 0;
        for (int side = 0; side < 6; ++side) {
            const auto seen = look(other, {point, Mat3(side < 3 ? 1 : -1)[side % 3]});
            if (seen && seen->distance < depth)
                return false;
            backs += seen && seen->facing <= 0 ? 1 : 0;
        }
        return backs >= rules::leastBacksSeen;
    };
    return anyOfASample(pointsOf(thing, other.box), isInside);
}

/// A line just under its skin meets the other's surface, which it would not if they merely touched.
bool passesThrough(const WorldMesh& thing, const WorldMesh& other)
{
    const double gap = gapBetween(thing.box, other.box);
    const double depth = std::min(gap, shortest(thing.box.size()) / 2);
    return anyOfASample(trianglesOf(thing, other.box), [&](const Triangle& triangle) {
        const Vec3 middle = (triangle[0] + triangle[1] + triangle[2]) / 3.0;
        const Vec3 start = middle - unitOr(areaVector(triangle), Vec3(0)) * depth;
        return std::ranges::any_of(triangle, [&](const Vec3& corner) {
            const auto seen = look(other, {start, unitOr(corner - middle, up)});
            return seen && seen->distance < glm::distance(corner, middle) - gap * 2;
        });
    });
}

/// It goes on from the other's whole top and narrows, as the shoulder of a bottle.
bool isShoulderOf(const WorldMesh& thing, const Bounds& support)
{
    const double gap = gapBetween(thing.box, support);
    Bounds top;
    for (const Vec3& point : pointsOf(thing, thing.box.grown(gap)))
        if (point.y >= thing.box.max.y - gap)
            top.add(point);
    return glm::distance(footprint(thing.box.size()), footprint(support.size())) <= gap * 2 &&
           areCoaxial(thing.box, support) && thing.box.size().y < support.size().y * rules::capHeight &&
           footprintArea(top) <= footprintArea(support) * rules::looseFootprint;
}

} // namespace

bool touch(const Bounds& a, const Bounds& b)
{
    return a.grown(gapBetween(a, b)).overlaps(b);
}

bool interlock(const Bounds& a, const Bounds& b)
{
    const Vec3 overlap = glm::min(a.max, b.max) - glm::max(a.min, b.min);
    const double gap = gapBetween(a, b);
    const bool isOneOnTop = a.min.y >= b.max.y - gap || b.min.y >= a.max.y - gap; // as a mug on a sheet of paper
    return !isOneOnTop && glm::all(glm::greaterThanEqual(overlap, glm::min(a.size(), b.size()) * rules::interlocking));
}

bool crowns(const Bounds& thing, const Bounds& support)
{
    const Vec2 side = footprint(thing.size());
    const Vec2 ofSupport = footprint(support.size());
    const bool isOnTop = std::abs(thing.min.y - support.max.y) <= support.size().y * rules::moduleSlack;
    const double leastSide = rules::isSlab(thing.size()) ? rules::flatCapSide : rules::capSide;
    const bool isCap = thing.size().y < support.size().y * rules::capHeight &&
                       glm::all(glm::greaterThanEqual(side, ofSupport * leastSide));
    const bool isPole = thing.size().y > rules::ascending(support.size()).y;
    return isOnTop && areCoaxial(thing, support) && glm::all(glm::lessThan(side, ofSupport * rules::looseSide)) &&
           (isCap || isPole);
}

bool isLeafOf(const Bounds& thing, const Bounds& whole)
{
    const auto volumeOf = [](const Bounds& box) { return box.size().x * box.size().y * box.size().z; };
    const double gap = gapBetween(thing, whole);
    return volumeOf(thing) <= volumeOf(whole) * rules::largestLeaf && thing.min.y >= whole.min.y - gap &&
           thing.max.y <= whole.max.y + gap && !whole.grown(gap).contains(thing);
}

bool standsLoose(const Bounds& thing, const WorldMesh& support)
{
    const double gap = gapBetween(thing, support.box);
    const Vec2 side = footprint(thing.size());
    const Vec2 ofSupport = footprint(support.box.size());
    if (std::abs(thing.min.y - support.box.min.y) <= gap)
        return !rules::isSlab(thing.size()) && !areCoaxial(thing, support.box) &&
               !support.box.grown(gap).contains({thing.min, {thing.max.x, thing.min.y, thing.max.z}});
    // A drawer or a backrest fills one side too, but the one lies within, and the other is thin.
    const bool mayFillASide = thing.max.y > support.box.max.y && !rules::isUprightSlab(thing);
    const double share = mayFillASide ? rules::footprintOnTop : rules::looseFootprint;
    if ((!mayFillASide && glm::any(glm::greaterThan(side, ofSupport * rules::looseSide))) ||
        footprintArea(thing) > footprintArea(support.box) * share || crowns(thing, support.box))
        return false;
    const double height = thing.size().y;
    const auto below = look(support, {{thing.centre().x, thing.max.y + gap, thing.centre().z}, -up});
    if (!below || below->facing <= 0)
        return false;
    const double clearance = below->distance - gap - height;
    return clearance >= -std::min(height * rules::interlocking, rules::deepestLoose) - gap &&
           clearance <= std::max(height, rules::hoverGap);
}

bool isStackedOn(const Bounds& thing, const Bounds& support)
{
    const double share = footprintArea(thing) / footprintArea(support);
    return isAtop(thing, support) && thing.size().y >= support.size().y * rules::looseSide &&
           share >= rules::footprintOnTop && share * rules::footprintOnTop <= 1;
}

bool restsOn(const WorldMesh& thing, const WorldMesh& support)
{
    const double gap = gapBetween(thing.box, support.box);
    const Bounds underside{thing.box.min - gap, {thing.box.max.x + gap, thing.box.min.y + gap, thing.box.max.z + gap}};
    const auto isBorne = [&](const Vec3& point) {
        // A little way in, since its edge may be the edge of what it stands beside.
        const Vec3 inward = unitOr((thing.box.centre() - point) * Vec3(1, 0, 1), Vec3(0));
        const auto below = look(support, {point + (inward + up) * gap, -up});
        return below && below->facing >= rules::steepestRest && below->distance <= gap * 2;
    };
    return isAtop(thing.box, support.box) || anyOfASample(pointsOf(thing, underside), isBorne);
}

bool isBuiltOnto(const WorldMesh& thing, const WorldMesh& support)
{
    const bool isOnTop = isAtop(thing.box, support.box);
    if (!isOnTop && !reachesUpTo(support, thing))
        return false;
    const Mat4 turn = squaring(thing);
    const Bounds upper = boxAfter(turn, thing);
    const Bounds lower = boxAfter(turn, support);
    return isLegOf(lower, upper) ||
           (isOnTop && (isRimOf(upper, lower) || crowns(thing.box, support.box) || isShoulderOf(thing, support.box)));
}

bool isPanelOf(const WorldMesh& thing, const WorldMesh& whole)
{
    // By the boxes first, which spares a large mesh from being turned for each crumb that it touches.
    if (!mayShareASide(thing.box, whole.box))
        return false;
    const Mat4 turn = squaring(thing);
    const Bounds panel = boxAfter(turn, thing);
    const Bounds body = boxAfter(turn, whole);
    const double gap = gapBetween(panel, body);
    const int along = panel.size().x > panel.size().z ? 0 : 2;
    const int across = 2 - along;
    const bool isLeaf = panel.size()[across] <= std::min(body.size()[across] * rules::largestLeaf, panel.size().y);
    return isLeaf && !rules::isUprightSlab(body) && touch(panel, body) && !isAtop(panel, body) &&
           !isAtop(body, panel) && std::abs(panel.min[along] - body.min[along]) <= gap &&
           std::abs(panel.max[along] - body.max[along]) <= gap;
}

bool isFrameIn(const WorldMesh& thing, const Bounds& wall)
{
    const Vec3 across = wall.size().x < wall.size().z ? Vec3(1, 0, 0) : Vec3(0, 0, 1);
    return !look(thing, {thing.box.centre() - across * longest(thing.box.size()), across});
}

bool runIntoEachOther(const WorldMesh& a, const WorldMesh& b)
{
    return isEmbedded(a, b) || isEmbedded(b, a) || (passesThrough(a, b) && passesThrough(b, a));
}

} // namespace sandbox
