#pragma once

#include "document/Transaction.h"

// Removing and hiding objects. Like all commands, these work on a transaction, for the window and the
// subcommands alike, and throw Error. They pass over nodes that are no longer present.
namespace sandbox::commands {

/// The translation context of this folder's messages.
struct Command {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

/// The outermost present ones. Throws if one is part of a skeleton, which only goes as a whole.
std::vector<NodeId> separable(const Scene& scene, std::span<const NodeId> nodes);

void remove(Transaction& edit, std::span<const NodeId> nodes);
void setHidden(Transaction& edit, std::span<const NodeId> nodes, bool hidden);
void showAll(Transaction& edit);

} // namespace sandbox::commands
