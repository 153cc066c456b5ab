#include "physics/dynamics/Solver.h"

#include <algorithm>
#include <bit>

namespace sandbox::physics {
namespace {

/// When to stop iterating. What is accepted grows with the work done, so a small island converges, and a heap gets
/// there over several steps.
class Convergence {
public:
    Convergence(const Island& island, std::size_t contactCount, double step, bool isAided)
        : m_mostIterations(island.constraints.empty() ? settings::mostIterations : settings::mostJointIterations)
    {
        const auto count = static_cast<double>(contactCount);
        const auto loaded = std::ranges::count_if(
            island.contacts, [](const Contact& contact) { return contact.manifold->totalImpulse() > 0; });
        const bool isCold = static_cast<double>(loaded) < count * settings::coldShare;
        m_budget = std::max((isAided ? settings::aidedSolverBudget : settings::solverBudget) / (count + 1),
                            isCold ? settings::coldStartIterations : settings::leastIterations);

        double meanSpeed = 0;
        double thinnest = infinity;
        for (const Body* body : island.bodies) {
            meanSpeed += glm::length(body->awake->velocity()) / static_cast<double>(island.bodies.size());
            thinnest = std::min(thinnest, body->shape->wallThickness);
        }
        const double lostInTumbling =
            std::min(meanSpeed * settings::solvedShare, thinnest * settings::solvedWallShare / step);
        m_acceptable = std::max(settings::solvedSpeed, island.constraints.empty() ? lostInTumbling : 0);
    }

    bool isReached(int iterations, double change) const
    {
        const double effort = iterations / m_budget;
        return change < settings::solvedSpeed + m_acceptable * effort * effort || iterations >= m_mostIterations;
    }

private:
    int m_mostIterations;
    double m_budget;     ///< Iterations,
    double m_acceptable; ///< after which a change of so many m/s will do.
};

/// How far a body would go and turn in the step, at the solver's velocities so far.
struct Stride {
    Stride(const btSolverBody& body, double step)
        : shift(fromBullet(body.m_linearVelocity + body.m_externalForceImpulse + body.m_deltaLinearVelocity) * step),
          turn(fromBullet(body.m_angularVelocity + body.m_externalTorqueImpulse + body.m_deltaAngularVelocity) * step)
    {
    }

    Vec3 at(const Body& body, const Vec3& place) const
    {
        return body.awake ? shift + glm::cross(turn, place - body.awake->centre.position) : Vec3(0);
    }

    Vec3 shift;
    Vec3 turn;
};

} // namespace

Solver::Solver()
{
    for (btVector3* v :
         {&m_immovable.m_deltaLinearVelocity, &m_immovable.m_deltaAngularVelocity, &m_immovable.m_linearVelocity,
          &m_immovable.m_angularVelocity, &m_immovable.m_externalForceImpulse, &m_immovable.m_externalTorqueImpulse})
        v->setZero();
}

void Solver::solve(Island& island, double step, bool isAided)
{
    std::stable_partition(island.contacts.begin(), island.contacts.end(), [](const Contact& contact) {
        return contact.a->isMovedByForces() && contact.b->isMovedByForces();
    });
    m_island = &island;
    m_isAided = isAided;
    m_objects.clear();
    for (const Body* body : island.bodies)
        m_objects.push_back(&body->awake->rigid);
    btContactSolverInfo info;
    info.m_timeStep = step;
    info.m_splitImpulse = 0;
    info.m_numIterations = settings::mostJointIterations;
    solveGroup(m_objects.data(), static_cast<int>(m_objects.size()), nullptr, 0, island.constraints.data(),
               static_cast<int>(island.constraints.size()), info, nullptr, nullptr);
}

/// Bullet leaves a row's softness out of its effective mass, which makes soft springs diverge.
void Solver::convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& info)
{
    btSequentialImpulseConstraintSolver::convertJoints(constraints, count, info);
    for (int i = 0; i < m_tmpSolverNonContactConstraintPool.size(); ++i) {
        btSolverConstraint& row = m_tmpSolverNonContactConstraintPool[i];
        const double share = 1 / (1 + row.m_cfm * row.m_jacDiagABInv);
        row.m_rhs *= share;
        row.m_jacDiagABInv *= share;
        row.m_cfm *= row.m_jacDiagABInv;
        if (row.m_jacDiagABInv == 0) // nothing can move this way, and Bullet divides its residual by this
            row.m_jacDiagABInv = SIMD_EPSILON;
    }
}

btSolverBody& Solver::solverBody(const Body& body, double step)
{
    return body.awake ? m_tmpSolverBodyPool[getOrInitSolverBody(body.awake->rigid, step)] : m_immovable;
}

bool Solver::closes(const Contact& contact, double step)
{
    const auto reachOf = [](const Body& body) {
        return body.isMovedByForces() ? body.awake->solvedReach : (body.awake ? body.awake->reach : 0);
    };
    const Body& a = *contact.a;
    const Body& b = *contact.b;
    const double farthest = reachOf(a) + reachOf(b) + settings::touchingGap;
    if (contact.manifold->leastDistance() > farthest)
        return false;
    const Stride strideA(solverBody(a, step), step);
    const Stride strideB(solverBody(b, step), step);
    return std::ranges::any_of(contact.manifold->points(), [&](const Manifold::Point& point) {
        if (point.distance > farthest)
            return false;
        const Vec3 place = a.pose * point.inA;
        const Vec3 motion = strideA.at(a, place) - strideB.at(b, place);
        return point.distance + glm::dot(motion, b.pose.rotation * point.normalInB) < settings::touchingGap;
    });
}

bool Solver::admitClosing(double step)
{
    if (m_dormant.empty())
        return false;
    for (const Body* body : m_island->bodies) {
        const Stride stride(solverBody(*body, step), step);
        body->awake->solvedReach = glm::length(stride.shift) + glm::length(stride.turn) * body->shape->radius;
    }
    const auto admit = [&](const Contact& contact) {
        const bool isNeeded = closes(contact, step);
        if (isNeeded)
            m_rows.add(contact, solverBody(*contact.a, step), solverBody(*contact.b, step));
        return isNeeded;
    };
    return std::erase_if(m_dormant, admit) > 0;
}

btScalar Solver::solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int bodyCount,
                                                   btPersistentManifold** /*manifolds*/, int /*manifoldCount*/,
                                                   btTypedConstraint** constraints, int constraintCount,
                                                   const btContactSolverInfo& info, btIDebugDraw* drawer)
{
    const double step = info.m_timeStep;
    for (const Contact& contact : m_island->contacts) { // a kinematic body joins the pool here, which may move it
        solverBody(*contact.a, step);
        solverBody(*contact.b, step);
    }
    m_rows.clear(step, m_isAided);
    m_dormant.clear();
    for (const Contact& contact : m_island->contacts) {
        const Manifold& manifold = *contact.manifold;
        if (constraintCount > 0 || manifold.totalImpulse() > 0 || manifold.leastDistance() < settings::touchingGap)
            m_rows.add(contact, solverBody(*contact.a, step), solverBody(*contact.b, step));
        else
            m_dormant.push_back(contact);
    }
    admitClosing(step);

    const Convergence convergence(*m_island, m_rows.contactCount(), step, m_isAided);
    double change = infinity;
    for (int iteration = 0;; ++iteration) {
        if (constraintCount > 0) {
            const double squared = solveSingleIteration(iteration, bodies, bodyCount, nullptr, 0, constraints,
                                                        constraintCount, info, drawer);
            change = std::max(std::sqrt(squared), m_rows.relax());
        } else {
            change = m_rows.relaxWithMomentum(
                {&m_tmpSolverBodyPool[0], static_cast<std::size_t>(m_tmpSolverBodyPool.size())});
        }
        const int done = iteration + 1;
        const bool isLast = convergence.isReached(done, change);
        const bool isReview = done > 1 && std::has_single_bit(static_cast<unsigned>(done));
        const bool hasGrown = (isLast || isReview) && admitClosing(step);
        if (isLast && !hasGrown)
            break;
    }
    m_rows.storeImpulses();
    if (change >= settings::unsolvedSpeed && constraintCount == 0)
        m_rows.propagateShock(m_island->bodies);
    m_rows.depenetrate();
    return 0;
}

} // namespace sandbox::physics
