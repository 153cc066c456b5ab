#pragma once

#include "scene/Mesh.h"

#include <string>
#include <variant>

// What a file says about a node's physics, in the terms of KHR_physics_rigid_bodies and KHR_implicit_shapes.
namespace sandbox {

struct BoxShape {
    Vec3 size{1};
    bool operator==(const BoxShape&) const = default;
};

struct SphereShape {
    double radius = 0.5;
    bool operator==(const SphereShape&) const = default;
};

/// A cylinder or a capsule along Y.
struct RodShape {
    bool capsule = false;
    double height = 0.5;
    double radiusTop = 0.25;
    double radiusBottom = 0.25;
    bool operator==(const RodShape&) const = default;
};

struct PlaneShape {
    Vec2 size{infinity};
    bool doubleSided = false;
    bool operator==(const PlaneShape&) const = default;
};

struct MeshShape {
    std::shared_ptr<const Mesh> mesh;
    bool convexHull = false;
    bool isFittedPiece = false; ///< One of the convex pieces that the editor cut from its object's meshes.
    bool isNew = false;         ///< The editor made the mesh, and no file has it yet.
    bool operator==(const MeshShape&) const = default;
};

using Shape = std::variant<BoxShape, SphereShape, RodShape, PlaneShape, MeshShape>;

/// An endless plane counts as a square of this side.
inline constexpr double endlessSide = 20'000;

Bounds boundsOf(const Shape& shape);

/// In order of precedence: of two materials' modes, the earlier applies.
enum class Combine { Average, Minimum, Maximum, Multiply, Unset };

struct PhysicsMaterial {
    double staticFriction = 0.6;
    double dynamicFriction = 0.6;
    double restitution = 0;
    Combine frictionCombine = Combine::Unset;
    Combine restitutionCombine = Combine::Unset;

    /// What holds where this material meets `other`.
    PhysicsMaterial against(const PhysicsMaterial& other) const;
    bool operator==(const PhysicsMaterial&) const = default;
};

struct CollisionFilter {
    std::vector<std::string> systems;
    std::optional<std::vector<std::string>> collideWith;
    std::vector<std::string> notCollideWith;
};

/// Either filter may be null: such a collider is in no system and accepts all.
bool mayCollide(const CollisionFilter* a, const CollisionFilter* b);

struct Collider {
    Shape shape;
    PhysicsMaterial material;
    std::shared_ptr<const CollisionFilter> filter;

    bool isFittedPiece() const
    {
        const MeshShape* mesh = std::get_if<MeshShape>(&shape);
        return mesh && mesh->isFittedPiece;
    }
    bool operator==(const Collider&) const = default;
};

/// Vectors are in the node's frame. A mass or a moment of zero means infinite.
struct Motion {
    bool kinematic = false;
    std::optional<double> mass;
    std::optional<Vec3> centreOfMass;
    std::optional<Vec3> inertia;
    Quat inertiaOrientation = unturned;
    Vec3 linearVelocity{0};
    Vec3 angularVelocity{0};
    double gravityFactor = 1;
    bool operator==(const Motion&) const = default;
};

struct JointLimit {
    bool angular = false;
    std::vector<int> axes;
    double min = -infinity;
    double max = infinity;
    std::optional<double> stiffness; ///< Without one the limit is hard.
    double damping = 0;
};

struct JointDrive {
    bool angular = false;
    bool acceleration = false; ///< The spring gives an acceleration, not a force.
    int axis = 0;
    double maxForce = infinity;
    double positionTarget = 0;
    double velocityTarget = 0;
    double stiffness = 0;
    double damping = 0;
};

struct Joint {
    std::vector<JointLimit> limits;
    std::vector<JointDrive> drives;
};

struct NodePhysics {
    std::optional<Motion> motion;
    std::optional<Collider> collider;
    std::optional<Collider> trigger;
    std::shared_ptr<const Joint> joint; ///< To Node::jointPartner.
    bool jointedCollide = false;
    bool operator==(const NodePhysics&) const = default;
};

} // namespace sandbox
