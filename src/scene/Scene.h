#pragma once

#include "scene/NodePhysics.h"

#include <span>
#include <unordered_map>

namespace sandbox {

/// An index into Scene::nodes. The opened file's nodes keep the file's indices.
using NodeId = int;
inline constexpr NodeId noNode = -1;

/// A prop can be moved and grabbed, a fixed object only moved, a locked one neither.
enum class Role { Prop, Fixed, Locked };
/// As files and reports spell them.
inline constexpr std::array roleNames{"prop", "fixed", "locked"};

enum class ColliderKind { Automatic, Box, Sphere, Hull, Mesh };

/// What the user chose for a node in this editor. Nothing is stored for a default.
struct NodeSettings {
    std::optional<Role> role; ///< Also makes the node an object of its own.
    bool hidden = false;
    bool frozen = false;
    ColliderKind collider = ColliderKind::Automatic;
    std::optional<double> mass; ///< kg
    std::optional<double> friction;
    std::optional<double> bounce;

    /// `material` with this node's friction and bounce, where it has any.
    PhysicsMaterial applyTo(PhysicsMaterial material) const;
    bool operator==(const NodeSettings&) const = default;
};

/// All that an edit can change about a node.
struct NodeState {
    std::string name;
    Transform local;
    NodeSettings settings;
    std::shared_ptr<const NodePhysics> physics;
    bool present = true; ///< False takes the node out of the scene, with its descendants.
    bool operator==(const NodeState&) const = default;
};

struct NodeEdit {
    NodeId node;
    NodeState state;
};
using NodeEdits = std::vector<NodeEdit>;

/// Where a node came from, so that saving can start from its own JSON.
struct NodeOrigin {
    int asset = 0; ///< 0 is the opened file; added models follow.
    int node = -1; ///< In that asset; -1 for a group that the editor made.
    int copy = 0;  ///< Shared by nodes that were copied together; 0 for the opened file's own.
};

struct Node {
    NodeState state;
    NodeId parent = noNode;
    std::vector<NodeId> children;
    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const std::vector<Mat4>> instances; ///< Where set, the mesh is drawn once for each.
    std::shared_ptr<const Light> light;
    std::optional<double> cameraFieldOfView;
    NodeId jointPartner = noNode;
    bool markedStatic = false; ///< By a physics extension that the editor does not otherwise read.
    bool isBone = false;       ///< A skin holds it, so it cannot be deleted or copied alone.
    bool deformed = false;     ///< Its mesh is the result of a skin or of morph weights.
    NodeOrigin origin;
};

/// Nodes are only ever appended, so an id stays valid through every edit and undo.
struct Scene {
    std::vector<Node> nodes;
    std::vector<NodeId> roots;
    int copyCount = 0;
    /// Holds the stand-in ground still while the lowest object is lifted. Never saved.
    std::optional<double> groundLevel;

    /// The nodes of these subtrees, each before its children; only the present ones, unless `withAbsent` is set.
    std::vector<NodeId> subtrees(std::span<const NodeId> tops, bool withAbsent = false) const;
    /// Those of `chosen` that have no ancestor among them.
    std::vector<NodeId> outermost(std::span<const NodeId> chosen) const;
    bool isPresent(NodeId node) const;
    /// The identity for noNode.
    Mat4 worldMatrix(NodeId node) const;
    Pose worldPose(NodeId node) const { return Transform::fromMatrix(worldMatrix(node)).pose(); }

    NodeId append(Node node, NodeId parent);
    /// Appends copies of the subtrees under `tops` of `source`, which may be this scene, and returns their tops.
    /// Each top goes under `parent`, or, with none given, under its original's parent.
    std::vector<NodeId> appendCopies(const Scene& source, std::span<const NodeId> tops, std::optional<NodeId> parent);
    /// Gives each of these new nodes a name of its own, by a number at the end where its name is taken.
    void numberNames(std::span<const NodeId> added);
    /// Exchanges each edit's state with its node's, so that a second call undoes the first.
    void swapStates(NodeEdits& edits);
};

/// Scene::worldMatrix() for many nodes, at a cost that does not grow with their depth. The scene must not change.
class WorldMatrices {
public:
    explicit WorldMatrices(const Scene& scene) : m_scene(scene) {}

    Mat4 of(NodeId node);
    Pose poseOf(NodeId node) { return Transform::fromMatrix(of(node)).pose(); }
    /// Takes a node to be elsewhere. Call before asking about its descendants.
    void assume(NodeId node, const Mat4& world);

private:
    const Scene& m_scene;
    std::unordered_map<NodeId, Mat4> m_ofParents;
};

} // namespace sandbox
