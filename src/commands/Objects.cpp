#include "commands/Objects.h"

#include "document/Names.h"

namespace sandbox::commands {

std::vector<NodeId> separable(const Scene& scene, std::span<const NodeId> nodes)
{
    std::vector<NodeId> tops = scene.outermost(nodes);
    std::erase_if(tops, [&](NodeId top) { return !scene.isPresent(top); });
    std::vector<NodeId> bones;
    std::ranges::copy_if(tops, std::back_inserter(bones), [&](NodeId top) { return scene.nodes[top].isBone; });
    if (!bones.empty())
        throw Error(Command::tr("Part of a skeleton cannot be taken from it, or copied by itself: %1")
                        .arg(displayNames(scene, bones)));
    return tops;
}

void remove(Transaction& edit, std::span<const NodeId> nodes)
{
    edit.change(separable(edit.scene(), nodes), [](NodeState& state) { state.present = false; });
}

void setHidden(Transaction& edit, std::span<const NodeId> nodes, bool hidden)
{
    edit.change(nodes, [hidden](NodeState& state) { state.settings.hidden = hidden; });
}

void showAll(Transaction& edit)
{
    std::vector<NodeId> hidden = edit.scene().subtrees(edit.scene().roots);
    std::erase_if(hidden, [&](NodeId node) { return !edit.scene().state(node).settings.hidden; });
    setHidden(edit, hidden, false);
}

} // namespace sandbox::commands
