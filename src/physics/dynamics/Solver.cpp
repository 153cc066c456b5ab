#include "physics/dynamics/Solver.h"

#include <algorithm>
#include <utility>

namespace sandbox::physics {
namespace {

constexpr double skin = 5e-5;         // m: bodies land this far apart, and may overlap by as much
constexpr double settledSpeed = 2e-5; // m/s: an iteration that changes no velocity by more ends the solve
constexpr double partingSpeed = 0.5;  // m/s at most, for overlaps
constexpr double leastBounceSpeed = 0.4;
constexpr double stickingSpeed = 0.01;
const btVector3 noDirection(0, 0, 0);

template <typename Velocity, typename Row>
inline double speedAlong(const Velocity& a, const Velocity& b, const btVector3& direction, const Row& row)
{
    return direction.dot(*a.linear - *b.linear) + row.armA.dot(*a.angular) - row.armB.dot(*b.angular);
}

template <typename Velocity, typename Row>
inline void apply(const Velocity& a, const Velocity& b, const btVector3& direction, const Row& row, double impulse)
{
    *a.linear += direction * (impulse * a.inverseMass);
    *a.angular += row.yieldA * impulse;
    *b.linear -= direction * (impulse * b.inverseMass);
    *b.angular -= row.yieldB * impulse;
}

int levelOf(const Body& body)
{
    return body.isMovedByForces() ? body.awake->level : 0;
}

bool isHeld(const Body& body)
{
    return body.awake && body.awake->handAcceleration > 0;
}

} // namespace

Solver::Solver()
{
    for (btVector3* v :
         {&m_immovable.m_deltaLinearVelocity, &m_immovable.m_deltaAngularVelocity, &m_immovable.m_linearVelocity,
          &m_immovable.m_angularVelocity, &m_immovable.m_externalForceImpulse, &m_immovable.m_externalTorqueImpulse})
        v->setZero();
}

void Solver::solve(Island& island, double step, Purpose purpose)
{
    std::stable_partition(island.contacts.begin(), island.contacts.end(), [](const Contact& contact) {
        return contact.a->isMovedByForces() && contact.b->isMovedByForces();
    });
    m_island = &island;
    m_step = step;
    m_purpose = purpose;
    m_objects.clear();
    for (const Body* body : island.bodies)
        m_objects.push_back(&body->awake->rigid);
    btContactSolverInfo info;
    info.m_timeStep = m_step;
    info.m_splitImpulse = 0;
    // A small island can afford to converge. A heap gets there over several steps, as impulses carry over.
    info.m_numIterations = std::clamp(30000 / static_cast<int>(island.contacts.size() + 1), 8, 100);
    // A heap that has just woken has no impulses to start from, and would sag until they have built up.
    const auto cold = std::ranges::count_if(
        island.contacts, [](const Contact& contact) { return contact.manifold->totalImpulse() == 0; });
    if (cold > 20 && cold * 20 > std::ssize(island.contacts) * 19)
        info.m_numIterations = std::max(info.m_numIterations, 300);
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

btSolverBody& Solver::solverBody(const Body& body)
{
    return body.awake ? m_tmpSolverBodyPool[getOrInitSolverBody(body.awake->rigid, m_step)] : m_immovable;
}

void Solver::prepare(const Contact& contact, Patch& patch)
{
    const Body& a = *contact.a;
    const Body& b = *contact.b;
    const Manifold& manifold = *contact.manifold;
    btSolverBody& sa = solverBody(a);
    btSolverBody& sb = solverBody(b);
    patch.a = {&sa.m_deltaLinearVelocity, &sa.m_deltaAngularVelocity, a.awake ? a.awake->rigid.getInvMass() : 0};
    patch.b = {&sb.m_deltaLinearVelocity, &sb.m_deltaAngularVelocity, b.awake ? b.awake->rigid.getInvMass() : 0};
    const Vec3 normal = b.pose.rotation * manifold.normalInB;
    const Vec3 tangent = perpendicularTo(normal);
    patch.axes = {toBullet(normal), toBullet(tangent), toBullet(glm::cross(normal, tangent))};

    // The solver works on changes of velocity, so each target is what remains after the present speed.
    const btVector3 drift =
        sa.m_linearVelocity + sa.m_externalForceImpulse - sb.m_linearVelocity - sb.m_externalForceImpulse;
    const btVector3 spinA = sa.m_angularVelocity + sa.m_externalTorqueImpulse;
    const btVector3 spinB = sb.m_angularVelocity + sb.m_externalTorqueImpulse;
    const auto makeRow = [&](const btVector3& direction, const btVector3& armA, const btVector3& armB, double impulse) {
        Row row{armA, armB, a.awake ? a.awake->rigid.getInvInertiaTensorWorld() * armA : noDirection,
                b.awake ? b.awake->rigid.getInvInertiaTensorWorld() * armB : noDirection};
        const double yield = (patch.a.inverseMass + patch.b.inverseMass) * direction.length2() + armA.dot(row.yieldA) +
                             armB.dot(row.yieldB);
        row.mass = yield > 0 ? 1 / yield : 0;
        row.target = -(direction.dot(drift) + armA.dot(spinA) - armB.dot(spinB));
        row.impulse = impulse;
        apply(patch.a, patch.b, direction, row, impulse);
        return row;
    };
    const auto rowAt = [&](const Vec3& place, const btVector3& direction, double impulse) {
        const auto arm = [&](const Body& body) {
            return body.awake ? toBullet(place - body.awake->centre.position).cross(direction) : noDirection;
        };
        return makeRow(direction, arm(a), arm(b), impulse);
    };

    // Friction acts where the load is.
    std::array<Vec3, 4> places{};
    Vec3 anchor(0);
    double weights = 0;
    const double nearest = manifold.leastDistance();
    for (std::size_t i = 0; i < manifold.count; ++i) {
        const Manifold::Point& point = manifold.slots[i];
        const double weight = point.impulse + (point.distance < nearest + 10 * skin ? 1e-12 : 0);
        places[i] = a.pose * point.inA;
        anchor += (places[i] - places[0]) * weight;
        weights += weight;
    }
    anchor = places[0] + anchor / weights;

    patch.firstPoint = m_points.size();
    patch.pointCount = manifold.count;
    const double fall = patch.axes[0].dot(sa.m_externalForceImpulse - sb.m_externalForceImpulse);
    for (std::size_t i = 0; i < manifold.count; ++i) {
        const Manifold::Point& point = manifold.slots[i];
        Row row = rowAt(places[i], patch.axes[0], point.impulse);
        const double approach = row.target + fall;
        const double closing = std::max(point.distance - skin, 0.0) / m_step;
        const bool bounces = manifold.material.restitution > 0 && approach > leastBounceSpeed && row.target > closing &&
                             !isHeld(a) && !isHeld(b);
        row.target += bounces ? approach * manifold.material.restitution : -closing;
        const double push = point.distance < -skin ? std::min(-(point.distance + skin / 2) * 0.3 / m_step, partingSpeed)
                                                   : -(point.distance + skin) / m_step;
        m_points.push_back({row, glm::distance(places[i], anchor), push, 0});
    }

    for (std::size_t i = 0; i < 2; ++i)
        patch.slide[i] = rowAt(anchor, patch.axes[i + 1], toBullet(manifold.frictionImpulse).dot(patch.axes[i + 1]));
    const btVector3 slip = patch.axes[1] * patch.slide[0].target + patch.axes[2] * patch.slide[1].target +
                           (drift - sa.m_linearVelocity + sb.m_linearVelocity) - patch.axes[0] * fall;
    patch.friction = slip.length2() < stickingSpeed * stickingSpeed ? manifold.material.staticFriction
                                                                    : manifold.material.dynamicFriction;
    if ((isHeld(a) && !b.awake) || (isHeld(b) && !a.awake))
        patch.friction *= 0.2; // a prop in the hand glides along walls and floors

    // Nothing real rolls for ever, and arranging has to end.
    patch.rollingLever = 0;
    for (const Body* body : {&a, &b})
        if (m_purpose == Purpose::Arrange && body->awake && !body->shape->isBoxy)
            patch.rollingLever = std::min(patch.rollingLever > 0 ? patch.rollingLever : infinity,
                                          shortest(body->shape->bounds.size()) * 0.02);
    patch.spinCount = patch.rollingLever > 0 ? 3 : 1;
    for (std::size_t i = 0; i < patch.spinCount; ++i)
        patch.spin[i] =
            makeRow(noDirection, patch.axes[i], patch.axes[i], toBullet(manifold.spinImpulse).dot(patch.axes[i]));
}

/// Returns the largest change of speed that it made.
double Solver::relax(Patch& patch)
{
    const std::span<Point> points(&m_points[patch.firstPoint], patch.pointCount);
    double load = 0;
    double grip = 0;
    for (const Point& point : points) {
        load += point.row.impulse;
        grip += point.row.impulse * point.lever;
    }
    double change = 0;
    const auto wanted = [&](const btVector3& direction, const Row& row) {
        return row.impulse + (row.target - speedAlong(patch.a, patch.b, direction, row)) * row.mass;
    };
    const auto set = [&](const btVector3& direction, Row& row, double impulse) {
        if (impulse == row.impulse)
            return;
        apply(patch.a, patch.b, direction, row, impulse - row.impulse);
        change = std::max(change, std::abs(impulse - row.impulse) * direction.length2());
        row.impulse = impulse;
    };

    if (load > 0 || patch.slide[0].impulse != 0 || patch.slide[1].impulse != 0) {
        Vec2 slide(wanted(patch.axes[1], patch.slide[0]), wanted(patch.axes[2], patch.slide[1]));
        if (const double most = load * patch.friction; glm::dot(slide, slide) > most * most)
            slide *= most / glm::length(slide);
        set(patch.axes[1], patch.slide[0], slide.x);
        set(patch.axes[2], patch.slide[1], slide.y);
        for (std::size_t i = 0; i < patch.spinCount; ++i) {
            const double most = load * patch.rollingLever + (i == 0 ? grip * patch.friction : 0);
            set(noDirection, patch.spin[i], std::clamp(wanted(noDirection, patch.spin[i]), -most, most));
        }
    }
    for (Point& point : points)
        set(patch.axes[0], point.row, std::max(wanted(patch.axes[0], point.row), 0.0));
    return change * (patch.a.inverseMass + patch.b.inverseMass);
}

void Solver::findLevels()
{
    constexpr int unsupported = std::numeric_limits<int>::max() - 1;
    for (const Body* body : m_island->bodies)
        body->awake->level = unsupported;
    m_order.clear();
    for (std::size_t i = 0; i < m_patches.size(); ++i)
        m_order.emplace_back(0, i);
    for (bool changed = true; std::exchange(changed, false);) {
        for (std::size_t i = 0; i < m_patches.size(); ++i) {
            const auto& [a, b, manifold] = m_island->contacts[i];
            const double rise = m_patches[i].axes[0].y();
            const Body& upper = rise > 0 ? *a : *b;
            const int level = levelOf(rise > 0 ? *b : *a) + 1;
            if (std::abs(rise) > 0.3 && manifold->totalImpulse() > 0 && level < levelOf(upper)) {
                upper.awake->level = level;
                changed = true;
            }
        }
    }
    for (auto& [level, index] : m_order)
        level = std::max(levelOf(*m_island->contacts[index].a), levelOf(*m_island->contacts[index].b));
    std::ranges::sort(m_order);
}

/// What the iterations left unsolved would make a tall stack sway and a heap creep. One more pass, from the bottom
/// up, takes each body's supports as immovable. Its impulses are not kept, so weight still bears down as it should.
void Solver::firmUp()
{
    findLevels();
    for (std::size_t i = 0; i < m_patches.size(); ++i) {
        const int rise = levelOf(*m_island->contacts[i].a) - levelOf(*m_island->contacts[i].b);
        Patch& patch = m_patches[i];
        if (rise * patch.axes[0].y() <= 0 || (rise > 0 ? patch.b : patch.a).inverseMass == 0)
            continue;
        (rise > 0 ? patch.b : patch.a).inverseMass = 0;
        const auto stiffen = [&](Row& row, double linear) {
            (rise > 0 ? row.yieldB : row.yieldA).setZero();
            const double yield = linear + row.armA.dot(row.yieldA) + row.armB.dot(row.yieldB);
            row.mass = yield > 0 ? 1 / yield : 0;
        };
        const double inverseMass = patch.a.inverseMass + patch.b.inverseMass;
        for (Point& point : std::span(&m_points[patch.firstPoint], patch.pointCount))
            stiffen(point.row, inverseMass);
        for (Row& row : patch.slide)
            stiffen(row, inverseMass);
        for (Row& row : std::span(patch.spin).first(patch.spinCount))
            stiffen(row, 0);
    }
    const int rounds = m_patches.size() > 200 ? 3 : 8;
    for (auto first = m_order.begin(); first != m_order.end();) {
        const auto last =
            std::find_if(first, m_order.end(), [&](const auto& entry) { return entry.first != first->first; });
        for (int round = 0; round < rounds; ++round)
            for (const auto& entry : std::span(first, last))
                relax(m_patches[entry.second]);
        first = last;
    }
}

void Solver::partOverlaps()
{
    if (std::ranges::none_of(m_points, [](const Point& point) { return point.pushTarget > 0; }))
        return;
    btVector3 unmoved = noDirection;
    const auto pushOf = [&](const Body& body, const Velocity& velocity) {
        return body.awake ? Velocity{&body.awake->push, &body.awake->turn, velocity.inverseMass}
                          : Velocity{&unmoved, &unmoved, 0};
    };
    const int rounds = m_patches.size() > 200 ? 2 : 8;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < m_patches.size(); ++i) {
            const Patch& patch = m_patches[i];
            const Velocity a = pushOf(*m_island->contacts[i].a, patch.a);
            const Velocity b = pushOf(*m_island->contacts[i].b, patch.b);
            for (Point& point : std::span(&m_points[patch.firstPoint], patch.pointCount)) {
                const double shortfall = point.pushTarget - speedAlong(a, b, patch.axes[0], point.row);
                const double impulse = std::max(point.pushImpulse + shortfall * point.row.mass, 0.0);
                if (impulse != point.pushImpulse)
                    apply(a, b, patch.axes[0], point.row, impulse - point.pushImpulse);
                point.pushImpulse = impulse;
            }
        }
    }
}

void Solver::storeImpulses()
{
    for (std::size_t i = 0; i < m_patches.size(); ++i) {
        const Patch& patch = m_patches[i];
        const auto& [a, b, manifold] = m_island->contacts[i];
        for (std::size_t point = 0; point < patch.pointCount; ++point)
            manifold->slots[point].impulse = m_points[patch.firstPoint + point].row.impulse;
        manifold->frictionImpulse =
            fromBullet(patch.axes[1] * patch.slide[0].impulse + patch.axes[2] * patch.slide[1].impulse);
        manifold->spinImpulse = Vec3(0);
        for (std::size_t axis = 0; axis < patch.spinCount; ++axis)
            manifold->spinImpulse += fromBullet(patch.axes[axis] * patch.spin[axis].impulse);
        for (const Body* body : {a, b})
            if (body->awake && manifold->totalImpulse() > 0)
                body->awake->isPressed = true;
    }
}

btScalar Solver::solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int bodyCount,
                                                   btPersistentManifold** /*manifolds*/, int /*manifoldCount*/,
                                                   btTypedConstraint** constraints, int constraintCount,
                                                   const btContactSolverInfo& info, btIDebugDraw* drawer)
{
    for (const Contact& contact : m_island->contacts) { // a kinematic body joins the pool here, which may move it
        solverBody(*contact.a);
        solverBody(*contact.b);
    }
    m_points.clear();
    m_patches.resize(m_island->contacts.size());
    for (std::size_t i = 0; i < m_patches.size(); ++i)
        prepare(m_island->contacts[i], m_patches[i]);
    double change = infinity;
    for (int iteration = 0; iteration < info.m_numIterations && (change >= settledSpeed || iteration < 2);
         ++iteration) {
        change = constraintCount == 0 ? 0
                                      : std::sqrt(solveSingleIteration(iteration, bodies, bodyCount, nullptr, 0,
                                                                       constraints, constraintCount, info, drawer));
        for (Patch& patch : m_patches)
            change = std::max(change, relax(patch));
    }
    storeImpulses();
    if (change >= settledSpeed && constraintCount == 0 && m_purpose == Purpose::Arrange)
        firmUp();
    partOverlaps();
    return 0;
}

} // namespace sandbox::physics
