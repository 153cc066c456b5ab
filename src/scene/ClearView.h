#pragma once

#include "scene/Camera.h"
#include "scene/PlacedObjects.h"

// Views of a subject that no wall is in front of. `isObstacle` says which objects count.
namespace sandbox {

/// The camera, moved toward the point until nothing lies between them.
Camera inFrontOfObstacles(Camera camera, const Vec3& subject, const PlacedObjects& placed,
                          const PlacedObjects::Filter& isObstacle);
/// Frames the box from as near the present direction as leaves enough room.
Camera clearViewOf(const Bounds& subject, const View& view, const PlacedObjects& placed,
                   const PlacedObjects::Filter& isObstacle);

} // namespace sandbox
