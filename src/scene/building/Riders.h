#pragma once

#include "scene/PlacedObjects.h"

// What rests on what, by rays alone, so that a drag can ask as it begins without waiting for any collider.
namespace sandbox {

struct Rider {
    ObjectId object;
    ObjectId base;   ///< The lowest rider of its stack, perhaps itself.
    ObjectId bearer; ///< What that one rests on or hangs from.
};

/// The unlocked objects that rest on or hang from `bearers`, in ascending order, and nothing else; then those that do
/// so on these, and so on. What a rider holds in the hierarchy comes along.
std::vector<Rider> ridersOf(const Scene& scene, const PlacedObjects& placed, std::span<const ObjectId> bearers);

/// The nearest surface that lies against the sides or the top of a box, such as the wall behind a picture.
std::optional<PlacedObjects::Hit> surfaceBeside(const PlacedObjects& placed, const Pose& pose, const Bounds& box,
                                                const PlacedObjects::Filter& accept);

} // namespace sandbox
