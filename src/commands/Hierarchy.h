#pragma once

#include "document/Transaction.h"

// Groups and parents. All of these leave everything where it is in the world, and keep objects apart.
namespace sandbox::commands {

/// Puts the nodes into a new group, whose origin is at their foot, and selects it.
void group(Transaction& edit, std::span<const NodeId> nodes, const std::string& name = "Group");
/// Whether a node only holds others, and is nothing itself.
bool canUngroup(const Scene& scene, NodeId node);
/// Removes those of the nodes that canUngroup(), and selects what they held.
void ungroup(Transaction& edit, std::span<const NodeId> nodes);
/// Makes the nodes children of `parent`, or roots for noNode: in front of the child `before`, or else last.
void reparent(Transaction& edit, std::span<const NodeId> nodes, NodeId parent, NodeId before = noNode);

} // namespace sandbox::commands
