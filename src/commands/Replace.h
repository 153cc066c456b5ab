#pragma once

#include "document/Transaction.h"

// Putting another model in the place of things. What was parented to them, or rested on them, stays.
namespace sandbox::commands {

/// The shown things that look like any of these, in ascending order.
std::vector<NodeId> sameKindAs(const Scene& scene, const PlacedObjects& placed, std::span<const NodeId> nodes);

/// Each new one faces as the old one did, on the same footing. Selects them.
void replace(Transaction& edit, std::span<const NodeId> nodes, const gltf::SharedAsset& model);

/// The nodes in these subtrees that were placed from a file, each before those that it holds.
std::vector<NodeId> placedModelsIn(const Scene& scene, std::span<const NodeId> tops);
/// `model` is the file of all of these as it is now. They keep their names, their settings and their exact poses.
/// Returns the new nodes.
std::vector<NodeId> updateFromSource(Transaction& edit, std::span<const NodeId> tops, const gltf::SharedAsset& model);

} // namespace sandbox::commands
