#pragma once

#include "document/Transaction.h"
#include "scene/building/Footprint.h"

// Copies of what is in the scene: one beside its original, or many in a pattern.
namespace sandbox::commands {

inline constexpr int mostRepeated = 10'000; ///< Nodes that one pattern may add, not counting what they hold.

/// The way to where a copy stands beside the original, toward `side`: along its own axes, and flush, unless it is a
/// small prop. A wall goes on along its length.
Vec3 stepBeside(const Footprint& footprint, const Vec3& side);
/// Both select the copies, and return them in the order of the outermost nodes.
std::vector<NodeId> duplicate(Transaction& edit, std::span<const NodeId> nodes, const Vec3& side);
std::vector<NodeId> duplicateBy(Transaction& edit, std::span<const NodeId> nodes, const Pose& motion);

/// A line is a grid of one row.
struct GridPattern {
    int columns = 2;
    int rows = 1;
    Vec3 columnStep{0};
    Vec3 rowStep{0};
};

struct CirclePattern {
    int count = 4;
    double radius = 1;       ///< From the centre to the middle of the original.
    double sweep = 2 * pi;   ///< From the first to the last, unless it is a whole turn.
    ObjectId hub = noObject; ///< What they stand around, at one distance from its edge. With none, it lies in front.
    bool facesCentre = true; ///< The original turns too. Otherwise all stand to the centre as it does.
};

using Pattern = std::variant<GridPattern, CirclePattern>;

/// The object that these nodes stand beside, as a chair does at a table, if any.
ObjectId hubBeside(const Scene& scene, const PlacedObjects& placed, std::span<const NodeId> tops);
/// The original counts as the first. Selects it and the copies.
void repeat(Transaction& edit, std::span<const NodeId> nodes, const Pattern& pattern);

} // namespace sandbox::commands
