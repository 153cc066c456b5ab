#include "document/Step.h"

namespace sandbox {

Step::Step(const NodeEdits& before, const Scene& scene, const Scene& earlier)
    : m_ground(earlier.ground), m_units(earlier.units)
{
    for (const auto& [node, state] : before) {
        const NodeState& now = scene.state(node);
        if (!state.present || static_cast<const Placement&>(state) != now)
            m_placements.emplace(node, state);
        if (static_cast<const Traits&>(state) != now)
            m_traits.emplace_back(node, state);
    }
}

ChangeSet Step::exchange(Scene& scene)
{
    NodeEdits edits;
    edits.reserve(m_traits.size() + m_placements.size());
    for (const auto& [node, traits] : m_traits) {
        const auto placed = m_placements.find(node);
        const Placement& placement =
            placed != m_placements.end() ? placed->second : static_cast<const Placement&>(scene.state(node));
        edits.push_back({node, {placement, traits}});
    }
    for (const auto& [node, placement] : m_placements)
        if (!std::ranges::binary_search(m_traits, node, {}, &std::pair<NodeId, Traits>::first))
            edits.push_back({node, {placement, scene.state(node)}});

    scene.swapStates(edits);
    std::swap(scene.ground, m_ground);
    std::swap(scene.units, m_units);
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (i < m_traits.size())
            m_traits[i].second = edits[i].state;
        if (const auto placed = m_placements.find(edits[i].node); placed != m_placements.end())
            placed->second = edits[i].state;
    }
    return ChangeSet::since(edits, scene);
}

bool Step::places(NodeId node, const Scene& scene) const
{
    for (; node != noNode; node = scene.parentOf(node))
        if (m_placements.contains(node))
            return true;
    return false;
}

Placement Step::absorb(NodeId node, const Placement& from, Placement to)
{
    const Placement& before = m_placements.try_emplace(node, from).first->second;
    if (before.parent == to.parent && before.local.scale == to.local.scale && before.local.shear == to.local.shear &&
        isSamePose(before.local.pose(), to.local.pose()))
        to.local = before.local;
    return to;
}

} // namespace sandbox
