#include "scene/Scene.h"

#include <algorithm>
#include <string_view>
#include <unordered_set>

namespace sandbox {
namespace {

/// "Mug" for "Mug 12".
std::string_view stemOf(std::string_view name)
{
    std::size_t end = name.size();
    while (end > 0 && name[end - 1] >= '0' && name[end - 1] <= '9')
        --end;
    return end > 0 && end < name.size() && name[end - 1] == ' ' ? name.substr(0, end - 1) : name;
}

} // namespace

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
        NodeId above = nodes[id].parent;
        while (above != noNode && !isChosen[above])
            above = nodes[above].parent;
        if (above == noNode)
            result.push_back(id);
    }
    return result;
}

bool Scene::isPresent(NodeId node) const
{
    while (node != noNode && nodes[node].state.present)
        node = nodes[node].parent;
    return node == noNode;
}

Mat4 Scene::worldMatrix(NodeId node) const
{
    Mat4 result(1);
    for (; node != noNode; node = nodes[node].parent)
        result = nodes[node].state.local.matrix() * result;
    return result;
}

NodeId Scene::append(Node node, NodeId parent)
{
    const auto id = static_cast<NodeId>(nodes.size());
    node.parent = parent;
    node.children.clear();
    nodes.push_back(std::move(node));
    (parent == noNode ? roots : nodes[parent].children).push_back(id);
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
        const auto above = copyOf.find(node.parent);
        const NodeId under = above != copyOf.end() ? above->second : parent.value_or(node.parent);
        copyOf[id] = append(std::move(node), under);
    }
    // A copy is jointed only to what was copied with it: tied to the original's partner, it would snap back.
    for (const NodeId id : originals) {
        NodeId& partner = nodes[copyOf[id]].jointPartner;
        const auto copied = copyOf.find(partner);
        partner = copied != copyOf.end() ? copied->second : noNode;
    }
    std::vector<NodeId> result;
    for (const NodeId top : tops)
        if (const auto copied = copyOf.find(top); copied != copyOf.end())
            result.push_back(copied->second);
    return result;
}

void Scene::numberNames(std::span<const NodeId> added)
{
    std::vector<bool> isAdded(nodes.size());
    std::unordered_set<std::string_view> stems;
    for (const NodeId id : added) {
        isAdded[id] = true;
        stems.insert(stemOf(nodes[id].state.name));
    }
    std::unordered_set<std::string> taken;
    for (const NodeId id : subtrees(roots))
        if (!isAdded[id] && stems.contains(stemOf(nodes[id].state.name)))
            taken.insert(nodes[id].state.name);
    std::unordered_map<std::string, int> lastNumber;
    for (const NodeId id : added) {
        std::string& name = nodes[id].state.name;
        const std::string stem(stemOf(name));
        while (!name.empty() && !taken.insert(name).second)
            name = stem + ' ' + std::to_string(++lastNumber.try_emplace(stem, 1).first->second);
    }
}

void Scene::swapStates(NodeEdits& edits)
{
    for (NodeEdit& edit : edits)
        std::swap(nodes[edit.node].state, edit.state);
}

Mat4 WorldMatrices::of(NodeId node)
{
    std::vector<NodeId> unknown;
    for (; node != noNode && !m_ofParents.contains(node); node = m_scene.nodes[node].parent)
        unknown.push_back(node);
    Mat4 world = node == noNode ? Mat4(1) : m_ofParents.at(node);
    for (; !unknown.empty(); unknown.pop_back()) {
        world *= m_scene.nodes[unknown.back()].state.local.matrix();
        assume(unknown.back(), world);
    }
    return world;
}

void WorldMatrices::assume(NodeId node, const Mat4& world)
{
    if (!m_scene.nodes[node].children.empty())
        m_ofParents[node] = world;
}

} // namespace sandbox
