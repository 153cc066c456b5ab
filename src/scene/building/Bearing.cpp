#include "scene/building/Bearing.h"

#include "scene/building/Reaches.h"

namespace sandbox {
namespace {

using Hit = PlacedObjects::Hit;

constexpr int probesPerSide = 5;
constexpr double probeCount = probesPerSide * probesPerSide;

/// What lies near the plane of a rectangle around the hit. Its half sides are `u` and `v`.
std::vector<Hit> probe(const Hit& hit, const Vec3& normal, const Vec3& u, const Vec3& v, double depth, const Site& site)
{
    const auto isPartOfIt = [&](ObjectId id) {
        return id == hit.object || (site.placed.object(id).role != Role::Prop && (!site.accept || site.accept(id)));
    };
    const auto shareAt = [](int step) { return (2.0 * step / (probesPerSide - 1) - 1) * reaches::probedShare; };
    std::vector<Hit> found;
    for (int row = 0; row < probesPerSide; ++row) {
        for (int column = 0; column < probesPerSide; ++column) {
            const Vec3 from = hit.point + u * shareAt(row) + v * shareAt(column) + normal * depth;
            if (const auto other = site.placed.pick({from, -normal}, isPartOfIt); other && other->distance <= 2 * depth)
                found.push_back(*other);
        }
    }
    return found;
}

/// The normal that most of the probes share, as they do on anything that was built flat.
std::optional<Vec3> commonNormal(const std::vector<Hit>& probes)
{
    for (const Hit& candidate : probes) {
        const auto agreeing = std::ranges::count_if(probes, [&](const Hit& other) {
            return glm::distance(other.normal, candidate.normal) < reaches::slightestSlope;
        });
        if (static_cast<double>(agreeing) >= probeCount * reaches::flatShare)
            return candidate.normal;
    }
    return std::nullopt;
}

Vec3 meanNormal(const Hit& hit, const std::vector<Hit>& probes)
{
    Vec3 sum = hit.normal;
    for (const Hit& other : probes)
        sum += other.normal;
    return unitOr(sum, hit.normal);
}

/// Through the probe that stands out most.
Hit planeOver(const Hit& hit, const Vec3& normal, const std::vector<Hit>& probes, const Vec3& rise)
{
    double lift = 0;
    for (const Hit& other : probes)
        lift = std::max(lift, glm::dot(other.point - hit.point, normal) / glm::dot(rise, normal));
    return {hit.object, hit.point + rise * (lift > roundingNoise ? lift : 0), normal, hit.distance};
}

/// A bevel faces far from its wall, so the wall is also looked for along the sides of the object that was hit.
Hit wallPlane(const Hit& hit, const Vec3& size, double relief, const Site& site)
{
    const auto probeFrom = [&](const Vec3& normal) {
        return probe(hit, normal, glm::normalize(glm::cross(up, normal)) * (size.x / 2), up * (size.y / 2), relief,
                     site);
    };
    std::vector normals{hit.normal};
    const Quat rotation = site.footprintOf(hit.object).frame.rotation;
    for (const Vec3& side : {Vec3(0, 0, 1), Vec3(0, 0, -1), Vec3(1, 0, 0), Vec3(-1, 0, 0)})
        if (glm::dot(rotation * side, hit.normal) > 0)
            normals.push_back(rotation * side);
    for (const Vec3& normal : normals) {
        const std::vector<Hit> probes = probeFrom(normal);
        if (const std::optional<Vec3> flat = commonNormal(probes);
            flat && glm::distance(*flat, normal) < reaches::slightestSlope)
            return planeOver(hit, *flat, probes, *flat);
    }
    const std::vector<Hit> probes = probeFrom(hit.normal);
    const Vec3 mean = meanNormal(hit, probes);
    return planeOver(hit, mean, probes, mean);
}

} // namespace

Hit bearingPlane(const Hit& hit, const Vec3& size, const Quat& rotation, const Site& site)
{
    if (hit.object == noObject)
        return hit;
    const double relief = std::max(reaches::leastRelief, longest(size) * reaches::reliefShare);
    const Vec3 along = rotation * Vec3(size.x / 2, 0, 0);
    const Vec3 ahead = rotation * Vec3(0, 0, size.z / 2);
    const bool isFloor = hit.normal.y > reaches::steepestFooting;
    std::vector<Hit> probes = probe(hit, up, along, ahead, relief, site);
    if (!isFloor) // the side of a groove lies under the floor, and the foot of a wall above it
        std::erase_if(probes, [&](const Hit& other) { return other.point.y < hit.point.y; });
    const std::optional<Vec3> level = commonNormal(probes);
    const bool liesInFloor = static_cast<double>(probes.size()) >= probeCount * reaches::grooveShare;
    if (level && level->y > reaches::steepestFooting && (isFloor || liesInFloor))
        return planeOver(hit, *level, probes, up);

    if (std::abs(hit.normal.y) <= reaches::steepestFooting)
        return wallPlane(hit, size, relief, site);
    probes = probe(hit, hit.normal, across(hit.normal) * along, across(hit.normal) * ahead, relief, site);
    const Vec3 normal = commonNormal(probes).value_or(meanNormal(hit, probes));
    return planeOver(hit, normal, probes, normal.y > reaches::steepestFooting ? up : normal);
}

} // namespace sandbox
