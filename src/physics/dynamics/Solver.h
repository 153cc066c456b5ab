#pragma once

#include "physics/dynamics/Body.h"
#include "physics/dynamics/Manifold.h"

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

namespace sandbox::physics {

struct Contact {
    Body* a;
    Body* b;
    Manifold* manifold;
};

/// Bodies that contacts and constraints tie together in one step.
struct Island {
    std::vector<Body*> bodies;
    std::vector<Contact> contacts;
    std::vector<btTypedConstraint*> constraints;
};

/// Bullet's solver, with contact rows of our own. Bullet's forget their friction at each step, so a heap creeps and
/// never rests; these keep it, and need one friction anchor for a manifold instead of one for each point.
/// Contacts are solved after constraints, and immovable ones last of all, so a wall beats the hand.
class Solver final : public btSequentialImpulseConstraintSolver {
public:
    Solver();

    /// Sets the bodies' velocities, and their Awake::push and Awake::turn. Only memory is kept from call to call.
    void solve(Island& island, double step, Purpose purpose);

private:
    /// A direction in which two bodies can be pushed apart or turned against each other.
    struct Row {
        btVector3 armA;
        btVector3 armB;
        btVector3 yieldA; ///< The spin that a unit of impulse gives.
        btVector3 yieldB;
        double mass;
        double target;
        double impulse;
    };
    struct Point {
        Row row;
        double lever; ///< From the friction anchor.
        double pushTarget;
        double pushImpulse;
    };
    struct Velocity {
        btVector3* linear;
        btVector3* angular;
        double inverseMass;
    };
    struct Patch {
        Velocity a;
        Velocity b;
        std::array<btVector3, 3> axes; ///< The normal, then two tangents.
        std::array<Row, 2> slide;
        std::array<Row, 3> spin; ///< About each axis.
        double friction;
        double rollingLever;
        std::size_t spinCount; ///< Twisting alone, or rolling too.
        std::size_t firstPoint;
        std::size_t pointCount;
    };

    void convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& info) override;
    btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int bodyCount,
                                               btPersistentManifold** manifolds, int manifoldCount,
                                               btTypedConstraint** constraints, int constraintCount,
                                               const btContactSolverInfo& info, btIDebugDraw* drawer) override;
    btSolverBody& solverBody(const Body& body);
    void prepare(const Contact& contact, Patch& patch);
    double relax(Patch& patch);
    void findLevels();
    void firmUp();
    void partOverlaps();
    void storeImpulses();

    double m_step = 0;
    Purpose m_purpose = Purpose::Arrange;
    Island* m_island = nullptr;
    btSolverBody m_immovable;
    std::vector<btCollisionObject*> m_objects;
    std::vector<Patch> m_patches;
    std::vector<Point> m_points;
    std::vector<std::pair<int, std::size_t>> m_order; ///< Level and patch, from the bottom up.
};

} // namespace sandbox::physics
