#include "physics/GrabManager.h"

#include "physics/dynamics/RowConstraint.h"
#include "physics/dynamics/Simulation.h"

#include <BulletDynamics/ConstraintSolver/btPoint2PointConstraint.h>

#include <algorithm>

namespace sandbox::physics {

struct GrabManager::Hold {
    Hold(ObjectId id, Awake& body, btRigidBody& fixed, const Vec3& hitPoint)
        : object(id), awake(body), pivot(body.centre.inverse() * hitPoint), target(hitPoint),
          point(body.rigid, fixed, toBullet(pivot), toBullet(hitPoint)), turning(body.rigid, fixed)
    {
    }

    ObjectId object;
    Awake& awake;
    Vec3 pivot;
    Vec3 target;
    btPoint2PointConstraint point;
    RowConstraint turning;
    std::optional<Quat> orientation;
    bool isCarrying = false;
    Vec3 commanded{0};
    Vec3 recentVelocity{0};
};

GrabManager::GrabManager(World& world) : m_world(world) {}

GrabManager::~GrabManager()
{
    release();
}

GrabManager::Hold& GrabManager::hold() const
{
    if (!m_hold)
        throw GrabError("nothing is held");
    return *m_hold;
}

ObjectId GrabManager::heldObject() const
{
    return m_hold ? m_hold->object : noObject;
}

Vec3 GrabManager::heldPoint() const
{
    return hold().awake.centre * hold().pivot;
}

std::pair<Vec3, Vec3> GrabManager::pivots() const
{
    return {fromBullet(hold().point.getPivotInA()), fromBullet(hold().point.getPivotInB())};
}

void GrabManager::grab(ObjectId id, const Vec3& hitPoint, Cause cause)
{
    if (!m_world.isDynamic(id))
        throw GrabError("the object has no dynamic body");
    if (!isFinite(hitPoint))
        throw GrabError("the hit point is not finite");
    release();
    const auto liesInIt = [&](const Touch& touch) {
        return touch.normal.y < -settings::steepestFooting && m_world.isDynamic(touch.other) &&
               m_world.shape(touch.other).radius < m_world.shape(id).radius;
    };
    const bool isLoaded =
        m_world.shape(id).mayBeHollow() && !m_world.isJointed(id) &&
        std::ranges::any_of(m_world.queries().surfaceTouches(id, m_world.pose(id), settings::riderGap), liesInIt);
    m_world.wake(id, cause);
    m_hold =
        std::make_unique<Hold>(id, *m_world.simulation().awakeState(id), m_world.simulation().fixedBody(), hitPoint);
    m_hold->point.setParam(BT_CONSTRAINT_ERP, 1); // steer() asks for one step's travel at a time
    m_hold->awake.handAcceleration = settings::pressingAcceleration;
    m_hold->isCarrying = isLoaded;
    if (isLoaded) // a bowl taken by its rim would tip everything out
        m_hold->orientation = m_world.pose(id).rotation;
    m_world.simulation().addConstraint(id, m_hold->turning);
    m_world.simulation().addConstraint(id, m_hold->point);
}

void GrabManager::setTarget(const Vec3& target)
{
    if (!isFinite(target))
        throw GrabError("the target is not finite");
    hold().target = target;
}

void GrabManager::setOrientation(const Quat& orientation)
{
    hold().orientation = glm::normalize(orientation);
}

void GrabManager::release()
{
    if (!m_hold)
        return;
    const std::unique_ptr<Hold> ended = std::move(m_hold);
    m_world.simulation().removeConstraint(ended->point);
    m_world.simulation().removeConstraint(ended->turning);
    ended->awake.handAcceleration = 0;
    const double speed = glm::length(ended->recentVelocity);
    if (speed < settings::throwSpeed && !ended->isCarrying)
        m_world.setVelocity(ended->object, Vec3(0), Vec3(0));
    else if (speed >= settings::throwSpeed)
        m_world.setVelocity(ended->object, ended->recentVelocity * std::min(1.0, settings::topThrowSpeed / speed),
                            ended->awake.spin());
}

void GrabManager::advance(int steps)
{
    const double step = m_world.stepLength();
    for (; steps > 0 && (m_hold || m_world.awakeCount() > 0); --steps) {
        if (!m_hold) {
            m_world.step();
            continue;
        }
        const Vec3 before = heldPoint();
        steerTurning();
        steer(steps * step);
        m_world.step();
        m_hold->recentVelocity =
            glm::mix(m_hold->recentVelocity, (heldPoint() - before) / step, step / settings::throwMemory);
    }
}

void GrabManager::steer(double secondsLeft)
{
    Hold& held = *m_hold;
    const double step = m_world.stepLength();
    const bool isHindered = held.awake.isPressed || m_world.isJointed(held.object);
    const double strength = isHindered ? settings::pressingAcceleration : settings::freeAcceleration;
    const Vec3 way = held.target - heldPoint();
    const double distance = glm::length(way);
    // Never faster than it can stop from, at the target.
    const double braking = (held.isCarrying ? settings::carryingAcceleration : strength) * settings::brakingShare;
    const double speed = std::min({distance / (held.isCarrying ? settings::carryingLag : secondsLeft),
                                   std::sqrt(2 * braking * distance), settings::topHandSpeed});
    Vec3 velocity = unitOr(way, Vec3(0)) * speed;
    if (held.isCarrying) {
        const Vec3 change = velocity - held.commanded;
        velocity = held.commanded +=
            unitOr(change, Vec3(0)) * std::min(glm::length(change), settings::carryingAcceleration * step);
    }
    held.awake.handAcceleration = strength;
    held.point.m_setting.m_impulseClamp = held.awake.rigid.getMass() * (strength + settings::gravity) * step *
                                          (held.isCarrying ? settings::carryingStrength : 1);
    held.point.setPivotB(toBullet(heldPoint() + velocity * step));
}

void GrabManager::steerTurning()
{
    Hold& held = *m_hold;
    const double step = m_world.stepLength();
    const double radius = m_world.shape(held.object).radius;
    held.turning.rows.clear();
    if (!held.orientation) {
        // Damps the swing about the held point, at a rate near the pendulum's own, whatever its size.
        const Vec3 lost = held.awake.spin() * std::min(2.0 * std::sqrt(settings::gravity / radius) * step, 0.5);
        const Vec3 arm = held.awake.centre.position - heldPoint();
        if (!m_world.isJointed(held.object))
            m_world.setVelocity(held.object, held.awake.velocity() - glm::cross(lost, arm), held.awake.spin() - lost);
        return;
    }
    const Vec3 error = rotationVector(*held.orientation * glm::conjugate(m_world.pose(held.object).rotation));
    const Vec3 spin =
        unitOr(error, Vec3(0)) * std::min(glm::length(error) / settings::handTurnTime, settings::topHandSpin);
    const double most = std::max(held.point.m_setting.m_impulseClamp,
                                 held.awake.rigid.getMass() * settings::pressingAcceleration * step) *
                        radius * 2;
    for (int axis = 0; axis < 3; ++axis)
        held.turning.rows.push_back({Vec3(0), -Mat3(1)[axis], Vec3(0), spin[axis], 0, -most, most});
}

} // namespace sandbox::physics
