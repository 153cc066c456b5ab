#include "scene/PoseEdits.h"

namespace sandbox {

Transform tidyTransform(const Mat4& matrix)
{
    constexpr double floatNoise = 1e-6; // of the scale
    Transform transform = Transform::fromMatrix(matrix);
    if (longest(glm::abs(transform.shear)) < longest(glm::abs(transform.scale)) * floatNoise)
        transform.shear = Vec3(0);
    return transform;
}

namespace {

/// `local`, changed so that under the new parent its node has the world pose `target`, and the shape that it had.
/// Its scale is left alone if the shape then differs by less than `slack`, as a share.
std::optional<Transform> localFor(Transform local, const Mat4& oldParent, const Mat4& newParent, const Pose& target,
                                  double slack)
{
    const Mat4 fromWorld = glm::inverse(newParent);
    const Vec3 translation = transformPoint(fromWorld, target.position);
    if (!isFinite(translation))
        return std::nullopt;
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(translation[axis] - local.translation[axis]) > roundingNoise)
            local.translation[axis] = translation[axis];

    const Quat oldRotation = Transform::fromMatrix(oldParent * local.matrix()).rotation;
    const Mat3 turn = glm::mat3_cast(target.rotation * glm::conjugate(oldRotation));
    const Mat3 change = Mat3(fromWorld) * turn * Mat3(oldParent);
    const Mat3 wanted = change * Mat3(local.matrix());
    Quat rotation = Transform::fromMatrix(Mat4(change * glm::mat3_cast(local.rotation))).rotation;
    if (glm::dot(rotation, local.rotation) < 0)
        rotation = -rotation;
    if (glm::length(rotation - local.rotation) > roundingNoise)
        local.rotation = rotation;
    if (linearDifference(wanted, local.matrix()) <= slack)
        return local;
    Transform exact = tidyTransform(Mat4(wanted));
    exact.translation = local.translation;
    return exact;
}

} // namespace

NodeEdits editsForPoses(const Scene& scene, std::span<const ObjectPose> poses)
{
    constexpr double slack = 5e-4; // more than turning under a parent that keepsAngles() can give
    std::vector<NodeId> listed;
    std::unordered_map<NodeId, const ObjectPose*> targets(poses.size());
    for (const ObjectPose& entry : poses)
        if (targets.insert_or_assign(entry.object, &entry).second)
            listed.push_back(entry.object);

    NodeEdits edits;
    edits.reserve(poses.size());
    Inheritance before(scene);
    Inheritance after(scene);
    for (const NodeId id : scene.subtrees(scene.outermost(listed))) {
        const NodeState& state = scene.state(id);
        const auto found = targets.find(id);
        if (found == targets.end() && state.guess.kind != Guess::Kind::Object)
            continue;
        const ObjectPose target =
            found != targets.end() ? *found->second : ObjectPose{id, before.worldPose(id), state.isFalling};
        const Mat4 newParent = after.worldMatrix(state.parent);
        const Transform local = localFor(state.local, before.worldMatrix(state.parent), newParent, target.pose, slack)
                                    .value_or(state.local);
        if (local == state.local && target.isFalling == state.isFalling)
            continue;
        after.assume(id, newParent * local.matrix());
        NodeState& changed = edits.emplace_back(NodeEdit{id, state}).state;
        changed.local = local;
        changed.isFalling = target.isFalling;
    }
    return edits;
}

std::optional<Transform> transformUnder(NodeId parent, NodeId node, const Scene& scene, Inheritance& inherited)
{
    return localFor(scene.state(node).local, inherited.worldMatrix(scene.parentOf(node)), inherited.worldMatrix(parent),
                    inherited.worldPose(node), roundingNoise);
}

} // namespace sandbox
