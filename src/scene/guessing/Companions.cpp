#include "scene/guessing/Companions.h"

#include "scene/DisjointSets.h"
#include "scene/PoseEdits.h"
#include "scene/guessing/Fit.h"
#include "scene/guessing/NameHints.h"
#include "scene/guessing/Neighbours.h"
#include "scene/guessing/Rules.h"

#include <utility>

namespace sandbox {
namespace {

bool isHelper(const Node& node)
{
    const NodeSettings& settings = node.state.settings;
    return node.mesh && !node.deformed &&
           (settings.isHelper ? *settings.isHelper
                              : !settings.role && (node.isLowerDetail || names::helped(node.state.name)));
}

bool mayBePart(const Node& node)
{
    return node.state.present && node.mesh && !node.state.physics && !node.isBone && !node.deformed &&
           !node.instances && !isHelper(node);
}

struct Piece {
    NodeId node;
    WorldMesh shape;
};

Bounds boxOfPiece(const Piece& piece)
{
    return piece.shape.box;
}

/// `lesser` has the shorter diagonal.
bool belongTogether(const Piece& lesser, const Piece& greater, bool werePlacedTogether, const Scene& scene)
{
    const WorldMesh& a = lesser.shape;
    const WorldMesh& b = greater.shape;
    const std::string& name = scene.state(lesser.node).name;
    const std::string& otherName = scene.state(greater.node).name;
    if (a.mesh == b.mesh || !touch(a.box, b.box))
        return false;
    if (isLeafOf(a.box, b.box) && names::extends(name, otherName))
        return true;
    const bool areNamedAlike = names::shareAnAffix(name, otherName);
    if (areNamedAlike && (isBuiltOnto(a, b) || isBuiltOnto(b, a)))
        return true;
    if (standsLoose(a.box, b))
        return false;
    if (interlock(a.box, b.box))
        return werePlacedTogether || areNamedAlike || runIntoEachOther(a, b);
    if (areNamedAlike && runIntoEachOther(a, b))
        return true;
    return (werePlacedTogether && areNamedAlike) ||
           ((werePlacedTogether || areNamedAlike) && (crowns(a.box, b.box) || crowns(b.box, a.box)));
}

/// Among siblings that have one transform.
void findPartsAmong(std::span<const NodeId> siblings, const Scene& scene, Inheritance& inherited,
                    std::vector<Companion>& found)
{
    const Mat4 world = inherited.worldMatrix(siblings.front());
    std::vector<Piece> pieces;
    Bounds all;
    for (const NodeId node : siblings) {
        const WorldMesh shape(*scene.nodes[node].mesh, world);
        all.add(shape.box);
        if (rules::isPropSized(shape.box.size()) && !rules::isLikeAWall(shape.box) &&
            !names::endsInShellWord(scene.state(node).name))
            pieces.push_back({node, shape});
    }
    // A whole scene with its transforms applied shares an origin too, but nobody has put that anywhere.
    const bool werePlacedTogether = scene.state(siblings.front()).local.translation != Vec3(0) &&
                                    rules::isPropSized(all.size()) && all.distanceTo(Vec3(world[3])) <= all.radius();
    // In the nodes' own frame, so that the largest is the same one however they are turned.
    std::ranges::stable_sort(pieces, std::greater(),
                             [](const Piece& piece) { return piece.shape.mesh->bounds().radius(); });
    const Neighbours index(pieces, boxOfPiece);
    DisjointSets things(pieces.size());
    const auto staysApart = [&](int piece) {
        const Node& node = scene.nodes[pieces[piece].node];
        return node.state.settings.role || node.isRootElsewhere ||
               std::ranges::any_of(node.children, [&](NodeId child) {
                   return scene.state(child).present && scene.nodes[child].mesh && !isHelper(scene.nodes[child]);
               });
    };
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        const std::vector<int> neighbours = index.of(pieces[piece].shape.box);
        for (const int other : neighbours.size() > rules::mostSiblingParts ? std::vector<int>() : neighbours) {
            const int first = std::min(things.leader(piece), things.leader(other));
            const int second = std::max(things.leader(piece), things.leader(other));
            if (other < piece && first != second && !staysApart(second) &&
                belongTogether(pieces[piece], pieces[other], werePlacedTogether, scene))
                things.join(first, second);
        }
    }
    std::vector<Bounds> boxes(pieces.size());
    std::vector<std::size_t> counts(pieces.size());
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        boxes[things.leader(piece)].add(pieces[piece].shape.box);
        ++counts[things.leader(piece)];
    }
    for (int piece = 0; piece < std::ssize(pieces); ++piece)
        if (const int top = things.leader(piece);
            top != piece && counts[top] <= rules::mostSiblingParts && rules::isPropSized(boxes[top].size()))
            found.push_back({pieces[piece].node, pieces[top].node});
}

/// Of the space that both boxes fill, as a share of the box around them. A sheet has some thickness for this.
double likeness(const Bounds& a, const Bounds& b)
{
    const double skin = longest(a.size()) * rules::touchingGap;
    const Vec3 share = (glm::min(a.max, b.max) - glm::max(a.min, b.min) + skin) /
                       (glm::max(a.max, b.max) - glm::min(a.min, b.min) + skin);
    return shortest(share) > 0 ? share.x * share.y * share.z : 0;
}

/// One that is stored as a helper may have no owner.
std::vector<Companion> findHelpers(const Scene& scene)
{
    const std::vector<NodeId> nodes = scene.subtrees(scene.roots);
    std::vector<NodeId> helpers;
    std::ranges::copy_if(nodes, std::back_inserter(helpers), [&](NodeId id) { return isHelper(scene.nodes[id]); });
    if (helpers.empty())
        return {};
    Inheritance inherited(scene);
    std::vector<Piece> owners;
    for (const NodeId id : nodes)
        if (const Node& node = scene.nodes[id]; node.mesh && !isHelper(node))
            owners.push_back({id, {*node.mesh, inherited.worldMatrix(id)}});
    const Neighbours index(owners, boxOfPiece);
    std::vector<Companion> found;
    for (const NodeId helper : helpers) {
        const Bounds box = scene.nodes[helper].mesh->bounds().transformed(inherited.worldMatrix(helper));
        const std::string_view helped = names::helped(scene.state(helper).name).value_or("");
        std::pair best(rules::helperOverlap, noNode);
        for (const int candidate : index.of(box)) {
            const NodeId owner = owners[candidate].node;
            const bool isNamed = owner == scene.parentOf(helper) || names::isHelpedBy(scene.state(owner).name, helped);
            if (!scene.isWithin(owner, helper))
                best = std::max(best, {likeness(box, owners[candidate].shape.box) + (isNamed ? 1 : 0), owner});
        }
        if (best.second != noNode || scene.state(helper).settings.isHelper)
            found.push_back({helper, best.second, true});
    }
    return found;
}

bool isUnmoved(NodeId node, const Scene& scene, const Scene& opened)
{
    for (; node != noNode; node = scene.parentOf(node))
        if (node >= opened.size() || scene.parentOf(node) != opened.parentOf(node) ||
            scene.state(node).local != opened.state(node).local)
            return false;
    return true;
}

NodeEdits editsToRelease(const Scene& scene, std::span<const Companion> companions, const Scene& opened,
                         const Scene& written)
{
    NodeEdits edits;
    Inheritance inherited(scene);
    for (const auto& [node, owner, isHelper] : companions) {
        const NodeState& asWritten = written.state(node);
        std::optional<Transform> local = transformUnder(asWritten.parent, node, scene, inherited);
        if (isUnmoved(node, scene, opened) && isUnmoved(asWritten.parent, scene, opened))
            local = asWritten.local;
        else if (scene.state(node).local == Transform() && scene.parentOf(owner) == asWritten.parent)
            local = scene.state(owner).local;
        if (!local)
            continue;
        NodeState& state = edits.emplace_back(NodeEdit{node, scene.state(node)}).state;
        state.local = *local;
        state.parent = asWritten.parent;
        state.rank = asWritten.rank;
    }
    return edits;
}

} // namespace

std::vector<Companion> findSiblingParts(const Scene& scene)
{
    std::vector<NodeId> candidates = scene.subtrees(scene.roots);
    std::erase_if(candidates, [&](NodeId id) { return !mayBePart(scene.nodes[id]); });
    const auto originOf = [&](NodeId id) {
        const NodeState& state = scene.state(id);
        return std::tuple(state.parent, state.local.translation.x, state.local.translation.y, state.local.translation.z,
                          state.local.rotation.w, state.local.scale.x, id);
    };
    std::vector<decltype(originOf(0))> origins(candidates.size());
    std::ranges::transform(candidates, origins.begin(), originOf);
    std::ranges::sort(origins);
    std::ranges::transform(origins, candidates.begin(), [](const auto& origin) { return std::get<6>(origin); });

    std::vector<Companion> found;
    Inheritance inherited(scene);
    for (auto first = candidates.begin(); first != candidates.end();) {
        const NodeState& state = scene.state(*first);
        const auto last = std::find_if(first + 1, candidates.end(), [&](NodeId id) {
            return scene.parentOf(id) != state.parent || scene.state(id).local != state.local;
        });
        if (last - first > 1)
            findPartsAmong({first, last}, scene, inherited, found);
        first = last;
    }
    std::ranges::sort(found);
    return found;
}

Scene withHelpersStored(const Scene& scene)
{
    Scene asRead = scene;
    std::vector<NodeId> held;
    for (const NodeId id : scene.subtrees(scene.roots)) {
        if (scene.nodes[id].helperMesh) {
            held.push_back(id);
            asRead.nodes.edit(id).mesh = scene.nodes[id].helperMesh;
        }
    }
    Scene stored = scene;
    std::vector<NodeId> found;
    for (const Companion& helper : findHelpers(asRead)) {
        found.push_back(helper.node);
        if (!scene.nodes[helper.node].helperMesh)
            stored.nodes.edit(helper.node).state.settings.isHelper = false;
    }
    sortUnique(found);
    for (const NodeId id : held)
        if (!std::ranges::binary_search(found, id))
            stored.nodes.edit(id).state.settings.isHelper = true;
    return stored;
}

NodeEdits editsToGather(const Scene& scene, std::span<const Companion> companions)
{
    NodeEdits edits;
    Inheritance inherited(scene);
    for (const auto& [node, owner, isHelper] : companions) {
        NodeState state = scene.state(node);
        const bool sharesOrigin = state.parent == scene.parentOf(owner) && state.local == scene.state(owner).local;
        state.local = sharesOrigin ? Transform() : transformUnder(owner, node, scene, inherited).value_or(state.local);
        state.parent = owner;
        edits.push_back({node, std::move(state)});
    }
    return edits;
}

std::vector<Companion> gatherCompanions(Scene& scene)
{
    std::vector<Companion> companions = findSiblingParts(scene);
    for (const Companion& helper : findHelpers(scene)) {
        Node& node = scene.nodes.edit(helper.node);
        node.helperMesh = std::exchange(node.mesh, nullptr);
        node.hasUnseenMesh = true;
        // Moving one that has physics, or children, could change what the file means.
        if (helper.owner != noNode && !node.state.settings.isHelper && !node.state.physics && node.children.empty() &&
            !node.isRootElsewhere && node.state.parent != helper.owner)
            companions.push_back(helper);
    }
    NodeEdits edits = editsToGather(scene, companions);
    scene.swapStates(edits);
    return companions;
}

Scene withCompanionsReleased(const Scene& scene, std::span<const Companion> companions, const Scene& opened,
                             const Scene& written)
{
    const auto released = [&](std::span<const Companion> some) {
        Scene result = scene;
        NodeEdits edits = editsToRelease(scene, some, opened, written);
        result.swapStates(edits);
        return result;
    };
    std::vector<Companion> free;
    std::ranges::copy_if(companions, std::back_inserter(free), [&](const Companion& companion) {
        const auto [node, owner, isHelper] = companion;
        return scene.parentOf(node) == owner &&
               scene.subtrees(scene.childrenOf(node)) == opened.subtrees(opened.childrenOf(node)) &&
               scene.isPresent(node) && scene.isPresent(written.parentOf(node)) &&
               scene.parentOf(owner) == opened.parentOf(owner) && !scene.state(owner).local.hasShear() &&
               !scene.isWithin(written.parentOf(node), node) &&
               (!isHelper ||
                (!scene.state(node).settings.isHelper && scene.state(owner).name == opened.state(owner).name &&
                 scene.state(node).local == opened.state(node).local));
    });
    if (std::ranges::all_of(free, &Companion::isHelper))
        return released(free);
    const std::vector<Companion> foundAgain = findSiblingParts(released(free));
    std::erase_if(
        free, [&](const Companion& part) { return !part.isHelper && !std::ranges::binary_search(foundAgain, part); });
    // An owner whose parts have left it might be taken for a part of something else.
    std::erase_if(free, [&](const Companion& part) {
        return std::ranges::binary_search(foundAgain, part.owner, {}, &Companion::node);
    });
    return released(free);
}

} // namespace sandbox
