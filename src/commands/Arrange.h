#pragma once

#include "document/Transaction.h"
#include "physics/arranging/Settle.h"

// The commands that run physics to its end. They may take long, and throw Cancelled if their task is.
namespace sandbox::commands {

using Solids = std::shared_ptr<physics::SolidCache>;

/// Lets these objects fall, whatever their roles, while the rest stays still.
physics::Arrangement drop(Transaction& edit, std::span<const ObjectId> objects, const Solids& solids, Task& task);
/// The same for nodes that may be mere parts of objects.
physics::Arrangement dropNodes(Transaction& edit, std::span<const NodeId> nodes, const Solids& solids, Task& task);
/// Lets every prop fall that is neither frozen nor mounted.
physics::Arrangement settleAll(Transaction& edit, const Solids& solids, Task& task);

/// The scene with the objects that its file alone gives, without the user's roles and groups. Not for committing.
Transaction asAuthored(Transaction scene);
/// Gives nodes the transforms that put the objects of `other`, which are the same nodes divided up otherwise, at poses.
void placeAs(Transaction& edit, const Scene& other, std::span<const ObjectPose> poses);
/// Runs the file's own physics.
physics::Arrangement simulate(Transaction& edit, double seconds, const Solids& solids, Task& task);

} // namespace sandbox::commands
