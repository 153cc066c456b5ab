#include "interaction/TurnDrag.h"

#include "scene/building/Snapping.h"

namespace sandbox {

TurnDrag::TurnDrag(const DragStart& start, const Preferences& preferences, const Gizmo& gizmo, const Gizmo::Grip& grip)
    : PlacingDrag(start, preferences, tr("Turn %1")), m_gizmo(gizmo), m_grip(grip)
{
}

void TurnDrag::follow(const Vec2& pixel)
{
    constexpr double leastSlant = 0.12; // the sine of the angle under which the ring is seen
    const View& view = start().view;
    const Vec3& centre = m_gizmo.frame.position;
    const Vec3 normal = m_gizmo.direction(m_grip.handle.axis);
    const Ray first = view.rayThrough(start().press.pixel);
    const Vec3 spoke = first.hitPlane(centre, normal).value_or(m_grip.point) - centre;
    if (std::abs(glm::dot(first.direction, normal)) < leastSlant) { // edge on, it rolls like a wheel
        const Vec3 along = glm::conjugate(view.camera.rotation()) * unitOr(glm::cross(normal, -first.direction), up);
        m_swept = glm::dot(pixel - start().press.pixel, Vec2(along.x, -along.y)) * view.metresPerPixel(centre) /
                  m_gizmo.length;
        return;
    }
    const Ray ray = view.rayThrough(pixel);
    // Above the plane's horizon, only the direction counts.
    const Vec3 now = ray.hitPlane(centre, normal).value_or(centre + across(normal) * ray.direction) - centre;
    const double angle = std::atan2(glm::dot(glm::cross(spoke, now), normal), glm::dot(spoke, now));
    m_swept += std::remainder(angle - m_swept, 2 * pi);
}

Pose TurnDrag::motionFor(const Pointer& pointer)
{
    follow(pointer.pixel);
    const Vec3 normal = m_gizmo.direction(axis());
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) { // to the world's angles, whatever it started from
        const Quat& own = startPose().rotation;
        const double twist = 2 * std::atan2(glm::dot(Vec3(own.x, own.y, own.z), normal), own.w);
        const double step = glm::radians(preferences().snapDegrees);
        m_angle = std::round((m_swept + twist) / step) * step - twist;
    } else { // whole degrees, so that the angle shown is the angle given
        m_angle = glm::radians(std::round(glm::degrees(m_swept)));
    }
    const Vec3& centre = m_gizmo.frame.position;
    return Pose{centre, glm::angleAxis(m_angle, normal)} * Pose{-centre};
}

DragFeedback TurnDrag::feedback() const
{
    const Vec3 normal = m_gizmo.direction(axis());
    const Vec3 spoke = unitOr(across(normal) * (m_grip.point - m_gizmo.frame.position), perpendicularTo(normal));
    return {.turn = {{m_gizmo.frame.position, axis(), normal, spoke * m_gizmo.length, m_angle}},
            .clashing = clashing()};
}

} // namespace sandbox
