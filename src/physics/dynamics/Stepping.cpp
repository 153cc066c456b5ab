// One step of a simulation: find contacts, wake what they disturb, solve each island, move, and park what has stopped.

#include "physics/dynamics/Simulation.h"
#include "physics/dynamics/Solver.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <utility>

namespace sandbox::physics {
namespace {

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

void Simulation::step(double drag)
{
    for (Body* body : m_awake)
        prepare(*body, drag, false);
    findContacts();
    const std::span<Island> islands = m_islands.build(m_awake, m_constraints);
    solve(islands);
    for (Body* body : m_awake)
        move(*body);
    if (m_bodies.isArranging())
        holdBackUnsettled();
    Wakings unsupported;
    for (const Island& island : islands)
        finishIsland(island, unsupported);
    std::erase_if(m_awake, [](const Body* body) { return !body->awake; });
    for (const auto& [id, cause] : unsupported)
        wake(id, cause);
}

void Simulation::prepare(Body& body, double drag, bool isNew)
{
    Awake& awake = *body.awake;
    if (!awake.isPressed && body.joints.empty()) // or a long fall would never end
        drag = 0;
    const auto limited = [&](const Vec3& v, double most, double loss) {
        return v * std::min(1 / (1 + loss * m_step), most / std::max(glm::length(v), 1e-30));
    };
    const bool landsSoftly =
        m_pacing.isAided && m_bodies.options().seeksFirmRest && body.shape->hasSolid && awake.isCloseToContact;
    const double mostSpeed =
        landsSoftly ? body.shape->radius * settings::softLandingShare / m_step : m_pacing.mostSpeed;
    const Vec3 velocity = limited(awake.velocity(), mostSpeed, drag);
    const Vec3 spin = limited(awake.spin(), m_pacing.mostTurn / m_step, drag + m_pacing.spinDrag);
    awake.setVelocity(velocity, spin);
    awake.rigid.clearForces();
    const double gravity = settings::gravity * awake.gravityFactor;
    if (body.isMovedByForces())
        awake.rigid.applyCentralForce({0, -gravity * awake.rigid.getMass(), 0});
    const double acceleration = std::abs(gravity) + awake.handAcceleration * 2;
    awake.reach = (glm::length(velocity) + glm::length(spin) * body.shape->radius + acceleration * m_step) * m_step;
    awake.isPressed = awake.isHeldBack = awake.isCloseToContact = false;
    m_bodies.graph().track(body, isNew);
}

void Simulation::updatePairs(std::span<const std::unique_ptr<Pair>> pairs)
{
    for (const auto& pair : pairs) {
        m_bodies.shapeOf(*pair->a);
        m_bodies.shapeOf(*pair->b);
    }
    shareOut(pairs, [this](const std::unique_ptr<Pair>& pair) { pair->update(m_step); });
}

void Simulation::solve(std::span<Island> islands)
{
    const auto solveOne = [this](Island& island) {
        thread_local Solver solver;
        if (island.bodies.front()->isMovedByForces())
            solver.solve(island, m_step, m_pacing.isAided);
    };
    // Bullet writes to a kinematic body, and one can touch several islands.
    if (std::ranges::all_of(m_awake, &Body::isMovedByForces))
        shareOut(islands, solveOne);
    else
        std::ranges::for_each(islands, solveOne);
}

void Simulation::findContacts()
{
    ContactGraph& graph = m_bodies.graph();
    graph.dropStalePairs();
    for (std::size_t i = 0, updated = 0; i < graph.pairs().size(); ++i) {
        if (i == updated) // waking a body appends its pairs
            updatePairs(std::span(graph.pairs()).subspan(std::exchange(updated, graph.pairs().size())));
        Pair& pair = *graph.pairs()[i];
        const bool wereBothAwake = std::exchange(pair.areBothAwake, pair.a->awake && pair.b->awake);
        for (const Body* body : {pair.a, pair.b})
            if (body->awake && !pair.manifolds.empty())
                body->awake->isCloseToContact = true;
        if (pair.manifolds.empty() || pair.areBothAwake)
            continue;
        const Body& mover = pair.a->awake ? *pair.a : *pair.b;
        Body& parked = pair.a->awake ? *pair.b : *pair.a;
        if (wereBothAwake) { // the other has just come to rest, perhaps leaning on this one
            pair.wasResting = std::ranges::any_of(pair.manifolds,
                                                  [](const Manifold& manifold) { return manifold.totalImpulse() > 0; });
            const bool isOnTop =
                (pair.b->pose.rotation * pair.manifolds[0].normalInB()).y * (&mover == pair.a ? 1 : -1) >
                settings::supportSlope;
            if (pair.wasResting && !isOnTop && !mover.awake->bearingAt)
                mover.awake->bearingAt = mover.pose;
        }
        if (m_bodies.isDynamic(parked.id) && m_policy.wakes(pair, mover, parked))
            wake(parked.id, mover.awake->cause);
    }
}

/// How much of its move a body can make without passing into something that it has found no contact with.
double Simulation::safeShareOf(const Body& body, const Vec3& shift, const Vec3& turn)
{
    const Awake& awake = *body.awake;
    const double thickness = shortest(body.shape->bounds.size());
    const double wanted = std::max(glm::length(shift) + glm::length(turn) * body.shape->radius, 1e-30);
    // A body that was struck in this step has looked for contacts only as far as its old speed reached.
    const double safe = awake.reach + settings::detailGap + thickness * settings::safeTravelShare;
    double share = std::min({1.0, safe / wanted, settings::widestTurn / std::max(glm::length(turn), 1e-30)});
    if (!awake.isPressed || wanted <= thickness * settings::safeTravelShare)
        return share;
    // A hard hit is solved at a few points of the shape, and the spin that it gives can swing others through a wall.
    const auto depthAfter = [&](double part) {
        const Pose pose = awake.centreAfter(shift * part, turn * part) * awake.objectInCentre;
        double depth = 0;
        for (const Touch& touch :
             m_queries.surfaceTouches(body.id, pose, 0, [&](ObjectId id) { return m_bodies.isParked(id); }))
            depth = std::max(depth, -touch.distance);
        return depth;
    };
    constexpr int mostHalvings = 6;
    const double allowed = std::max(thickness * settings::safeDepthShare, settings::touchingGap * 2);
    for (int halving = 0; halving < mostHalvings && depthAfter(share) > allowed && depthAfter(0) <= allowed * 2;
         ++halving)
        share /= 2;
    return share;
}

void Simulation::move(Body& body)
{
    Awake& awake = *body.awake;
    const Vec3 shift = (awake.velocity() + fromBullet(awake.push)) * m_step;
    const Vec3 turn = (awake.spin() + fromBullet(awake.turn)) * m_step;
    awake.push.setZero();
    awake.turn.setZero();
    if (!std::isfinite(squaredLength(shift) + squaredLength(turn))) { // contradictory joints; better still than lost
        awake.setVelocity(Vec3(0), Vec3(0));
        return;
    }
    const double share = safeShareOf(body, shift, turn);
    body.pose = awake.advance(shift * share, turn * share);
    noteMoved(body);

    if (m_bodies.options().seeksFirmRest &&
        m_queries.travelSince(body.id, awake.wokenAt) > body.object->tolerance() * settings::trialShift)
        body.grip = settings::firmRestGrip;
    awake.stillFor += m_step;
    if (body.isHeld() ||
        m_queries.travelSince(body.id, awake.stillAt) > body.object->tolerance() * m_pacing.stillness) {
        awake.stillAt = body.pose;
        awake.stillFor = 0;
    }
}

/// A heap comes to rest from the bottom up, so that one restless prop on top does not keep all of it awake.
void Simulation::holdBackUnsettled()
{
    for (const auto& pair : m_bodies.graph().pairs()) {
        if (!pair->a->awake || !pair->b->awake)
            continue;
        for (const Manifold& manifold : pair->manifolds) {
            if (manifold.totalImpulse() == 0)
                continue;
            const double rise = (pair->b->pose.rotation * manifold.normalInB()).y;
            for (const auto& [body, other, isOnIt] : {std::tuple(pair->a, pair->b, rise > settings::supportSlope),
                                                      {pair->b, pair->a, rise < -settings::supportSlope}})
                if (isOnIt || other->isHeld() ||
                    glm::length(other->awake->velocity()) > settings::calmSpeed * other->object->tolerance())
                    body->awake->isHeldBack = true;
        }
    }
}

void Simulation::finishIsland(const Island& island, Wakings& unsupported)
{
    const bool arranging = m_bodies.isArranging();
    const double restAfter = m_pacing.restAfter;
    const Bounds& scene = m_bodies.placed().bounds();
    const double abyss = scene.min.y - std::max(settings::abyssDepth, scene.size().y);
    const bool parksBottomUp = arranging && island.bodies.size() > settings::largestWholeIsland;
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
            return m_queries.travelSince(body->id, pose) > body->object->tolerance() * settings::unnoticedShift;
        };
        if (awake.bearingAt && isAwayFrom(*awake.bearingAt))
            for (const ObjectId rider : m_policy.riders(body->id, *std::exchange(awake.bearingAt, {})))
                unsupported.emplace_back(rider, cause);
        if (arranging && awake.centre.position.y + body->shape->radius < abyss && !body->isHeld()) {
            m_lost.push_back(body->id);
            park(*body, awake.wokenAt);
        } else if (atRest ||
                   (parksBottomUp && awake.stillFor >= restAfter && !awake.isHeldBack && body->joints.empty())) {
            park(*body, isAwayFrom(awake.wokenAt) || !arranging ? body->pose : awake.wokenAt);
        }
    }
}

} // namespace sandbox::physics
