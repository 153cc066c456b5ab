#include "scene/building/Landing.h"

#include "scene/building/Bearing.h"
#include "scene/building/Modules.h"
#include "scene/building/Reaches.h"
#include "scene/guessing/Rules.h"

namespace sandbox {
namespace {

using Hit = PlacedObjects::Hit;
using Kind = Footprint::Kind;

/// So that a floor can grow out over nothing.
std::optional<Hit> onLowestLevel(const Ray& ray, const Footprint& thing, const PlacedObjects& placed)
{
    const Bounds& all = placed.bounds();
    const std::optional<Vec3> point = ray.hitPlane(all.isEmpty() ? Vec3(0) : all.min, up);
    const double farthest = (all.radius() + thing.box.radius()) * reaches::farthestOnPlane;
    if (!point || glm::distance(*point, ray.origin) > farthest)
        return std::nullopt;
    return Hit{noObject, *point, up, glm::distance(*point, ray.origin)};
}

class Lander {
public:
    Lander(const Cargo& cargo, const Aim& aim, const Site& site)
        : m_cargo(cargo), m_thing(cargo.footprint), m_aim(aim), m_site(site),
          m_turned(turnTo(headingOf(m_thing.frame.rotation) + aim.turns * aim.turnStep))
    {
    }

    Landing land()
    {
        const bool followsDrag = m_aim.dragEnd && m_thing.kind == Kind::Loose; // it makes no row
        std::optional<Hit> hit = m_site.placed.pickWithGround(followsDrag ? *m_aim.dragEnd : m_aim.ray, m_site.accept);
        if (!hit && m_thing.isModule())
            hit = onLowestLevel(m_aim.ray, m_thing, m_site.placed);
        if (!hit)
            return inTheAir();
        const bool pointsAtWall =
            m_thing.isModule() && hit->object != noObject && m_site.footprintOf(hit->object).kind == Kind::Wall;
        if (!pointsAtWall)
            hit = bearingPlane(*hit, m_thing.box.size(), m_turned, m_site);
        const Stroke stroke{*hit, m_aim.dragEnd, m_aim.turns};
        const bool isLevel = hit->normal.y > reaches::steepestFooting;
        const bool joinsShell = isLevel || m_site.footprintOf(hit->object).isModule();
        if (m_thing.kind == Kind::Wall && joinsShell)
            return {wallFrames(m_thing, stroke, m_site, m_aim.snapping)};
        if (m_thing.kind == Kind::Tile && joinsShell)
            return {tileFrames(m_thing, stroke, m_site, m_aim.snapping)};
        Landing landing = isLevel                                     ? onFloor(*hit)
                          : hit->normal.y < -reaches::steepestFooting ? onCeiling(*hit)
                                                                      : onWall(*hit);
        if (m_aim.dragEnd && m_thing.kind == Kind::Piece && isLevel)
            landing.frames = rowFrames(m_thing, landing.frames.front(), stroke);
        return landing;
    }

private:
    Landing snapped(const Pose& frame, const Vec3& normal) const
    {
        Snap snap = snapFor({frame, m_thing.box, m_thing.kind}, frame.position, across(normal), m_site, m_aim.snapping);
        return {{Pose{snap.shift} * frame}, false, std::move(snap.guides)};
    }

    bool isScenery(const Hit& hit) const
    {
        return hit.object != noObject && m_site.placed.object(hit.object).role != Role::Prop;
    }

    Landing inTheAir() const
    {
        const double distance = std::max(m_thing.box.radius() * reaches::radiiInAir, reaches::nearestInAir);
        return {{m_cargo.against(m_aim.ray.at(distance), up, m_turned)}};
    }

    /// A prop lies along a slope. A house or a tree stays upright, and so does anything that is put on a prop.
    Landing onFloor(const Hit& hit) const
    {
        const bool isSloped = hit.normal.y < std::cos(reaches::slightestSlope) && isScenery(hit);
        if (isSloped && !rules::isPropSized(m_thing.box.size()))
            return snapped(m_cargo.against(hit.point, up, m_turned), up);
        if (isSloped)
            return snapped(m_cargo.against(hit.point, hit.normal, Quat(up, hit.normal) * m_turned), hit.normal);
        const Pose frame = m_cargo.against(hit.point, hit.normal, m_turned);
        Landing landing = snapped(m_cargo.clearOfWalls(frame, m_site), hit.normal);
        if (!m_aim.snapping.toGrid)
            landing.frames.front() = m_cargo.clearOfWalls(landing.frames.front(), m_site);
        return landing;
    }

    Landing onCeiling(const Hit& hit) const
    {
        Landing landing = snapped(m_cargo.against(hit.point, hit.normal, m_turned), hit.normal);
        landing.isMounted = true;
        return landing;
    }

    /// Low on a wall it stands on the floor, and so it does beside a prop, on which nothing can be mounted.
    Landing onWall(const Hit& hit) const
    {
        const Quat rotation = isScenery(hit) ? turnTo(std::atan2(hit.normal.x, hit.normal.z)) : m_turned;
        Landing landing = snapped(m_cargo.against(hit.point, hit.normal, rotation), hit.normal);
        Pose& frame = landing.frames.front();
        const std::optional<double> standing = m_cargo.standingHeight(frame, m_site);
        if (standing && (frame.position.y <= *standing || !isScenery(hit))) {
            frame.position.y = *standing;
            frame = m_cargo.clearOfWalls(frame, m_site);
            landing.guides.clear();
        } else {
            landing.isMounted = isScenery(hit);
        }
        return landing;
    }

    const Cargo& m_cargo;
    const Footprint& m_thing;
    const Aim& m_aim;
    const Site& m_site;
    Quat m_turned;
};

} // namespace

double Cargo::reach(const Vec3& direction) const
{
    const Vec3 inWorld = footprint.frame.rotation * direction;
    const double farthest = placed.reach(objects, inWorld) - glm::dot(footprint.frame.position, inWorld);
    return std::isfinite(farthest) ? farthest : 0;
}

Pose Cargo::against(const Vec3& point, const Vec3& normal, const Quat& rotation) const
{
    const Vec3 middle = rotation * footprint.box.centre();
    return {point - across(normal) * middle + normal * reach(glm::conjugate(rotation) * -normal), rotation};
}

std::optional<double> Cargo::standingHeight(const Pose& frame, const Site& site) const
{
    const auto floor = site.placed.pickWithGround({frame * footprint.box.centre(), -up}, site.accept);
    if (!floor)
        return std::nullopt;
    return bearingPlane(*floor, footprint.box.size(), frame.rotation, site).point.y + reach(-up);
}

Pose Cargo::clearOfWalls(Pose frame, const Site& site) const
{
    constexpr std::array heights{0.02, 0.5, 0.9}; // of its own: a skirting board, the wall, a rail
    const auto isScenery = [&](ObjectId id) {
        return site.placed.object(id).role != Role::Prop && (!site.accept || site.accept(id));
    };
    const auto pushFrom = [&](const Vec3& side) {
        Vec3 push(0);
        for (const double height : heights) {
            const Vec3 from = frame * (footprint.foot() + up * (footprint.box.size().y * height));
            const auto hit = site.placed.pick({from, frame.rotation * side}, isScenery);
            if (!hit || hit->distance > footprint.box.radius() || std::abs(hit->normal.y) > reaches::slightestSlope)
                continue;
            const double depth = reach(glm::conjugate(frame.rotation) * -hit->normal) +
                                 glm::dot(hit->point - frame.position, hit->normal);
            if (depth > glm::length(push) + roundingNoise)
                push = hit->normal * depth;
        }
        return push;
    };
    if (!rules::isPropSized(footprint.box.size()))
        return frame;
    for (int pass = 0; pass < 2; ++pass) { // the first may take it off a ledge, down to where the wall is thicker
        const Vec3 before = frame.position;
        for (const Vec3& side : {Vec3(0, 0, 1), Vec3(1, 0, 0)}) {
            const Vec3 one = pushFrom(side);
            const Vec3 other = pushFrom(-side);
            frame.position += (one + other) * (one != Vec3(0) && other != Vec3(0) ? 0.5 : 1.0);
        }
        if (frame.position == before)
            break;
        frame.position.y = std::min(frame.position.y, standingHeight(frame, site).value_or(infinity));
    }
    return frame;
}

Landing landingFor(const Cargo& cargo, const Aim& aim, const Site& site)
{
    Landing landing = Lander(cargo, aim, site).land();
    for (Pose& frame : landing.frames)
        frame.position = tidied(frame.position);
    return landing;
}

} // namespace sandbox
