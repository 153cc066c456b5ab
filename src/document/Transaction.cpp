#include "document/Transaction.h"

#include "document/Names.h"
#include "gltf/Limits.h"
#include "scene/PoseEdits.h"
#include "scene/guessing/Companions.h"
#include "scene/guessing/Guess.h"
#include "scene/guessing/NameHints.h"
#include "scene/guessing/Rules.h"

namespace sandbox {
namespace {

using Kind = Guess::Kind;

/// Whether the guesses take these two alike, as far as the file's physics goes.
bool haveLikeBodies(const NodeState& a, const NodeState& b)
{
    const auto bodyOf = [](const NodeState& state) {
        return std::tuple(state.hasCollider(), state.motion() != nullptr, state.motion() && state.motion()->kinematic);
    };
    return bodyOf(a) == bodyOf(b);
}

ObjectId ownerOf(NodeId node, const Scene& scene)
{
    while (node != noNode && scene.state(node).guess.kind == Kind::Part)
        node = scene.parentOf(node);
    return node != noNode && scene.state(node).guess.kind == Kind::Object ? node : noObject;
}

void appendTo(std::vector<NodeId>& list, const std::vector<NodeId>& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

} // namespace

Transaction::Transaction(const gltf::SharedAsset& opened)
    : Transaction(State{gltf::SceneFile(opened), NameIndex(opened->scene), PlacedObjects(opened->scene)})
{
}

Transaction::Transaction(State state)
    : m_state(std::move(state)), m_firstNew(scene().size()), m_firstUnnoted(m_firstNew)
{
}

void Transaction::record(NodeEdits edits)
{
    std::erase_if(edits, [this](const NodeEdit& edit) { return edit.state == scene().state(edit.node); });
    m_state.file.scene.swapStates(edits);
    m_before.reserve(m_before.empty() ? edits.size() : 0);
    for (NodeEdit& edit : edits) {
        m_unfollowed.note(edit.node, edit.state, scene().state(edit.node));
        m_before.push_back(std::move(edit));
    }
}

/// The top of what has to be guessed again, now that a node's role, name or body has changed.
NodeId Transaction::guessedWith(NodeId node, const NodeState& before) const
{
    const NodeState& now = scene().state(node);
    const bool mayRejoin = (before.settings.role || before.motion()) && !now.settings.role && !now.motion();
    if (now.parent == noNode || (now.guess.kind != Kind::Part && !mayRejoin))
        return node;
    if (const ObjectId owner = ownerOf(now.parent, scene()); owner != noObject)
        return owner;
    const Node& parent = scene().nodes[now.parent];
    return mayRejoin && !parent.state.settings.isGroup && parent.children.size() <= rules::mostAssembledParts
               ? now.parent
               : node;
}

void Transaction::apply(NodeEdits edits)
{
    const std::size_t first = m_before.size();
    record(std::move(edits));
    for (const auto& [node, before] : std::span(m_before).subspan(first)) {
        const NodeState& now = scene().state(node);
        if (now.guess.kind == Kind::Part && now.parent != before.parent)
            m_unguessed.push_back(node); // it leaves its object, and becomes one
        const bool saysOtherwise =
            !haveLikeBodies(before, now) ||
            (before.name != now.name && names::endsInShellWord(before.name) != names::endsInShellWord(now.name));
        if (saysOtherwise || now.settings.role != before.settings.role ||
            now.settings.isGroup != before.settings.isGroup)
            m_unguessed.push_back(guessedWith(node, before));
        if (saysOtherwise)
            m_newRoles.push_back(ownerOf(node, scene()));
    }
}

void Transaction::change(std::span<const NodeId> nodes, const std::function<void(NodeState&)>& modify)
{
    NodeEdits edits;
    edits.reserve(nodes.size());
    for (const NodeId node : nodes)
        if (scene().isPresent(node))
            modify(edits.emplace_back(NodeEdit{node, scene().state(node)}).state);
    apply(std::move(edits));
}

void Transaction::place(std::span<const ObjectPose> poses)
{
    apply(editsForPoses(scene(), poses));
}

void Transaction::noteAppended()
{
    for (NodeId id = m_firstUnnoted; id < scene().size(); ++id) {
        const NodeState& state = scene().state(id);
        if (state.parent >= m_firstUnnoted)
            continue;
        m_unfollowed.added.push_back(id);
        if (state.guess.kind == Kind::Part && ownerOf(id, scene()) == noObject)
            m_unguessed.push_back(id);
    }
    m_firstUnnoted = scene().size();
}

NodeId Transaction::append(Node node, NodeId parent)
{
    const NodeId id = m_state.file.scene.append(std::move(node), parent);
    noteAppended();
    return id;
}

std::vector<NodeId> Transaction::appendCopies(std::span<const NodeId> tops)
{
    std::vector<NodeId> copies = m_state.file.scene.appendCopies(scene(), tops, std::nullopt);
    noteAppended();
    return copies;
}

std::vector<NodeId> Transaction::appendFrom(const gltf::SceneFile& source, std::span<const NodeId> tops)
{
    std::vector<NodeId> copies = m_state.file.appendFrom(source, tops);
    noteAppended();
    return copies;
}

NodeId Transaction::appendModel(const gltf::SharedAsset& model)
{
    const NodeId top = m_state.file.appendModel(model);
    noteAppended();
    guessAnew(std::span(&top, 1));
    return top;
}

void Transaction::numberNames(std::span<const NodeId> appended)
{
    for (const NodeId node : appended) {
        std::string name = m_state.names.freeNameFor(node, scene());
        m_state.names.add(node, name);
        m_state.file.scene.nodes.edit(node).state.name = std::move(name);
    }
}

void Transaction::setUnits(const Units& units)
{
    const bool changesNothing = units.toWorld() == scene().units.toWorld();
    m_state.file.scene.units = units;
    if (changesNothing)
        return;
    m_state.file.scene.ground.reset();
    record(editsToGather(scene(), findSiblingParts(scene())));
    placed();
    guessAnew(scene().roots);
}

void Transaction::guessAnew(std::span<const NodeId> tops)
{
    m_unguessed.insert(m_unguessed.end(), tops.begin(), tops.end());
    appendTo(m_newRoles, scene().subtrees(tops));
}

void Transaction::guessPending()
{
    sortUnique(m_unguessed);
    sortUnique(m_newRoles);
    std::erase_if(m_unguessed, [this](NodeId node) { return !scene().isPresent(node); });
    const std::vector<NodeId> tops = scene().outermost(std::exchange(m_unguessed, {}));
    const PlacedObjects& all = m_state.placed;
    const auto replaced = std::ranges::count_if(scene().subtrees(tops), [&](NodeId id) { return all.contains(id); });
    NodeEdits edits;
    const int others = all.count() - static_cast<int>(replaced);
    for (auto [node, guess] : guessObjects(scene(), tops, {others > 0 ? all.bounds() : Bounds(), others})) {
        const Guess& held = scene().state(node).guess;
        if (held.kind == Kind::Object && guess.kind == Kind::Object) {
            if (!std::ranges::binary_search(m_newRoles, node))
                guess = held;
            else if (scene().state(node).hasCollider() &&
                     !scene().state(node).motion()) // giving a floor a collider leaves it a floor
                guess.isFloor = guess.isFloor || held.isFloor;
        }
        if (guess != held)
            edits.emplace_back(NodeEdit{node, scene().state(node)}).state.guess = guess;
    }
    m_newRoles.clear();
    record(std::move(edits));
}

const PlacedObjects& Transaction::placed()
{
    guessPending();
    const ObjectChanges changes = m_state.placed.follow(scene(), std::exchange(m_unfollowed, {}));
    appendTo(m_objects.displaced, changes.displaced);
    appendTo(m_objects.remade, changes.remade);
    return m_state.placed;
}

void Transaction::requireWithinLimits(std::span<const NodeEdit> edited) const
{
    std::vector<NodeId> tops;
    for (const auto& [node, before] : edited)
        if (!before.present || before.local != scene().state(node).local)
            tops.push_back(node);
    Inheritance inherited(scene());
    for (const NodeId node : scene().subtrees(scene().outermost(tops))) {
        const Mat4 world = inherited.worldMatrix(node);
        for (int column = 0; column < 4; ++column)
            if (!(glm::length(world[column]) <= gltf::limits::coordinate))
                throw Error(tr("\"%1\" would reach farther than 10^12 m from the origin, so nothing was changed.")
                                .arg(displayName(scene(), node)));
    }
}

/// A skin is drawn in the pose that it was read in, so a save would hold what the window never showed.
void Transaction::requireRigidSkeletons(std::span<const NodeEdit> edited) const
{
    for (const auto& [node, before] : edited)
        if (scene().nodes[node].isBone && before.guess.kind == Kind::Part && before.local != scene().state(node).local)
            throw Error(
                tr("\"%1\" is a bone, and moves only with its whole skeleton.").arg(displayName(scene(), node)));
}

/// The ground stays while the lowest object is lifted off it, but not once everything is under it.
void Transaction::reviseGround()
{
    PlacedObjects& all = m_state.placed;
    std::optional<double>& ground = m_state.file.scene.ground;
    if (all.hasFloor())
        ground.reset();
    else if (!ground || (all.count() > 0 && all.bounds().max.y < *ground))
        ground = all.lowestPoint();
    all.setGround(ground);
}

Transaction::Result Transaction::finish() &&
{
    placed();
    if (!std::ranges::is_sorted(m_before, {}, &NodeEdit::node))
        std::ranges::stable_sort(m_before, {}, &NodeEdit::node);
    const auto areOfOneNode = [](const NodeEdit& a, const NodeEdit& b) { return a.node == b.node; };
    m_before.erase(std::unique(m_before.begin(), m_before.end(), areOfOneNode), m_before.end());
    std::erase_if(m_before, [this](const NodeEdit& edit) {
        return edit.node >= m_firstNew || edit.state == scene().state(edit.node);
    });
    for (const auto& [node, before] : m_before)
        if (before.name != scene().state(node).name)
            m_state.names.add(node, scene().state(node).name);
    for (NodeId id = m_firstNew; id < scene().size(); ++id) {
        m_state.names.add(id, scene().state(id).name);
        if (scene().parentOf(id) < m_firstNew)
            m_before.emplace_back(NodeEdit{id, scene().state(id)}).state.present = false;
    }
    requireWithinLimits(m_before);
    requireRigidSkeletons(m_before);
    reviseGround();
    return {std::move(m_state), std::move(m_before), std::move(m_objects), std::move(m_selection)};
}

} // namespace sandbox
