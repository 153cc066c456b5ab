#include "physics/dynamics/Body.h"

namespace sandbox::physics {

Awake::Awake(const Object& object, const BodyShape& shape, Purpose purpose, const Pose& pose)
    : rigid(0, nullptr, nullptr), wokenAt(pose), bearingAt(pose), stillAt(pose)
{
    const bool isKinematic = !isDynamic(object, purpose);
    const bool mayTurn = !isKinematic && (object.turnable || purpose == Purpose::Simulate);
    const double mass = isKinematic ? 0 : (shape.mass > 0 ? shape.mass : settings::immovableMass);
    const Vec3 inertia = mayTurn ? shape.inertia : Vec3(0);
    if (purpose == Purpose::Simulate)
        gravityFactor = shape.mass > 0 ? object.motion()->gravityFactor : 0;
    rigid.setFlags(shortest(inertia) > 0 ? BT_ENABLE_GYROSCOPIC_FORCE_IMPLICIT_BODY : 0);
    rigid.setMassProps(mass, toBullet(inertia));
    if (isKinematic)
        rigid.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    const Pose centreInObject{shape.centreOfMass, shape.inertiaAxes};
    objectInCentre = centreInObject.inverse();
    centre = pose * centreInObject;
    setVelocity(Vec3(0), Vec3(0));
    advance(Vec3(0), Vec3(0));
}

void Awake::setVelocity(const Vec3& linear, const Vec3& angular)
{
    rigid.setLinearVelocity(toBullet(linear));
    rigid.setAngularVelocity(toBullet(angular));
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
