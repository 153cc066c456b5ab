#include "commands/Hierarchy.h"

#include "commands/Objects.h"
#include "document/Names.h"
#include "scene/PoseEdits.h"

namespace sandbox::commands {
namespace {

/// The nearest node above all of them, or noNode.
NodeId commonParent(const Scene& scene, std::span<const NodeId> nodes)
{
    NodeId common = scene.parentOf(nodes.front());
    for (const NodeId node : nodes)
        while (!scene.isWithin(node, common))
            common = scene.parentOf(common);
    return common;
}

/// Siblings keep their order.
std::vector<NodeId> inListedOrder(const Scene& scene, std::span<const NodeId> nodes)
{
    std::vector<NodeId> tops = separable(scene, nodes);
    std::ranges::sort(tops, [&](NodeId a, NodeId b) {
        return scene.parentOf(a) != scene.parentOf(b) ? scene.parentOf(a) < scene.parentOf(b) : scene.comesBefore(a, b);
    });
    return tops;
}

/// Their ranks are spread between two others.
void adopt(Transaction& edit, std::span<const NodeId> tops, NodeId parent, double rankBefore, double rankAfter)
{
    const Scene& scene = edit.scene();
    Inheritance inherited(scene);
    NodeEdits edits;
    for (const NodeId node : tops) {
        const QString name = displayName(scene, node);
        if (parent != noNode && scene.isWithin(parent, node))
            throw Error(Command::tr("\"%1\" cannot be put inside itself.").arg(name));
        if (parent != noNode && scene.nodes[node].isRootElsewhere)
            throw Error(
                Command::tr("\"%1\" is also in another scene of this file, so it cannot have a parent.").arg(name));
        const std::optional<Transform> local = transformUnder(parent, node, scene, inherited);
        if (!local)
            throw Error(Command::tr("\"%1\" cannot be put under a node that is scaled flat.").arg(name));
        NodeState& state = edits.emplace_back(NodeEdit{node, scene.state(node)}).state;
        state.local = *local;
        state.parent = parent;
        state.rank = glm::mix(rankBefore, rankAfter, double(edits.size()) / double(tops.size() + 1));
    }
    edit.apply(std::move(edits));
}

/// The rank of the sibling in front of a node, or a lower one than its own if it is the first.
double rankInFrontOf(const Scene& scene, NodeId node)
{
    const std::vector<NodeId>& siblings = scene.childrenOf(scene.parentOf(node));
    const auto place =
        std::ranges::lower_bound(siblings, node, [&](NodeId a, NodeId b) { return scene.comesBefore(a, b); });
    return place == siblings.begin() ? scene.state(node).rank - 1 : scene.state(*std::prev(place)).rank;
}

} // namespace

void group(Transaction& edit, std::span<const NodeId> nodes, const std::string& name)
{
    const Scene& scene = edit.scene();
    const std::vector<NodeId> members = inListedOrder(scene, nodes);
    if (members.empty())
        return;
    const NodeId parent = commonParent(scene, members);
    const Bounds bounds = edit.placed().boundsOf(edit.placed().objectsUnder(scene, members));
    const Vec3 foot = bounds.isEmpty() ? scene.worldPose(members.front()).position
                                       : Vec3(bounds.centre().x, bounds.min.y, bounds.centre().z);
    Node holder;
    holder.state.name = name;
    holder.state.settings.isGroup = true;
    holder.state.guess.kind = Guess::Kind::Holder;
    if (const Vec3 local = transformPoint(glm::inverse(scene.worldMatrix(parent)), foot); isFinite(local))
        holder.state.local.translation = local;
    const std::vector made{edit.append(std::move(holder), parent)};
    edit.numberNames(made);
    if (scene.parentOf(members.front()) == parent) // it takes the place of its first member in the list
        edit.change(made, [&](NodeState& state) { state.rank = scene.state(members.front()).rank; });
    adopt(edit, members, made.front(), 0, double(members.size() + 1));
    edit.select(made);
}

bool canUngroup(const Scene& scene, NodeId node)
{
    const Node& holder = scene.nodes[node];
    return (holder.state.settings.isGroup || !holder.children.empty()) && !holder.mesh && !holder.hasUnseenMesh &&
           !holder.state.light && !holder.cameraFieldOfView && !holder.state.physics && !holder.isBone;
}

void ungroup(Transaction& edit, std::span<const NodeId> nodes)
{
    const Scene& scene = edit.scene();
    std::vector<NodeId> holders = scene.outermost(nodes);
    std::erase_if(holders, [&](NodeId node) { return !scene.isPresent(node) || !canUngroup(scene, node); });
    std::vector<NodeId> freed;
    for (const NodeId holder : holders) {
        const std::vector<NodeId> members = inListedOrder(scene, scene.childrenOf(holder));
        if (scene.state(holder).settings.hidden)
            setHidden(edit, members, true);
        adopt(edit, members, scene.parentOf(holder), rankInFrontOf(scene, holder), scene.state(holder).rank);
        freed.insert(freed.end(), members.begin(), members.end());
    }
    remove(edit, holders);
    edit.select(std::move(freed));
}

void reparent(Transaction& edit, std::span<const NodeId> nodes, NodeId parent, NodeId before)
{
    const Scene& scene = edit.scene();
    if (!scene.isPresent(parent))
        return;
    const std::vector<NodeId> tops = inListedOrder(scene, nodes);
    if (before != noNode && scene.parentOf(before) == parent) {
        adopt(edit, tops, parent, rankInFrontOf(scene, before), scene.state(before).rank);
    } else {
        const std::vector<NodeId>& siblings = scene.childrenOf(parent);
        const double last = siblings.empty() ? 0 : scene.state(siblings.back()).rank;
        adopt(edit, tops, parent, last, last + double(tops.size() + 1));
    }
    edit.select(tops);
}

} // namespace sandbox::commands
