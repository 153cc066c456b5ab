#pragma once

#include "base/Task.h"
#include "physics/World.h"

namespace sandbox::physics {

struct Problem {
    enum class Kind { Floating, Sunk, Overlapping, Unstable, OutOfWorld };

    NodeId node;
    Kind kind;
    double metres; ///< The gap, the depth, how far it would move, or how far off the world it is.
};

/// The worst problem of each prop that has one, in the order of their nodes. Changes nothing.
std::vector<Problem> check(const PlacedObjects& placed, const std::shared_ptr<SolidCache>& solids, Task& task);

/// Those of the props that would not stay if all of them were let go, and how far each would move.
std::vector<std::pair<ObjectId, double>> findUnstable(const World& world, std::span<const ObjectId> props,
                                                      const std::function<void(double)>& report);

/// Those of the objects, which are in ascending order, that at these poses would overlap anything but each other.
/// Another thread may cut the answer short with `giveUp`.
std::vector<ObjectId> overlapping(World& world, std::span<const ObjectPose> poses,
                                  const std::atomic<bool>& giveUp = false);

} // namespace sandbox::physics
