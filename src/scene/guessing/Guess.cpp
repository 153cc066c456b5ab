#include "scene/guessing/Guess.h"

#include "scene/PlacedObjects.h"
#include "scene/guessing/Companions.h"
#include "scene/guessing/Fit.h"
#include "scene/guessing/NameHints.h"
#include "scene/guessing/Roles.h"
#include "scene/guessing/Rules.h"

#include <algorithm>

namespace sandbox {
namespace {

using rules::isPropSized;
using Kind = Guess::Kind;

bool isSolid(const Node& node)
{
    return node.mesh || node.state.hasCollider();
}

bool isDeclaredObject(const NodeState& state)
{
    return state.settings.role || state.motion();
}

Vec3 worldSize(const Bounds& bounds, const Mat4& world)
{
    return bounds.size() * Vec3(glm::length(Vec3(world[0])), glm::length(Vec3(world[1])), glm::length(Vec3(world[2])));
}

class Guesser {
public:
    Guesser(const Scene& scene, std::span<const NodeId> tops) : m_scene(scene), m_inherited(scene)
    {
        std::vector<int> ancestors;
        for (const NodeId id : scene.subtrees(tops)) {
            while (!ancestors.empty() && m_subtrees[ancestors.back()].node != scene.parentOf(id))
                ancestors.pop_back();
            m_subtrees.push_back({.node = id, .parent = ancestors.empty() ? none : ancestors.back()});
            ancestors.push_back(static_cast<int>(m_subtrees.size()) - 1);
        }
    }

    std::vector<NodeGuess> guess(Surroundings all)
    {
        for (int at = static_cast<int>(m_subtrees.size()) - 1; at >= 0; --at)
            sumUp(at);
        std::vector<NodeGuess> guesses;
        guesses.reserve(m_subtrees.size());
        for (int at = 0; at < std::ssize(m_subtrees); ++at)
            guesses.push_back({m_subtrees[at].node, {.kind = assignOwner(at)}});

        std::vector<Outline> objects;
        for (int at = 0; at < std::ssize(m_subtrees); ++at) {
            if (m_subtrees[at].owner == at) {
                all.bounds.add(objects.emplace_back(outlineOf(at)).placed);
                ++all.objectCount;
            }
        }
        const std::vector<Guess> roles = guessRoles(objects, all);
        auto role = roles.begin();
        for (NodeGuess& entry : guesses)
            if (entry.guess.kind == Kind::Object)
                entry.guess = *role++;
        return guesses;
    }

private:
    static constexpr int none = -1;

    /// As its own top node sees it. Places are in m_subtrees, where each comes right before its descendants.
    struct Subtree {
        NodeId node;
        int parent;
        int owner = none;
        int length = 1; ///< In nodes.
        Bounds bounds;
        bool solid = false;
        bool hasCamera = false;
        bool hasDeclared = false;
        bool isLoose = false; ///< It is no part of the object above it.
        bool whole = false;   ///< It is one thing, not a collection.
    };

    Bounds worldBoxOf(int at)
    {
        return m_subtrees[at].bounds.transformed(m_inherited.worldMatrix(m_subtrees[at].node));
    }

    std::vector<int> solidChildrenOf(int at) const
    {
        std::vector<int> children;
        for (int next = at + 1; next < at + m_subtrees[at].length; next += m_subtrees[next].length)
            if (m_subtrees[next].solid)
                children.push_back(next);
        return children;
    }

    bool standsLooseOn(int thing, int support)
    {
        const NodeId node = m_subtrees[support].node;
        const Mesh* mesh = m_scene.nodes[node].mesh.get();
        return mesh && standsLoose(worldBoxOf(thing), {*mesh, m_inherited.worldMatrix(node)});
    }

    /// A child of a mesh that has only been put on it, or is nowhere near it, is a thing of its own.
    void markLooseChildren(int at)
    {
        const Node& parent = m_scene.nodes[m_subtrees[at].node];
        const Bounds ofParent = parent.mesh->bounds().transformed(m_inherited.worldMatrix(m_subtrees[at].node));
        const std::vector<int> children = solidChildrenOf(at);
        for (const int child : children) {
            int named = child; // a mere wrapper's name says nothing
            while (!isSolid(m_scene.nodes[m_subtrees[named].node]) && solidChildrenOf(named).size() == 1)
                named = solidChildrenOf(named).front();
            const Node& node = m_scene.nodes[m_subtrees[named].node];
            if (node.isBone || node.state.physics || m_subtrees[child].bounds.isEmpty() || node.state.name.empty() ||
                names::extends(node.state.name, parent.state.name))
                continue;
            const Bounds box = worldBoxOf(child);
            const auto touchesIt = [&](int other) { return other != child && touch(box, worldBoxOf(other)); };
            m_subtrees[child].isLoose = standsLooseOn(child, at) || isStackedOn(box, ofParent) ||
                                        (!touch(box, ofParent) && children.size() <= rules::mostAssembledParts &&
                                         std::ranges::none_of(children, touchesIt));
        }
    }

    bool holdsLooseThing(int at)
    {
        const auto nameOf = [this](int place) -> const std::string& {
            return m_scene.state(m_subtrees[place].node).name;
        };
        const std::vector<int> children = solidChildrenOf(at);
        for (const int thing : children)
            for (const int support : children)
                if (m_subtrees[thing].bounds.radius() < m_subtrees[support].bounds.radius() &&
                    standsLooseOn(thing, support) && names::areUnrelated(nameOf(thing), nameOf(support)))
                    return true;
        return false;
    }

    /// Exporters split one thing into touching parts that share their group's origin.
    bool isAssembly(int at)
    {
        const Subtree& group = m_subtrees[at];
        const Node& holder = m_scene.nodes[group.node];
        if (!group.solid || group.hasCamera || group.hasDeclared || holder.state.settings.isGroup || holder.isUnlisted)
            return false;
        std::vector<Bounds> parts;
        bool offset = false;
        bool named = false;
        for (int next = at + 1; next < at + group.length; next += m_subtrees[next].length) {
            const Subtree& child = m_subtrees[next];
            const NodeState& state = m_scene.state(child.node);
            if (!child.solid)
                continue;
            if (!child.whole || names::endsInShellWord(state.name) || parts.size() == rules::mostAssembledParts)
                return false;
            offset = offset || state.local.translation != Vec3(0);
            named = named || !state.name.empty();
            parts.push_back(child.bounds.transformed(state.local.matrix()).grown(group.bounds.radius() * 0.01));
        }
        if (parts.size() == 1)
            return !offset || !named;
        if (offset || !isPropSized(worldSize(group.bounds, m_inherited.worldMatrix(group.node))))
            return false;
        return std::ranges::all_of(parts,
                                   [&](const Bounds& part) {
                                       return std::ranges::count_if(
                                                  parts, [&](const Bounds& other) { return part.overlaps(other); }) > 1;
                                   }) &&
               !holdsLooseThing(at);
    }

    /// After its descendants.
    void sumUp(int at)
    {
        Subtree& subtree = m_subtrees[at];
        const Node& node = m_scene.nodes[subtree.node];
        const bool hasSolidsBelow = subtree.solid;
        const bool isDeclared = isDeclaredObject(node.state);
        if (node.mesh)
            subtree.bounds.add(node.mesh->bounds());
        subtree.solid = hasSolidsBelow || isSolid(node);
        if (isDeclared || (isSolid(node) && (!node.mesh || !hasSolidsBelow)))
            subtree.whole = true;
        else if (node.mesh)
            subtree.whole = isPropSized(worldSize(subtree.bounds, m_inherited.worldMatrix(subtree.node))) &&
                            !names::endsInShellWord(node.state.name) &&
                            !rules::isLikeAWall(node.mesh->bounds().transformed(m_inherited.worldMatrix(subtree.node)));
        else
            subtree.whole = isAssembly(at);
        if (subtree.parent == none)
            return;
        Subtree& above = m_subtrees[subtree.parent];
        if (!isDeclared)
            above.bounds.add(subtree.bounds.transformed(node.state.local.matrix()));
        above.length += subtree.length;
        above.solid = above.solid || subtree.solid;
        above.hasCamera = above.hasCamera || subtree.hasCamera || node.cameraFieldOfView.has_value();
        above.hasDeclared = above.hasDeclared || subtree.hasDeclared || isDeclared;
    }

    /// After its ancestors.
    Kind assignOwner(int at)
    {
        Subtree& subtree = m_subtrees[at];
        const Node& node = m_scene.nodes[subtree.node];
        const int above = subtree.parent == none ? none : m_subtrees[subtree.parent].owner;
        const bool standsApart = isDeclaredObject(node.state) || node.state.settings.isGroup || subtree.isLoose;
        const bool joinsAbove = !standsApart && above != none && m_subtrees[above].whole;
        const NodeState& top = m_scene.state(m_subtrees[joinsAbove ? above : at].node);
        if (node.mesh && subtree.length > 1 && (joinsAbove || subtree.whole) && !top.settings.role && !top.physics)
            markLooseChildren(at);
        if (joinsAbove || (!standsApart && !subtree.solid)) {
            subtree.owner = above;
            return Kind::Part;
        }
        if (!subtree.whole && !isSolid(node))
            return Kind::Holder;
        subtree.owner = at;
        return Kind::Object;
    }

    Outline outlineOf(int top)
    {
        m_members.clear();
        for (int at = top; at < top + m_subtrees[top].length;) {
            const bool isMember = m_subtrees[at].owner == top;
            if (isMember)
                m_members.push_back(m_subtrees[at].node);
            at += isMember ? 1 : m_subtrees[at].length;
        }
        const auto [object, pose] = Object::of(m_scene, m_members, m_inherited);
        return {&m_scene.nodes[m_members.front()], object.bounds.size(), object.bounds.transformed(pose.matrix()),
                !object.colliders.empty(), std::ranges::any_of(object.meshes, [](const PlacedMesh& part) {
                    return part.mesh->triangleCount() > 0;
                })};
    }

    const Scene& m_scene;
    Inheritance m_inherited;
    std::vector<Subtree> m_subtrees;
    std::vector<NodeId> m_members;
};

bool holdsSolids(const Scene& scene, NodeId top)
{
    return std::ranges::any_of(scene.subtrees(std::span(&top, 1)), [&](NodeId id) { return isSolid(scene.nodes[id]); });
}

/// The objects that need a role of their own, for the scene to be guessed as `held` has it.
std::vector<ObjectId> misguessed(const Scene& held, const Scene& stored)
{
    std::vector<ObjectId> objects;
    for (const auto& [node, guess] : guessObjects(stored, stored.roots)) {
        const NodeState& state = held.state(node);
        const bool differs = guess.kind != state.guess.kind;
        NodeId top = node;
        if (differs && state.guess.kind == Kind::Part) // it would split off, unless its top is declared whole
            while (top != noNode && held.state(top).guess.kind == Kind::Part)
                top = held.parentOf(top);
        if (!objects.empty() && objects.back() == top)
            continue;
        if (top != noNode && held.state(top).guess.kind == Kind::Object && !stored.state(top).settings.role &&
            (differs || (guess.kind == Kind::Object && guess.role != state.guess.role)) && holdsSolids(held, top))
            objects.push_back(top);
    }
    return objects;
}

} // namespace

std::vector<NodeGuess> guessObjects(const Scene& scene, std::span<const NodeId> tops, const Surroundings& others)
{
    return Guesser(scene, tops).guess(others);
}

void guessWholeScene(Scene& scene)
{
    bool hasFloor = false;
    for (const auto& [node, guess] : guessObjects(scene, scene.roots)) {
        NodeState& state = scene.nodes.edit(node).state;
        state.guess = guess;
        hasFloor = hasFloor || (guess.isFloor && state.settings.role != Role::Prop);
    }
    scene.ground = hasFloor ? std::nullopt : std::optional(PlacedObjects(scene).lowestPoint());
}

Scene withGuessesStored(const Scene& scene)
{
    // Declaring one object can swallow or split its neighbours, which then need declaring too.
    Scene stored = withHelpersStored(scene);
    for (const Companion& part : findSiblingParts(scene))
        if (const Guess& held = scene.state(part.node).guess; held.kind == Kind::Object)
            stored.nodes.edit(part.node).state.settings.role = held.role;
    for (std::vector<ObjectId> objects; !(objects = misguessed(scene, stored)).empty();)
        for (const ObjectId id : objects)
            stored.nodes.edit(id).state.settings.role = scene.state(id).guess.role;
    return stored;
}

} // namespace sandbox
