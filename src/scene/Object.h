#pragma once

#include "scene/Scene.h"

namespace sandbox {

/// An object goes by its top node, so this too holds through every edit and undo.
using ObjectId = NodeId;
inline constexpr ObjectId noObject = noNode;

struct ObjectPose {
    ObjectId object;
    Pose pose;
    bool isFalling = false;
};

struct PlacedMesh {
    std::shared_ptr<const Mesh> mesh;
    Mat4 toObject;
    int nodeOffset; ///< Its node's id, less the object's.
    bool hidden;
    bool operator==(const PlacedMesh&) const = default;
};

/// A collider or trigger that the file gives.
struct PlacedCollider {
    std::shared_ptr<const Collider> collider;
    Mat4 toObject;
    int nodeOffset; ///< As for a mesh.
    NodeId trigger; ///< Its node, if it is one; else noNode.
    bool operator==(const PlacedCollider&) const = default;
};

/// A node and the descendants that move with it as one rigid thing, wherever it stands. Immutable once made,
/// and shared by objects that are alike.
struct Object {
    /// Of an object with more meshes than this, each run of so many has a box of its own.
    static constexpr std::size_t meshRunLength = 64;

    Role role = Role::Prop;
    bool roleIsGuessed = false;
    bool isFloor = false;
    bool isShown = false; ///< It has a mesh, and is not hidden.
    bool turnable = true; ///< False under an unevenly scaled parent, where turning would change its shape.
    Mat3 stretch{1};      ///< The node's world matrix without the pose: its scale and mirror.
    Bounds bounds;        ///< In the pose's frame, so scale is included.
    Bounds reach;         ///< The same, with room for any collider.
    NodeSettings settings;
    std::shared_ptr<const NodePhysics> physics; ///< Its top node's.
    std::vector<PlacedMesh> meshes;
    std::vector<PlacedCollider> colliders;
    std::vector<Bounds> meshRunBounds;

    /// From its nodes, the top one first. Also gives the pose in which the scene has it.
    static std::pair<Object, Pose> of(const Scene& scene, std::span<const NodeId> nodes, Inheritance& inherited);

    const Motion* motion() const { return physics && physics->motion ? &*physics->motion : nullptr; }
    double size() const { return longest(bounds.size()); }
    /// The gap or overlap, in metres, that still counts as touching.
    double tolerance() const { return glm::max(1e-3, size() * 1e-3); }
    /// Whether it has the same meshes in the same places, but for rounding.
    bool hasSurfaceOf(const Object& other) const;
    bool operator==(const Object&) const = default;
};

} // namespace sandbox
