#pragma once

#include "physics/BulletMath.h"
#include "physics/Cause.h"
#include "physics/Settings.h"
#include "physics/shapes/BodyShape.h"

#include <BulletDynamics/Dynamics/btRigidBody.h>

struct btDbvtNode;

namespace sandbox::physics {

/// What a body has only while it is awake. A parked one is just a pose and a box in the index.
struct Awake {
    /// At rest, at `pose`.
    Awake(const Object& object, const BodyShape& shape, Purpose purpose, const Pose& pose);

    Vec3 velocity() const { return fromBullet(rigid.getLinearVelocity()); }
    Vec3 spin() const { return fromBullet(rigid.getAngularVelocity()); }
    void setVelocity(const Vec3& linear, const Vec3& angular);
    Pose centreAfter(const Vec3& shift, const Vec3& turnBy) const;
    /// Moves the centre of mass, and returns the object's new pose.
    Pose advance(const Vec3& shift, const Vec3& turnBy);

    btRigidBody rigid;
    Pose centre; ///< The centre of mass and its principal axes, in the world.
    Pose objectInCentre;
    double gravityFactor = 1;
    Cause cause = 0;
    Pose wokenAt;
    std::optional<Pose> bearingAt; ///< Where parked props may rest on it, until it has left there.
    bool isHeldBack = false;       ///< From resting, by a support or a neighbour that is not at rest.
    Pose stillAt;
    double stillFor = 0;           ///< Seconds.
    double reach = 0;              ///< How far any of its points is expected to travel in this step.
    double solvedReach = 0;        ///< The same, by the solver's velocities so far.
    double handAcceleration = 0;   ///< The most that a hand may give it; zero when not held.
    bool isPressed = false;        ///< A contact bore on it in the last step.
    bool isCloseToContact = false; ///< It had one within reach in the last step.
    btVector3 push{0, 0, 0};       ///< Velocities that part overlaps, and are then forgotten, so nothing is flung.
    btVector3 turn{0, 0, 0};
    int island = 0;
    int level = 0; ///< How many contacts lie between it and something immovable.
};

/// An object that physics has come near. The others are only entries in the scene's spatial index.
struct Body {
    ObjectId id = noObject;
    std::shared_ptr<const Object> object; ///< Null for the ground.
    Pose pose;
    Bounds bounds;                          ///< In its own frame.
    std::shared_ptr<const BodyShape> shape; ///< Built when something first comes near.
    std::unique_ptr<Awake> awake;
    Bounds indexed; ///< Its box in the index, with room to move.
    btDbvtNode* leaf = nullptr;
    std::span<const int> joints;
    std::optional<bool> isSupported;
    std::optional<bool> isMounted; ///< Worked out at need. False from the moment that it wakes.
    double grip = 1;               ///< Share of its friction. See WorldOptions::seeksFirmRest.
    bool isPinned = false;
    bool isListed = false;          ///< Among the moved.
    std::optional<Cause> lastCause; ///< Nothing until it first moves.

    bool isMovedByForces() const { return awake && awake->rigid.getInvMass() > 0; }
    bool isHeld() const { return awake && awake->handAcceleration > 0; }
    Bounds worldBounds() const { return bounds.transformed(pose.matrix()); }
};

} // namespace sandbox::physics
