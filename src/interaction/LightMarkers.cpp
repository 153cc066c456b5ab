#include "interaction/LightMarkers.h"

namespace sandbox {

std::vector<LightMarker> lightMarkers(const PlacedObjects& placed, const View& view)
{
    constexpr std::size_t mostShown = 100;
    std::vector<LightMarker> markers;
    for (const PlacedLight& source : placed.attachments()->lights) {
        const Pose pose = placed.pose(source.at);
        if (const std::optional<Vec2> pixel = view.project(pose.position);
            pixel && *pixel == glm::clamp(*pixel, Vec2(0), view.size))
            markers.push_back({source.node, source.light, pose, *pixel});
    }
    std::ranges::stable_sort(markers, {}, [&](const LightMarker& marker) {
        return squaredLength(marker.pose.position - view.camera.position);
    });
    markers.resize(std::min(markers.size(), mostShown));
    return markers;
}

NodeId lightAt(const PlacedObjects& placed, const View& view, const Vec2& pixel)
{
    for (const LightMarker& marker : lightMarkers(placed, view))
        if (glm::distance(marker.pixel, pixel) <= LightMarker::radius)
            return marker.node;
    return noNode;
}

} // namespace sandbox
