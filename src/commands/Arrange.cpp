#include "commands/Arrange.h"

#include "scene/PoseEdits.h"

namespace sandbox::commands {
namespace {

/// Whether a node has some of its object's meshes, but not all.
bool isProperPart(NodeId node, const Scene& scene, const PlacedObjects& placed)
{
    const ObjectId owner = placed.objectOf(node);
    if (owner == noObject || owner == node || placed.object(owner).motion())
        return false;
    const std::vector<PlacedMesh>& meshes = placed.object(owner).meshes;
    const auto isInside = [&](const PlacedMesh& part) { return scene.isWithin(owner + part.nodeOffset, node); };
    return std::ranges::any_of(meshes, isInside) && !std::ranges::all_of(meshes, isInside);
}

} // namespace

physics::Arrangement drop(Transaction& edit, std::span<const ObjectId> objects, const Solids& solids, Task& task)
{
    physics::Arrangement result = physics::settle(edit.placed(), objects, solids, task);
    edit.place(result.poses);
    return result;
}

physics::Arrangement dropNodes(Transaction& edit, std::span<const NodeId> nodes, const Solids& solids, Task& task)
{
    std::vector<NodeId> parts = edit.scene().outermost(nodes);
    const PlacedObjects& whole = edit.placed();
    std::erase_if(parts, [&](NodeId node) { return !isProperPart(node, edit.scene(), whole); });
    const std::vector<ObjectId> owners = whole.objectsUnder(edit.scene(), parts);

    Transaction split = edit;
    split.change(parts, [](NodeState& state) { state.settings.role = Role::Prop; });
    const PlacedObjects& placed = split.placed();
    physics::Arrangement result = physics::settle(placed, placed.objectsUnder(split.scene(), nodes), solids, task);
    placeAs(edit, split.scene(), result.poses);
    edit.guessAnew(edit.scene().outermost(owners));
    return result;
}

physics::Arrangement settleAll(Transaction& edit, const Solids& solids, Task& task)
{
    return drop(edit, physics::looseProps(edit.placed(), solids, task), solids, task);
}

Transaction asAuthored(Transaction scene)
{
    std::vector<NodeId> marked;
    std::vector<NodeId> splitBodies;
    std::vector<NodeId> bodyAbove(scene.scene().nodes.size(), noNode);
    for (const NodeId node : scene.scene().subtrees(scene.scene().roots)) {
        const NodeState& state = scene.scene().state(node);
        bodyAbove[node] = state.motion() ? node : state.parent == noNode ? noNode : bodyAbove[state.parent];
        if (state.settings.role || state.settings.isGroup)
            marked.push_back(node);
        if (bodyAbove[node] != noNode && bodyAbove[node] != node && state.guess.kind != Guess::Kind::Part)
            splitBodies.push_back(bodyAbove[node]);
    }
    scene.change(marked, [](NodeState& state) {
        state.settings.role.reset();
        state.settings.isGroup = false;
    });
    sortUnique(splitBodies);
    scene.guessAnew(splitBodies);
    scene.placed();
    return scene;
}

void placeAs(Transaction& edit, const Scene& other, std::span<const ObjectPose> poses)
{
    NodeEdits edits = editsForPoses(other, poses);
    for (auto& [node, state] : edits)
        static_cast<Traits&>(state) = edit.scene().state(node);
    edit.apply(std::move(edits));
}

physics::Arrangement simulate(Transaction& edit, double seconds, const Solids& solids, Task& task)
{
    Transaction authored = asAuthored(edit);
    physics::Arrangement result = physics::simulate(authored.placed(), seconds, solids, task);
    placeAs(edit, authored.scene(), result.poses);
    return result;
}

} // namespace sandbox::commands
