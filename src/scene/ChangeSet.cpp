#include "scene/ChangeSet.h"

namespace sandbox {

void ChangeSet::note(NodeId node, const NodeState& before, const NodeState& after)
{
    if (before.present != after.present)
        (after.present ? added : removed).push_back(node);
    if (before.parent != after.parent || before.rank != after.rank)
        reparented.push_back(node);
    if (before.local.pose() != after.local.pose() || before.isFalling != after.isFalling)
        moved.push_back(node);
    NodeSettings butForLooks = before.settings;
    butForLooks.hidden = after.settings.hidden;
    if (before.local.scale != after.local.scale || before.local.shear != after.local.shear ||
        butForLooks != after.settings || before.physics != after.physics || before.guess != after.guess)
        reshaped.push_back(node);
    if (before.settings.hidden != after.settings.hidden || before.light != after.light ||
        before.repaint != after.repaint)
        restyled.push_back(node);
    if (before.name != after.name)
        renamed.push_back(node);
}

ChangeSet ChangeSet::since(std::span<const NodeEdit> before, const Scene& scene)
{
    ChangeSet changes;
    for (const auto& [node, state] : before)
        changes.note(node, state, scene.state(node));
    return changes;
}

} // namespace sandbox
