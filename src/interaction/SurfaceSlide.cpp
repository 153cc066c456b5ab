#include "interaction/SurfaceSlide.h"

#include "scene/building/Bearing.h"
#include "scene/building/Reaches.h"
#include "scene/building/Riders.h"
#include "scene/guessing/Rules.h"

namespace sandbox {

SurfaceSlide::SurfaceSlide(const Cargo& cargo, const Site& site, const View& view, const Vec2& press)
    : m_cargo(cargo), m_site(site), m_view(view), m_anchor(findAnchor()),
      m_offset(view.project(m_anchor.point).value_or(press) - press)
{
    const Ray ray = view.rayThrough(press + m_offset);
    const auto mayHide = [this](ObjectId id) {
        return m_site.accept(id) && id != m_anchor.object && std::ranges::count(m_hiding, id) == 0;
    };
    for (auto hit = site.placed.pick(ray, mayHide); hit && hit->distance < glm::distance(m_anchor.point, ray.origin);
         hit = site.placed.pick(ray, mayHide))
        m_hiding.push_back(hit->object);
}

SurfaceSlide::Hit SurfaceSlide::findAnchor() const
{
    const Footprint& thing = m_cargo.footprint;
    const Vec3 foot = thing.frame * thing.foot();
    const auto beneath = m_site.placed.pickWithGround({thing.frame * thing.box.centre(), -up}, m_site.accept);
    if (!beneath || foot.y - beneath->point.y > rules::hoverGap)
        if (const auto holder = surfaceBeside(m_site.placed, thing.frame, thing.box, m_site.accept))
            return {holder->object, holder->point, planeAt(*holder).normal};
    return beneath ? Hit{beneath->object, beneath->point,
                         beneath->normal.y > reaches::steepestFooting ? beneath->normal : up}
                   : Hit{noObject, foot, up};
}

SurfaceSlide::Hit SurfaceSlide::planeAt(const Hit& hit) const
{
    return bearingPlane(hit, m_cargo.footprint.box.size(), m_cargo.footprint.frame.rotation, m_site);
}

/// How far the thing must rise to just touch a plane through the anchor.
double SurfaceSlide::liftOnto(const Vec3& normal) const
{
    const Pose& frame = m_cargo.footprint.frame;
    const double depth = m_cargo.reach(glm::conjugate(frame.rotation) * -normal);
    return (depth + glm::dot(m_anchor.point - frame.position, normal)) / normal.y;
}

SurfaceSlide::Contact SurfaceSlide::onFloor(const Hit& hit) const
{
    if (m_anchor.normal.y < reaches::steepestFooting) {
        const Pose& frame = m_cargo.footprint.frame;
        return {m_cargo.against(hit.point, hit.normal, frame.rotation) * frame.inverse(), hit.normal};
    }
    // A house that was set into a hill stays so.
    const Hit first = planeAt(m_anchor);
    const double sunk = hit.object == m_anchor.object ? first.point.y - m_anchor.point.y + liftOnto(first.normal) : 0;
    const bool staysSunk = sunk > rules::mountingGap(0) && !rules::isPropSized(m_cargo.footprint.box.size());
    return {{hit.point - m_anchor.point + up * (liftOnto(hit.normal) - (staysSunk ? sunk : 0))}, hit.normal};
}

/// What hung on a wall turns to the new one.
SurfaceSlide::Contact SurfaceSlide::onWall(const Hit& hit) const
{
    const auto isUpright = [](const Hit& surface) { return std::abs(surface.normal.y) < reaches::steepestFooting; };
    const auto headingOfWall = [](const Hit& wall) { return std::atan2(wall.normal.x, wall.normal.z); };
    const double turn = isUpright(hit) && isUpright(m_anchor) ? headingOfWall(hit) - headingOfWall(m_anchor) : 0;
    const Pose& frame = m_cargo.footprint.frame;
    Pose placed = m_cargo.against(hit.point, hit.normal, turnTo(turn) * frame.rotation);
    placed.position.y = std::max(placed.position.y, m_cargo.standingHeight(placed, m_site).value_or(-infinity));
    return {placed * frame.inverse(), hit.normal};
}

std::optional<SurfaceSlide::Contact> SurfaceSlide::contactFor(const Vec2& pixel)
{
    const Ray ray = m_view.rayThrough(pixel + m_offset);
    std::erase_if(m_hiding, [&](ObjectId id) { return !m_site.placed.pickObject(ray, id); });
    const auto hit = m_site.placed.pickWithGround(
        ray, [this](ObjectId id) { return m_site.accept(id) && std::ranges::count(m_hiding, id) == 0; });
    if (!hit && m_anchor.normal.y > reaches::steepestFooting) { // past the edge of a floor, it keeps its level
        const auto level = ray.hitPlane(m_anchor.point, up);
        const double farthest = m_site.placed.bounds().radius() * 2;
        if (level && glm::distance(*level, m_anchor.point) < farthest)
            return Contact{{*level - m_anchor.point}, up};
    }
    if (!hit)
        return std::nullopt;
    const Hit plane = planeAt(*hit);
    if (plane.normal.y <= reaches::steepestFooting)
        return onWall(plane);
    Contact contact = onFloor(plane);
    const Pose& frame = m_cargo.footprint.frame;
    contact.motion = m_cargo.clearOfWalls(contact.motion * frame, m_site) * frame.inverse();
    return contact;
}

} // namespace sandbox
