#include "physics/dynamics/Body.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

constexpr double immovableMass = 1e9; // kg; stands for the file's "infinite"

std::pair<Quat, Vec3> principalAxes(const Mat3& m)
{
    btMatrix3x3 tensor(m[0][0], m[1][0], m[2][0], m[0][1], m[1][1], m[2][1], m[0][2], m[1][2], m[2][2]);
    btMatrix3x3 axes;
    tensor.diagonalize(axes, 1e-9, 30);
    btQuaternion q;
    axes.getRotation(q);
    const Vec3 moments(tensor[0][0], tensor[1][1], tensor[2][2]);
    return {glm::normalize(Quat(q.w(), q.x(), q.y(), q.z())),
            glm::max(moments, std::max(longest(moments) * 1e-4, 1e-18))};
}

} // namespace

Awake::Awake(const Object& object, const BodyShape& shape, Purpose purpose, const Pose& pose)
    : rigid(0, nullptr, nullptr), wokenAt(pose), bearingAt(pose), stillAt(pose)
{
    auto [axes, inertia] = principalAxes(shape.unitInertia);
    double mass = shape.mass > 0 ? shape.mass : immovableMass;
    rigid.setFlags(0);
    if (purpose == Purpose::Arrange) {
        // An iterative solver lets a heavy body sink into a light one, so ratios are compressed: 100,000 becomes 18.
        mass = std::pow(std::clamp(mass, 1e-4, 1e5), 0.25);
        // A needle's spin about its length would otherwise take the smallest step to follow.
        inertia = object.turnable ? glm::max(inertia, longest(inertia) * 0.05) * mass : Vec3(0);
    } else if (const Motion& motion = *object.motion(); motion.kinematic) {
        mass = 0;
        inertia = Vec3(0);
    } else {
        inertia = motion.inertia.value_or(inertia * mass);
        axes = motion.inertia ? motion.inertiaOrientation : axes;
        gravityFactor = shape.mass > 0 ? motion.gravityFactor : 0;
        if (shortest(inertia) > 0)
            rigid.setFlags(BT_ENABLE_GYROSCOPIC_FORCE_IMPLICIT_BODY);
    }
    rigid.setMassProps(mass, toBullet(inertia));
    if (mass == 0)
        rigid.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    const Pose centreInObject{shape.centreOfMass, axes};
    objectInCentre = centreInObject.inverse();
    centre = pose * centreInObject;
    rigid.setLinearVelocity({0, 0, 0});
    rigid.setAngularVelocity({0, 0, 0});
    advance(Vec3(0), Vec3(0));
}

Pose Awake::centreAfter(const Vec3& shift, const Vec3& turnBy) const
{
    const double angle = glm::length(turnBy);
    return {centre.position + shift,
            angle > 0 ? glm::normalize(glm::angleAxis(angle, turnBy / angle) * centre.rotation) : centre.rotation};
}

Pose Awake::advance(const Vec3& shift, const Vec3& turnBy)
{
    centre = centreAfter(shift, turnBy);
    rigid.setWorldTransform(toBullet(centre));
    rigid.updateInertiaTensor();
    return centre * objectInCentre;
}

} // namespace sandbox::physics
