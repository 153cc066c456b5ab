#pragma once

#include "document/Transaction.h"

// Lights, and the colours of objects.
namespace sandbox::commands {

/// A little way off the first surface along the ray, as bright as the scene's others of its kind. Selects it.
void addLight(Transaction& edit, Light::Type type, const Ray& ray);
/// Those of the nodes, or of what they hold, that have a light.
std::vector<NodeId> lightsIn(const Scene& scene, std::span<const NodeId> nodes);
/// The cones are kept in order.
void changeLights(Transaction& edit, std::span<const NodeId> nodes, const std::function<void(Light&)>& change);

using SharedMaterial = std::shared_ptr<const Material>;

/// Up to `most` of those that can be given another colour. A skinned mesh's cannot.
std::vector<SharedMaterial> materialsOf(const Scene& scene, std::span<const NodeId> nodes, std::size_t most);
/// Where these nodes, and what they hold, show the material. The colour is linear, and multiplies any texture.
void recolour(Transaction& edit, std::span<const NodeId> nodes, const SharedMaterial& material, const Vec3& colour);

} // namespace sandbox::commands
