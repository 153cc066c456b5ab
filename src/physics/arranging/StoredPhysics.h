#pragma once

#include "physics/shapes/SolidCache.h"

// Turns what the editor uses for an object into physics that the file holds, and so that an engine gets.
namespace sandbox::physics {

enum class BodyType { None, Static, Dynamic, Kinematic };

/// As the file has it.
BodyType bodyTypeOf(const Object& object);

/// The edits that store the objects' colliders, masses and materials, and clear the settings that these take over.
/// Without a `type`, an object keeps the body that it has, or gets the one that its role implies.
/// A collider that needs an offset gets a node of its own: it is appended to `scene`, and made present by the edits.
NodeEdits storePhysics(Scene& scene, const Layout& layout, std::span<const ObjectId> objects,
                       std::optional<BodyType> type, SolidCache& solids);

} // namespace sandbox::physics
