#pragma once

#include "document/Transaction.h"

// Laying unsaved edits over a file that another program has changed.
namespace sandbox::commands {

/// The three versions, but for the new file itself, which the transaction has.
struct MergeInput {
    Scene base;                  ///< As it was last read or saved. Its ids are those of `ours`.
    gltf::SceneFile ours;        ///< With the unsaved edits.
    std::vector<NodeId> matches; ///< For each node of `base`, the same one in the new file, or noNode.
};

/// Both sides changed one node. The merge keeps the editor's change, and never deletes what either side changed.
struct Conflict {
    enum class Kind { Place, Name, Settings, DeletedHere, DeletedThere };

    Kind kind;
    NodeId node;
};

struct MergeResult {
    std::vector<Conflict> conflicts;
    std::vector<NodeId> successors; ///< For each node of `ours`, the same one now, or noNode.
};

MergeResult layOver(Transaction& edit, const MergeInput& input);
/// Settles conflicts the other way. `theirs` is the new file as it was read.
void resolveOtherwise(Transaction& edit, const Scene& theirs, std::span<const Conflict> conflicts);

} // namespace sandbox::commands
