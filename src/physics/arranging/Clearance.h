#pragma once

#include "physics/World.h"

// Getting a prop out of the scenery that it is sunk or buried in. Triangles have no inside, so contacts alone cannot
// tell how far that is.
namespace sandbox::physics {

/// How far up it has to go; nothing if that is over one and a half times its height above what covers it.
std::optional<double> riseToClear(World& world, ObjectId id, const Queries::Filter& isScenery);

/// The smallest move, up or sideways, that frees it; zero if it is free. Nothing if no modest one does: a prop that is
/// caught only from the side is never lifted onto what it is caught in.
std::optional<Vec3> shiftToClear(World& world, ObjectId id, const Queries::Filter& isScenery);

} // namespace sandbox::physics
