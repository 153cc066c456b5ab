#include "commands/Transforms.h"

#include "commands/Objects.h"
#include "document/Names.h"
#include "scene/PoseEdits.h"
#include "scene/building/Footprint.h"
#include "scene/building/Riders.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandbox::commands {
namespace {

/// How far a node reaches along an axis, by its vertices.
struct Extent {
    NodeId node;
    double low;
    double high;

    double at(double share) const { return glm::mix(low, high, share); }
};

std::vector<Extent> extentsOf(Transaction& edit, std::span<const NodeId> nodes, int axis)
{
    const PlacedObjects& placed = edit.placed();
    const Vec3 along = Mat3(1)[axis];
    std::vector<Extent> extents;
    for (const NodeId node : wholesOf(edit.scene(), placed, nodes)) {
        const std::vector<ObjectId> objects = placed.objectsUnder(edit.scene(), std::span(&node, 1));
        const double origin = edit.scene().worldPose(node).position[axis];
        const Extent extent{node, -placed.reach(objects, -along), placed.reach(objects, along)};
        extents.push_back(extent.low <= extent.high ? extent : Extent{node, origin, origin});
    }
    return extents;
}

Extent overall(std::span<const Extent> extents)
{
    Extent all{noNode, infinity, -infinity};
    for (const Extent& extent : extents)
        all = {noNode, std::min(all.low, extent.low), std::max(all.high, extent.high)};
    return all;
}

Mat4 stretchAbout(const Pose& frame, const Vec3& factors)
{
    return glm::scale(frame.matrix(), factors) * frame.inverse().matrix();
}

} // namespace

std::vector<NodeId> wholesOf(const Scene& scene, const PlacedObjects& placed, std::span<const NodeId> nodes)
{
    std::vector<NodeId> wholes;
    for (const NodeId node : nodes)
        if (placed.isInScene(node))
            wholes.push_back(placed.objectOf(node) == noObject ? node : placed.objectOf(node));
    sortUnique(wholes);
    return scene.outermost(wholes);
}

void move(Transaction& edit, std::span<const NodeMotion> motions)
{
    const Scene& scene = edit.scene();
    Inheritance inherited(scene);
    std::vector<ObjectPose> poses;
    for (const auto& [top, motion] : motions) {
        for (const NodeId node : scene.subtrees(std::span(&top, 1))) {
            if (node != top && scene.state(node).guess.kind != Guess::Kind::Object)
                continue;
            const Pose pose = motion * inherited.worldPose(node);
            poses.push_back({node, {tidied(pose.position), pose.rotation}, scene.state(node).isFalling});
        }
    }
    edit.place(poses);
}

void move(Transaction& edit, std::span<const NodeId> nodes, const Pose& motion)
{
    std::vector<NodeMotion> motions;
    for (const NodeId node : nodes)
        motions.push_back({node, motion});
    move(edit, motions);
}

Transform transformGiving(const Scene& scene, NodeId node, const Mat4& world)
{
    const Mat4 local = glm::inverse(scene.worldMatrix(scene.parentOf(node))) * world;
    if (!isFinite(Vec3(local * Vec4(1))))
        throw Error(
            Command::tr("\"%1\" cannot be put under a node that is scaled flat.").arg(displayName(scene, node)));
    Transform transform = tidyTransform(local);
    transform.translation = tidied(transform.translation);
    return transform;
}

void scale(Transaction& edit, std::span<const NodeId> nodes, const Pose& frame, const Vec3& factors)
{
    const Scene& scene = edit.scene();
    const Mat4 stretch = stretchAbout(frame, factors);
    NodeEdits edits;
    for (const NodeId node : wholesOf(scene, edit.placed(), nodes)) {
        const Mat4 world = scene.worldMatrix(node);
        Vec3 own;
        for (int axis = 0; axis < 3; ++axis)
            own[axis] = glm::length(Mat3(stretch) * unitOr(world[axis], up));
        own = tidied(own);
        Transform& local = edits.emplace_back(NodeEdit{node, scene.state(node)}).state.local;
        local.scale *= own;
        local.shear *= Vec3(own.y, own.z, own.z);
        if (const Vec3 moved = transformGiving(scene, node, stretch * world).translation;
            glm::distance(moved, local.translation) > roundingNoise)
            local.translation = moved;
    }
    edit.apply(std::move(edits));
}

void mirror(Transaction& edit, std::span<const NodeId> nodes, int axis)
{
    const std::vector<Extent> extents = extentsOf(edit, nodes, axis);
    const Vec3 along = Mat3(1)[axis];
    const Mat4 reflection = stretchAbout({along * overall(extents).at(0.5)}, 1.0 - 2.0 * along);
    const Scene& scene = edit.scene();
    NodeEdits edits;
    for (const Extent& extent : extents)
        edits.emplace_back(NodeEdit{extent.node, scene.state(extent.node)}).state.local =
            transformGiving(scene, extent.node, reflection * scene.worldMatrix(extent.node));
    edit.apply(std::move(edits));
}

void align(Transaction& edit, std::span<const NodeId> nodes, int axis, double share)
{
    const std::vector<Extent> extents = extentsOf(edit, nodes, axis);
    if (extents.size() < 2)
        throw Error(Command::tr("Select two or more things, and then align them."));
    const double level = overall(extents).at(share);
    std::vector<NodeMotion> motions;
    motions.reserve(extents.size());
    for (const Extent& extent : extents)
        motions.push_back({extent.node, {Mat3(level - extent.at(share))[axis]}});
    move(edit, motions);
}

void distribute(Transaction& edit, std::span<const NodeId> nodes, int axis)
{
    std::vector<Extent> extents = extentsOf(edit, nodes, axis);
    if (extents.size() < 3)
        throw Error(Command::tr("Select three or more things, and then distribute them."));
    std::ranges::stable_sort(extents, {}, [](const Extent& extent) { return extent.at(0.5); });
    double room = extents.back().high - extents.front().low;
    for (const Extent& extent : extents)
        room -= extent.high - extent.low;
    const double gap = room / static_cast<double>(extents.size() - 1);
    std::vector<NodeMotion> motions;
    for (double next = extents.front().low; const Extent& extent : extents) {
        motions.push_back({extent.node, {Mat3(next - extent.low)[axis]}});
        next += extent.high - extent.low + gap;
    }
    move(edit, motions);
}

void changeWithRiders(Transaction& edit, std::span<const NodeId> nodes, bool carriesRiders, const Edit& change)
{
    if (!carriesRiders)
        return change(edit);
    const PlacedObjects before = edit.placed();
    const std::vector<Rider> aboard = ridersOf(edit.scene(), before, before.objectsUnder(edit.scene(), nodes));
    change(edit);
    const PlacedObjects& after = edit.placed();
    const auto matrixOf = [](const PlacedObjects& placed, ObjectId id) {
        return placed.pose(id).matrix() * Mat4(placed.object(id).stretch);
    };
    std::vector<ObjectPose> poses;
    for (const auto& [id, base, bearer] : aboard) {
        if (!after.contains(bearer) || !after.contains(id))
            continue;
        const Mat4 map = matrixOf(after, bearer) * glm::inverse(matrixOf(before, bearer));
        Pose motion = Transform::fromMatrix(map).pose();
        if (linearDifference(motion.matrix(), map) > roundingNoise) { // it follows its footing, and keeps its size
            const Bounds box = before.boundsOf(base);
            const Vec3 foot(box.centre().x, -before.reach(std::span(&base, 1), -up), box.centre().z);
            motion = {transformPoint(map, foot) - foot};
        }
        if (isFinite(motion.position))
            poses.push_back({id, motion * before.pose(id)});
    }
    edit.place(poses);
}

} // namespace sandbox::commands
