#include "session/Prefit.h"

#include <utility>

namespace sandbox {

void prefit(const PlacedObjects& placed, std::span<const ObjectId> objects, physics::Purpose purpose,
            physics::SolidCache& solids, const Task& task)
{
    const auto isMesh = [](const PlacedCollider& part) {
        return std::holds_alternative<MeshShape>(part.collider->shape);
    };
    std::unordered_map<const Mesh*, Mat3> latestStretch; // so that a field of copies costs one look each
    for (const ObjectId id : objects) {
        if (!placed.contains(id))
            continue;
        const Object& object = placed.object(id);
        for (const PlacedMesh& part : object.meshes) {
            task.checkCancelled();
            if (part.mesh->isLarge())
                part.mesh->surface();
        }
        if (!physics::isDynamic(object, purpose) || object.meshes.empty() ||
            (!object.colliders.empty() && std::ranges::none_of(object.colliders, isMesh)))
            continue;
        Mat3& latest = latestStretch.try_emplace(object.meshes[0].mesh.get(), 0).first->second;
        if (linearDifference(object.stretch, std::exchange(latest, object.stretch)) > roundingNoise)
            physics::BodyShape::of(object, purpose, solids);
    }
}

} // namespace sandbox
