#include "interaction/MoveDrag.h"

namespace sandbox {

MoveDrag::MoveDrag(const DragStart& start, double snapDistance)
    : PlacingDrag(start, tr("Move %1")), m_snapDistance(snapDistance), m_from(start.point())
{
}

Pose MoveDrag::motionFor(const Pointer& pointer)
{
    const PlacedObjects& placed = start().session.placed();
    const Ray ray = start().view.rayThrough(pointer.pixel);
    const auto snapped = [&](const Vec3& shift) {
        return pointer.modifiers.testFlag(Qt::ControlModifier) ? glm::round(shift / m_snapDistance) * m_snapDistance
                                                               : shift;
    };
    const auto isOther = [this](ObjectId id) { return !std::ranges::binary_search(objects(), id); };
    if (axis()) {
        // In the plane through the axis that faces the camera best. An axis seen end on has none, and stays put.
        const Vec3 along = Mat3(1)[*axis()];
        const Vec3 normal = glm::cross(along, glm::cross(unitOr(m_from - ray.origin, along), along));
        const auto hit = glm::length(normal) > 0.03 ? ray.hitPlane(m_from, normal) : std::nullopt;
        const double farthest = glm::distance(m_from, ray.origin) * 20;
        m_shift = snapped(along * std::clamp(glm::dot(hit ? *hit - m_from : m_shift, along), -farthest, farthest));
    } else if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        if (const auto hit = placed.pickWithGround(ray, isOther)) {
            const Vec3 exact = start().point() - m_from + placed.shiftOnto(objects(), hit->point, hit->normal);
            m_shift = snapped(exact) + hit->normal * glm::dot(exact - snapped(exact), hit->normal);
        }
    } else if (const auto hit = ray.hitPlane(m_from, start().view.camera.forward())) {
        m_shift = snapped(*hit - m_from);
    }
    return {m_shift};
}

DragFeedback MoveDrag::feedback() const
{
    DragFeedback feedback;
    feedback.hold = {start().object, m_from + m_shift, start().point(), false};
    feedback.shift = {m_from, axis()};
    feedback.clashing = clashing();
    return feedback;
}

} // namespace sandbox
