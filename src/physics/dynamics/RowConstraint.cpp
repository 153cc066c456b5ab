#include "physics/dynamics/RowConstraint.h"

#include "physics/Settings.h"

namespace sandbox::physics {
namespace {

using Row = RowConstraint::Row;

struct Measure {
    double value;
    Row row;
};

class JointRows {
public:
    JointRows(RowConstraint& constraint, const Pose& a, const Pose& b, double step)
        : m_constraint(constraint), m_axesA(glm::mat3_cast(a.rotation)), m_axesB(glm::mat3_cast(b.rotation)),
          m_offset(b.position - a.position), m_turn(glm::conjugate(a.rotation) * b.rotation),
          m_armA(b.position - fromBullet(constraint.getRigidBodyA().getCenterOfMassPosition())),
          m_armB(b.position - fromBullet(constraint.getRigidBodyB().getCenterOfMassPosition())), m_step(step)
    {
    }

    void add(const JointLimit& limit)
    {
        if (limit.axes.size() == 1) {
            bound(limit.angular ? twist(limit.axes[0]) : along(m_axesA[limit.axes[0]]), limit, limit.min, limit.max);
            return;
        }
        const Vec3 deviation = limit.angular ? tilt(limit.axes) : stray(limit.axes);
        const auto measure = [&](const Vec3& direction) {
            return limit.angular ? about(direction, glm::dot(deviation, direction)) : along(direction);
        };
        if (limit.max < 1e-6) { // a length of zero has no direction, so each axis is held by itself
            for (const int axis : limit.axes)
                bound(measure(m_axesA[axis]), limit, 0, 0);
        } else {
            bound(measure(unitOr(deviation, m_axesA[limit.axes[0]])), limit, limit.min > 0 ? limit.min : -infinity,
                  limit.max);
        }
    }

    void add(const JointDrive& drive, bool runMotors)
    {
        const Measure measure = drive.angular ? twist(drive.axis) : along(m_axesA[drive.axis]);
        const double error = drive.positionTarget - measure.value;
        Row row = measure.row;
        row.mostImpulse = drive.maxForce * m_step;
        row.leastImpulse = -row.mostImpulse;
        addSpring(row, drive.stiffness, drive.damping, drive.angular ? std::remainder(error, 2 * pi) : error,
                  runMotors ? drive.velocityTarget : 0, drive.acceleration ? inverseMass(row) : 1);
    }

private:
    Measure along(const Vec3& direction) const
    {
        return {glm::dot(m_offset, direction),
                {direction, glm::cross(m_armA, direction), glm::cross(m_armB, direction)}};
    }

    static Measure about(const Vec3& axis, double angle) { return {angle, {Vec3(0), axis, axis}}; }

    Measure twist(int axis) const
    {
        const double angle = 2 * std::atan2(Vec3(m_turn.x, m_turn.y, m_turn.z)[axis], m_turn.w);
        return about(unitOr(m_axesA[axis] + m_axesB[axis], m_axesA[axis]), std::remainder(angle, 2 * pi));
    }

    Vec3 stray(const std::vector<int>& axes) const
    {
        Vec3 result(0);
        for (const int axis : axes)
            result += m_axesA[axis] * glm::dot(m_offset, m_axesA[axis]);
        return result;
    }

    Vec3 tilt(const std::vector<int>& axes) const
    {
        if (axes.size() == 3)
            return m_axesA * rotationVector(m_turn);
        const int free = 3 - axes[0] - axes[1];
        const Vec3 hinge = glm::cross(m_axesA[free], m_axesB[free]);
        return unitOr(hinge, Vec3(0)) * std::atan2(glm::length(hinge), glm::dot(m_axesA[free], m_axesB[free]));
    }

    double inverseMass(const Row& row) const
    {
        const auto part = [&](const btRigidBody& body, const Vec3& angular) {
            return body.getInvMass() * squaredLength(row.linear) +
                   toBullet(angular).dot(body.getInvInertiaTensorWorld() * toBullet(angular));
        };
        return part(m_constraint.getRigidBodyA(), row.angularA) + part(m_constraint.getRigidBodyB(), row.angularB);
    }

    /// Implicit, so any stiffness is stable.
    void addSpring(Row row, double stiffness, double damping, double error, double velocity, double softnessFactor)
    {
        const double resistance = damping + stiffness * m_step;
        if (resistance <= 0)
            return;
        row.velocity = (stiffness * error + damping * velocity) / resistance;
        row.softness = softnessFactor / (resistance * m_step);
        m_constraint.rows.push_back(row);
    }

    void bound(const Measure& measure, const JointLimit& limit, double min, double max)
    {
        const auto hold = [&](double target, double least, double most, bool isPast) {
            Row row = measure.row;
            row.leastImpulse = least;
            row.mostImpulse = most;
            row.velocity = (target - measure.value) / m_step * (isPast ? settings::depenetrationShare : 1);
            if (!limit.stiffness)
                m_constraint.rows.push_back(row);
            else if (isPast)
                addSpring(row, *limit.stiffness, limit.damping, target - measure.value, 0, 1);
        };
        if (min >= max) {
            hold(min, -infinity, infinity, true);
            return;
        }
        if (min > -infinity)
            hold(min, 0, infinity, measure.value < min);
        if (max < infinity)
            hold(max, -infinity, 0, measure.value > max);
    }

    RowConstraint& m_constraint;
    Mat3 m_axesA;
    Mat3 m_axesB;
    Vec3 m_offset;
    Quat m_turn;
    Vec3 m_armA;
    Vec3 m_armB;
    double m_step;
};

} // namespace

void RowConstraint::addJoint(const Joint& joint, const Pose& frameA, const Pose& frameB, double step, bool runMotors)
{
    JointRows builder(*this, frameA, frameB, step);
    for (const JointDrive& drive : joint.drives)
        builder.add(drive, runMotors);
    for (const JointLimit& limit : joint.limits)
        builder.add(limit);
}

void RowConstraint::getInfo1(btConstraintInfo1* info)
{
    info->m_numConstraintRows = static_cast<int>(rows.size());
    info->nub = 0;
}

void RowConstraint::getInfo2(btConstraintInfo2* info)
{
    int at = 0;
    for (const Row& row : rows) {
        for (int axis = 0; axis < 3; ++axis) {
            info->m_J1linearAxis[at + axis] = -row.linear[axis];
            info->m_J1angularAxis[at + axis] = -row.angularA[axis];
            info->m_J2linearAxis[at + axis] = row.linear[axis];
            info->m_J2angularAxis[at + axis] = row.angularB[axis];
        }
        info->m_constraintError[at] = row.velocity;
        info->cfm[at] = row.softness;
        info->m_lowerLimit[at] = std::max(row.leastImpulse, -SIMD_INFINITY);
        info->m_upperLimit[at] = std::min(row.mostImpulse, SIMD_INFINITY);
        at += info->rowskip;
    }
}

} // namespace sandbox::physics
