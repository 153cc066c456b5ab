#pragma once

#include "physics/dynamics/Bodies.h"
#include "physics/dynamics/RowConstraint.h"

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

/// A constraint between an awake object and the fixed body.
struct HeldBy {
    ObjectId object;
    btTypedConstraint* constraint;
};

class IslandBuilder {
public:
    explicit IslandBuilder(Bodies& bodies) : m_bodies(bodies), m_fixedBody(0, nullptr, nullptr) {}

    /// They last until the next call.
    std::span<Island> build(std::span<Body* const> awake, std::span<const HeldBy> constraints);
    btRigidBody& fixedBody() { return m_fixedBody; }

private:
    void addJoint(const PlacedJoint& joint, Island& island);

    Bodies& m_bodies;
    btRigidBody m_fixedBody;
    std::vector<std::unique_ptr<RowConstraint>> m_jointRows;
    std::vector<Island> m_islands;
};

} // namespace sandbox::physics
