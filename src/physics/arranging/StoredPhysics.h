#pragma once

#include "physics/shapes/SolidCache.h"

#include <functional>

// Turns what the editor uses for an object into physics that the file holds, and so that an engine gets.
namespace sandbox::physics {

enum class BodyType { None, Static, Dynamic, Kinematic };

/// As the file has it.
BodyType bodyTypeOf(const Object& object);

// A collider that needs an offset gets a node of its own, which is appended to `scene` and made present by the edits.

/// The edits that store every object's collider, mass and material. An object keeps the body that it has, or gets
/// the one that its role implies.
NodeEdits storeAllPhysics(Scene& scene, const std::shared_ptr<SolidCache>& solids);

/// The edits that apply `change` to the objects' settings. Where an object has a body in the file, or is given a
/// `type` here, the result is stored there instead.
NodeEdits changePhysics(Scene& scene, const Layout& layout, std::span<const ObjectId> objects,
                        const std::function<void(NodeSettings&)>& change, std::optional<BodyType> type,
                        SolidCache& solids);

} // namespace sandbox::physics
