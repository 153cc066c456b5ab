#include "commands/StoredPhysics.h"

#include "physics/Settings.h"
#include "physics/World.h"
#include "physics/shapes/Solid.h"

#include <algorithm>
#include <map>

namespace sandbox::commands {
namespace {

std::shared_ptr<const Mesh> meshOf(const physics::Convex& piece)
{
    Geometry geometry;
    const std::vector<Triangle> triangles = piece.radius > 0 ? piece.triangles() : physics::hullTriangles(piece.points);
    std::map<std::array<double, 3>, std::uint32_t> indexOf;
    for (const Triangle& triangle : triangles) {
        for (const Vec3& corner : triangle) {
            const auto [entry, isNew] = indexOf.try_emplace({corner.x, corner.y, corner.z}, geometry.vertices.size());
            if (isNew)
                geometry.vertices.push_back({corner});
            geometry.indices.push_back(entry->second);
        }
    }
    const IndexRange all{0, static_cast<std::uint32_t>(geometry.indices.size())};
    geometry.primitives.push_back({Topology::Triangles, all, std::make_shared<const Material>()});
    return std::make_shared<const Mesh>(std::move(geometry));
}

/// Whether it has fitted pieces that no longer go with what it is, as after a Split or a change of role.
bool hasStalePieces(const Object& object)
{
    constexpr double leeway = 0.02; // of its size
    Bounds pieces;
    for (const PlacedCollider& placed : object.colliders)
        if (placed.collider->isFittedPiece())
            pieces.add(boundsOf(placed.collider->shape).transformed(placed.toObject));
    const double gap = object.size() * leeway;
    return !pieces.isEmpty() && (object.role != Role::Prop || !pieces.grown(gap).contains(object.bounds) ||
                                 !object.bounds.grown(gap).contains(pieces));
}

class PhysicsStorer {
public:
    PhysicsStorer(Transaction& edit, physics::SolidCache& solids)
        : m_edit(edit), m_scene(edit.scene()), m_solids(solids)
    {
    }

    void store(ObjectId id, const Object& object, BodyType type)
    {
        const bool refit =
            type != BodyType::None && !object.meshes.empty() &&
            (object.colliders.empty() || object.settings.collider != ColliderKind::Automatic || hasStalePieces(object));
        const PhysicsMaterial material = object.settings.applyTo(
            !object.colliders.empty() ? object.colliders[0].collider->material : PhysicsMaterial{});
        for (const PlacedCollider& placed : object.colliders) {
            if (placed.trigger != noNode)
                continue;
            if (placed.collider->isFittedPiece() && (refit || type == BodyType::None))
                removePiece(id + placed.nodeOffset);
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

    /// A box under the whole scene, with no mesh, where the stand-in ground was.
    void addGround(const PlacedObjects& placed, double height)
    {
        constexpr double margin = 10;   // m, on each side
        constexpr double thickness = 1; // m
        const Bounds& scene = placed.bounds();
        const Vec3 middle(scene.centre().x, height - thickness / 2, scene.centre().z);
        const Mat4 toRoot = glm::inverse(m_scene.worldMatrix(noNode)) * Pose{middle}.matrix();
        const NodeId ground = appendHolder(noNode, "Ground", Transform::fromMatrix(toRoot));
        attach(ground, BoxShape{{scene.size().x + margin * 2, thickness, scene.size().z + margin * 2}}, Mat4(1), {});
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
        if (motion.inertia || refit) {
            motion.inertia = shape.inertia;
            motion.inertiaOrientation = shape.inertiaAxes;
        }
        motion.mass = shape.mass;
        if (const Vec3 centre = glm::inverse(object.stretch) * shape.centreOfMass; refit && isFinite(centre))
            motion.centreOfMass = centre;
        return motion;
    }

    NodeId appendHolder(NodeId parent, const char* name, const Transform& local)
    {
        Node holder;
        holder.state.name = name;
        holder.state.local = local;
        return m_edit.append(std::move(holder), parent);
    }

    /// With the node that held all the pieces, unless the user has put something else there.
    void removePiece(NodeId node)
    {
        const auto isBare = [&](NodeId id) {
            const Node& candidate = m_scene.nodes[id];
            return !candidate.mesh && !candidate.state.light && !candidate.state.motion() &&
                   std::ranges::none_of(candidate.children, [&](NodeId child) { return stateOf(child).present; });
        };
        const NodeId holder = m_scene.parentOf(node);
        if (holder == noNode || !isBare(node))
            return;
        stateOf(node).present = false;
        if (isBare(holder))
            stateOf(holder).present = false;
    }

    /// `toNode` maps the shape's frame to the node's.
    void attach(NodeId node, const Shape& shape, const Mat4& toNode, const PhysicsMaterial& material)
    {
        const Transform local = Transform::fromMatrix(toNode);
        if (glm::length(local.translation) + glm::length(local.scale - 1.0) + glm::length(local.rotation - unturned) >
            roundingNoise)
            node = appendHolder(node, "Collider", local);
        change(node, [&](NodePhysics& physics) { physics.collider = Collider{shape, material, nullptr}; });
    }

    /// A node has one collider, so each piece gets a node. Copies of a shape share the pieces' meshes.
    void attachPieces(NodeId node, const physics::ScaledSolid& fitted, const Mat4& toNode, bool isOwnShape,
                      const PhysicsMaterial& material)
    {
        const auto [entry, isNew] = m_pieces.try_emplace(fitted.solid);
        if (isNew)
            std::ranges::transform(fitted.solid->pieces(), std::back_inserter(entry->second), meshOf);
        const NodeId holder = appendHolder(node, "Colliders", Transform::fromMatrix(toNode * Mat4(Mat3(fitted.scale))));
        for (const std::shared_ptr<const Mesh>& mesh : entry->second)
            if (mesh->triangleCount() > 0)
                attach(appendHolder(holder, "Piece", {}), MeshShape{mesh, true, isOwnShape, true}, Mat4(1), material);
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
        // A collider can name only a mesh as the file has it: not one instance of it, nor its skinned pose.
        const auto isAsInFile = [&](const PlacedMesh& part) {
            const Node& node = m_scene.nodes[id + part.nodeOffset];
            return !node.instances && !node.deformed;
        };
        if (kind == ColliderKind::Hull || object.role == Role::Prop) {
            const physics::ScaledSolid fitted = m_solids.solidOf(object.meshes, kind == ColliderKind::Hull);
            if (!fitted.solid)
                return;
            const PlacedMesh& part = object.meshes.front();
            const auto& convex = fitted.solid->convex();
            if (!convex || object.meshes.size() > 1 || !isAsInFile(part))
                return attachPieces(id, fitted, toNode, kind != ColliderKind::Hull, material);
            if (convex->isBox && part.nodeOffset == 0 && glm::length(part.mesh->bounds().centre()) < roundingNoise)
                return attachBox(id, part.mesh->bounds(), Mat4(1), material);
            return attach(id + part.nodeOffset, MeshShape{part.mesh, true}, Mat4(1), material);
        }
        for (const PlacedMesh& part : object.meshes) {
            if (part.mesh->triangleCount() > 0 && isAsInFile(part))
                attach(id + part.nodeOffset, MeshShape{part.mesh}, Mat4(1), material);
            else if (part.mesh->triangleCount() > 0)
                attachBox(id, part.mesh->bounds(), toNode * part.toObject, material);
        }
    }

    Transaction& m_edit;
    const Scene& m_scene;
    physics::SolidCache& m_solids;
    std::map<NodeId, NodeState> m_states;
    std::map<std::shared_ptr<const physics::Solid>, std::vector<std::shared_ptr<const Mesh>>> m_pieces;
};

/// Whether a prop rests on the stand-in ground, and on no scenery.
bool needsGround(physics::World& world)
{
    const PlacedObjects& placed = world.placed();
    return std::ranges::any_of(placed.props(), [&](ObjectId id) {
        const Object& prop = placed.object(id);
        const auto touches = world.queries().touches(id, placed.pose(id), prop.tolerance(),
                                                     [](ObjectId other) { return other == noObject; });
        const auto isScenery = [&](ObjectId other) { return other != noObject && !world.isDynamic(other); };
        const auto isUnderIt = [](const physics::Touch& touch) {
            return touch.normal.y > physics::settings::levelSlope;
        };
        return !touches.empty() &&
               std::ranges::none_of(world.queries().touches(id, placed.pose(id), prop.tolerance(), isScenery),
                                    isUnderIt);
    });
}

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
    if (const std::optional<double> ground = world.placed().ground(); ground && needsGround(world))
        storer.addGround(world.placed(), *ground);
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
