#pragma once

#include "scene/Scene.h"

namespace sandbox {

/// An index into Layout::objects. It holds for one layout only; nodes last longer.
using ObjectId = int;
inline constexpr ObjectId noObject = -1;

struct ObjectPose {
    ObjectId object;
    Pose pose;
};

/// A node and the descendants that move with it as one rigid thing.
struct Object {
    NodeId node = noNode;
    ObjectId parent = noObject; ///< The nearest object above it in the hierarchy.
    Role role = Role::Prop;
    bool roleIsGuessed = false;
    bool turnable = true; ///< False under an unevenly scaled parent, where turning would change its shape.
    Pose pose;            ///< When the layout was made.
    Mat3 stretch{1};      ///< The node's world matrix without the pose: its scale and mirror.
    Bounds bounds;        ///< In the pose's frame, so scale is included.
    NodeSettings settings;
    std::shared_ptr<const NodePhysics> physics; ///< Its top node's.
    IndexRange meshes;
    IndexRange colliders;

    const Motion* motion() const { return physics && physics->motion ? &*physics->motion : nullptr; }
    double size() const { return longest(bounds.size()); }
    /// The gap or overlap, in metres, that still counts as touching.
    double tolerance() const { return glm::max(1e-3, size() * 1e-3); }
};

struct PlacedMesh {
    std::shared_ptr<const Mesh> mesh;
    Mat4 toObject;
    ObjectId object;
    NodeId node;
    bool hidden;
};

/// A collider or trigger that the file gives.
struct PlacedCollider {
    const Collider* collider; ///< In its object's physics, or in Layout::physicsOfParts.
    Mat4 toObject;
    NodeId node;
    bool isTrigger;
};

/// A frame on an object or, with noObject, in the world.
struct Attachment {
    ObjectId object = noObject;
    Pose frame;
};

struct PlacedJoint {
    std::shared_ptr<const Joint> joint;
    std::array<Attachment, 2> ends;
    bool endsCollide;
};

struct PlacedLight {
    Light light;
    Attachment at;
};

/// A scene, flattened into objects with roles. Immutable once made, so physics reads it from its own thread.
struct Layout {
    std::vector<Object> objects; ///< Parents come before their descendants.
    std::vector<ObjectId> objectOfNode;
    std::vector<PlacedMesh> meshes;
    std::vector<PlacedCollider> colliders;
    std::vector<std::shared_ptr<const NodePhysics>> physicsOfParts;
    std::vector<PlacedJoint> joints;
    std::vector<PlacedLight> lights;
    Bounds bounds;
    std::optional<double> ground; ///< The height of the plane that stands in for a missing floor.
    int shownCount = 0;

    static Layout of(const Scene& scene);

    std::span<const PlacedMesh> meshesOf(const Object& object) const
    {
        return std::span(meshes).subspan(object.meshes.first, object.meshes.count);
    }
    std::span<const PlacedCollider> collidersOf(const Object& object) const
    {
        return std::span(colliders).subspan(object.colliders.first, object.colliders.count);
    }
    ObjectId objectOf(NodeId node) const
    {
        return node >= 0 && node < std::ssize(objectOfNode) ? objectOfNode[node] : noObject;
    }
    /// The objects that these nodes are part of or hold, in ascending order.
    /// `withAbsent` also finds those that were deleted after the layout was made.
    std::vector<ObjectId> objectsUnder(const Scene& scene, std::span<const NodeId> nodes,
                                       bool withAbsent = false) const;
    std::vector<ObjectId> allObjects() const;
    std::vector<ObjectId> props() const;
};

/// The edits that put objects at these world poses. Only positions and rotations change, in each parent's frame,
/// and nested objects that are not listed stay where they are in the world.
NodeEdits editsForPoses(const Scene& scene, const Layout& layout, std::span<const ObjectPose> poses);

} // namespace sandbox
