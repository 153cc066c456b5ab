#pragma once

#include "commands/Arrange.h"

#include <functional>

// Turns what the editor uses for an object into physics that the file holds, and so that an engine gets.
namespace sandbox::commands {

enum class BodyType { None, Static, Dynamic, Kinematic };

/// As the file has it.
BodyType bodyTypeOf(const Object& object);

/// Stores every object's collider, mass and material. An object keeps the body that it has, or gets the one that its
/// role implies. A collider that needs an offset gets a node of its own.
void writePhysics(Transaction& edit, const Solids& solids);

/// Applies `change` to the objects' settings. Where an object has a body in the file, or is given a `type` here, the
/// result is stored there instead.
void changePhysics(Transaction& edit, std::span<const ObjectId> objects,
                   const std::function<void(NodeSettings&)>& change, std::optional<BodyType> type,
                   physics::SolidCache& solids);

} // namespace sandbox::commands
