#include "scene/Object.h"

namespace sandbox {
namespace {

void addMeshes(Object& object, int offset, const Node& node, const Mat4& toObject, bool hidden)
{
    const auto add = [&](const Mat4& matrix) {
        object.meshes.push_back({node.shownMesh(), matrix, offset, hidden});
        object.bounds.add(node.mesh->bounds().transformed(matrix));
    };
    if (!node.instances)
        return add(toObject);
    for (const Mat4& instance : *node.instances)
        add(toObject * instance);
}

void addColliders(Object& object, NodeId id, int offset, const Node& node, const Mat4& toObject)
{
    const auto add = [&](const std::optional<Collider>& collider, bool isTrigger) {
        if (!collider)
            return;
        object.colliders.push_back({{node.state.physics, &*collider}, toObject, offset, isTrigger ? id : noNode});
        const Bounds bounds = boundsOf(collider->shape).transformed(toObject);
        object.reach.add(bounds);
        if (!node.mesh && (!collider->isFittedPiece() || object.meshes.empty()))
            object.bounds.add(bounds);
    };
    add(node.state.physics->collider, false);
    add(node.state.physics->trigger, true);
}

void finishBounds(Object& object)
{
    if (object.bounds.isEmpty())
        object.bounds.add(Vec3(0));
    object.reach.add(object.bounds);
    if (object.settings.collider == ColliderKind::Sphere)
        object.reach.add(Bounds{object.bounds.centre(), object.bounds.centre()}.grown(object.size() / 2));
    if (object.meshes.size() <= Object::meshRunLength)
        return;
    for (std::size_t i = 0; const PlacedMesh& part : object.meshes) {
        if (i++ % Object::meshRunLength == 0)
            object.meshRunBounds.emplace_back();
        object.meshRunBounds.back().add(part.mesh->bounds().transformed(part.toObject));
    }
}

} // namespace

std::pair<Object, Pose> Object::of(const Scene& scene, std::span<const NodeId> nodes, Inheritance& inherited)
{
    const NodeId top = nodes.front();
    const NodeState& state = scene.state(top);
    const Mat4 world = inherited.worldMatrix(top);
    const Pose pose = Transform::fromMatrix(world).pose();

    Object object;
    object.role = state.settings.role.value_or(state.guess.role);
    object.roleIsGuessed = !state.settings.role && !state.motion();
    object.isFloor = state.guess.isFloor && object.role != Role::Prop;
    object.turnable = state.parent == noNode || keepsAngles(inherited.worldMatrix(state.parent));
    object.stretch = glm::mat3_cast(glm::conjugate(pose.rotation)) * Mat3(world);
    // Without the noise of rounding, copies that are only turned come out equal.
    if (const Mat3 own(Transform{.scale = state.local.scale}.matrix());
        linearDifference(own, object.stretch) < roundingNoise)
        object.stretch = own;
    object.settings = state.settings;
    object.settings.source.reset(); // or copies that were read from a file would differ
    object.physics = state.physics;
    for (const NodeId id : nodes) {
        const Node& node = scene.nodes[id];
        const Mat4 toObject = id == top ? Mat4(object.stretch) : pose.inverse().matrix() * inherited.worldMatrix(id);
        if (node.mesh)
            addMeshes(object, id - top, node, toObject,
                      node.state.settings.hidden || inherited.isHidden(node.state.parent));
        if (node.state.physics)
            addColliders(object, id, id - top, node, toObject);
    }
    object.isShown = !object.meshes.empty() && !state.settings.hidden && !inherited.isHidden(state.parent);
    finishBounds(object);
    return {std::move(object), pose};
}

bool Object::hasSurfaceOf(const Object& other) const
{
    return std::ranges::equal(meshes, other.meshes, [](const PlacedMesh& a, const PlacedMesh& b) {
        // A mesh that was only recoloured is another with the same triangles.
        const bool isSameShape = a.mesh == b.mesh || (a.mesh->bounds() == b.mesh->bounds() &&
                                                      a.mesh->geometry().indices == b.mesh->geometry().indices);
        return isSameShape && linearDifference(a.toObject, b.toObject) < roundingNoise &&
               glm::distance(a.toObject[3], b.toObject[3]) < roundingNoise;
    });
}

} // namespace sandbox
