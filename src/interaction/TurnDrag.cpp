#include "interaction/TurnDrag.h"

namespace sandbox {

std::optional<TurnHandle> TurnHandle::of(const PlacedObjects& placed, std::span<const ObjectId> objects,
                                         const View& view)
{
    if (std::ranges::none_of(
            objects, [&](ObjectId id) { return placed.object(id).turnable && !placed.object(id).meshes.empty(); }))
        return std::nullopt;
    const Bounds box = placed.boundsOf(objects);
    const Object& first = placed.object(objects[0]);
    const Vec3 pivot = objects.size() == 1 ? placed.pose(objects[0]) * first.bounds.centre() : box.centre();
    const Vec3 centre(pivot.x, box.min.y, pivot.z);
    const double metresPerPixel = view.metresPerPixel(centre);
    if (metresPerPixel <= 0)
        return std::nullopt;
    const double radius =
        std::max(std::hypot(box.size().x, box.size().z) / 2 + 16 * metresPerPixel, 36 * metresPerPixel);
    return TurnHandle{centre, pivot, radius, centre + glm::angleAxis(view.camera.yaw + 0.9, up) * Vec3(0, 0, radius)};
}

std::optional<Vec3> TurnHandle::pointAt(const View& view, const Vec2& pixel) const
{
    constexpr int samples = 720;
    double nearest = 8; // logical pixels
    std::optional<Vec3> result;
    for (int i = 0; i < samples; ++i) {
        const Vec3 point = centre + Vec3(std::sin(2 * pi * i / samples), 0, std::cos(2 * pi * i / samples)) * radius;
        if (const auto seen = view.project(point); seen && glm::distance(*seen, pixel) < nearest) {
            nearest = glm::distance(*seen, pixel);
            result = point;
        }
    }
    return result;
}

TurnDrag::TurnDrag(const DragStart& start, const TurnHandle& handle, const Vec3& grip, double snapAngle)
    : PlacingDrag(start, tr("Turn %1")), m_handle(handle), m_snapAngle(snapAngle)
{
    // Sideways, as if rolling the ring by its near side, or by its far side if that is where it was taken.
    const bool isFarSide =
        glm::dot(glm::cross(up, grip - handle.centre), start.view.camera.right()) < -0.3 * handle.radius;
    const double pixelRadius = std::clamp(handle.radius / start.view.metresPerPixel(handle.centre), 90.0, 300.0);
    m_tangent = {(isFarSide ? -1 : 1) / pixelRadius, 0};
}

Pose TurnDrag::motionFor(const Pointer& pointer)
{
    // Whole degrees, so that the angle shown is the angle given.
    const double step = pointer.modifiers.testFlag(Qt::ControlModifier) ? m_snapAngle : glm::radians(1.0);
    m_angle = std::round(glm::dot(pointer.pixel - start().press.pixel, m_tangent) / step) * step;
    return Pose{m_handle.pivot, glm::angleAxis(m_angle, Mat3(1)[axis().value_or(1)])} * Pose{-m_handle.pivot};
}

DragFeedback TurnDrag::feedback() const
{
    DragFeedback feedback;
    const int about = axis().value_or(1);
    feedback.turn = {about == 1 ? m_handle.centre : m_handle.pivot, about, m_handle.radius, m_angle};
    feedback.clashing = clashing();
    return feedback;
}

} // namespace sandbox
