#include "interaction/Aiming.h"

#include "scene/building/Reaches.h"

namespace sandbox {

Snapping snappingAt(const Vec3& point, const View& view, const Pointer& pointer, const Preferences& preferences)
{
    return {preferences.move.magnet, std::abs(view.metresPerPixel(point)) * reaches::magnetPixels,
            preferences.snapDistance, pointer.modifiers.testFlag(Qt::ControlModifier)};
}

Aim aimAt(const PlacedObjects& placed, const View& view, const Pointer& pointer, const Preferences& preferences)
{
    const Ray ray = view.rayThrough(pointer.pixel);
    const auto hit = placed.pickWithGround(ray);
    return {.ray = ray,
            .turnStep = glm::radians(preferences.snapDegrees),
            .snapping = snappingAt(hit ? hit->point : ray.origin, view, pointer, preferences)};
}

} // namespace sandbox
