#include "physics/dynamics/Islands.h"

#include "scene/DisjointSets.h"

namespace sandbox::physics {

void IslandBuilder::addJoint(const PlacedJoint& joint, Island& island)
{
    std::array<btRigidBody*, 2> bodies{};
    std::array<Pose, 2> frames;
    for (std::size_t i = 0; i < 2; ++i) {
        const auto& [object, frame] = joint.ends[i];
        const bool isAwake = object != noObject && m_bodies.bodyOf(object).awake;
        bodies[i] = isAwake ? &m_bodies.bodyOf(object).awake->rigid : &m_fixedBody;
        frames[i] = object == noObject ? frame : m_bodies.pose(object) * frame;
    }
    RowConstraint& rows = *m_jointRows.emplace_back(std::make_unique<RowConstraint>(*bodies[0], *bodies[1]));
    rows.addJoint(*joint.joint, frames[0], frames[1], m_bodies.stepLength(), !m_bodies.isArranging());
    island.constraints.push_back(&rows);
}

std::span<Island> IslandBuilder::build(std::span<Body* const> awake, std::span<const HeldBy> constraints)
{
    DisjointSets sets(awake.size());
    for (int i = 0; i < std::ssize(awake); ++i)
        awake[i]->awake->island = i;
    const auto join = [&](const Body& a, const Body& b) {
        if (a.isMovedByForces() && b.isMovedByForces())
            sets.join(a.awake->island, b.awake->island);
    };
    for (const auto& pair : m_bodies.graph().pairs())
        if (!pair->manifolds.empty())
            join(*pair->a, *pair->b);
    std::vector<int> active;
    for (const Body* body : awake)
        if (body->isMovedByForces())
            active.insert(active.end(), body->joints.begin(), body->joints.end());
    sortUnique(active);
    const auto endOf = [&](int joint, int end) -> const Body& {
        return m_bodies.bodyOf(m_bodies.joints()[joint].ends[end].object);
    };
    for (const int joint : active)
        join(endOf(joint, 0), endOf(joint, 1));

    std::size_t count = 0;
    for (int i = 0; i < std::ssize(awake); ++i) {
        Awake& state = *awake[i]->awake;
        if (sets.leader(i) == i) {
            m_islands.resize(std::max(m_islands.size(), count + 1));
            m_islands[count].bodies.clear();
            m_islands[count].contacts.clear();
            m_islands[count].constraints.clear();
            state.island = static_cast<int>(count++);
        } else {
            state.island = awake[sets.leader(i)]->awake->island;
        }
        m_islands[state.island].bodies.push_back(awake[i]);
    }
    const auto islandOf = [&](const Body& a, const Body& b) -> Island& {
        return m_islands[(a.isMovedByForces() ? a : b).awake->island];
    };
    for (const auto& [object, constraint] : constraints)
        m_islands[m_bodies.bodyOf(object).awake->island].constraints.push_back(constraint);
    m_jointRows.clear();
    for (const int joint : active)
        addJoint(m_bodies.joints()[joint], islandOf(endOf(joint, 0), endOf(joint, 1)));
    for (const auto& pair : m_bodies.graph().pairs())
        if (pair->a->isMovedByForces() || pair->b->isMovedByForces())
            for (Manifold& manifold : pair->manifolds)
                islandOf(*pair->a, *pair->b).contacts.push_back({pair->a, pair->b, &manifold});
    return {m_islands.data(), count};
}

} // namespace sandbox::physics
