#pragma once

#include "physics/arranging/Settle.h"

#include <random>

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

/// Seeded numbers, the same with any standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}
    double between(double low, double high)
    {
        return glm::mix(low, high, static_cast<double>(m_engine() >> 11U) * 0x1p-53);
    }

private:
    std::mt19937_64 m_engine;
};

/// The objects of one thing to scatter, its top one first.
using ScatterCopy = std::vector<ObjectId>;

/// Spreads `copies` over or into the `target` objects, and lets them come to rest while all else stays still.
/// The same scene, options and dice give the same result.
Arrangement scatter(const PlacedObjects& placed, std::vector<ScatterCopy> copies, std::vector<ObjectId> target,
                    const ScatterOptions& options, Dice& dice, const std::shared_ptr<SolidCache>& solids, Task& task);

} // namespace sandbox::physics
