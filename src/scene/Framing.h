#pragma once

#include "scene/Camera.h"
#include "scene/PlacedObjects.h"

// Where to put a camera so that a scene is seen well.
namespace sandbox {

/// What a view of the whole should hold.
Bounds subjectOf(const PlacedObjects& placed);
Camera overviewCamera(const PlacedObjects& placed, double aspect);
/// The scene's first camera node, else a view of the whole.
Camera openingCamera(const Scene& scene, const PlacedObjects& placed, double aspect);

} // namespace sandbox
