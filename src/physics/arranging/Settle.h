#pragma once

#include "physics/World.h"
#include "scene/Task.h"

namespace sandbox::physics {

/// The outcome of arranging or simulating.
struct Arrangement {
    NodeEdits edits;
    std::vector<NodeId> lost;     ///< Fell out of the world, and were left where they started.
    std::vector<NodeId> restless; ///< Still moving when time ran out.
    std::vector<NodeId> spilled;  ///< Scattered, and at rest, but not on the target.
};

/// Nobody's hand waits on these steps, so they can be longer than the window's.
inline constexpr WorldOptions unattended{Purpose::Arrange, 1.0 / 120};

/// Steps until all is parked, or a minute of simulated time has passed. Reports from `from` to `to`.
void runToRest(World& world, Task& task, double from = 0, double to = 1);

/// What has changed in a world since it was made from `scene`'s layout.
Arrangement arrangementOf(const Scene& scene, World& world);

/// Lets props fall until all is at rest. With `only`, those nodes fall, whatever their roles, and the rest stays still.
Arrangement settle(const Scene& scene, const std::optional<std::vector<NodeId>>& only,
                   const std::shared_ptr<SolidCache>& solids, Task& task);

/// Runs the file's own physics.
Arrangement simulate(const Scene& scene, double seconds, const std::shared_ptr<SolidCache>& solids, Task& task);

} // namespace sandbox::physics
