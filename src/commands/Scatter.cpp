#include "commands/Scatter.h"

#include "commands/Hierarchy.h"
#include "commands/Objects.h"
#include "document/Names.h"

namespace sandbox::commands {

using physics::Arrangement;

namespace {

/// Whatever it was taken for. Only what the file or the user has declared an object stays one of its own.
void takeForOneProp(Transaction& edit, NodeId top)
{
    edit.placed();
    std::vector<NodeId> parts = edit.scene().subtrees(std::span(&top, 1));
    std::erase_if(parts, [&](NodeId node) {
        const NodeState& state = edit.scene().state(node);
        return node == top || state.settings.role || state.motion() || state.settings.isGroup;
    });
    edit.change(parts, [](NodeState& state) { state.guess = {}; });
    edit.change(std::span(&top, 1), [](NodeState& state) {
        state.guess = {.kind = Guess::Kind::Object, .role = Role::Prop};
        state.settings.frozen = false;
        state.settings.mounted.reset();
        if (state.settings.role || state.settings.isGroup)
            state.settings.role = Role::Prop;
        state.settings.isGroup = false;
    });
}

std::vector<NodeId> appendInTurn(Transaction& edit, std::span<const PropSource> props, int count)
{
    std::vector<NodeId> copies;
    for (const PropSource& prop : props.first(std::min<std::size_t>(props.size(), count))) {
        const NodeId* node = std::get_if<NodeId>(&prop);
        if (node && separable(edit.scene(), std::span(node, 1)).empty())
            throw Error(Command::tr("\"%1\" is no longer in the scene.").arg(displayName(edit.scene(), *node)));
        copies.push_back(node ? edit.appendFrom(edit.file(), std::span(node, 1)).front()
                              : edit.appendModel(std::get<gltf::SharedAsset>(prop)));
        takeForOneProp(edit, copies.back());
    }
    edit.placed();
    while (std::ssize(copies) < count)
        copies.push_back(edit.appendCopies(std::span(&copies[copies.size() % props.size()], 1)).front());
    edit.numberNames(copies);
    return copies;
}

/// Its top one first.
physics::ScatterCopy objectsOf(NodeId copy, const Scene& scene, const PlacedObjects& placed)
{
    std::vector<NodeId> objects = scene.subtrees(std::span(&copy, 1));
    std::erase_if(objects, [&](NodeId node) { return !placed.contains(node); });
    return objects;
}

void giveSizes(Transaction& edit, std::span<const NodeId> copies, const physics::ScatterOptions& options,
               physics::Dice& dice)
{
    const PlacedObjects& placed = edit.placed();
    NodeEdits edits;
    for (const NodeId copy : copies) {
        Bounds bounds;
        const Pose toCopy = placed.pose(copy).inverse();
        for (const ObjectId part : objectsOf(copy, edit.scene(), placed))
            bounds.add(placed.object(part).bounds.transformed((toCopy * placed.pose(part)).matrix()));
        const double size = longest(bounds.size());
        const double factor =
            (options.size && size > 0 ? *options.size / size : 1) * dice.between(options.scale.x, options.scale.y);
        Transform& local = edits.emplace_back(NodeEdit{copy, edit.scene().state(copy)}).state.local;
        local.scale *= factor;
        local.shear *= factor;
    }
    edit.apply(std::move(edits));
}

} // namespace

Arrangement scatter(Transaction& edit, std::span<const PropSource> props, int count, NodeId target,
                    const physics::ScatterOptions& options, const Solids& solids, Task& task)
{
    const std::vector<NodeId> copies = appendInTurn(edit, props, count);
    physics::Dice dice(options.seed);
    giveSizes(edit, copies, options, dice);
    const PlacedObjects& placed = edit.placed();
    std::vector<physics::ScatterCopy> bodies;
    bodies.reserve(copies.size());
    for (const NodeId copy : copies)
        bodies.push_back(objectsOf(copy, edit.scene(), placed));
    try {
        Arrangement result =
            physics::scatter(placed, std::move(bodies), placed.objectsUnder(edit.scene(), std::span(&target, 1)),
                             options, dice, solids, task);
        edit.place(result.poses);
        group(edit, copies, "Scatter");
        return result;
    } catch (const physics::NowhereToScatter&) {
        throw Error(Command::tr("\"%1\" has no surface to scatter over.").arg(displayName(edit.scene(), target)));
    }
}

} // namespace sandbox::commands
