#pragma once

#include "commands/Arrange.h"
#include "physics/arranging/Scatter.h"

namespace sandbox::commands {

template <typename T>
struct Range {
    T least;
    T most;
};

/// What the dialog and the subcommand both accept.
namespace scatterLimits {
inline constexpr Range<int> count{1, 100'000};
inline constexpr Range<qint64> seed{-(qint64{1} << 62), qint64{1} << 62};
inline constexpr Range<double> metres{1e-3, 1e3};
inline constexpr Range<double> scale{1e-3, 1e3};
inline constexpr Range<double> degrees{0, 180};
} // namespace scatterLimits

/// A node of the scene itself, or a model.
using PropSource = std::variant<NodeId, gltf::SharedAsset>;

/// Spreads `count` copies, of each prop in turn, over or into `target`, and lets them come to rest while all else
/// stays still. They arrive in a group, which is selected. The same scene and arguments give the same result.
physics::Arrangement scatter(Transaction& edit, std::span<const PropSource> props, int count, NodeId target,
                             const physics::ScatterOptions& options, const Solids& solids, Task& task);

} // namespace sandbox::commands
