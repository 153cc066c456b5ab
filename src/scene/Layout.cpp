#include "scene/Layout.h"

#include "scene/Roles.h"

#include <algorithm>
#include <numeric>

namespace sandbox {
namespace {

bool keepsAngles(const Mat4& matrix)
{
    const Transform parts = Transform::fromMatrix(matrix);
    const Vec3 scale = glm::abs(parts.scale);
    return longest(scale) - shortest(scale) + longest(glm::abs(parts.shear)) <= longest(scale) * 1e-4;
}

class LayoutBuilder {
public:
    explicit LayoutBuilder(const Scene& scene)
        : m_scene(scene), m_order(scene.subtrees(scene.roots)), m_parentSlot(scene.nodes.size()),
          m_hidden(scene.nodes.size()), m_shown(scene.nodes.size())
    {
        for (const NodeId id : m_order) {
            const Node& node = scene.nodes[id];
            const bool isRoot = node.parent == noNode;
            if (!node.children.empty()) {
                m_parentSlot[id] = m_parentWorlds.size();
                m_parentWorlds.push_back(worldOf(id));
            }
            m_hidden[id] = node.state.settings.hidden || (!isRoot && m_hidden[node.parent]);
            m_shown[id] = true;
        }
    }

    Layout build()
    {
        const std::vector<NodeId> tops = findObjectTops(m_scene, m_order, [this](NodeId id) { return worldOf(id); });
        m_layout.objectOfNode.assign(m_scene.nodes.size(), noObject);
        m_layout.objects.reserve(m_order.size());
        m_layout.meshes.reserve(m_order.size());
        m_layout.colliders.reserve(m_order.size());
        std::vector<NodeId> members;
        for (const NodeId id : m_order) {
            if (tops[id] == noNode)
                continue;
            if (tops[id] == id)
                addObject(id);
            m_layout.objectOfNode[id] = m_layout.objectOfNode[tops[id]];
            members.push_back(id);
        }
        const auto owner = [this](NodeId id) { return m_layout.objectOfNode[id]; };
        if (!std::ranges::is_sorted(members, {}, owner))
            std::ranges::stable_sort(members, {}, owner);
        for (const NodeId id : members)
            addMember(id);
        for (const NodeId id : m_order)
            addAttachments(id);
        for (const Object& object : m_layout.objects) {
            m_layout.bounds.add(object.bounds.transformed(object.pose.matrix()));
            m_layout.shownCount += object.meshes.count > 0 && !m_hidden[object.node] ? 1 : 0;
        }
        assignRoles(m_scene, m_layout);
        return std::move(m_layout);
    }

private:
    Mat4 worldOf(NodeId id) const
    {
        const Node& node = m_scene.nodes[id];
        return node.parent == noNode ? node.state.local.matrix()
                                     : m_parentWorlds[m_parentSlot[node.parent]] * node.state.local.matrix();
    }

    void addObject(NodeId id)
    {
        const Node& node = m_scene.nodes[id];
        Object object;
        object.node = id;
        for (NodeId above = node.parent; above != noNode && object.parent == noObject;
             above = m_scene.nodes[above].parent)
            object.parent = m_layout.objectOfNode[above];
        object.turnable = node.parent == noNode || keepsAngles(worldOf(node.parent));
        const Mat4 world = worldOf(id);
        object.pose = Transform::fromMatrix(world).pose();
        object.stretch = glm::mat3_cast(glm::conjugate(object.pose.rotation)) * Mat3(world);
        object.settings = node.state.settings;
        object.physics = node.state.physics;
        m_layout.objectOfNode[id] = static_cast<ObjectId>(m_layout.objects.size());
        m_layout.objects.push_back(std::move(object));
    }

    void addMember(NodeId id)
    {
        const Node& node = m_scene.nodes[id];
        const ObjectId owner = m_layout.objectOfNode[id];
        Object& object = m_layout.objects[owner];
        if (id == object.node) {
            object.meshes.first = static_cast<std::uint32_t>(m_layout.meshes.size());
            object.colliders.first = static_cast<std::uint32_t>(m_layout.colliders.size());
        }
        const Mat4 toObject = id == object.node ? Mat4(object.stretch) : object.pose.inverse().matrix() * worldOf(id);
        const auto addMesh = [&](const Mat4& matrix) {
            m_layout.meshes.push_back({node.mesh, matrix, owner, id, m_hidden[id]});
            object.bounds.add(node.mesh->bounds().transformed(matrix));
            ++object.meshes.count;
        };
        if (node.mesh && node.instances) {
            for (const Mat4& instance : *node.instances)
                addMesh(toObject * instance);
        } else if (node.mesh) {
            addMesh(toObject);
        }
        const auto addCollider = [&](const std::optional<Collider>& collider, bool isTrigger) {
            if (!collider)
                return;
            m_layout.colliders.push_back({&*collider, toObject, id, isTrigger});
            if (!node.mesh)
                object.bounds.add(boundsOf(collider->shape).transformed(toObject));
            ++object.colliders.count;
        };
        if (node.state.physics) {
            if (id != object.node)
                m_layout.physicsOfParts.push_back(node.state.physics);
            addCollider(node.state.physics->collider, false);
            addCollider(node.state.physics->trigger, true);
        }
        if (object.bounds.isEmpty() && node.children.empty() && id == object.node)
            object.bounds.add(Vec3(0));
    }

    Attachment attachment(NodeId id) const
    {
        const ObjectId owner = m_layout.objectOfNode[id];
        const Pose pose = Transform::fromMatrix(worldOf(id)).pose();
        return {owner, owner == noObject ? pose : m_layout.objects[owner].pose.inverse() * pose};
    }

    void addAttachments(NodeId id)
    {
        const Node& node = m_scene.nodes[id];
        if (node.light && !m_hidden[id])
            m_layout.lights.push_back({*node.light, attachment(id)});
        const NodePhysics* physics = node.state.physics.get();
        if (physics && physics->joint && node.jointPartner != noNode && m_shown[node.jointPartner])
            m_layout.joints.push_back(
                {physics->joint, {attachment(id), attachment(node.jointPartner)}, physics->jointedCollide});
    }

    const Scene& m_scene;
    std::vector<NodeId> m_order;
    std::vector<Mat4> m_parentWorlds; ///< Only parents' matrices are kept, since most nodes are leaves.
    std::vector<std::size_t> m_parentSlot;
    std::vector<bool> m_hidden;
    std::vector<bool> m_shown;
    Layout m_layout;
};

/// `local`, moved so that under the parent's new matrix its node has the world pose `target`.
Transform localFor(Transform local, const Mat4& oldParent, const Mat4& newParent, const Pose& target)
{
    constexpr double noise = 1e-9; // below this a value keeps the file's own digits
    const Mat4 fromWorld = glm::inverse(newParent);
    const Quat oldRotation = Transform::fromMatrix(oldParent * local.matrix()).rotation;
    const Mat3 turn = glm::mat3_cast(target.rotation * glm::conjugate(oldRotation));
    const Mat3 turned = Mat3(fromWorld) * turn * Mat3(oldParent) * glm::mat3_cast(local.rotation);
    const Vec3 translation = transformPoint(fromWorld, target.position);
    if (!isFinite(translation))
        return local; // a parent scaled to nothing has no inverse
    Quat rotation = Transform::fromMatrix(Mat4(turned)).rotation;
    if (glm::dot(rotation, local.rotation) < 0)
        rotation = -rotation;
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(translation[axis] - local.translation[axis]) > noise)
            local.translation[axis] = translation[axis];
    if (glm::length(rotation - local.rotation) > noise)
        local.rotation = rotation;
    return local;
}

} // namespace

Layout Layout::of(const Scene& scene)
{
    return LayoutBuilder(scene).build();
}

std::vector<ObjectId> Layout::objectsUnder(const Scene& scene, std::span<const NodeId> nodes, bool withAbsent) const
{
    std::vector<ObjectId> result;
    for (const NodeId node : scene.subtrees(scene.outermost(nodes), withAbsent))
        if (objectOf(node) != noObject)
            result.push_back(objectOf(node));
    if (!std::ranges::is_sorted(result))
        std::ranges::sort(result);
    result.erase(std::unique(result.begin(), result.end()), result.end());
    return result;
}

std::vector<ObjectId> Layout::allObjects() const
{
    std::vector<ObjectId> result(objects.size());
    std::iota(result.begin(), result.end(), 0);
    return result;
}

std::vector<ObjectId> Layout::props() const
{
    std::vector<ObjectId> result = allObjects();
    std::erase_if(result, [this](ObjectId id) { return objects[id].role != Role::Prop; });
    return result;
}

NodeEdits editsForPoses(const Scene& scene, const Layout& layout, std::span<const ObjectPose> poses)
{
    std::vector<NodeId> moved(poses.size());
    std::ranges::transform(poses, moved.begin(),
                           [&](const ObjectPose& entry) { return layout.objects[entry.object].node; });
    const std::vector<ObjectId> objects = layout.objectsUnder(scene, moved);
    std::vector<const Pose*> targets(objects.size());
    for (const auto& [object, pose] : poses)
        if (const auto found = std::ranges::lower_bound(objects, object); found != objects.end() && *found == object)
            targets[found - objects.begin()] = &pose;

    NodeEdits edits;
    edits.reserve(objects.size());
    WorldMatrices before(scene);
    WorldMatrices after(scene);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const NodeId id = layout.objects[objects[i]].node;
        const Node& node = scene.nodes[id];
        const Mat4 newParent = after.of(node.parent);
        const Transform local =
            localFor(node.state.local, before.of(node.parent), newParent, targets[i] ? *targets[i] : before.poseOf(id));
        if (local == node.state.local)
            continue;
        after.assume(id, newParent * local.matrix());
        edits.push_back({id, node.state});
        edits.back().state.local = local;
    }
    return edits;
}

} // namespace sandbox
