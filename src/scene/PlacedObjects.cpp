#include "scene/PlacedObjects.h"

#include <utility>

namespace sandbox {

/// One call of follow().
class PlacedObjects::Follower {
public:
    Follower(PlacedObjects& placed, const Scene& scene) : m_placed(placed), m_scene(scene), m_inherited(scene) {}

    ObjectChanges follow(const ChangeSet& changes)
    {
        m_placed.m_slots.growTo(m_scene.nodes.size());
        m_placed.m_memberships.growTo(m_scene.nodes.size());
        std::vector<NodeId> stale;
        std::vector<NodeId> shifted;
        for (const auto* list :
             {&changes.added, &changes.removed, &changes.reparented, &changes.reshaped, &changes.restyled})
            stale.insert(stale.end(), list->begin(), list->end());
        if (std::exchange(m_placed.m_units, m_scene.units) != m_scene.units) {
            stale.insert(stale.end(), m_scene.roots.begin(), m_scene.roots.end());
            m_placed.m_extent = {};
            m_placed.m_identity = std::make_shared<char>();
        }
        for (const NodeId node : changes.moved)
            (movesRigidly(node) ? shifted : stale).push_back(node);
        sortUnique(stale);
        sortUnique(shifted);

        for (const ObjectId id : assignMembers(stale))
            remake(id);
        for (const NodeId node : m_scene.subtrees(m_scene.outermost(shifted)))
            shift(node);
        m_placed.m_index.update(m_entries);
        if (m_touchesAttachments)
            reattach();
        m_placed.m_ground = m_scene.ground;
        m_placed.m_bounds = m_placed.m_index.bounds();
        return std::move(m_result);
    }

private:
    bool movesRigidly(NodeId node)
    {
        const NodeState& state = m_scene.state(node);
        return state.guess.kind != Guess::Kind::Part &&
               (state.parent == noNode || keepsAngles(m_inherited.worldMatrix(state.parent)));
    }

    /// Works out which object each node of these subtrees is part of. Returns the objects that gain, keep or lose any.
    std::vector<ObjectId> assignMembers(const std::vector<NodeId>& stale)
    {
        std::vector<ObjectId> touched;
        for (const NodeId node : m_scene.subtrees(m_scene.outermost(stale), true)) {
            const NodeState& state = m_scene.state(node);
            Membership now{noObject, state.present && (state.parent == noNode || m_placed.isInScene(state.parent))};
            if (now.isInScene && state.guess.kind != Guess::Kind::Holder)
                now.object = state.guess.kind == Guess::Kind::Object ? node : m_placed.objectOf(state.parent);
            const Membership before = m_placed.m_memberships[node];
            if (now != before)
                m_placed.m_memberships.edit(node) = now;
            for (const ObjectId id : {before.object, now.object})
                if (id != noObject && (touched.empty() || touched.back() != id))
                    touched.push_back(id);
            noteAttachment(node);
        }
        sortUnique(touched);
        return touched;
    }

    void noteAttachment(NodeId id)
    {
        const Node& node = m_scene.nodes[id];
        if (node.state.light || node.jointPartner != noNode)
            m_attached.push_back(id);
        if (node.jointPartner != noNode)
            m_attached.push_back(node.jointPartner);
        m_touchesAttachments = m_touchesAttachments || !m_attached.empty() ||
                               std::ranges::binary_search(m_placed.m_attachments->nodes, id);
    }

    /// Its top first, and each node before its children.
    const std::vector<NodeId>& membersOf(ObjectId id)
    {
        m_members.clear();
        for (m_open.push_back(id); !m_open.empty();) {
            const std::vector<NodeId>& children = m_scene.nodes[m_members.emplace_back(m_open.back())].children;
            m_open.pop_back();
            std::copy_if(children.rbegin(), children.rend(), std::back_inserter(m_open),
                         [&](NodeId child) { return m_placed.objectOf(child) == id; });
        }
        return m_members;
    }

    void remake(ObjectId id)
    {
        if (m_placed.objectOf(id) != id) {
            m_result.displaced.push_back(id);
            m_entries.push_back(m_placed.fill(id, nullptr, {}));
            return;
        }
        auto [object, pose] = Object::of(m_scene, membersOf(id), m_inherited);
        const bool existed = m_placed.contains(id);
        const bool stays = existed && isSamePose(m_placed.pose(id), pose);
        const bool isDisplaced = existed && !(stays && object.hasSurfaceOf(m_placed.object(id)));
        (isDisplaced ? m_result.displaced : m_result.remade).push_back(id);
        if (stays)
            pose = m_placed.pose(id);
        m_entries.push_back(m_placed.fill(id, shared(std::move(object)), pose));
    }

    /// Large scenes are mostly copies, so one that equals the latest with its mesh takes no memory.
    std::shared_ptr<const Object> shared(Object object)
    {
        std::shared_ptr<const Object>& latest =
            m_latestWith[object.meshes.empty() ? nullptr : object.meshes[0].mesh.get()];
        if (!latest || *latest != object)
            latest = std::make_shared<const Object>(std::move(object));
        return latest;
    }

    void shift(NodeId node)
    {
        if (m_placed.objectOf(node) == noObject)
            noteAttachment(node);
        if (!m_placed.contains(node))
            return;
        if (const Pose pose = m_inherited.worldPose(node); !isSamePose(m_placed.pose(node), pose)) {
            m_result.displaced.push_back(node);
            m_entries.push_back(m_placed.moveTo(node, pose));
        }
    }

    /// On the nearest object at or above the node, since it goes wherever that does.
    Attachment attachmentOf(NodeId node)
    {
        NodeId carrier = node;
        while (carrier != noNode && m_placed.objectOf(carrier) == noObject)
            carrier = m_scene.parentOf(carrier);
        const ObjectId owner = m_placed.objectOf(carrier);
        const Pose pose = m_inherited.worldPose(node);
        return {owner, owner == noObject ? pose : m_inherited.worldPose(owner).inverse() * pose};
    }

    void reattach()
    {
        Attachments fresh{.nodes = m_placed.m_attachments->nodes};
        fresh.nodes.insert(fresh.nodes.end(), m_attached.begin(), m_attached.end());
        sortUnique(fresh.nodes);
        for (const NodeId id : fresh.nodes) {
            if (!m_placed.isInScene(id))
                continue;
            const Node& node = m_scene.nodes[id];
            if (node.state.light && !m_inherited.isHidden(id))
                fresh.lights.push_back({*node.state.light, attachmentOf(id), id});
            const NodePhysics* physics = node.state.physics.get();
            if (physics && physics->joint && m_placed.isInScene(node.jointPartner))
                fresh.joints.push_back(
                    {physics->joint, {attachmentOf(id), attachmentOf(node.jointPartner)}, physics->jointedCollide});
        }
        m_placed.m_attachments = std::make_shared<const Attachments>(std::move(fresh));
    }

    PlacedObjects& m_placed;
    const Scene& m_scene;
    Inheritance m_inherited;
    ObjectChanges m_result;
    std::vector<SpatialIndex::Entry> m_entries;
    std::unordered_map<const Mesh*, std::shared_ptr<const Object>> m_latestWith;
    std::vector<NodeId> m_attached;
    bool m_touchesAttachments = false;
    std::vector<NodeId> m_members; ///< Kept, with the next, so that each object does not allocate its own.
    std::vector<NodeId> m_open;
};

PlacedObjects::PlacedObjects(const Scene& scene)
{
    follow(scene, {.added = scene.roots});
}

ObjectChanges PlacedObjects::follow(const Scene& scene, const ChangeSet& changes)
{
    return Follower(*this, scene).follow(changes);
}

SpatialIndex::Entry PlacedObjects::fill(ObjectId id, std::shared_ptr<const Object> object, const Pose& pose)
{
    const auto tally = [this](const Object* counted, int step) {
        if (!counted)
            return;
        m_count += step;
        m_shownCount += counted->isShown ? step : 0;
        m_floorCount += counted->isFloor ? step : 0;
    };
    tally(m_slots[id].object.get(), -1);
    tally(object.get(), 1);
    m_slots.edit(id).object = std::move(object);
    return contains(id) ? moveTo(id, pose) : SpatialIndex::Entry{id, {}};
}

SpatialIndex::Entry PlacedObjects::moveTo(ObjectId id, const Pose& pose)
{
    Slot& slot = m_slots.edit(id);
    slot.pose = pose;
    const Mat4 world = pose.matrix();
    if (!slot.object->meshes.empty())
        m_extent.add(slot.object->bounds.transformed(world));
    return {id, slot.object->reach.transformed(world)};
}

void PlacedObjects::setPoses(std::span<const ObjectPose> poses)
{
    std::vector<SpatialIndex::Entry> entries;
    entries.reserve(poses.size());
    for (const ObjectPose& entry : poses)
        if (entry.pose != pose(entry.object))
            entries.push_back(moveTo(entry.object, entry.pose));
    m_index.update(entries);
}

void PlacedObjects::setRole(ObjectId id, Role role)
{
    if (object(id).role == role)
        return;
    auto changed = std::make_shared<Object>(object(id));
    changed->role = role;
    fill(id, std::move(changed), Pose(pose(id)));
}

std::vector<ObjectId> PlacedObjects::objectsUnder(const Scene& scene, std::span<const NodeId> nodes) const
{
    std::vector<ObjectId> result;
    for (const NodeId node : scene.subtrees(scene.outermost(nodes)))
        if (objectOf(node) != noObject)
            result.push_back(objectOf(node));
    sortUnique(result);
    return result;
}

std::vector<ObjectId> PlacedObjects::all() const
{
    std::vector<ObjectId> result;
    result.reserve(m_count);
    for (ObjectId id = 0; id < idLimit(); ++id)
        if (contains(id))
            result.push_back(id);
    return result;
}

std::vector<ObjectId> PlacedObjects::props() const
{
    std::vector<ObjectId> result = all();
    std::erase_if(result, [this](ObjectId id) { return object(id).role != Role::Prop; });
    return result;
}

Bounds PlacedObjects::boundsOf(std::span<const ObjectId> ids) const
{
    Bounds result;
    for (const ObjectId id : ids)
        result.add(boundsOf(id));
    return result;
}

std::vector<Bounds> PlacedObjects::placesChangedSince(const PlacedObjects& earlier) const
{
    constexpr std::size_t mostKept = 256; // beyond this, one box around the rest serves as well
    std::vector<Bounds> places;
    m_slots.forEachUnshared(earlier.m_slots, [&](std::size_t index) {
        const auto id = static_cast<ObjectId>(index);
        if (contains(id) && earlier.contains(id) && pose(id) == earlier.pose(id) &&
            (&object(id) == &earlier.object(id) ||
             (object(id).meshes == earlier.object(id).meshes && object(id).role == earlier.object(id).role)))
            return;
        for (const PlacedObjects* state : {&earlier, this}) {
            if (!state->contains(id) || state->object(id).meshes.empty())
                continue;
            if (places.size() < mostKept)
                places.emplace_back();
            places.back().add(state->boundsOf(id));
        }
    });
    return places;
}

} // namespace sandbox
