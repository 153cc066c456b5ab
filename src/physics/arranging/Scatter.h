#pragma once

#include "physics/arranging/Settle.h"

namespace sandbox::physics {

struct ScatterOptions {
    std::uint64_t seed = 1;
    std::optional<double> size; ///< The length of each copy's longest side, before `scale`.
    Vec2 scale{1, 1};           ///< The range of a random factor on the size.
    double yaw = pi;            ///< Each copy starts turned by up to this, either way, about the vertical,
    double tilt = 0;            ///< and leaning by up to this.
};

/// The target has no surface that faces up, or is no object.
struct NowhereToScatter : std::exception {};

/// Spreads `copies`, which are top-level nodes of `scene`, over or into `target`, and lets them come to rest while
/// all else stays still. The same scene and options give the same result.
Arrangement scatter(Scene scene, std::span<const NodeId> copies, NodeId target, const ScatterOptions& options,
                    const std::shared_ptr<SolidCache>& solids, Task& task);

} // namespace sandbox::physics
