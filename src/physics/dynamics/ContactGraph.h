#pragma once

#include "physics/dynamics/Body.h"
#include "physics/dynamics/Manifold.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include <functional>
#include <unordered_set>

namespace sandbox::physics {

/// Two bodies that are near each other, at least one of them awake.
struct Pair {
    Body* a;
    Body* b;
    std::vector<Manifold> manifolds;
    std::vector<NodeId> triggers; ///< Those of either body that the other is inside.
    Pose foundAt;                 ///< A in B's frame when the manifolds were last searched for.
    double foundWithin = -1;
    bool areBothAwake = false;
    bool wasResting = false; ///< One of them came to rest under the other's load.
    int loadedSteps = 0;     ///< For how long the awake one has leant hard on the parked one.

    /// Searches for contacts only if the bodies have moved against each other.
    void update(double step);
};

/// Knows where the bodies are, and which are near an awake one. A step touches only the latter.
class ContactGraph {
public:
    /// Is given a box, and adds the bodies of any objects in it that have none yet.
    using Loader = std::function<void(const Bounds&)>;

    explicit ContactGraph(Loader load) : m_load(std::move(load)) {}

    /// For a body that is new, or was put somewhere else.
    void reindex(Body& body);
    void remove(Body& body);
    /// Finds the new neighbours of an awake body, if it has left its room in the index, or `always`.
    void track(Body& body, bool always);
    void neverPair(ObjectId a, ObjectId b) { m_excluded.insert(keyOf(a, b)); }
    void allowAllPairs() { m_excluded.clear(); }
    bool mayPair(const Body& a, const Body& b) const { return &a != &b && !m_excluded.contains(keyOf(a.id, b.id)); }
    void dropStalePairs();

    /// Ordered by id, so that results never depend on the shape of the tree.
    std::vector<Body*> bodiesNear(const Bounds& box);
    /// track() appends to this.
    std::vector<std::unique_ptr<Pair>>& pairs() { return m_pairs; }
    const std::vector<std::unique_ptr<Pair>>& pairs() const { return m_pairs; }

private:
    static std::uint64_t keyOf(ObjectId a, ObjectId b);
    void setBox(Body& body, const Bounds& box);

    Loader m_load;
    btDbvt m_tree;
    std::vector<std::unique_ptr<Pair>> m_pairs;
    std::unordered_set<std::uint64_t> m_paired;
    std::unordered_set<std::uint64_t> m_excluded;
};

} // namespace sandbox::physics
