#pragma once

#include "document/Transaction.h"
#include "scene/building/Landing.h"

// Putting new things where the user points. They are selected afterwards.
namespace sandbox::commands {

enum class Arrival : std::uint8_t {
    Exact, ///< It stays where it is put, and disturbs nothing.
    Drops, ///< A prop that is not mounted finds its own rest.
};

/// Adds nothing where the same tile or wall already is.
Landing addModel(Transaction& edit, const gltf::SharedAsset& model, const Aim& aim, Arrival arrival = Arrival::Exact);
/// The same for copies of another file's nodes, or of an earlier state's.
void paste(Transaction& edit, const gltf::SceneFile& source, std::span<const NodeId> tops, const Aim& aim,
           Arrival arrival = Arrival::Exact);

/// Of a model that was just appended. Its front is its file's +Z, however its top node is turned.
Footprint footprintOfModel(Transaction& edit, NodeId top);
/// Guesses new nodes again where they now stand, with the tiles and walls that they join, since those are told from
/// props by the run that they make.
void guessInPlace(Transaction& edit, std::span<const NodeId> tops);

} // namespace sandbox::commands
