#pragma once

#include "physics/dynamics/Pair.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include <functional>
#include <unordered_set>

namespace sandbox::physics {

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
