#pragma once

#include "scene/building/Snapping.h"

namespace sandbox {

/// The plane on which a thing of this size would bear at a hit. One ray may have struck a groove between tiles, a bevel
/// or a bump, so many more are cast over all that the thing would cover. `rotation` is its frame's.
PlacedObjects::Hit bearingPlane(const PlacedObjects::Hit& hit, const Vec3& size, const Quat& rotation,
                                const Site& site);

} // namespace sandbox
