#pragma once

#include "physics/contact/Manifold.h"
#include "physics/dynamics/Body.h"

namespace sandbox::physics {

/// Two bodies that are near each other, at least one of them awake.
class Pair {
public:
    Pair(Body& first, Body& second) : a(&first), b(&second) {}

    /// Searches for contacts only if the bodies have moved against each other.
    void update(double step);

    Body* a;
    Body* b;
    std::vector<Manifold> manifolds;
    std::vector<NodeId> triggers; ///< Those of either body that the other is inside.
    bool areBothAwake = false;
    bool wasResting = false; ///< One of them came to rest under the other's load.
    int loadedSteps = 0;     ///< For how long the awake one has leant hard on the parked one.

private:
    struct Demands;

    bool isNew() const { return m_foundWithin < 0; }
    /// `pace` is how far they moved against each other in the last step.
    Demands demandsOfMeshes(Demands demands, double margin, double radius, double pace) const;
    void search(ContactQuery query);

    Pose m_lastAt;  ///< A in B's frame, in the last step,
    Pose m_foundAt; ///< and at the last search.
    double m_foundWithin = -1;
    double m_gap = 0;       ///< At the last search.
    double m_roughness = 0; ///< Likewise.
    int m_deepSearches = 0; ///< In a row, that found a deep overlap.
};

} // namespace sandbox::physics
