#include "commands/Merge.h"

#include "commands/Transforms.h"
#include "scene/NodeMatching.h"
#include "scene/PoseEdits.h"

namespace sandbox::commands {
namespace {

/// Takes our value if we changed it. Returns whether they changed it too, and otherwise.
template <typename T, typename IsSame = std::equal_to<>>
bool mergeValue(T& theirs, const T& base, const T& ours, IsSame isSame = {})
{
    if (ours == base)
        return false;
    const bool clashes = !isSame(theirs, base) && !isSame(theirs, ours);
    theirs = ours;
    return clashes;
}

bool mergeSettings(NodeSettings& theirs, const NodeSettings& base, const NodeSettings& ours)
{
    const auto merge = [&](auto... members) {
        return (int{mergeValue(theirs.*members, base.*members, ours.*members)} + ...) > 0;
    };
    using S = NodeSettings;
    return merge(&S::role, &S::isGroup, &S::hidden, &S::frozen, &S::mounted, &S::isHelper, &S::collider, &S::mass,
                 &S::friction, &S::bounce);
}

/// Their physics with our changes. Shapes that came from the old file are never carried over, only the editor's own.
std::shared_ptr<const NodePhysics> mergedPhysics(const Node& theirs, const NodePhysics* base, const NodePhysics* ours)
{
    const NodePhysics was = base ? *base : NodePhysics{};
    const NodePhysics now = ours ? *ours : NodePhysics{};
    if (was == now)
        return theirs.state.physics;
    NodePhysics merged = theirs.state.physics ? *theirs.state.physics : NodePhysics{};
    mergeValue(merged.motion, was.motion, now.motion);
    if (was.collider && !now.collider) {
        merged.collider.reset();
    } else if (now.collider && (!was.collider || was.collider->shape != now.collider->shape)) {
        Collider collider = *now.collider;
        auto* shape = std::get_if<MeshShape>(&collider.shape);
        if (shape && !shape->isNew)
            shape->mesh = theirs.mesh;
        if (!shape || shape->mesh)
            merged.collider = collider;
    } else if (merged.collider && now.collider && was.collider) {
        mergeValue(merged.collider->material, was.collider->material, now.collider->material);
    }
    return std::make_shared<const NodePhysics>(std::move(merged));
}

/// Their light and mesh with our changes. Returns whether both changed the light.
bool mergeLook(NodeState& state, const Node& theirs, const NodeState& base, const NodeState& ours)
{
    state.light = theirs.state.light;
    state.repaint = nullptr;
    if (ours.repaint && ours.repaint != base.repaint && theirs.mesh && !theirs.deformed) {
        state.repaint = Repaint::of(*theirs.mesh, ours.repaint->colours);
    }
    const auto isSame = [](const auto& a, const auto& b) { return a == b || (a && b && *a == *b); };
    return mergeValue(state.light, base.light, ours.light, isSame);
}

/// Part by part, so that a thing can be moved here and scaled there. Returns whether both changed one part.
bool mergeTransform(Transform& theirs, const Transform& base, const Transform& ours)
{
    const auto merge = [&](auto member) {
        return mergeValue(theirs.*member, base.*member, ours.*member, [member](const auto& a, const auto& b) {
            std::array<Transform, 2> alone{};
            alone[0].*member = a;
            alone[1].*member = b;
            return isAlike(alone[0].matrix(), alone[1].matrix());
        });
    };
    // Another program may share a mirror out otherwise between the turn and the scale.
    if (isAlike(theirs.matrix(), base.matrix()) || shortest(theirs.scale) < 0 || shortest(ours.scale) < 0) {
        const bool clashes = !isAlike(theirs.matrix(), base.matrix()) && !isAlike(theirs.matrix(), ours.matrix());
        theirs = ours;
        return clashes;
    }
    const std::array clashes{merge(&Transform::translation), merge(&Transform::rotation), merge(&Transform::scale),
                             merge(&Transform::shear)};
    return std::ranges::count(clashes, true) > 0;
}

class Merger {
public:
    Merger(Transaction& edit, const MergeInput& input)
        : m_edit(edit), m_base(input.base), m_file(input.ours), m_ours(m_file.scene), m_theirs(edit.scene()),
          m_matches(input.matches), m_isInBase(m_ours.size()), m_isInOurs(m_ours.size()),
          m_baseOf(m_theirs.size(), noNode)
    {
        m_matches.resize(m_ours.size(), noNode);
        m_result.successors = m_matches;
        for (const NodeId node : m_base.subtrees(m_base.roots))
            m_isInBase[node] = true;
        for (const NodeId node : m_order)
            m_isInOurs[node] = true;
        for (NodeId node = 0; node < m_base.size(); ++node)
            if (m_matches[node] != noNode)
                m_baseOf[m_matches[node]] = node;
    }

    MergeResult merge()
    {
        if (m_ours.units != m_base.units || (m_base.units.isSet() && !m_theirs.units.isSet()))
            m_edit.setUnits(m_ours.units);
        appendOurs();
        for (const NodeId node : m_order)
            if (m_matches[node] != noNode && m_ours.state(node) != m_base.state(node))
                mergeNode(node);
        deleteOurs();
        return std::move(m_result);
    }

private:
    void note(Conflict::Kind kind, NodeId node) { m_result.conflicts.push_back({kind, node}); }
    NodeId successorOf(NodeId node) const { return node == noNode ? noNode : m_result.successors[node]; }

    /// The nearest of its ancestors that is still there.
    NodeId newParentOf(NodeId node) const
    {
        NodeId above = m_ours.parentOf(node);
        while (above != noNode && successorOf(above) == noNode)
            above = m_ours.parentOf(above);
        return successorOf(above);
    }

    /// As it stands in our scene, in the units of the merged one.
    Mat4 ourWorld(NodeId node) const
    {
        return m_edit.scene().worldMatrix(noNode) * glm::inverse(m_ours.worldMatrix(noNode)) * m_ours.worldMatrix(node);
    }

    bool didWeChange(NodeId node) const
    {
        const NodeState& now = m_ours.state(node);
        const NodeState& was = m_base.state(node);
        return now.local != was.local || now.parent != was.parent || now.name != was.name ||
               now.settings != was.settings || now.light != was.light || now.repaint != was.repaint;
    }

    /// What we added, and what we changed but they deleted, with all that it holds.
    std::vector<NodeId> nodesOnlyWeHave()
    {
        std::vector<NodeId> nodes;
        std::vector<bool> isRestored(m_ours.size());
        for (const NodeId node : m_order) {
            if (m_matches[node] != noNode)
                continue;
            const NodeId parent = m_ours.parentOf(node);
            const bool isInRestored = parent != noNode && isRestored[parent];
            const bool isOrphanedPart = m_ours.state(node).guess.kind == Guess::Kind::Part && parent != noNode &&
                                        successorOf(parent) == noNode && !m_ours.nodes[node].mesh &&
                                        !m_ours.state(node).light;
            isRestored[node] = m_isInBase[node] && (isInRestored || didWeChange(node));
            if (m_isInBase[node] ? !isRestored[node] : isOrphanedPart)
                continue;
            m_result.successors[node] = m_theirs.size() + static_cast<NodeId>(nodes.size());
            nodes.push_back(node);
            if (isRestored[node] && !isInRestored)
                note(Conflict::Kind::DeletedThere, successorOf(node));
        }
        return nodes;
    }

    /// A copy of one of the file's nodes becomes a copy of that node as it is now.
    Node rebased(const Node& ours)
    {
        const NodeOrigin& origin = ours.origin;
        const NodeId current = origin.asset == 0 && origin.node >= 0 ? m_matches[origin.node] : noNode;
        Node node = current == noNode ? ours : m_theirs.nodes[current];
        if (current != noNode) {
            const NodeState& original = m_file.assets.front()->written.state(origin.node);
            node.state = ours.state;
            mergeLook(node.state, m_theirs.nodes[current], original, ours.state);
            node.state.physics =
                mergedPhysics(m_theirs.nodes[current], original.physics.get(), ours.state.physics.get());
            node.origin.copy = origin.copy;
            node.isRootElsewhere = false;
        } else if (origin.node >= 0) {
            node.origin.asset = m_edit.assetIndex(m_file.assets[origin.asset]);
        } else {
            node.origin.asset = 0;
        }
        node.jointPartner = successorOf(ours.jointPartner);
        return node;
    }

    void appendOurs()
    {
        for (const NodeId node : nodesOnlyWeHave()) {
            const NodeId added = m_edit.append(rebased(m_ours.nodes[node]), newParentOf(node));
            if (m_ours.parentOf(node) != noNode && successorOf(m_ours.parentOf(node)) == noNode)
                m_edit.change(std::span(&added, 1), [&](NodeState& state) {
                    state.local = transformGiving(m_edit.scene(), added, ourWorld(node));
                });
        }
    }

    /// Returns whether they moved it too.
    bool mergePlace(NodeId node, NodeState& state) const
    {
        const NodeState& base = m_base.state(node);
        const NodeState& ours = m_ours.state(node);
        const bool theyReparented = state.parent != successorOf(base.parent);
        if (ours.parent == base.parent && !theyReparented)
            return ours.local != base.local && mergeTransform(state.local, base.local, ours.local);
        if (ours.parent == base.parent && ours.local == base.local)
            return false;
        // The hierarchy has changed, so only places in the world can be compared.
        const Scene& scene = m_edit.scene();
        const NodeId same = m_matches[node];
        const auto inFile = [](const Scene& of, NodeId id) {
            return glm::inverse(of.worldMatrix(noNode)) * of.worldMatrix(id);
        };
        const bool weMoved = !isAlike(inFile(m_ours, node), inFile(m_base, node));
        const bool theyMoved = !isAlike(inFile(m_theirs, same), inFile(m_base, node));
        if (ours.parent != base.parent && !scene.isWithin(newParentOf(node), same)) {
            state.parent = newParentOf(node);
            state.rank = ours.rank;
        }
        const Mat4 wanted = weMoved ? inFile(m_ours, node) : inFile(m_theirs, same);
        if (const Mat4 local = glm::inverse(inFile(scene, state.parent)) * wanted; isFinite(Vec3(local * Vec4(1))))
            state.local = isAlike(local, ours.local.matrix()) ? ours.local : tidyTransform(local);
        return weMoved && theyMoved && !isAlike(wanted, inFile(m_theirs, same));
    }

    void mergeNode(NodeId node)
    {
        const NodeState& base = m_base.state(node);
        const NodeState& ours = m_ours.state(node);
        const NodeId same = m_matches[node];
        m_edit.change(std::span(&same, 1), [&](NodeState& state) {
            if (mergePlace(node, state))
                note(Conflict::Kind::Place, same);
            if (mergeValue(state.name, base.name, ours.name))
                note(Conflict::Kind::Name, same);
            const bool bothChangedLight = mergeLook(state, m_theirs.nodes[same], base, ours);
            if (mergeSettings(state.settings, base.settings, ours.settings) || bothChangedLight)
                note(Conflict::Kind::Settings, same);
            mergeValue(state.guess, base.guess, ours.guess);
            state.physics = mergedPhysics(m_theirs.nodes[same], base.physics.get(), ours.physics.get());
            state.isFalling = ours.isFalling;
        });
    }

    bool didTheyChange(NodeId same) const
    {
        const NodeId node = m_baseOf[same];
        if (node == noNode)
            return true;
        const Node& was = m_base.nodes[node];
        const Node& now = m_theirs.nodes[same];
        if (was.mesh && now.mesh && !isAlike(was.mesh->bounds(), now.mesh->bounds()))
            return true;
        const auto trianglesOf = [](const Node& of) { return of.mesh ? of.mesh->triangleCount() : 0; };
        return m_isInOurs[node] || trianglesOf(was) != trianglesOf(now) ||
               !isAlike(was.state.local.matrix(), now.state.local.matrix());
    }

    void deleteOurs()
    {
        const Scene& scene = m_edit.scene();
        std::vector<NodeId> deleted;
        for (NodeId node = 0; node < m_base.size(); ++node)
            if (m_matches[node] != noNode && !m_isInOurs[node])
                deleted.push_back(m_matches[node]);
        for (const NodeId top : scene.outermost(deleted)) {
            const auto isChanged = [this](NodeId node) { return node >= m_theirs.size() || didTheyChange(node); };
            if (std::ranges::any_of(scene.subtrees(std::span(&top, 1)), isChanged))
                note(Conflict::Kind::DeletedHere, top);
            else
                m_edit.change(std::span(&top, 1), [](NodeState& state) { state.present = false; });
        }
    }

    Transaction& m_edit;
    const Scene& m_base;
    const gltf::SceneFile& m_file;
    const Scene& m_ours;
    Scene m_theirs; ///< As it was read.
    std::vector<NodeId> m_order = m_ours.subtrees(m_ours.roots);
    std::vector<NodeId> m_matches;
    std::vector<bool> m_isInBase;
    std::vector<bool> m_isInOurs;
    std::vector<NodeId> m_baseOf; ///< By their node.
    MergeResult m_result;
};

} // namespace

MergeResult layOver(Transaction& edit, const MergeInput& input)
{
    return Merger(edit, input).merge();
}

void resolveOtherwise(Transaction& edit, const Scene& theirs, std::span<const Conflict> conflicts)
{
    for (const Conflict& conflict : conflicts) {
        edit.change(std::span(&conflict.node, 1), [&](NodeState& state) {
            if (conflict.kind == Conflict::Kind::DeletedHere || conflict.kind == Conflict::Kind::DeletedThere) {
                state.present = false;
                return;
            }
            const NodeState& inFile = theirs.state(conflict.node);
            const Mat4 toWorld = edit.scene().worldMatrix(noNode) * glm::inverse(theirs.worldMatrix(noNode));
            if (conflict.kind == Conflict::Kind::Name)
                state.name = inFile.name;
            else if (conflict.kind == Conflict::Kind::Settings)
                std::tie(state.settings, state.light) = std::tie(inFile.settings, inFile.light);
            else if (state.parent == inFile.parent)
                state.local = inFile.local;
            else
                state.local = transformGiving(edit.scene(), conflict.node, toWorld * theirs.worldMatrix(conflict.node));
        });
    }
}

} // namespace sandbox::commands
