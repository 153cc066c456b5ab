#pragma once

#include "base/Task.h"
#include "physics/World.h"

namespace sandbox::physics {

/// The outcome of arranging or simulating.
struct Arrangement {
    std::vector<ObjectPose> poses; ///< Of those that moved.
    std::vector<NodeId> lost;      ///< Fell out of the world, and were left where they started.
    std::vector<NodeId> restless;  ///< Still moving when time ran out.
    std::vector<NodeId> stuck;     ///< So deep in the scenery that no small move frees them, and left there.
    std::vector<NodeId> spilled;   ///< Scattered, and at rest, but not on the target.
};

/// No hand waits on these steps, so they are as long as the smallest of the props that will move allows.
/// Leaning wakes nothing, since letGo() finds what that would.
WorldOptions unattended(const PlacedObjects& placed, std::span<const ObjectId> moving);

/// Wakes the objects, and steps until they are at rest or for a moment.
void letGo(World& world, std::span<const ObjectId> objects, const std::function<void(double)>& report);

/// One step of a run to rest that has lasted `elapsed` seconds. In time the air thickens, so that what rocks or swings
/// comes to rest too.
void stepTowardRest(World& world, double elapsed);

/// Steps until all is at rest, and stays so when it is let go in the plain model: a heap parks from the bottom up, and
/// may have leant on what was parked. Reports progress between two fractions.
void runToRest(World& world, std::span<const ObjectId> objects, Task& task, double from = 0, double to = 1);

/// What has changed in a world since it was made.
Arrangement arrangementOf(World& world);

/// Lets these objects fall, whatever their roles, until all is at rest. The rest stays still.
Arrangement settle(PlacedObjects placed, std::span<const ObjectId> falling, const std::shared_ptr<SolidCache>& solids,
                   Task& task);
/// The props that are neither frozen nor mounted.
std::vector<ObjectId> looseProps(const PlacedObjects& placed, const std::shared_ptr<SolidCache>& solids, Task& task);
/// Runs the file's own physics.
Arrangement simulate(const PlacedObjects& placed, double seconds, const std::shared_ptr<SolidCache>& solids,
                     Task& task);

} // namespace sandbox::physics
