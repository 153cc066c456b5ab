#pragma once

#include "scene/Attachments.h"
#include "scene/ChangeSet.h"
#include "scene/SpatialIndex.h"

#include <functional>

namespace sandbox {

/// One mesh of an object, in the world.
struct MeshInstance {
    ObjectId object;
    const PlacedMesh& part;
    Mat4 matrix;
    Bounds bounds;
};

/// What a ChangeSet came to, in objects. An object may be listed more than once.
struct ObjectChanges {
    std::vector<ObjectId> displaced; ///< No longer fills the space that it did: moved, reshaped, or gone.
    std::vector<ObjectId> remade;    ///< New, or changed in some other way.
};

/// A scene's objects where they are at this moment: what is drawn, picked and collided with. It follows a change of
/// the scene at a cost in proportion to it. A copy is a cheap snapshot, for any thread.
class PlacedObjects {
public:
    struct Hit {
        ObjectId object; ///< noObject for the ground plane.
        Vec3 point;
        Vec3 normal; ///< Unit, on the ray's side.
        double distance;
    };
    using Filter = std::function<bool(ObjectId)>;

    PlacedObjects() = default;
    explicit PlacedObjects(const Scene& scene);

    /// Brings the listed nodes, and what they hold, up to date. Their objects take the poses that the scene gives.
    ObjectChanges follow(const Scene& scene, const ChangeSet& changes);
    void setPoses(std::span<const ObjectPose> poses);
    void setPose(ObjectId id, const Pose& pose) { setPoses(std::array{ObjectPose{id, pose}}); }
    /// For this copy alone, as when a wall is to fall like a prop.
    void setRole(ObjectId id, Role role);
    void setGround(std::optional<double> height) { m_ground = height; }

    /// All ids are below this.
    ObjectId idLimit() const { return static_cast<ObjectId>(m_slots.size()); }
    bool contains(ObjectId id) const { return id >= 0 && id < idLimit() && m_slots[id].object; }
    const Object& object(ObjectId id) const { return *m_slots[id].object; }
    const std::shared_ptr<const Object>& sharedObject(ObjectId id) const { return m_slots[id].object; }
    const Pose& pose(ObjectId id) const { return m_slots[id].pose; }
    Pose pose(const Attachment& at) const { return at.object == noObject ? at.frame : pose(at.object) * at.frame; }
    /// The object that a node is part of, if any.
    ObjectId objectOf(NodeId node) const { return isInScene(node) ? m_memberships[node].object : noObject; }
    bool isInScene(NodeId node) const { return node >= 0 && node < idLimit() && m_memberships[node].isInScene; }
    /// The objects that these nodes are part of or hold. This and the next two are in ascending order.
    std::vector<ObjectId> objectsUnder(const Scene& scene, std::span<const NodeId> nodes) const;
    std::vector<ObjectId> all() const;
    std::vector<ObjectId> props() const;
    int count() const { return m_count; }
    int shownCount() const { return m_shownCount; }
    bool hasFloor() const { return m_floorCount > 0; }
    const std::optional<double>& ground() const { return m_ground; }
    const std::shared_ptr<const Attachments>& attachments() const { return m_attachments; }

    Bounds boundsOf(ObjectId id) const { return object(id).bounds.transformed(pose(id).matrix()); }
    Bounds boundsOf(std::span<const ObjectId> ids) const;
    /// Around all objects and their colliders, as of the last edit.
    const Bounds& bounds() const { return m_bounds; }
    /// Holds all that is drawn, and every place where it has been.
    const Bounds& extent() const { return m_extent; }

    /// Whether both come from one scene.
    bool isOfSameScene(const PlacedObjects& other) const { return m_identity == other.m_identity; }
    /// The places whose look may differ in an earlier copy, for redrawing only those. Skips what the two share.
    std::vector<Bounds> placesChangedSince(const PlacedObjects& earlier) const;

    /// Calls `visit(id)` for each object whose reach passes `test`. A test must also pass any larger box.
    template <typename Test, typename Visit>
    void forEachObject(Test&& test, Visit&& visit) const
    {
        m_index.forEach(test, visit);
    }
    /// Calls `visit(instance)` for each shown mesh whose bounds pass `test`.
    template <typename Test, typename Visit>
    void forEachMesh(Test&& test, Visit&& visit) const
    {
        forEachObject(test, [&](ObjectId id) { forEachMeshOf(id, false, test, visit); });
    }
    template <typename Test, typename Visit>
    void forEachMeshOf(ObjectId id, bool withHidden, Test&& test, Visit&& visit) const
    {
        const Object& whole = object(id);
        const Mat4 world = pose(id).matrix();
        for (std::size_t first = 0; first < whole.meshes.size(); first += Object::meshRunLength) {
            if (!whole.meshRunBounds.empty() &&
                !test(whole.meshRunBounds[first / Object::meshRunLength].transformed(world)))
                continue;
            const std::size_t length = std::min(Object::meshRunLength, whole.meshes.size() - first);
            for (const PlacedMesh& part : std::span(whole.meshes).subspan(first, length)) {
                if (part.hidden && !withHidden)
                    continue;
                const Mat4 matrix = world * part.toObject;
                if (const MeshInstance instance{id, part, matrix, part.mesh->bounds().transformed(matrix)};
                    test(instance.bounds))
                    visit(instance);
            }
        }
    }

    // In Picking.cpp.

    /// The vertex of these objects that lies farthest along `direction`, as its distance along it.
    double reach(std::span<const ObjectId> ids, const Vec3& direction) const;
    /// The height of the lowest vertex or bare collider; zero if there is nothing.
    double lowestPoint() const;
    /// The nearest visible surface. A back that is not drawn is seen through, unless `solidBacks` is set.
    std::optional<Hit> pick(const Ray& ray, const Filter& accept = {}, bool solidBacks = false) const;
    /// As pick(), but the ground plane counts too.
    std::optional<Hit> pickWithGround(const Ray& ray, const Filter& accept = {}, bool solidBacks = false) const;
    std::optional<Hit> pickObject(const Ray& ray, ObjectId id, bool solidBacks = false) const;

private:
    class Follower;

    struct Slot {
        std::shared_ptr<const Object> object; ///< Null unless the node is the top of an object in the scene.
        Pose pose;
    };
    struct Membership {
        ObjectId object = noObject;
        bool isInScene = false;
        bool operator==(const Membership&) const = default;
    };

    /// Returns what the index must be told.
    SpatialIndex::Entry fill(ObjectId id, std::shared_ptr<const Object> object, const Pose& pose);
    SpatialIndex::Entry moveTo(ObjectId id, const Pose& pose);

    std::shared_ptr<const void> m_identity = std::make_shared<char>();
    SharedVector<Slot> m_slots; ///< By node, as is the next.
    SharedVector<Membership> m_memberships;
    SpatialIndex m_index;
    std::shared_ptr<const Attachments> m_attachments = std::make_shared<const Attachments>();
    std::optional<double> m_ground;
    Units m_units;
    Bounds m_bounds;
    Bounds m_extent;
    int m_count = 0;
    int m_shownCount = 0;
    int m_floorCount = 0;
};

} // namespace sandbox
