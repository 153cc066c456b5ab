#pragma once

#include "gltf/SceneFile.h"
#include "scene/NameIndex.h"
#include "scene/PlacedObjects.h"

namespace sandbox {

/// One edit in the making. It works on snapshots, so it may run on any thread, and giving it up undoes nothing.
/// It notes what it changes as it goes, and keeps the guesses in step.
class Transaction {
    Q_DECLARE_TR_FUNCTIONS(Transaction)

public:
    /// A scene with what is derived from it. Copies share nearly all of it.
    struct State {
        gltf::SceneFile file;
        NameIndex names;
        PlacedObjects placed;
    };
    struct Result {
        State state;
        NodeEdits before; ///< The nodes that changed, as they were. One that was added was absent.
        ObjectChanges objects;
        std::optional<std::vector<NodeId>> selection;
    };

    /// On a file as it was read. Takes time in proportion to its size.
    explicit Transaction(const gltf::SharedAsset& opened);
    explicit Transaction(State state);

    const gltf::SceneFile& file() const { return m_state.file; }
    const Scene& scene() const { return m_state.file.scene; }
    /// With all that has been done so far.
    const PlacedObjects& placed();

    /// A node may have one of the edits.
    void apply(NodeEdits edits);
    /// Passes over nodes that are not present.
    void change(std::span<const NodeId> nodes, const std::function<void(NodeState&)>& modify);
    /// See editsForPoses().
    void place(std::span<const ObjectPose> poses);

    NodeId append(Node node, NodeId parent);
    /// Each beside its original. This and the next two return the tops of the copies.
    std::vector<NodeId> appendCopies(std::span<const NodeId> tops);
    /// At the top level, each where it stands in the world.
    std::vector<NodeId> appendFrom(const gltf::SceneFile& source, std::span<const NodeId> tops);
    NodeId appendModel(const gltf::SharedAsset& model);
    /// For the origin of a node that is to be appended.
    int assetIndex(const gltf::SharedAsset& asset) { return m_state.file.assetIndex(asset); }
    /// Gives each of these appended nodes a name of its own, by a number at the end where its name is taken.
    void numberNames(std::span<const NodeId> appended);

    /// Reads the scene in other units, and guesses everything again.
    void setUnits(const Units& units);
    /// Forgets what these subtrees were taken for, and guesses again as they now stand.
    void guessAnew(std::span<const NodeId> tops);
    /// What is selected once the edit is done, and again when it is redone.
    void select(std::vector<NodeId> nodes) { m_selection = std::move(nodes); }

    /// Throws Error if the scene could not be saved and opened again.
    Result finish() &&;

private:
    void record(NodeEdits edits);
    void noteAppended();
    NodeId guessedWith(NodeId node, const NodeState& before) const;
    void guessPending();
    void requireWithinLimits(std::span<const NodeEdit> edited) const;
    void requireRigidSkeletons(std::span<const NodeEdit> edited) const;
    void reviseGround();

    State m_state;
    NodeId m_firstNew;
    NodeId m_firstUnnoted;
    NodeEdits m_before; ///< Oldest first.
    ChangeSet m_unfollowed;
    ObjectChanges m_objects;
    std::optional<std::vector<NodeId>> m_selection;
    std::vector<NodeId> m_unguessed; ///< Subtrees to look at again. Objects in them keep their roles,
    std::vector<NodeId> m_newRoles;  ///< except these.
};

} // namespace sandbox
