#include "physics/dynamics/ContactRows.h"

#include <algorithm>
#include <utility>

namespace sandbox::physics {
namespace {

using settings::linearSlop;

const btVector3 noDirection(0, 0, 0);
constexpr std::size_t slidingRows = 2;

template <typename Velocity, typename Row>
inline double speedAlong(const Velocity& a, const Velocity& b, const Row& row)
{
    return row.direction.dot(*a.linear - *b.linear) + row.armA.dot(*a.angular) - row.armB.dot(*b.angular);
}

template <typename Velocity, typename Row>
inline void apply(const Velocity& a, const Velocity& b, const Row& row, double impulse)
{
    *a.linear += row.direction * (impulse * a.inverseMass);
    *a.angular += row.yieldA * impulse;
    *b.linear -= row.direction * (impulse * b.inverseMass);
    *b.angular -= row.yieldB * impulse;
}

template <typename Row>
void weigh(Row& row, double inverseMass)
{
    row.yield = inverseMass * row.direction.length2() + row.armA.dot(row.yieldA) + row.armB.dot(row.yieldB);
    row.mass = row.yield > 0 ? 1 / row.yield : 0;
}

int levelOf(const Body& body)
{
    return body.isMovedByForces() ? body.awake->level : 0;
}

/// Where the load is, in the world, and the normal there.
Ray centreOfLoad(const Contact& contact)
{
    const Manifold& manifold = *contact.manifold;
    const double nearest = manifold.leastDistance();
    const bool isLoaded = manifold.totalImpulse() > 0;
    Vec3 place(0);
    Vec3 normal(0);
    double total = 0;
    for (const Manifold::Point& point : manifold.points()) {
        const bool isAboutToBear = point.distance < nearest + settings::speculativeGap;
        const double weight = isLoaded ? point.impulse : static_cast<double>(isAboutToBear);
        place += point.inA * weight;
        normal += point.normalInB * weight;
        total += weight;
    }
    return {contact.a->pose * (place / total), contact.b->pose.rotation * glm::normalize(normal)};
}

double rollingArmOf(const Contact& contact, bool isAided, double spin)
{
    const BodyShape& a = *contact.a->shape;
    const BodyShape& b = *contact.b->shape;
    const Rolling rolling = std::max(a.rolling, b.rolling);
    if (rolling == Rolling::Never || (rolling == Rolling::Free && !isAided))
        return 0;
    const double thickness = std::min(a.rollingThickness, b.rollingThickness);
    const double arm = thickness * settings::rollingArmShare;
    return rolling == Rolling::Free ? arm * std::min(spin * thickness / 2 / settings::fullBrakeSpeed, 1.0)
                                    : std::min(arm, settings::longestRollingArm);
}

} // namespace

void ContactRows::clear(double step, bool isAided)
{
    m_step = step;
    m_isAided = isAided;
    m_patches.clear();
    m_rows.clear();
    m_velocities.clear();
}

void ContactRows::add(const Contact& contact, btSolverBody& a, btSolverBody& b)
{
    const Manifold& manifold = *contact.manifold;
    const Awake* awakeA = contact.a->awake.get();
    const Awake* awakeB = contact.b->awake.get();
    Patch& patch = m_patches.emplace_back(
        Patch{contact,
              {&a.m_deltaLinearVelocity, &a.m_deltaAngularVelocity, awakeA ? awakeA->rigid.getInvMass() : 0},
              {&b.m_deltaLinearVelocity, &b.m_deltaAngularVelocity, awakeB ? awakeB->rigid.getInvMass() : 0}});
    patch.firstRow = m_rows.size();
    patch.pointCount = manifold.count;

    // The solver works on changes of velocity, so each target is what remains after the present speed.
    const btVector3 fall = a.m_externalForceImpulse - b.m_externalForceImpulse;
    const btVector3 drift = a.m_linearVelocity - b.m_linearVelocity + fall;
    const btVector3 spinA = a.m_angularVelocity + a.m_externalTorqueImpulse;
    const btVector3 spinB = b.m_angularVelocity + b.m_externalTorqueImpulse;
    const auto addRow = [&](const btVector3& direction, const btVector3& armA, const btVector3& armB,
                            double impulse) -> Row& {
        Row& row = m_rows.emplace_back(Row{direction, armA, armB,
                                           awakeA ? awakeA->rigid.getInvInertiaTensorWorld() * armA : noDirection,
                                           awakeB ? awakeB->rigid.getInvInertiaTensorWorld() * armB : noDirection});
        weigh(row, patch.a.inverseMass + patch.b.inverseMass);
        row.target = -(direction.dot(drift) + armA.dot(spinA) - armB.dot(spinB));
        row.impulse = row.earlierImpulse = impulse;
        if (impulse != 0)
            apply(patch.a, patch.b, row, impulse);
        return row;
    };
    const auto addRowAt = [&](const Vec3& place, const Vec3& direction, double impulse) -> Row& {
        const auto arm = [&](const Awake* awake) {
            return awake ? toBullet(glm::cross(place - awake->centre.position, direction)) : noDirection;
        };
        return addRow(toBullet(direction), arm(awakeA), arm(awakeB), impulse);
    };
    const auto speedBeforeFall = [&](const Row& row) { return -(row.target + row.direction.dot(fall)); };

    const auto [anchor, normal] = centreOfLoad(contact);
    patch.rise = normal.y;
    const bool mayBounce = manifold.material.restitution > 0 && !contact.a->isHeld() && !contact.b->isHeld();
    for (const Manifold::Point& point : manifold.points()) {
        const Vec3 place = contact.a->pose * point.inA;
        Row& row = addRowAt(place, contact.b->pose.rotation * point.normalInB, point.impulse);
        const double approach = -speedBeforeFall(row);
        const double closing = std::max(point.distance - linearSlop, 0.0) / m_step;
        const bool bounces = mayBounce && approach > settings::leastBounceSpeed && row.target > closing;
        row.target += bounces ? approach * manifold.material.restitution : -closing;
        row.lever = glm::distance(place, anchor);
        const double parting = -(point.distance + linearSlop / 2) * settings::depenetrationShare / m_step;
        row.pushTarget = point.distance < -linearSlop ? std::min(parting, settings::depenetrationSpeed)
                                                      : -(point.distance + linearSlop) / m_step;
    }

    const Vec3 tangent = perpendicularTo(normal);
    const std::array axes{normal, tangent, glm::cross(normal, tangent)};
    Vec2 slip(0);
    for (int i = 0; i < 2; ++i)
        slip[i] = speedBeforeFall(addRowAt(anchor, axes[i + 1], glm::dot(manifold.frictionImpulse, axes[i + 1])));
    patch.friction = glm::length(slip) < settings::stickingSpeed ? manifold.material.staticFriction
                                                                 : manifold.material.dynamicFriction;
    if ((contact.a->isHeld() && !awakeB) || (contact.b->isHeld() && !awakeA))
        patch.friction *= settings::heldFrictionShare;
    const double grip = std::min(contact.a->grip, contact.b->grip);
    patch.friction *= grip;
    patch.rollingArm = rollingArmOf(contact, m_isAided, (spinA - spinB).length()) * grip;
    for (const Vec3& axis : std::span(axes).first(patch.rollingArm > 0 ? 3 : 1))
        addRow(noDirection, toBullet(axis), toBullet(axis), glm::dot(manifold.spinImpulse, axis));
    patch.rowCount = m_rows.size() - patch.firstRow;
}

double ContactRows::relax(const Patch& patch)
{
    const std::span<Row> rows = rowsOf(patch);
    const std::span<Row> points = rows.first(patch.pointCount);
    const std::span<Row> sliding = rows.subspan(patch.pointCount, slidingRows);
    const std::span<Row> turning = rows.subspan(patch.pointCount + slidingRows);
    double load = 0;
    double grip = 0;
    for (const Row& row : points) {
        load += row.impulse;
        grip += row.impulse * row.lever;
    }
    // Copies, which the compiler can keep in registers.
    std::array velocities{*patch.a.linear, *patch.a.angular, *patch.b.linear, *patch.b.angular};
    const Velocity a{&velocities[0], &velocities[1], patch.a.inverseMass};
    const Velocity b{&velocities[2], &velocities[3], patch.b.inverseMass};
    double largest = 0;
    const auto wanted = [&](const Row& row) { return row.impulse + (row.target - speedAlong(a, b, row)) * row.mass; };
    const auto set = [&](Row& row, double impulse) {
        const double change = impulse - std::exchange(row.impulse, impulse);
        if (change != 0)
            apply(a, b, row, change);
        largest = std::max(largest, std::abs(change));
    };

    const auto isAtWork = [](const Row& row) { return row.impulse != 0; };
    if (load > 0 || std::ranges::any_of(rows.subspan(patch.pointCount), isAtWork)) {
        load = std::max(load, 0.0);
        Vec2 slide(wanted(sliding[0]), wanted(sliding[1]));
        if (const double most = load * patch.friction; glm::dot(slide, slide) > most * most)
            slide *= most / glm::length(slide);
        set(sliding[0], slide.x);
        set(sliding[1], slide.y);
        double twisting = std::max(grip, 0.0) * patch.friction; // for the first only
        for (Row& row : turning) {
            const double most = load * patch.rollingArm + std::exchange(twisting, 0);
            const double spin = row.armA.dot(*a.angular - *b.angular);
            const double impulse = std::clamp(row.impulse + (row.target - spin) * row.mass, -most, most);
            const double change = impulse - std::exchange(row.impulse, impulse);
            *a.angular += row.yieldA * change;
            *b.angular -= row.yieldB * change;
        }
    }
    for (Row& row : points)
        set(row, std::max(wanted(row), 0.0));
    *patch.a.linear = velocities[0];
    *patch.a.angular = velocities[1];
    *patch.b.linear = velocities[2];
    *patch.b.angular = velocities[3];
    return largest * (a.inverseMass + b.inverseMass);
}

double ContactRows::relax()
{
    double largest = 0;
    for (const Patch& patch : m_patches)
        largest = std::max(largest, relax(patch));
    return largest;
}

double ContactRows::relaxWithMomentum(std::span<btSolverBody> bodies)
{
    carryOn(bodies);
    double largest = 0;
    for (std::size_t i = m_patches.size(); i-- > 0;)
        largest = std::max(largest, relax(m_patches[i]));
    return std::max(largest, relax());
}

void ContactRows::carryOn(std::span<btSolverBody> bodies)
{
    double agreement = 0; // of the last iteration's changes with the way that the impulses are going
    double residual = 0;
    for (const Row& row : m_rows) {
        const double change = row.impulse - row.earlierImpulse;
        agreement += change * (row.momentum + change) * row.yield;
        residual += change * change * row.yield;
    }
    constexpr double runaway = 4; // times the least residual; friction is not convex, so that can happen
    const bool restarts = m_velocities.empty() || agreement < 0 || residual > m_leastResidual * runaway;
    m_run = restarts ? 0 : m_run + 1;
    m_leastResidual = restarts ? infinity : std::min(m_leastResidual, residual);
    const double share = m_run / (m_run + 3.0);
    const auto advance = [&](auto& value, auto& earlier, auto& momentum) {
        momentum = (momentum + value - earlier) * share;
        value += momentum;
        earlier = value;
    };
    for (Row& row : m_rows)
        advance(row.impulse, row.earlierImpulse, row.momentum);
    // Velocities are linear in the impulses, so they can be carried on by themselves.
    m_velocities.resize(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        advance(bodies[i].m_deltaLinearVelocity, m_velocities[i].linear, m_velocities[i].linearMomentum);
        advance(bodies[i].m_deltaAngularVelocity, m_velocities[i].angular, m_velocities[i].angularMomentum);
    }
}

void ContactRows::storeImpulses() const
{
    for (const Patch& patch : m_patches) {
        const auto& [a, b, manifold] = patch.contact;
        const Row* row = &m_rows[patch.firstRow];
        for (Manifold::Point& point : manifold->points())
            point.impulse = row++->impulse;
        manifold->frictionImpulse = manifold->spinImpulse = Vec3(0);
        for (std::size_t i = 0; i < patch.rowCount - patch.pointCount; ++i, ++row) {
            if (i < slidingRows)
                manifold->frictionImpulse += fromBullet(row->direction * row->impulse);
            else
                manifold->spinImpulse += fromBullet(row->armA * row->impulse);
        }
        for (const Body* body : {a, b})
            if (body->awake && manifold->totalImpulse() > 0)
                body->awake->isPressed = true;
    }
}

void ContactRows::findLevels(std::span<Body* const> bodies)
{
    constexpr int unsupported = std::numeric_limits<int>::max() - 1;
    for (const Body* body : bodies)
        body->awake->level = unsupported;
    for (bool changed = true; std::exchange(changed, false);) {
        for (const Patch& patch : m_patches) {
            const auto& [a, b, manifold] = patch.contact;
            const Body& upper = patch.rise > 0 ? *a : *b;
            const int level = levelOf(patch.rise > 0 ? *b : *a) + 1;
            if (std::abs(patch.rise) > settings::supportSlope && level < levelOf(upper) &&
                manifold->totalImpulse() > 0) {
                upper.awake->level = level;
                changed = true;
            }
        }
    }
    m_order.clear();
    for (const Patch& patch : m_patches)
        m_order.emplace_back(std::max(levelOf(*patch.contact.a), levelOf(*patch.contact.b)), m_order.size());
    std::ranges::sort(m_order);
}

int ContactRows::extraRounds() const
{
    return m_patches.size() > settings::largeIsland ? settings::extraRoundsInLargeIsland : settings::extraRounds;
}

void ContactRows::propagateShock(std::span<Body* const> bodies)
{
    findLevels(bodies);
    for (Patch& patch : m_patches) {
        const int climb = levelOf(*patch.contact.a) - levelOf(*patch.contact.b);
        Velocity& lower = climb > 0 ? patch.b : patch.a;
        if (climb * patch.rise <= 0 || lower.inverseMass == 0)
            continue;
        lower.inverseMass = 0;
        for (Row& row : rowsOf(patch)) {
            (climb > 0 ? row.yieldB : row.yieldA).setZero();
            weigh(row, patch.a.inverseMass + patch.b.inverseMass);
        }
    }
    for (auto first = m_order.begin(); first != m_order.end();) {
        const auto last =
            std::find_if(first, m_order.end(), [&](const auto& entry) { return entry.first != first->first; });
        for (int round = 0; round < extraRounds(); ++round)
            for (const auto& entry : std::span(first, last))
                relax(m_patches[entry.second]);
        first = last;
    }
}

void ContactRows::depenetrate()
{
    if (std::ranges::none_of(m_rows, [](const Row& row) { return row.pushTarget > 0; }))
        return;
    btVector3 unmoved = noDirection;
    const auto pushOf = [&](const Body& body, const Velocity& velocity) {
        return body.awake ? Velocity{&body.awake->push, &body.awake->turn, velocity.inverseMass}
                          : Velocity{&unmoved, &unmoved, 0};
    };
    for (int round = 0; round < extraRounds(); ++round) {
        for (const Patch& patch : m_patches) {
            const Velocity a = pushOf(*patch.contact.a, patch.a);
            const Velocity b = pushOf(*patch.contact.b, patch.b);
            for (Row& row : rowsOf(patch).first(patch.pointCount)) {
                const double impulse =
                    std::max(row.pushImpulse + (row.pushTarget - speedAlong(a, b, row)) * row.mass, 0.0);
                if (impulse != row.pushImpulse)
                    apply(a, b, row, impulse - row.pushImpulse);
                row.pushImpulse = impulse;
            }
        }
    }
}

} // namespace sandbox::physics
