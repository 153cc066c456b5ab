#pragma once

#include "scene/Layout.h"

#include <functional>

// The guesses that make a scene usable with no set-up. docs/objects.md gives the rules in words.
namespace sandbox {

/// For each node, the top node of the object that it is part of, or noNode.
/// `order` lists the present nodes, parents first; `worldOf` gives their matrices.
std::vector<NodeId> findObjectTops(const Scene& scene, std::span<const NodeId> order,
                                   const std::function<Mat4(NodeId)>& worldOf);

/// Gives each object its role, and the layout a ground if no object is a floor.
void assignRoles(const Scene& scene, Layout& layout);

/// Whether the guesses above take these names alike, so that changing one for the other leaves a layout as it is.
bool guessesAlike(std::string_view name, std::string_view other);

} // namespace sandbox
