#pragma once

#include "physics/dynamics/ContactRows.h"

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

namespace sandbox::physics {

/// Bullet's solver for joints and the hand, with ContactRows run in its iterations and on its velocities.
/// Contacts are solved after constraints, and immovable ones last of all, so a wall beats the hand.
class Solver final : public btSequentialImpulseConstraintSolver {
public:
    Solver();

    /// Sets the bodies' velocities, and their Awake::push and Awake::turn. Only memory is kept from call to call.
    void solve(Island& island, double step, bool isAided);

private:
    void convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& info) override;
    btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int bodyCount,
                                               btPersistentManifold** manifolds, int manifoldCount,
                                               btTypedConstraint** constraints, int constraintCount,
                                               const btContactSolverInfo& info, btIDebugDraw* drawer) override;
    btSolverBody& solverBody(const Body& body, double step);
    bool closes(const Contact& contact, double step);
    /// Gives rows to the dormant contacts that the velocities so far would close. Returns whether there were any.
    bool admitClosing(double step);

    Island* m_island = nullptr;
    bool m_isAided = false;
    btSolverBody m_immovable;
    std::vector<btCollisionObject*> m_objects;
    ContactRows m_rows;
    std::vector<Contact> m_dormant; ///< Near, but with no rows yet. In a heap of meshes that is most of them.
};

} // namespace sandbox::physics
