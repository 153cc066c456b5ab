#include "commands/Placing.h"

#include "commands/Transforms.h"
#include "scene/guessing/Rules.h"

namespace sandbox::commands {
namespace {

/// Returns the tops of all the copies, the given ones first.
std::vector<NodeId> layOut(Transaction& edit, const std::vector<NodeId>& tops, const Footprint& footprint,
                           std::span<const Pose> frames)
{
    std::vector<NodeId> all;
    std::vector<NodeMotion> motions;
    for (const Pose& frame : frames) {
        for (const NodeId top : all.empty() ? tops : edit.appendCopies(tops)) {
            all.push_back(top);
            motions.push_back({top, frame * footprint.frame.inverse()});
        }
    }
    edit.numberNames(all);
    move(edit, motions);
    return all;
}

void letGo(Transaction& edit, const std::vector<NodeId>& tops, bool isMounted, Arrival arrival)
{
    const PlacedObjects& placed = edit.placed();
    std::vector<ObjectId> props = placed.objectsUnder(edit.scene(), tops);
    const bool areSeparate = props.size() == tops.size();
    std::erase_if(props, [&](ObjectId id) { return placed.object(id).role != Role::Prop; });
    edit.change(props, [&](NodeState& state) {
        state.isFalling = arrival == Arrival::Drops && areSeparate && !isMounted && !state.settings.frozen;
        if (areSeparate && (isMounted || state.settings.mounted == true))
            state.settings.mounted = isMounted ? std::optional(true) : std::nullopt;
    });
    edit.select(tops);
}

Landing landingOf(Transaction& edit, const std::vector<NodeId>& tops, const Footprint& footprint,
                  const PlacedObjects& before, const Aim& aim)
{
    const PlacedObjects& placed = edit.placed();
    return landingFor({placed, placed.objectsUnder(edit.scene(), tops), footprint}, aim, {edit.scene(), before});
}

} // namespace

Footprint footprintOfModel(Transaction& edit, NodeId top)
{
    const double heading = std::remainder(headingOf(edit.scene().worldPose(top).rotation), pi / 2);
    return Footprint::of(edit.scene(), edit.placed(), std::span(&top, 1), heading);
}

void guessInPlace(Transaction& edit, std::span<const NodeId> tops)
{
    const Site site{edit.scene(), edit.placed()};
    std::vector<NodeId> run(tops.begin(), tops.end());
    for (const NodeId top : tops) {
        const Footprint own = Footprint::of(site.scene, site.placed, std::span(&top, 1));
        if (!own.isModule())
            continue;
        for (const ObjectId id : site.objectsIn(own.boxIn({}).grown(longest(own.box.size()) * rules::touchingGap)))
            if (site.placed.object(id).roleIsGuessed && site.footprintOf(id).kind == own.kind)
                run.push_back(id);
    }
    sortUnique(run);
    // A neighbour that was known for part of the shell stays so, though the rest of its run is not looked at.
    NodeEdits locked;
    for (const NodeId node : run)
        if (site.scene.state(node).guess.role == Role::Locked && std::ranges::count(tops, node) == 0)
            locked.push_back({node, site.scene.state(node)});
    edit.guessAnew(site.scene.outermost(run));
    edit.placed();
    edit.apply(std::move(locked));
}

Landing addModel(Transaction& edit, const gltf::SharedAsset& model, const Aim& aim, Arrival arrival)
{
    const PlacedObjects before = edit.placed();
    Transaction trial = edit;
    const std::vector first{trial.appendModel(model)};
    const Footprint footprint = footprintOfModel(trial, first.front());
    Landing landing = landingOf(trial, first, footprint, before, aim);
    if (landing.frames.empty())
        return landing;
    edit = std::move(trial);
    const std::vector<NodeId> tops = layOut(edit, first, footprint, landing.frames);
    guessInPlace(edit, tops);
    letGo(edit, tops, landing.isMounted, arrival);
    return landing;
}

void paste(Transaction& edit, const gltf::SceneFile& source, std::span<const NodeId> tops, const Aim& aim,
           Arrival arrival)
{
    if (tops.empty())
        return;
    const PlacedObjects before = edit.placed();
    Transaction trial = edit;
    const std::vector<NodeId> copies = trial.appendFrom(source, tops);
    const Footprint footprint = Footprint::of(trial.scene(), trial.placed(), copies);
    const Landing landing = landingOf(trial, copies, footprint, before, aim);
    if (landing.frames.empty())
        return;
    edit = std::move(trial);
    letGo(edit, layOut(edit, copies, footprint, landing.frames), landing.isMounted, arrival);
}

} // namespace sandbox::commands
