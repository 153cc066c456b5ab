#pragma once

#include "scene/ModelSource.h"
#include "scene/NodePhysics.h"
#include "scene/Repaint.h"
#include "scene/SharedVector.h"

#include <span>
#include <unordered_map>

namespace sandbox {

/// An index into Scene::nodes, and a handle that holds through every edit and undo. The opened file's nodes keep the
/// file's indices.
using NodeId = int;
inline constexpr NodeId noNode = -1;

void sortUnique(std::vector<NodeId>& nodes);

/// A prop can be moved and grabbed, a fixed object only moved, a locked one neither.
enum class Role : std::uint8_t { Prop, Fixed, Locked };
/// As files and reports spell them.
inline constexpr std::array roleNames{"prop", "fixed", "locked"};

enum class ColliderKind { Automatic, Box, Sphere, Hull, Mesh };

/// What the user chose for a node in this editor. Nothing is stored for a default.
struct NodeSettings {
    std::optional<Role> role; ///< Also makes the node an object of its own.
    bool isGroup = false;     ///< It is selected and moved as one, but its members stay separate objects.
    bool hidden = false;
    bool frozen = false;
    std::optional<bool> mounted;  ///< Where it is not set, what the prop touches decides.
    std::optional<bool> isHelper; ///< Stored only where its name and place would say otherwise.
    ColliderKind collider = ColliderKind::Automatic;
    std::optional<double> mass; ///< kg
    std::optional<double> friction;
    std::optional<double> bounce;
    std::shared_ptr<const ModelSource> source; ///< Of the top node of a model that was placed from a file.

    /// `material` with this node's friction and bounce, where it has any.
    PhysicsMaterial applyTo(PhysicsMaterial material) const;
    bool operator==(const NodeSettings&) const = default;
};

/// What a node was taken for when it was opened or added. No move, copy or scale changes it.
struct Guess {
    enum class Kind : std::uint8_t {
        Part,   ///< Of the same object as its parent, if that has one.
        Object, ///< The top of an object.
        Holder, ///< Holds objects, and is part of none.
    };

    enum class Reason : std::uint8_t { PropSized, Body, Floor, Wall, Large, NotSolid };

    Kind kind = Kind::Part;
    bool isFloor = false;
    Role role = Role::Prop;
    Reason reason = Reason::PropSized; ///< For the role.
    bool operator==(const Guess&) const = default;
};

/// Where a node is.
struct Placement {
    Transform local;
    NodeId parent = noNode;
    double rank = 0;        ///< Siblings are in order of this, and then of their ids.
    bool isFalling = false; ///< This pose was taken in mid-air, so physics carries on from it. Never saved.
    bool operator==(const Placement&) const = default;
};

/// What a node is, wherever it is.
struct Traits {
    std::string name;
    NodeSettings settings;
    std::shared_ptr<const NodePhysics> physics;
    std::shared_ptr<const Light> light;
    std::shared_ptr<const Repaint> repaint;
    Guess guess;
    bool present = true; ///< False takes the node out of the scene, with its descendants.

    const Motion* motion() const { return physics && physics->motion ? &*physics->motion : nullptr; }
    bool hasCollider() const { return physics && (physics->collider || physics->trigger); }
    bool operator==(const Traits&) const = default;
};

/// All that an edit can change about a node. Undo treats the halves apart, since a prop may land after it was renamed.
struct NodeState : Placement, Traits {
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
    std::vector<NodeId> children; ///< Follows from the nodes' parents and ranks. Has absent ones too.
    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const Mesh> helperMesh; ///< In place of that, for a collision helper or a lower level of detail.
    std::shared_ptr<const std::vector<Mat4>> instances; ///< Where set, the mesh is drawn once for each.
    std::optional<double> cameraFieldOfView;
    float cameraOrthoHeight = 0; ///< m; 0 unless its camera is orthographic.
    NodeId jointPartner = noNode;
    bool markedStatic = false;    ///< By a physics extension that the editor does not otherwise read.
    bool isBone = false;          ///< A skin holds it, so it cannot be deleted or copied alone.
    bool deformed = false;        ///< Its mesh is the result of a skin or of morph weights.
    bool isRootElsewhere = false; ///< Another scene of the file lists it, which it may only while it has no parent.
    bool hasUnseenMesh = false;   ///< The file gives it a mesh that is neither drawn nor solid.
    bool isUnlisted = false;      ///< The file's scene lists a descendant of it in its place.
    bool isLowerDetail = false;   ///< Another node names it in MSFT_lod.
    NodeOrigin origin;

    const std::shared_ptr<const Mesh>& shownMesh() const { return state.repaint ? state.repaint->mesh : mesh; }
};

/// The tree of nodes, as it is edited and saved. Nodes are only ever appended. A copy is a cheap snapshot.
struct Scene {
    SharedVector<Node> nodes;
    std::vector<NodeId> roots;
    int copyCount = 0;
    Units units;                  ///< Of the roots' transforms.
    std::optional<double> ground; ///< The height of the plane that stands in for a missing floor. Never saved.

    NodeId size() const { return static_cast<NodeId>(nodes.size()); }
    const NodeState& state(NodeId node) const { return nodes[node].state; }
    NodeId parentOf(NodeId node) const { return nodes[node].state.parent; }
    /// The roots, for noNode.
    const std::vector<NodeId>& childrenOf(NodeId node) const { return node == noNode ? roots : nodes[node].children; }
    /// The order of siblings.
    bool comesBefore(NodeId a, NodeId b) const { return std::pair(state(a).rank, a) < std::pair(state(b).rank, b); }
    /// The nodes of these subtrees, each before its children; only the present ones, unless `withAbsent` is set.
    std::vector<NodeId> subtrees(std::span<const NodeId> tops, bool withAbsent = false) const;
    /// Those of `chosen` that have no ancestor among them.
    std::vector<NodeId> outermost(std::span<const NodeId> chosen) const;
    /// Whether `node` is `top`, or lies under it.
    bool isWithin(NodeId node, NodeId top) const;
    bool isPresent(NodeId node) const;
    /// In metres, with Y up. noNode gives the frame that the roots are in.
    Mat4 worldMatrix(NodeId node) const;
    Pose worldPose(NodeId node) const { return Transform::fromMatrix(worldMatrix(node)).pose(); }

    /// As the last child of `parent`.
    NodeId append(Node node, NodeId parent);
    /// Appends copies of the subtrees under `tops` of `source`, which may be this scene, and returns their tops.
    /// Each top goes under `parent`, or, with none given, under its original's parent.
    std::vector<NodeId> appendCopies(const Scene& source, std::span<const NodeId> tops, std::optional<NodeId> parent);
    /// Exchanges each edit's state with its node's, so that a second call undoes the first. A node may have one edit.
    void swapStates(NodeEdits& edits);
};

/// What nodes inherit from their ancestors, at a cost that does not grow with their depth. The scene must not change.
class Inheritance {
public:
    explicit Inheritance(const Scene& scene) : m_scene(scene) {}

    Mat4 worldMatrix(NodeId node) { return of(node).world; }
    Pose worldPose(NodeId node) { return Transform::fromMatrix(worldMatrix(node)).pose(); }
    bool isHidden(NodeId node) { return of(node).isHidden; }
    /// Takes a node to be elsewhere. Call before asking about its descendants.
    void assume(NodeId node, const Mat4& world);

private:
    struct Inherited {
        Mat4 world{1};
        bool isHidden = false;
    };

    Inherited of(NodeId node);

    const Scene& m_scene;
    std::unordered_map<NodeId, Inherited> m_ofParents;
    std::vector<NodeId> m_unknown;
};

} // namespace sandbox
