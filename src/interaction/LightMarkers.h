#pragma once

#include "scene/Camera.h"
#include "scene/PlacedObjects.h"

// Lights have no surface, so Move shows each as a marker that can be pointed at.
namespace sandbox {

struct LightMarker {
    static constexpr double radius = 11; ///< Logical pixels.

    NodeId node;
    Light light;
    Pose pose;
    Vec2 pixel;
};

/// Those in view; of a crowd, the nearest.
std::vector<LightMarker> lightMarkers(const PlacedObjects& placed, const View& view);
/// Or noNode.
NodeId lightAt(const PlacedObjects& placed, const View& view, const Vec2& pixel);

} // namespace sandbox
