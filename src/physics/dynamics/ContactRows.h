#pragma once

#include "physics/dynamics/Islands.h"

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>

namespace sandbox::physics {

/// The contacts of one island, as rows for sequential impulses. Friction is warm-started like the rest, and a manifold
/// has one anchor for it, not one for each point.
class ContactRows {
public:
    void clear(double step, bool isAided);
    /// Also applies the last step's impulses. The solver bodies must stay where they are.
    void add(const Contact& contact, btSolverBody& a, btSolverBody& b);
    std::size_t contactCount() const { return m_patches.size(); }

    /// One Gauss-Seidel iteration. Returns the largest change of speed that it made.
    double relax();
    /// One iteration there and back, after carrying on the way that the last ones went (Nesterov's method). A heavy
    /// body on a light one then takes about the root of the iterations. Only if nothing else changes the velocities.
    double relaxWithMomentum(std::span<btSolverBody> bodies);
    void storeImpulses() const;
    /// What the iterations left unsolved would make a tall stack sway and a heavy body sink. One more pass, from the
    /// bottom up, takes each body's supports as immovable. Its impulses are not kept, so weight still bears down.
    void propagateShock(std::span<Body* const> bodies);
    /// Sets Awake::push and Awake::turn.
    void depenetrate();

private:
    /// A direction in which two bodies can be pushed apart or turned against each other.
    struct Row {
        btVector3 direction; ///< Zero for turning.
        btVector3 armA;
        btVector3 armB;
        btVector3 yieldA; ///< The spin that a unit of impulse gives.
        btVector3 yieldB;
        double yield; ///< The speed that a unit of impulse gives.
        double mass;  ///< Its inverse.
        double target;
        double impulse;
        double earlierImpulse = 0; ///< Before the last iteration.
        double momentum = 0;
        double lever = 0; ///< For a point, from the friction anchor.
        double pushTarget = 0;
        double pushImpulse = 0;
    };
    struct Velocity {
        btVector3* linear;
        btVector3* angular;
        double inverseMass;
    };
    /// A manifold's rows: its points, two for sliding, one for twisting, and perhaps two for rolling.
    struct Patch {
        Contact contact;
        Velocity a;
        Velocity b;
        double rise; ///< The upward part of its normal.
        double friction;
        double rollingArm;
        std::size_t firstRow;
        std::size_t pointCount;
        std::size_t rowCount;
    };
    struct Trend {
        btVector3 linear{0, 0, 0};
        btVector3 angular{0, 0, 0};
        btVector3 linearMomentum{0, 0, 0};
        btVector3 angularMomentum{0, 0, 0};
    };

    std::span<Row> rowsOf(const Patch& patch) { return {&m_rows[patch.firstRow], patch.rowCount}; }
    double relax(const Patch& patch);
    void carryOn(std::span<btSolverBody> bodies);
    void findLevels(std::span<Body* const> bodies);
    int extraRounds() const;

    double m_step = 0;
    bool m_isAided = false;
    std::vector<Patch> m_patches;
    std::vector<Row> m_rows;
    std::vector<std::pair<int, std::size_t>> m_order; ///< Level and patch, from the bottom up.
    std::vector<Trend> m_velocities;                  ///< By solver body, before the last iteration.
    int m_run = 0;                                    ///< Iterations since the momentum was dropped,
    double m_leastResidual = 0;                       ///< and the least energy of their changes.
};

} // namespace sandbox::physics
