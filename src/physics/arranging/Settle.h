#pragma once

#include "physics/World.h"
#include "scene/Stage.h"
#include "scene/Task.h"

namespace sandbox::physics {

/// The outcome of arranging or simulating.
struct Arrangement {
    NodeEdits edits;
    std::vector<NodeId> lost;     ///< Fell out of the world, and were left where they started.
    std::vector<NodeId> restless; ///< Still moving when time ran out.
    std::vector<NodeId> spilled;  ///< Scattered, and at rest, but not on the target.
};

/// No hand waits on these steps, so they are as long as the smallest of the props that will move allows.
/// Leaning wakes nothing, since letGo() finds what that would.
WorldOptions unattended(const Layout& layout, std::span<const ObjectId> moving);

/// How far up a prop has to go to be out of the scenery that it is sunk or buried in; nothing if that is over one and
/// a half times its height above what covers it. Triangles have no inside, so contacts alone cannot tell.
std::optional<double> riseToClear(World& world, const Stage& stage, ObjectId id,
                                  const std::function<bool(ObjectId)>& isScenery);

/// Wakes the objects for a moment, and returns those that did not stay where the layout has them.
/// With a `slack` of 1, a prop may shift by a twentieth of its size.
std::vector<ObjectId> letGo(World& world, std::span<const ObjectId> objects, double slack,
                            const std::function<void(double)>& report);

/// Steps until all is at rest, and still is when it is let go afresh: a heap parks from the bottom up, and may have
/// leant on what was parked. Reports progress between two fractions.
void runToRest(World& world, std::span<const ObjectId> objects, Task& task, double from = 0, double to = 1);

/// What has changed in a world since it was made from `scene`'s layout.
Arrangement arrangementOf(const Scene& scene, World& world);

/// Lets props fall until all is at rest. With `only`, those nodes fall, whatever their roles, and the rest stays still.
Arrangement settle(const Scene& scene, const std::optional<std::vector<NodeId>>& only,
                   const std::shared_ptr<SolidCache>& solids, Task& task);

/// Runs the file's own physics.
Arrangement simulate(const Scene& scene, double seconds, const std::shared_ptr<SolidCache>& solids, Task& task);

} // namespace sandbox::physics
