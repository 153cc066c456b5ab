// One step of a world: find contacts, wake what they disturb, solve each island, move, and park what has stopped.

#include "physics/DisjointSets.h"
#include "physics/World.h"
#include "physics/dynamics/ContactGraph.h"
#include "physics/dynamics/RowConstraint.h"
#include "physics/dynamics/Solver.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace sandbox::physics {
namespace {

constexpr double unnoticed = 0.3; // of an object's tolerance: a shift below this is no move at all

/// On all cores, if there are enough items. No item's result may depend on another's, so that sharing changes none.
template <typename T, typename Work>
void shareOut(std::span<T> items, const Work& work)
{
    const auto run = [&](const tbb::blocked_range<std::size_t>& range) {
        for (T& item : items.subspan(range.begin(), range.size()))
            work(item);
    };
    const tbb::blocked_range<std::size_t> all(0, items.size(), 32);
    all.is_divisible() ? tbb::parallel_for(all, run) : run(all);
}

} // namespace

void World::step()
{
    for (Body* body : m_awake)
        prepare(*body, false);
    findContacts();
    const std::span<Island> islands = buildIslands();
    solve(islands);
    for (Body* body : m_awake)
        move(*body);
    holdBackUnsettled();
    std::vector<std::pair<ObjectId, Cause>> unsupported;
    for (const Island& island : islands)
        finishIsland(island, unsupported);
    std::erase_if(m_awake, [](const Body* body) { return !body->awake; });
    for (const auto& [id, cause] : unsupported)
        wake(id, cause);
}

void World::prepare(Body& body, bool isNew)
{
    Awake& awake = *body.awake;
    const double step = m_options.step;
    const bool arranging = m_options.purpose == Purpose::Arrange;
    // A contact is a plane, which says little about a body that turns far in one step.
    const double mostSpin = (arranging ? 0.15 : 0.5) / step;
    const double mostSpeed = arranging ? 60 : 1e4;
    const auto limited = [&](const Vec3& v, double most, double drag) {
        return v * std::min(1 / (1 + drag * step), most / std::max(glm::length(v), 1e-30));
    };
    const Vec3 velocity = limited(awake.velocity(), mostSpeed, m_drag);
    const Vec3 spin = limited(awake.spin(), mostSpin, arranging ? m_drag + 0.2 : 0);
    setVelocity(body.id, velocity, spin);
    awake.rigid.clearForces();
    if (body.isMovedByForces())
        awake.rigid.applyCentralForce({0, -gravity * awake.gravityFactor * awake.rigid.getMass(), 0});
    const double acceleration = gravity * std::abs(awake.gravityFactor) + awake.handAcceleration * 2;
    awake.reach = (glm::length(velocity) + glm::length(spin) * body.shape->radius + acceleration * step) * step;
    awake.isPressed = awake.isHeldBack = false;
    m_graph->track(body, isNew);
}

/// A light thing set down on a table leaves the table, and so its place in the file, exactly as it was.
bool World::disturbs(Pair& pair, const Body& mover, const Body& parked) const
{
    const Awake& awake = *mover.awake;
    double approach = -infinity;
    double load = 0;
    for (const Manifold& manifold : pair.manifolds) {
        const Vec3 toward = pair.b->pose.rotation * manifold.normalInB * (&mover == pair.a ? -1.0 : 1.0);
        load += manifold.totalImpulse();
        for (const Manifold::Point& point : manifold.points()) {
            const Vec3 arm = pair.a->pose * point.inA - awake.centre.position;
            const double speed = glm::dot(awake.velocity() + glm::cross(awake.spin(), arm), toward);
            if (point.distance < speed * m_options.step + 1e-4)
                approach = std::max(approach, speed);
        }
    }
    if (m_options.purpose == Purpose::Simulate)
        return approach > -infinity;
    constexpr double noticeableKick = 0.05; // m/s
    constexpr double noticeableLoad = 0.2;  // of the parked body's weight
    constexpr int stepsOfLoad = 6;          // so that a small knock does not count as leaning
    if (!m_options.leaningWakes || (pair.wasResting && awake.handAcceleration == 0)) // it came to rest under this load
        load = 0;
    const double moverMass = mover.shape->mass > 0 ? mover.shape->mass : 1e9;
    const double realLoad = load * awake.rigid.getInvMass() * moverMass / m_options.step;
    pair.loadedSteps = realLoad > parked.shape->mass * gravity * noticeableLoad ? pair.loadedSteps + 1 : 0;
    return approach * moverMass / (moverMass + parked.shape->mass) > noticeableKick || pair.loadedSteps >= stepsOfLoad;
}

void World::updatePairs(std::span<const std::unique_ptr<Pair>> pairs)
{
    for (const auto& pair : pairs) {
        shapeOf(*pair->a);
        shapeOf(*pair->b);
    }
    shareOut(pairs, [this](const std::unique_ptr<Pair>& pair) { pair->update(m_options.step); });
}

void World::solve(std::span<Island> islands)
{
    const auto solveOne = [this](Island& island) {
        thread_local Solver solver;
        if (island.bodies.front()->isMovedByForces())
            solver.solve(island, m_options.step, m_options.purpose);
    };
    // Bullet writes to a kinematic body, and one can touch several islands.
    if (std::ranges::all_of(m_awake, &Body::isMovedByForces))
        shareOut(islands, solveOne);
    else
        std::ranges::for_each(islands, solveOne);
}

void World::findContacts()
{
    m_graph->dropStalePairs();
    for (std::size_t i = 0, updated = 0; i < m_graph->pairs().size(); ++i) {
        if (i == updated) // waking a body appends its pairs
            updatePairs(std::span(m_graph->pairs()).subspan(std::exchange(updated, m_graph->pairs().size())));
        Pair& pair = *m_graph->pairs()[i];
        const bool wereBothAwake = std::exchange(pair.areBothAwake, pair.a->awake && pair.b->awake);
        if (pair.manifolds.empty() || pair.areBothAwake)
            continue;
        const Body& mover = pair.a->awake ? *pair.a : *pair.b;
        Body& parked = pair.a->awake ? *pair.b : *pair.a;
        if (wereBothAwake) { // the other has just come to rest, perhaps leaning on this one
            pair.wasResting = std::ranges::any_of(pair.manifolds,
                                                  [](const Manifold& manifold) { return manifold.totalImpulse() > 0; });
            const bool isOnTop =
                (pair.b->pose.rotation * pair.manifolds[0].normalInB).y * (&mover == pair.a ? 1 : -1) > 0.3;
            if (pair.wasResting && !isOnTop && !mover.awake->bearingAt)
                mover.awake->bearingAt = mover.pose;
        }
        if (isDynamic(parked.id) && disturbs(pair, mover, parked) && mayBeDisturbed(parked))
            wake(parked.id, mover.awake->cause);
    }
}

void World::addJoint(const PlacedJoint& joint, Island& island)
{
    std::array<btRigidBody*, 2> bodies{};
    std::array<Pose, 2> frames;
    for (std::size_t i = 0; i < 2; ++i) {
        const auto& [object, frame] = joint.ends[i];
        const bool isAwake = object != noObject && bodyOf(object).awake;
        bodies[i] = isAwake ? &bodyOf(object).awake->rigid : m_fixedBody.get();
        frames[i] = object == noObject ? frame : pose(object) * frame;
    }
    RowConstraint& rows = *m_jointRows.emplace_back(std::make_unique<RowConstraint>(*bodies[0], *bodies[1]));
    rows.addJoint(*joint.joint, frames[0], frames[1], m_options.step, m_options.purpose == Purpose::Simulate);
    island.constraints.push_back(&rows);
}

std::span<Island> World::buildIslands()
{
    DisjointSets sets(awakeCount());
    for (int i = 0; i < std::ssize(m_awake); ++i)
        m_awake[i]->awake->island = i;
    const auto join = [&](const Body& a, const Body& b) {
        if (a.isMovedByForces() && b.isMovedByForces())
            sets.join(a.awake->island, b.awake->island);
    };
    for (const auto& pair : m_graph->pairs())
        if (!pair->manifolds.empty())
            join(*pair->a, *pair->b);
    std::vector<int> active;
    for (const Body* body : m_awake)
        if (body->isMovedByForces())
            active.insert(active.end(), body->joints.begin(), body->joints.end());
    sortUnique(active);
    const auto endOf = [&](int joint, int end) -> const Body& { return bodyOf(joints()[joint].ends[end].object); };
    for (const int joint : active)
        join(endOf(joint, 0), endOf(joint, 1));

    std::size_t count = 0;
    for (int i = 0; i < std::ssize(m_awake); ++i) {
        Awake& awake = *m_awake[i]->awake;
        if (sets.find(i) == i) {
            m_islands.resize(std::max(m_islands.size(), count + 1));
            m_islands[count].bodies.clear();
            m_islands[count].contacts.clear();
            m_islands[count].constraints.clear();
            awake.island = static_cast<int>(count++);
        } else {
            awake.island = m_awake[sets.find(i)]->awake->island;
        }
        m_islands[awake.island].bodies.push_back(m_awake[i]);
    }
    const auto islandOf = [&](const Body& a, const Body& b) -> Island& {
        return m_islands[(a.isMovedByForces() ? a : b).awake->island];
    };
    for (const auto& [object, constraint] : m_constraints)
        m_islands[bodyOf(object).awake->island].constraints.push_back(constraint);
    m_jointRows.clear();
    for (const int joint : active)
        addJoint(joints()[joint], islandOf(endOf(joint, 0), endOf(joint, 1)));
    for (const auto& pair : m_graph->pairs())
        if (pair->a->isMovedByForces() || pair->b->isMovedByForces())
            for (Manifold& manifold : pair->manifolds)
                islandOf(*pair->a, *pair->b).contacts.push_back({pair->a, pair->b, &manifold});
    return {m_islands.data(), count};
}

double World::depthInParked(const Body& body, const Pose& pose)
{
    double depth = 0;
    for (const Touch& touch : touches(body.id, pose, 0, [this](ObjectId other) { return isParked(other); }))
        depth = std::max(depth, -touch.distance);
    return depth;
}

void World::move(Body& body)
{
    Awake& awake = *body.awake;
    const double step = m_options.step;
    const double radius = body.shape->radius;
    const Vec3 shift = (awake.velocity() + fromBullet(awake.push)) * step;
    const Vec3 turn = (awake.spin() + fromBullet(awake.turn)) * step;
    awake.push.setZero();
    awake.turn.setZero();
    // A body that was struck in this step has looked for contacts only as far as its old speed reached.
    const double safe = awake.reach + 1e-3 + shortest(body.shape->bounds.size()) * 0.2;
    const double wanted = glm::length(shift) + glm::length(turn) * radius;
    if (!std::isfinite(wanted)) { // contradictory joints or masses; better still than lost
        setVelocity(body.id, Vec3(0), Vec3(0));
        return;
    }
    constexpr double widestTurn = 0.5;
    double share = std::min({1.0, safe / std::max(wanted, 1e-30), widestTurn / std::max(glm::length(turn), 1e-30)});
    // A hard hit is solved at a few points of the shape, and the spin that it gives can swing others through a wall.
    if (const double thickness = shortest(body.shape->bounds.size()); awake.isPressed && wanted > thickness * 0.2) {
        const auto depthAfter = [&](double part) {
            return depthInParked(body, awake.centreAfter(shift * part, turn * part) * awake.objectInCentre);
        };
        const double allowed = std::max(thickness * 0.03, 2e-4);
        for (int halving = 0; halving < 6 && depthAfter(share) > allowed && depthAfter(0) <= allowed * 2; ++halving)
            share /= 2;
    }
    body.pose = awake.advance(shift * share, turn * share);
    noteMoved(body);

    const double stillness = m_options.purpose == Purpose::Arrange ? 0.1 : 0.01;
    awake.stillFor += step;
    if (awake.handAcceleration > 0 || travelSince(body.id, awake.stillAt) > body.object->tolerance() * stillness) {
        awake.stillAt = body.pose;
        awake.stillFor = 0;
    }
}

/// A heap comes to rest from the bottom up, so that one restless prop on top does not keep all of it awake.
void World::holdBackUnsettled()
{
    constexpr double calmSpeed = 5; // tolerances in a second
    for (const auto& pair : m_graph->pairs()) {
        if (!pair->a->awake || !pair->b->awake)
            continue;
        for (const Manifold& manifold : pair->manifolds) {
            if (manifold.totalImpulse() == 0)
                continue;
            const double rise = (pair->b->pose.rotation * manifold.normalInB).y;
            for (const auto& [body, other, isOnIt] :
                 {std::tuple(pair->a, pair->b, rise > 0.3), {pair->b, pair->a, rise < -0.3}})
                if (isOnIt || other->awake->handAcceleration > 0 ||
                    glm::length(other->awake->velocity()) > calmSpeed * other->object->tolerance())
                    body->awake->isHeldBack = true;
        }
    }
}

void World::finishIsland(const Island& island, std::vector<std::pair<ObjectId, Cause>>& unsupported)
{
    const bool arranging = m_options.purpose == Purpose::Arrange;
    const double restAfter = arranging ? 0.2 : 0.5; // s
    const double abyss = m_placed.bounds().min.y - std::max(20.0, m_placed.bounds().size().y);
    Cause cause = 0;
    bool atRest = true;
    for (const Body* body : island.bodies) {
        cause = std::max(cause, body->awake->cause);
        // In a simulation, a parked body would not notice a kinematic partner that starts to pull.
        atRest = atRest && body->awake->stillFor >= restAfter &&
                 (arranging || (body->joints.empty() && body->isMovedByForces()));
    }
    for (Body* body : island.bodies) {
        Awake& awake = *body->awake;
        awake.cause = cause;
        const auto isAwayFrom = [&](const Pose& pose) {
            return travelSince(body->id, pose) > body->object->tolerance() * unnoticed;
        };
        if (awake.bearingAt && isAwayFrom(*awake.bearingAt))
            for (const ObjectId rider : riders(body->id, *std::exchange(awake.bearingAt, {})))
                unsupported.emplace_back(rider, cause);
        if (arranging && awake.centre.position.y + body->shape->radius < abyss && awake.handAcceleration == 0) {
            m_lost.push_back(body->id);
            park(*body, awake.wokenAt);
        } else if (atRest || (arranging && awake.stillFor >= restAfter && !awake.isHeldBack && body->joints.empty())) {
            park(*body, isAwayFrom(awake.wokenAt) || !arranging ? body->pose : awake.wokenAt);
        }
    }
}

void World::park(Body& body, const Pose& pose)
{
    noteMoved(body);
    body.pose = pose;
    body.awake.reset();
    body.isSupported = true;
    m_graph->reindex(body);
}

} // namespace sandbox::physics
