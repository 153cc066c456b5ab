#include "interaction/MoveDrag.h"

#include "interaction/Aiming.h"
#include "scene/building/Reaches.h"

namespace sandbox {

MoveDrag::MoveDrag(const DragStart& start, const Preferences& preferences, const Quat& axes,
                   std::optional<Gizmo::Handle> handle)
    : PlacingDrag(start, preferences, tr("Move %1")), m_axes(axes), m_handle(handle),
      m_from(start.point()), m_site{start.session.scene(), before(), [this](ObjectId id) { return staysPut(id); }},
      m_cargo{before(), movable().objects, Footprint::of(m_site.scene, before(), movable().handles)}
{
}

std::optional<int> MoveDrag::lineAxis() const
{
    const bool isArrow = m_handle && m_handle->kind == Gizmo::Handle::Kind::Arrow;
    return pickedAxis() || !isArrow ? pickedAxis() : m_handle->axis;
}

Mat3 MoveDrag::freedom() const
{
    if (const std::optional<int> axis = lineAxis())
        return Mat3(1) - across(m_axes * Mat3(1)[*axis]);
    return m_handle ? across(m_axes * Mat3(1)[m_handle->axis]) : Mat3(1);
}

/// Where the pointer wants the point that was taken. Nothing where the plane of the drag is seen edge on.
std::optional<Vec3> MoveDrag::pointedAt(const Pointer& pointer) const
{
    constexpr double leastSlant = 0.03; // the sine of the angle under which an axis is seen
    constexpr double farthest = 20;     // distances from the eye, since a plane runs out to the horizon
    const View& view = start().view;
    const Ray first = view.rayThrough(start().press.pixel);
    Vec3 normal = m_handle ? m_axes * Mat3(1)[m_handle->axis] : view.camera.forward();
    if (const std::optional<int> axis = lineAxis())
        normal = across(m_axes * Mat3(1)[*axis]) * first.direction;
    const auto from = first.hitPlane(m_from, normal);
    const auto to = view.rayThrough(pointer.pixel).hitPlane(m_from, normal);
    if (glm::length(normal) < leastSlant || !from || !to)
        return std::nullopt;
    const Vec3 shift = freedom() * (*to - *from);
    const double limit = std::abs(view.metresPerPixel(m_from)) * view.size.y * farthest;
    return m_from + (glm::length(shift) > limit ? glm::normalize(shift) * limit : shift);
}

/// A corner is also found from just beside it.
std::optional<Vec3> MoveDrag::vertexUnder(const Vec2& pixel) const
{
    constexpr int looksAround = 8;
    const View& view = start().view;
    std::optional<Vec3> nearest;
    double least = infinity;
    for (int i = -1; i < looksAround; ++i) {
        const double angle = 2 * pi * i / looksAround;
        const Vec2 aside = Vec2(std::cos(angle), std::sin(angle)) * (i < 0 ? 0 : reaches::magnetPixels);
        const auto hit = before().pick(view.rayThrough(pixel + aside), m_site.accept);
        const Vec3 vertex = hit ? nearestVertex(before(), hit->object, hit->point) : Vec3(0);
        if (const auto seen = hit ? view.project(vertex) : std::nullopt; seen && glm::distance(*seen, pixel) < least) {
            least = glm::distance(*seen, pixel);
            nearest = vertex;
        }
    }
    return nearest;
}

Pose MoveDrag::motionFor(const Pointer& pointer)
{
    m_guides.clear();
    m_vertex = isHeld(Control::Vertex) ? vertexUnder(pointer.pixel) : std::nullopt;
    if (m_vertex) {
        const Vec3 own = before().contains(start().object) ? nearestVertex(before(), start().object, m_from) : m_from;
        return m_motion = {freedom() * (*m_vertex - own)};
    }

    Mat3 free = freedom();
    if (pointer.modifiers.testFlag(Qt::ShiftModifier) && !lineAxis()) {
        if (!m_slide)
            m_slide.emplace(m_cargo, m_site, start().view, start().press.pixel);
        const auto contact = m_slide->contactFor(pointer.pixel);
        if (!contact)
            return m_motion;
        m_motion = contact->motion;
        free = across(contact->normal);
    } else if (const std::optional<Vec3> point = pointedAt(pointer)) {
        m_motion = {*point - m_from};
    } else {
        return m_motion = {freedom() * m_motion.position};
    }
    Footprint moved = m_cargo.footprint;
    moved.frame = m_motion * moved.frame;
    Snap snap = snapFor(moved, m_motion * startPose().position, free, m_site,
                        snappingAt(m_motion * m_from, start().view, pointer, preferences()));
    m_guides = std::move(snap.guides);
    return m_motion = Pose{snap.shift} * m_motion;
}

DragFeedback MoveDrag::feedback() const
{
    DragFeedback feedback{.guides = m_guides, .vertex = m_vertex, .clashing = clashing()};
    const Vec3 target = m_motion * m_from;
    feedback.hold = {start().object, target, before().contains(start().object) ? start().point() : target, false};
    feedback.shift = {m_from, lineAxis(), m_axes * Mat3(1)[lineAxis().value_or(0)]};
    return feedback;
}

} // namespace sandbox
