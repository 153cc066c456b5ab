#pragma once

#include "physics/BulletMath.h"
#include "scene/NodePhysics.h"

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

namespace sandbox::physics {

/// A Bullet constraint whose rows are worked out anew for each step.
class RowConstraint final : public btTypedConstraint {
public:
    /// One measure of how B moves against A, and what the solver is to do about it.
    struct Row {
        Vec3 linear{0};
        Vec3 angularA{0};
        Vec3 angularB{0};
        double velocity = 0; ///< Wanted.
        double softness = 0; ///< Velocity given up for each unit of impulse.
        double leastImpulse = -infinity;
        double mostImpulse = infinity;
    };

    RowConstraint(btRigidBody& a, btRigidBody& b) : btTypedConstraint(D6_CONSTRAINT_TYPE, a, b) {}

    /// Adds the rows of a glTF joint between two frames, given in the world. Bullet's own joints limit each axis
    /// apart, where glTF limits a distance or a cone. Without `runMotors`, drives only hold and damp.
    void addJoint(const Joint& joint, const Pose& frameA, const Pose& frameB, double step, bool runMotors);

    void getInfo1(btConstraintInfo1* info) override;
    void getInfo2(btConstraintInfo2* info) override;
    void setParam(int /*parameter*/, btScalar /*value*/, int /*axis*/) override {}
    btScalar getParam(int /*parameter*/, int /*axis*/) const override { return 0; }

    std::vector<Row> rows;
};

} // namespace sandbox::physics
