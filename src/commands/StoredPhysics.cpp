#include "commands/StoredPhysics.h"

#include "physics/World.h"
#include "physics/shapes/BodyShape.h"

#include <algorithm>

namespace sandbox::commands {
namespace {

class PhysicsStorer {
public:
    PhysicsStorer(Transaction& edit, physics::SolidCache& solids)
        : m_edit(edit), m_scene(edit.scene()), m_solids(solids)
    {
    }

    void store(ObjectId id, const Object& object, BodyType type)
    {
        const bool refit = type != BodyType::None && !object.meshes.empty() &&
                           (object.colliders.empty() || object.settings.collider != ColliderKind::Automatic);
        const PhysicsMaterial material = object.settings.applyTo(
            !object.colliders.empty() ? object.colliders[0].collider->material : PhysicsMaterial{});
        for (const PlacedCollider& placed : object.colliders) {
            if (placed.trigger != noNode)
                continue;
            change(id + placed.nodeOffset, [&](NodePhysics& physics) {
                if (refit || type == BodyType::None)
                    physics.collider.reset();
                else if (physics.collider)
                    physics.collider->material = object.settings.applyTo(physics.collider->material);
            });
        }
        if (refit)
            fitColliders(id, object, material);
        change(id, [&](NodePhysics& physics) { physics.motion = motionFor(object, type, refit); });
        if (type == BodyType::None)
            return;
        NodeSettings& settings = stateOf(id).settings;
        settings.collider = ColliderKind::Automatic;
        settings.friction = settings.bounce = std::nullopt;
        if (type != BodyType::Static)
            settings.mass.reset();
        // A static collider alone would make a wall merely fixed.
        if (type == BodyType::Static && object.role == Role::Locked && object.colliders.empty())
            settings.role = Role::Locked;
        // Likewise a kinematic body, and a frozen prop.
        if (type == BodyType::Kinematic && object.role == Role::Prop && object.settings.frozen)
            settings.role = Role::Prop;
    }

    void apply()
    {
        NodeEdits edits;
        for (auto& [node, state] : m_states)
            edits.push_back({node, std::move(state)});
        m_edit.apply(std::move(edits));
    }

    NodeState& stateOf(NodeId node) { return m_states.try_emplace(node, m_scene.nodes[node].state).first->second; }

private:
    template <typename Change>
    void change(NodeId node, Change&& apply)
    {
        NodeState& state = stateOf(node);
        const NodePhysics before = state.physics ? *state.physics : NodePhysics{};
        NodePhysics after = before;
        apply(after);
        if (after != before)
            state.physics = std::make_shared<const NodePhysics>(std::move(after));
    }

    std::optional<Motion> motionFor(Object object, BodyType type, bool refit)
    {
        if (type == BodyType::None || type == BodyType::Static)
            return std::nullopt;
        Motion motion = object.motion() ? *object.motion() : Motion{};
        motion.kinematic = type == BodyType::Kinematic;
        if (object.motion() && !object.settings.mass && (motion.mass || !refit))
            return motion;
        object.role = Role::Prop;
        const auto shape = physics::BodyShape::of(object, physics::Purpose::Arrange, m_solids);
        if (motion.inertia && motion.mass > 0)
            *motion.inertia *= shape.mass / *motion.mass;
        motion.mass = shape.mass;
        if (const Vec3 centre = glm::inverse(object.stretch) * shape.centreOfMass; refit && isFinite(centre))
            motion.centreOfMass = centre;
        return motion;
    }

    /// `toNode` maps the shape's frame to the node's.
    void attach(NodeId node, const Shape& shape, const Mat4& toNode, const PhysicsMaterial& material)
    {
        const Transform local = Transform::fromMatrix(toNode);
        if (glm::length(local.translation) + glm::length(local.scale - 1.0) + glm::length(local.rotation - unturned) >
            1e-9) {
            Node holder;
            holder.state.name = "Collider";
            holder.state.local = local;
            node = m_edit.append(std::move(holder), node);
        }
        change(node, [&](NodePhysics& physics) { physics.collider = Collider{shape, material, nullptr}; });
    }

    void attachBox(NodeId node, const Bounds& box, const Mat4& toNode, const PhysicsMaterial& material)
    {
        attach(node, BoxShape{glm::max(box.size(), 1e-6)}, toNode * Pose{box.centre()}.matrix(), material);
    }

    void fitColliders(ObjectId id, const Object& object, const PhysicsMaterial& material)
    {
        const ColliderKind kind = object.settings.collider;
        if (glm::determinant(object.stretch) == 0)
            return;
        const Mat4 toNode(glm::inverse(object.stretch));
        if (kind == ColliderKind::Box)
            return attachBox(id, object.bounds.transformed(toNode), Mat4(1), material);
        if (kind == ColliderKind::Sphere)
            return attach(id, SphereShape{object.size() / 2}, toNode * Pose{object.bounds.centre()}.matrix(), material);
        for (const PlacedMesh& part : object.meshes) {
            if (part.mesh->triangleCount() == 0)
                continue;
            const NodeId owner = id + part.nodeOffset;
            // A collider can name only a mesh as the file has it: not one instance of it, nor its skinned pose.
            if (const Node& node = m_scene.nodes[owner]; node.instances || node.deformed) {
                attachBox(id, part.mesh->bounds(), toNode * part.toObject, material);
                continue;
            }
            const bool fitted =
                kind == ColliderKind::Hull || (kind == ColliderKind::Automatic && object.role == Role::Prop);
            const auto solid =
                fitted ? m_solids.solidOf(std::span(&part, 1), kind == ColliderKind::Hull).solid : nullptr;
            const bool isConvex = solid && !solid->surface;
            const Bounds& box = part.mesh->bounds();
            if (isConvex && kind == ColliderKind::Automatic && solid->pieces[0].isBox && owner == id &&
                glm::length(box.centre()) < 1e-9)
                attachBox(owner, box, Mat4(1), material);
            else
                attach(owner, MeshShape{part.mesh, isConvex}, Mat4(1), material);
        }
    }

    Transaction& m_edit;
    const Scene& m_scene;
    physics::SolidCache& m_solids;
    std::map<NodeId, NodeState> m_states;
};

} // namespace

BodyType bodyTypeOf(const Object& object)
{
    if (object.motion())
        return object.motion()->kinematic ? BodyType::Kinematic : BodyType::Dynamic;
    return !object.colliders.empty() ? BodyType::Static : BodyType::None;
}

void writePhysics(Transaction& edit, const Solids& solids)
{
    physics::World world(edit.placed(), solids);
    PhysicsStorer storer(edit, *solids);
    for (const ObjectId id : world.placed().all()) {
        Object object = world.placed().object(id);
        if (bodyTypeOf(object) == BodyType::None && world.isMounted(id)) // an engine would drop it
            storer.stateOf(id).settings.frozen = object.settings.frozen = true;
        const BodyType implied = object.role != Role::Prop ? BodyType::Static
                                 : object.settings.frozen  ? BodyType::Kinematic
                                                           : BodyType::Dynamic;
        const BodyType own = bodyTypeOf(object);
        storer.store(id, object,
                     own == BodyType::None || (object.settings.role && own != BodyType::Kinematic) ? implied : own);
    }
    storer.apply();
}

void changePhysics(Transaction& edit, std::span<const ObjectId> objects,
                   const std::function<void(NodeSettings&)>& change, std::optional<BodyType> type,
                   physics::SolidCache& solids)
{
    const PlacedObjects& placed = edit.placed();
    PhysicsStorer storer(edit, solids);
    for (const ObjectId id : objects) {
        if (!placed.contains(id))
            continue;
        Object object = placed.object(id);
        change(object.settings);
        storer.stateOf(id).settings = object.settings;
        if (type || bodyTypeOf(object) != BodyType::None)
            storer.store(id, object, type.value_or(bodyTypeOf(object)));
    }
    storer.apply();
}

} // namespace sandbox::commands
