#pragma once

#include "physics/Cause.h"
#include "physics/Purpose.h"
#include "scene/Object.h"

namespace sandbox::physics {

struct WorldOptions {
    Purpose purpose = Purpose::Arrange;
    std::optional<double> step; ///< Seconds, if not that of the window and of `simulate`.
    /// Whether being leant on wakes a parked prop. In a heap that spreads in waves, each of which shakes it a little.
    bool leaningWakes = true;
    bool startsPinned = false; ///< Every object, and not only the frozen ones.
    /// Meshes land softly, and a prop that has shifted has less friction, so that it does not stop where it only just
    /// holds.
    bool seeksFirmRest = false;
    bool isAided = true; ///< In coming to rest. A simulation never is.
};

struct Moved {
    ObjectId object;
    Pose pose;
    Cause cause;
    bool isAwake;
};

} // namespace sandbox::physics
