#pragma once

#include "document/Transaction.h"

// Mending the guess of what is one thing. The answer is stored as roles.
namespace sandbox::commands {

/// Makes one object of all that the nodes are part of or hold, and selects it.
void join(Transaction& edit, std::span<const NodeId> nodes);
/// Makes an object of each mesh of theirs, and selects those. A node that is a mere part is split off by itself.
void split(Transaction& edit, std::span<const NodeId> nodes);

} // namespace sandbox::commands
