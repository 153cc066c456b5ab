#include "commands/Parts.h"

#include "commands/Hierarchy.h"
#include "commands/Objects.h"
#include "document/Names.h"

namespace sandbox::commands {

void join(Transaction& edit, std::span<const NodeId> nodes)
{
    const Scene& scene = edit.scene();
    const PlacedObjects& placed = edit.placed();
    const std::vector<ObjectId> objects = placed.objectsUnder(scene, nodes);
    if (objects.size() < 2)
        throw Error(Command::tr("Select two or more objects, and then join them."));
    std::vector<NodeId> tops = scene.outermost(objects);
    const auto sizeOf = [&](ObjectId id) { return placed.object(id).size(); };
    const bool isOneHolder = nodes.size() == 1 && placed.objectOf(nodes[0]) == noObject;
    const NodeId whole = isOneHolder ? nodes[0] : std::ranges::max(tops, {}, sizeOf);
    const Role role = placed.object(std::ranges::max(objects, {}, sizeOf)).role;
    for (const ObjectId id : objects)
        if (id != whole && scene.state(id).motion())
            throw Error(
                Command::tr("\"%1\" has a body of its own in the file. Set its Body to Static, and then join it.")
                    .arg(displayName(scene, id)));
    std::erase_if(tops, [&](NodeId top) { return scene.isWithin(top, whole); });
    reparent(edit, tops, whole);
    const std::vector joined{whole};
    edit.change(scene.subtrees(joined), [](NodeState& state) {
        state.settings.role.reset();
        state.settings.isGroup = false;
    });
    edit.change(joined, [role](NodeState& state) { state.settings.role = role; });
    edit.guessAnew(joined);
    edit.select(joined);
}

void split(Transaction& edit, std::span<const NodeId> nodes)
{
    const Scene& scene = edit.scene();
    const PlacedObjects& placed = edit.placed();
    NodeEdits edits;
    std::vector<NodeId> parts;
    const auto declare = [&](NodeId node, std::optional<Role> role) {
        edits.emplace_back(NodeEdit{node, scene.state(node)}).state.settings.role = role;
        if (role)
            parts.push_back(node);
    };
    const std::vector<NodeId> chosen = scene.subtrees(scene.outermost(nodes));
    for (const NodeId node : chosen) {
        const ObjectId id = placed.objectOf(node);
        if (id == noObject)
            continue;
        const Object& object = placed.object(id);
        const auto isOnFirstNode = [&](const PlacedMesh& part) {
            return part.nodeOffset == object.meshes[0].nodeOffset;
        };
        if (std::ranges::all_of(object.meshes, isOnFirstNode))
            continue;
        if (scene.nodes[node].mesh)
            declare(node, object.role);
        else if (node == id)
            declare(node, std::nullopt);
    }
    if (parts.empty())
        throw Error(Command::tr("Only an object that is made of several meshes can be split."));
    edit.apply(std::move(edits));
    // Those that the file has beside their owner go back there.
    sortUnique(parts);
    for (const Companion& companion : edit.file().assets.front()->companions)
        if (std::ranges::binary_search(parts, companion.node) && scene.parentOf(companion.node) == companion.owner)
            reparent(edit, std::array{companion.node}, scene.parentOf(companion.owner), companion.owner);
    edit.select(std::move(parts));
}

} // namespace sandbox::commands
