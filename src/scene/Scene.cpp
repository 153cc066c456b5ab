#include "scene/Scene.h"

#include <algorithm>
#include <map>

namespace sandbox {
namespace {

std::vector<NodeId>& editableChildren(Scene& scene, NodeId parent)
{
    return parent == noNode ? scene.roots : scene.nodes.edit(parent).children;
}

/// Merges by binary search, so that a few new children cost little among a million.
void insertInOrder(const Scene& scene, std::vector<NodeId>& siblings, std::vector<NodeId> arrivals)
{
    const auto comesBefore = [&scene](NodeId a, NodeId b) { return scene.comesBefore(a, b); };
    std::ranges::sort(arrivals, comesBefore);
    const std::size_t oldCount = siblings.size();
    siblings.resize(oldCount + arrivals.size());
    auto unmerged = siblings.begin() + static_cast<std::ptrdiff_t>(oldCount);
    auto merged = siblings.end();
    for (; !arrivals.empty(); arrivals.pop_back()) {
        const auto place = std::lower_bound(siblings.begin(), unmerged, arrivals.back(), comesBefore);
        merged = std::move_backward(place, unmerged, merged);
        *--merged = arrivals.back();
        unmerged = place;
    }
}

} // namespace

void sortUnique(std::vector<NodeId>& nodes)
{
    if (!std::ranges::is_sorted(nodes))
        std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

PhysicsMaterial NodeSettings::applyTo(PhysicsMaterial material) const
{
    material.staticFriction = friction.value_or(material.staticFriction);
    material.dynamicFriction = friction.value_or(material.dynamicFriction);
    if (bounce) {
        // Averaged with a dull floor, a ball would get only half of the bounce that the user typed.
        material.restitution = *bounce;
        material.restitutionCombine = Combine::Maximum;
    }
    return material;
}

std::vector<NodeId> Scene::subtrees(std::span<const NodeId> tops, bool withAbsent) const
{
    std::vector<NodeId> order;
    std::vector<NodeId> pending(tops.rbegin(), tops.rend());
    while (!pending.empty()) {
        const NodeId id = pending.back();
        pending.pop_back();
        if (!nodes[id].state.present && !withAbsent)
            continue;
        order.push_back(id);
        pending.insert(pending.end(), nodes[id].children.rbegin(), nodes[id].children.rend());
    }
    return order;
}

std::vector<NodeId> Scene::outermost(std::span<const NodeId> chosen) const
{
    if (chosen.size() < 2)
        return {chosen.begin(), chosen.end()};
    std::vector<bool> isChosen(nodes.size());
    for (const NodeId id : chosen)
        isChosen[id] = true;
    std::vector<NodeId> result;
    for (const NodeId id : chosen) {
        NodeId above = parentOf(id);
        while (above != noNode && !isChosen[above])
            above = parentOf(above);
        if (above == noNode)
            result.push_back(id);
    }
    return result;
}

bool Scene::isWithin(NodeId node, NodeId top) const
{
    while (node != noNode && node != top)
        node = parentOf(node);
    return node == top;
}

bool Scene::isPresent(NodeId node) const
{
    while (node != noNode && nodes[node].state.present)
        node = parentOf(node);
    return node == noNode;
}

Mat4 Scene::worldMatrix(NodeId node) const
{
    Mat4 result(1);
    for (; node != noNode; node = parentOf(node))
        result = nodes[node].state.local.matrix() * result;
    return units.isSet() ? units.toWorld() * result : result;
}

NodeId Scene::append(Node node, NodeId parent)
{
    const NodeId id = size();
    const std::vector<NodeId>& siblings = childrenOf(parent);
    node.state.parent = parent;
    node.state.rank = siblings.empty() ? 0 : state(siblings.back()).rank + 1;
    node.children.clear();
    copyCount = std::max(copyCount, node.origin.copy);
    nodes.push_back(std::move(node));
    editableChildren(*this, parent).push_back(id);
    return id;
}

std::vector<NodeId> Scene::appendCopies(const Scene& source, std::span<const NodeId> tops, std::optional<NodeId> parent)
{
    std::unordered_map<NodeId, NodeId> copyOf;
    std::unordered_map<int, int> newCopyNumber;
    const std::vector<NodeId> originals = source.subtrees(tops);
    for (const NodeId id : originals) {
        Node node = source.nodes[id];
        const auto [number, isNew] = newCopyNumber.try_emplace(node.origin.copy, copyCount + 1);
        copyCount += isNew ? 1 : 0;
        node.origin.copy = number->second;
        node.isRootElsewhere = false;
        const auto above = copyOf.find(node.state.parent);
        const NodeId under = above != copyOf.end() ? above->second : parent.value_or(node.state.parent);
        copyOf[id] = append(std::move(node), under);
    }
    // A copy is jointed only to what was copied with it: tied to the original's partner, it would snap back.
    for (const NodeId id : originals) {
        NodeId& partner = nodes.edit(copyOf[id]).jointPartner;
        const auto copied = copyOf.find(partner);
        partner = copied != copyOf.end() ? copied->second : noNode;
    }
    std::vector<NodeId> result;
    for (const NodeId top : tops)
        if (const auto copied = copyOf.find(top); copied != copyOf.end())
            result.push_back(copied->second);
    return result;
}

void Scene::swapStates(NodeEdits& edits)
{
    std::map<NodeId, std::vector<NodeId>> leaving; // by parent
    std::map<NodeId, std::vector<NodeId>> arriving;
    for (NodeEdit& edit : edits) {
        NodeState& now = nodes.edit(edit.node).state;
        std::swap(now, edit.state);
        if (now.parent != edit.state.parent || now.rank != edit.state.rank) {
            leaving[edit.state.parent].push_back(edit.node);
            arriving[now.parent].push_back(edit.node);
        }
    }
    for (auto& [parent, children] : leaving) {
        std::ranges::sort(children);
        std::erase_if(editableChildren(*this, parent),
                      [&gone = children](NodeId child) { return std::ranges::binary_search(gone, child); });
    }
    for (auto& [parent, children] : arriving)
        insertInOrder(*this, editableChildren(*this, parent), std::move(children));
}

Inheritance::Inherited Inheritance::of(NodeId node)
{
    for (; node != noNode && !m_ofParents.contains(node); node = m_scene.parentOf(node))
        m_unknown.push_back(node);
    Inherited inherited = node == noNode ? Inherited{m_scene.units.toWorld()} : m_ofParents.at(node);
    for (; !m_unknown.empty(); m_unknown.pop_back()) {
        const Node& next = m_scene.nodes[m_unknown.back()];
        inherited.world *= next.state.local.matrix();
        inherited.isHidden = inherited.isHidden || next.state.settings.hidden;
        if (!next.children.empty())
            m_ofParents[m_unknown.back()] = inherited;
    }
    return inherited;
}

void Inheritance::assume(NodeId node, const Mat4& world)
{
    if (!m_scene.nodes[node].children.empty())
        m_ofParents[node] = {world, isHidden(node)};
}

} // namespace sandbox
