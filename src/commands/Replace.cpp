#include "commands/Replace.h"

#include "commands/Hierarchy.h"
#include "commands/Objects.h"
#include "commands/Placing.h"
#include "commands/Transforms.h"
#include "scene/building/Riders.h"
#include "scene/guessing/Rules.h"

#include <set>

namespace sandbox::commands {
namespace {

/// The topmost nodes of these subtrees that pass.
std::vector<NodeId> topmost(const Scene& scene, std::span<const NodeId> tops, const std::function<bool(NodeId)>& passes)
{
    std::vector<NodeId> found = scene.subtrees(tops);
    std::erase_if(found, [&](NodeId node) { return !passes(node); });
    return scene.outermost(found);
}

/// Objects and placed models, out of whatever groups hold them.
std::vector<NodeId> thingsIn(const Scene& scene, const PlacedObjects& placed, std::span<const NodeId> nodes)
{
    return topmost(scene, wholesOf(scene, placed, nodes), [&](NodeId node) {
        return scene.state(node).settings.source || (placed.contains(node) && !placed.object(node).meshes.empty());
    });
}

/// Equal for copies of a model, even where a file holds its meshes twice.
std::size_t likenessOf(const Scene& scene, NodeId thing)
{
    std::size_t likeness = 0;
    const bool isObject = scene.state(thing).guess.kind == Guess::Kind::Object;
    for (std::vector open{thing}; !open.empty();) {
        const Node& node = scene.nodes[open.back()];
        open.pop_back();
        std::ranges::copy_if(node.children, std::back_inserter(open), [&](NodeId child) {
            return scene.state(child).present && (!isObject || scene.state(child).guess.kind == Guess::Kind::Part);
        });
        likeness += node.mesh ? node.mesh->likeness() : 0;
    }
    return likeness;
}

/// One for each of `places`, under the same parent and in the same place in its list.
std::vector<NodeId> appendInPlaceOf(Transaction& edit, NodeId first, std::span<const NodeId> places)
{
    std::vector fresh{first};
    while (fresh.size() < places.size())
        fresh.push_back(edit.appendCopies(std::span(&first, 1)).front());
    NodeEdits edits;
    for (std::size_t i = 0; i < places.size(); ++i) {
        NodeState& state = edits.emplace_back(NodeEdit{fresh[i], edit.scene().state(fresh[i])}).state;
        state.parent = edit.scene().parentOf(places[i]);
        state.rank = edit.scene().state(places[i]).rank;
    }
    edit.apply(std::move(edits));
    return fresh;
}

/// The matrix that took a placed model from its file to where it is.
std::optional<Mat4> placementOf(const Scene& scene, NodeId node)
{
    const std::shared_ptr<const ModelSource>& source = scene.state(node).settings.source;
    if (!source || glm::determinant(source->authored) == 0)
        return std::nullopt;
    return scene.worldMatrix(node) * glm::inverse(source->authored);
}

/// How far a thing leans from standing on whichever of its sides is lowest.
Quat leanOf(const Quat& rotation)
{
    const Vec3 local = glm::conjugate(rotation) * up;
    const Vec3 share = glm::abs(local);
    const int axis = share.y == longest(share) ? 1 : share.z == longest(share) ? 2 : 0;
    return {up, rotation * Mat3(glm::sign(local[axis]))[axis]};
}

/// The shift that gives `fresh` the footing that `old` has: its floor, its wall, or its place in a run.
Vec3 shiftToFooting(const Site& site, NodeId old, NodeId fresh)
{
    const auto& [scene, placed, accept] = site;
    const Footprint was = Footprint::of(scene, placed, std::span(&old, 1));
    const Footprint now = Footprint::of(scene, placed, std::span(&fresh, 1));
    const auto objectsOf = [&site](NodeId node) {
        return site.placed.contains(node) ? std::vector{node}
                                          : site.placed.objectsUnder(site.scene, std::span(&node, 1));
    };
    const Bounds box = placed.contains(old) ? site.footprintOf(old).box : was.box;
    Vec3 local = box.centre() - now.boxIn(was.frame).centre();
    if (was.kind == Footprint::Kind::Wall && now.kind == was.kind)
        local.z = -(was.frame.inverse() * now.frame.position).z;
    const Vec3 shift = was.frame.rotation * local;

    Vec3 toward = was.kind == Footprint::Kind::Tile && now.kind == was.kind ? up : -up;
    const auto beneath = placed.pickWithGround({was.frame * box.centre(), -up}, accept);
    if (!was.isModule() && (!beneath || beneath->distance > box.size().y / 2 + rules::hoverGap))
        if (const auto holder = surfaceBeside(placed, was.frame, box, accept))
            toward = -holder->normal;
    const double gap = placed.reach(objectsOf(old), toward) - placed.reach(objectsOf(fresh), toward);
    return std::isfinite(gap) ? across(toward) * shift + toward * gap : shift;
}

/// Each stack goes up or down to the new surface, where there is one under it.
void reseat(Transaction& edit, std::span<const Rider> riders, const PlacedObjects& before,
            const std::map<ObjectId, NodeId>& successors)
{
    const PlacedObjects& placed = edit.placed();
    std::vector<ObjectPose> poses;
    for (const auto& [id, base, bearer] : riders) {
        const NodeId successor = successors.at(bearer);
        if (!placed.contains(id) || !placed.contains(successor))
            continue;
        const Vec3 middle = before.boundsOf(base).centre();
        const Vec3 foot(middle.x, -before.reach(std::span(&base, 1), -up), middle.z);
        const double gain = std::max(placed.boundsOf(successor).max.y - before.boundsOf(bearer).max.y, 0.0);
        const auto wasOn = before.pickObject({foot + up * rules::mountingGap(0), -up}, bearer);
        const auto isOn = placed.pickObject({foot + up * (gain + rules::mountingGap(0)), -up}, successor);
        if (wasOn && isOn)
            poses.push_back({id, Pose{isOn->point - wasOn->point} * placed.pose(id)});
    }
    edit.place(poses);
}

} // namespace

std::vector<NodeId> sameKindAs(const Scene& scene, const PlacedObjects& placed, std::span<const NodeId> nodes)
{
    std::set<std::size_t> wanted;
    for (const NodeId thing : thingsIn(scene, placed, nodes))
        wanted.insert(likenessOf(scene, thing));
    std::vector<NodeId> found = topmost(scene, scene.roots, [&](NodeId node) {
        const bool isThing = placed.contains(node)
                                 ? placed.object(node).isShown
                                 : scene.state(node).settings.source && !scene.state(node).settings.hidden;
        return isThing && wanted.contains(likenessOf(scene, node));
    });
    sortUnique(found);
    return found;
}

void replace(Transaction& edit, std::span<const NodeId> nodes, const gltf::SharedAsset& model)
{
    const Scene& scene = edit.scene();
    const PlacedObjects before = edit.placed();
    const std::vector<NodeId> olds = separable(scene, thingsIn(scene, before, nodes));
    if (olds.empty())
        throw Error(Command::tr("Select what is to be replaced."));
    const NodeId first = edit.appendModel(model);
    const Mat4 authored = scene.worldMatrix(first);
    const Footprint footprint = footprintOfModel(edit, first);
    const std::vector<NodeId> fresh = appendInPlaceOf(edit, first, olds);

    NodeEdits edits;
    std::map<ObjectId, NodeId> successors;
    std::vector<std::vector<NodeId>> nested;
    for (std::size_t i = 0; i < olds.size(); ++i) {
        const NodeId old = olds[i];
        const Footprint was = Footprint::of(scene, before, std::span(&old, 1));
        const Pose upright{was.frame.position, leanOf(scene.worldPose(old).rotation) * was.frame.rotation};
        const std::optional<Mat4> placement =
            was.kind == Footprint::Kind::Wall ? std::nullopt : placementOf(scene, old);
        NodeState& state = edits.emplace_back(NodeEdit{fresh[i], scene.state(fresh[i])}).state;
        state.local = transformGiving(scene, fresh[i],
                                      placement.value_or((upright * footprint.frame.inverse()).matrix()) * authored);
        const NodeSettings& settings = scene.state(old).settings;
        state.settings.role = settings.role ? settings.role : state.settings.role;
        state.settings.hidden = settings.hidden;
        state.settings.frozen = settings.frozen;
        state.settings.mounted = settings.mounted;
        nested.push_back(topmost(scene, scene.childrenOf(old), [&](NodeId node) {
            return scene.state(node).settings.source || (before.contains(old) && before.contains(node));
        }));
        for (const ObjectId id : before.objectsUnder(scene, std::span(&old, 1)))
            successors[id] = fresh[i];
        for (const ObjectId id : before.objectsUnder(scene, nested.back()))
            successors.erase(id);
    }
    edit.apply(std::move(edits));

    const Site site{scene, edit.placed(), [&](ObjectId id) { return before.contains(id) && !successors.contains(id); }};
    std::vector<NodeMotion> motions;
    for (std::size_t i = 0; i < olds.size(); ++i)
        motions.push_back({fresh[i], {shiftToFooting(site, olds[i], fresh[i])}});
    move(edit, motions);
    std::vector<ObjectId> bearers;
    bearers.reserve(successors.size());
    for (const auto& entry : successors)
        bearers.push_back(entry.first);
    const std::vector<Rider> riders = ridersOf(scene, before, bearers);
    edit.numberNames(fresh);
    guessInPlace(edit, fresh);
    for (std::size_t i = 0; i < olds.size(); ++i)
        reparent(edit, nested[i], fresh[i]);
    remove(edit, olds);
    reseat(edit, riders, before, successors);
    edit.select(fresh);
}

std::vector<NodeId> placedModelsIn(const Scene& scene, std::span<const NodeId> tops)
{
    std::vector<NodeId> found = scene.subtrees(scene.outermost(tops));
    std::erase_if(found, [&](NodeId node) { return !scene.state(node).settings.source; });
    return found;
}

std::vector<NodeId> updateFromSource(Transaction& edit, std::span<const NodeId> tops, const gltf::SharedAsset& model)
{
    const Scene& scene = edit.scene();
    const PlacedObjects before = edit.placed();
    const NodeId first = edit.appendModel(model);
    const Mat4 authored = scene.worldMatrix(first);
    edit.placed();
    std::vector<NodeId> fresh = appendInPlaceOf(edit, first, tops);
    for (std::size_t i = 0; i < tops.size(); ++i) {
        const NodeState old = scene.state(tops[i]);
        const Mat4 world = placementOf(scene, tops[i]).value_or(Mat4(1)) * authored;
        const bool isAsAuthored = old.settings.source && old.settings.source->authored == authored;
        edit.change(std::span(&fresh[i], 1), [&](NodeState& state) {
            const NodeSettings own = std::exchange(state.settings, old.settings);
            state.name = old.name;
            state.local = isAsAuthored ? old.local : transformGiving(scene, fresh[i], world);
            state.settings.source = own.source;
            state.settings.role = old.settings.role ? old.settings.role : own.role;
            if (const Node& node = scene.nodes[fresh[i]]; old.repaint && node.mesh && !node.deformed)
                state.repaint = Repaint::of(*node.mesh, old.repaint->colours);
            if (old.motion() && !state.motion())
                state.settings.mass = old.motion()->mass;
        });

        // Of the objects inside it, those that the file still has stay as they were arranged, and the others stay.
        std::multimap<std::string, NodeId> byName;
        for (const NodeId node : scene.subtrees(scene.childrenOf(fresh[i])))
            byName.emplace(scene.state(node).name, node);
        std::vector<NodeId> strangers;
        for (const NodeId node : scene.subtrees(scene.childrenOf(tops[i]))) {
            const NodeState inner = scene.state(node);
            if (!before.contains(node) && !inner.settings.source)
                continue;
            if (!strangers.empty() && scene.isWithin(node, strangers.back()))
                continue;
            const auto same = inner.settings.source ? byName.end() : byName.lower_bound(inner.name);
            if (same == byName.end() || same->first != inner.name) {
                strangers.push_back(node);
                continue;
            }
            edit.change(std::span(&same->second, 1), [&](NodeState& state) {
                state.local = transformGiving(scene, same->second, scene.worldMatrix(node));
                state.settings = inner.settings;
            });
            byName.erase(same);
        }
        reparent(edit, strangers, fresh[i]);
    }
    remove(edit, tops);
    return fresh;
}

} // namespace sandbox::commands
