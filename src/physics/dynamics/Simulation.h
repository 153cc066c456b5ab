#pragma once

#include "physics/Queries.h"
#include "physics/dynamics/Bodies.h"
#include "physics/dynamics/Islands.h"

namespace sandbox::physics {

/// Decides which parked bodies a simulation may wake.
class WakePolicy {
public:
    virtual ~WakePolicy() = default;

    /// Asked in each step for each pair in contact of which one is awake and the other dynamic.
    virtual bool wakes(Pair& pair, const Body& mover, Body& parked) = 0;
    /// The parked bodies that rest on or lean against the object, were it at this pose.
    virtual std::vector<ObjectId> riders(ObjectId id, const Pose& pose) = 0;
};

/// Advances the awake bodies at a fixed step, and parks them when they have stopped. Stepping.cpp has the step.
class Simulation {
public:
    Simulation(Bodies& bodies, WakePolicy& policy);

    /// These are as in World.
    void step(double drag);
    void wake(ObjectId id, Cause cause);
    void place(ObjectId id, const Pose& pose);
    void parkAll();
    std::vector<Moved> takeMoved();
    std::vector<ObjectId>& lost() { return m_lost; }

    const std::vector<Body*>& awake() const { return m_awake; }
    Awake* awakeState(ObjectId id) { return m_bodies.bodyOf(id).awake.get(); }
    /// Those that the cause, or a later one, has set moving.
    std::vector<ObjectId> disturbedSince(Cause since);
    void unload(std::span<const ObjectId> ids);
    /// For each awake body, since something may have been put in its way.
    void findNeighbours();

    btRigidBody& fixedBody() { return m_islands.fixedBody(); }
    /// Between the fixed body, as B, and the awake object's, as A.
    void addConstraint(ObjectId id, btTypedConstraint& constraint) { m_constraints.push_back({id, &constraint}); }
    void removeConstraint(const btTypedConstraint& constraint);
    int constraintCount() const { return static_cast<int>(m_constraints.size()); }

private:
    using Wakings = std::vector<std::pair<ObjectId, Cause>>;

    void prepare(Body& body, double drag, bool isNew);
    void updatePairs(std::span<const std::unique_ptr<Pair>> pairs);
    void findContacts();
    void solve(std::span<Island> islands);
    double safeShareOf(const Body& body, const Vec3& shift, const Vec3& turn);
    void move(Body& body);
    void holdBackUnsettled();
    void finishIsland(const Island& island, Wakings& unsupported);
    void park(Body& body, const Pose& pose);
    void noteMoved(Body& body);

    Bodies& m_bodies;
    WakePolicy& m_policy;
    Queries m_queries;
    double m_step;
    settings::Pacing m_pacing;
    std::vector<ObjectId> m_disturbed; ///< Each body that has ever moved.
    std::vector<Body*> m_awake;
    std::vector<Body*> m_moved;
    std::vector<ObjectId> m_lost;
    std::vector<HeldBy> m_constraints;
    IslandBuilder m_islands;
};

} // namespace sandbox::physics
