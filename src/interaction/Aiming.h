#pragma once

#include "interaction/Input.h"
#include "scene/Camera.h"
#include "scene/building/Landing.h"
#include "state/Preferences.h"

// From the pointer and the user's options to the terms of placing.
namespace sandbox {

/// For something at `point`, where the magnet reaches a fixed number of pixels.
Snapping snappingAt(const Vec3& point, const View& view, const Pointer& pointer, const Preferences& preferences);
Aim aimAt(const PlacedObjects& placed, const View& view, const Pointer& pointer, const Preferences& preferences);

} // namespace sandbox
