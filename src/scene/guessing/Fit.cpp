#include "scene/guessing/Fit.h"

#include "scene/guessing/Rules.h"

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

bool areCoaxial(const Bounds& a, const Bounds& b)
{
    return glm::distance(footprint(a.centre()), footprint(b.centre())) <= gapBetween(a, b) * 2;
}

struct Sighting {
    double distance;
    bool isFront;
};

std::optional<Sighting> look(const WorldMesh& at, const Ray& ray)
{
    const Mat4 toMesh = glm::inverse(at.matrix);
    const Ray local{transformPoint(toMesh, ray.origin), Mat3(toMesh) * ray.direction};
    const auto hit = at.mesh->cast(local, infinity, false);
    return hit ? std::optional(Sighting{hit->distance, glm::dot(hit->normal, local.direction) < 0}) : std::nullopt;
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
    const bool isCap =
        thing.size().y < support.size().y && glm::all(glm::greaterThanEqual(side, ofSupport * rules::capSide));
    const bool isPole = thing.size().y > longest(support.size());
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
    const bool mayFillASide = thing.max.y > support.box.max.y && !rules::isSlab(thing.size());
    if ((!mayFillASide && glm::any(glm::greaterThan(side, ofSupport * rules::looseSide))) ||
        side.x * side.y > ofSupport.x * ofSupport.y * rules::looseFootprint || crowns(thing, support.box))
        return false;
    const double height = thing.size().y;
    const auto below = look(support, {{thing.centre().x, thing.max.y + gap, thing.centre().z}, -up});
    if (!below || !below->isFront)
        return false;
    const double clearance = below->distance - gap - height;
    return clearance >= -std::min(height * rules::interlocking, rules::deepestLoose) - gap &&
           clearance <= std::max(height, rules::hoverGap);
}

bool isEmbedded(const WorldMesh& thing, const WorldMesh& other)
{
    constexpr std::size_t mostTried = 200; // vertices
    constexpr int leastBacks = 4;          // of six directions, since few meshes are closed
    const double depth = gapBetween(thing.box, other.box);
    const auto isInside = [&](const Vec3& point) {
        int backs = 0;
        for (int side = 0; side < 6; ++side) {
            const auto seen = look(other, {point, Mat3(side < 3 ? 1 : -1)[side % 3]});
            if (seen && seen->distance < depth)
                return false;
            backs += seen && !seen->isFront ? 1 : 0;
        }
        return backs >= leastBacks;
    };
    const std::vector<Vertex>& vertices = thing.mesh->geometry().vertices;
    for (std::size_t i = 0; i < vertices.size(); i += vertices.size() / mostTried + 1) {
        const Vec3 point = transformPoint(thing.matrix, vertices[i].position);
        if (other.box.distanceTo(point) == 0 && isInside(point))
            return true;
    }
    return false;
}

} // namespace sandbox
