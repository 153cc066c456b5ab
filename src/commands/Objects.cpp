#include "commands/Objects.h"

#include "document/Names.h"

namespace sandbox::commands {
namespace {

using Hit = PlacedObjects::Hit;

void setDown(Transaction& edit, const std::vector<NodeId>& tops, const Ray& ray, const std::optional<Hit>& hit)
{
    constexpr double nearestInAir = 2;      // m from the eye
    constexpr double steepestFooting = 0.5; // the upward part of its normal
    edit.numberNames(tops);
    const PlacedObjects& placed = edit.placed();
    const std::vector<ObjectId> objects = placed.objectsUnder(edit.scene(), tops);
    const Vec3 point = hit ? hit->point : ray.at(std::max(placed.boundsOf(objects).radius() * 3, nearestInAir));
    Vec3 shift = placed.shiftOnto(objects, point, hit ? hit->normal : up);
    if (hit && std::abs(hit->normal.y) < steepestFooting) { // low on a wall, it must not reach into the floor
        const Bounds box = placed.boundsOf(objects);
        const auto isOther = [&](ObjectId id) { return std::ranges::count(objects, id) == 0; };
        if (const auto floor = placed.pickWithGround({box.centre() + shift, -up}, isOther))
            shift.y = std::max(shift.y, floor->point.y - box.min.y);
    }
    const Mat3 fromWorld(glm::inverse(edit.scene().worldMatrix(noNode)));
    edit.change(tops, [&](NodeState& state) { state.local.translation += fromWorld * shift; });
    // On a slope or among other props it finds its own rest; on a wall, or in the air, it stays.
    const bool findsRest = hit && hit->normal.y > steepestFooting && objects.size() == 1;
    edit.change(objects, [findsRest](NodeState& state) { state.isFalling = findsRest && !state.settings.frozen; });
    edit.select(tops);
}

} // namespace

std::vector<NodeId> separable(const Scene& scene, std::span<const NodeId> nodes)
{
    std::vector<NodeId> tops = scene.outermost(nodes);
    std::erase_if(tops, [&](NodeId top) { return !scene.isPresent(top); });
    std::vector<NodeId> bones;
    std::ranges::copy_if(tops, std::back_inserter(bones), [&](NodeId top) { return scene.nodes[top].isBone; });
    if (!bones.empty())
        throw Error(Command::tr("Part of a skeleton cannot be taken from it, or copied by itself: %1")
                        .arg(displayNames(scene, bones)));
    return tops;
}

void duplicate(Transaction& edit, std::span<const NodeId> nodes, const Vec3& side)
{
    constexpr double spacing = 1.1; // of the width: one exactly inside the original could be neither seen nor grabbed
    const std::vector<NodeId> tops = separable(edit.scene(), nodes);
    const Bounds bounds = edit.placed().boundsOf(edit.placed().objectsUnder(edit.scene(), tops));
    const Vec3 shift = side * (glm::dot(bounds.size(), glm::abs(side)) * spacing);
    const std::vector<NodeId> copies = edit.appendCopies(tops);
    edit.numberNames(copies);
    edit.change(copies, [&](NodeState& state) {
        if (const Vec3 local = glm::inverse(Mat3(edit.scene().worldMatrix(state.parent))) * shift; isFinite(local))
            state.local.translation += local;
    });
    edit.select(copies);
}

void remove(Transaction& edit, std::span<const NodeId> nodes)
{
    edit.change(separable(edit.scene(), nodes), [](NodeState& state) { state.present = false; });
}

void setHidden(Transaction& edit, std::span<const NodeId> nodes, bool hidden)
{
    edit.change(nodes, [hidden](NodeState& state) { state.settings.hidden = hidden; });
}

void showAll(Transaction& edit)
{
    std::vector<NodeId> hidden = edit.scene().subtrees(edit.scene().roots);
    std::erase_if(hidden, [&](NodeId node) { return !edit.scene().state(node).settings.hidden; });
    setHidden(edit, hidden, false);
}

void addModel(Transaction& edit, const gltf::SharedAsset& model, const Ray& ray)
{
    const std::optional<Hit> hit = edit.placed().pickWithGround(ray);
    const std::vector tops{edit.appendModel(model)};
    setDown(edit, tops, ray, hit);
    edit.guessAnew(tops); // whether it is a floor depends on where it lies
}

void paste(Transaction& edit, const gltf::SceneFile& source, std::span<const NodeId> tops, const Ray& ray)
{
    const std::optional<Hit> hit = edit.placed().pickWithGround(ray);
    setDown(edit, edit.appendFrom(source, tops), ray, hit);
}

} // namespace sandbox::commands
