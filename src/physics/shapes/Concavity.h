#pragma once

#include "physics/shapes/DistanceField.h"

#include <span>

namespace sandbox::physics {

/// Measures how far a hull stands off a surface, in the air.
class ConcavityGauge {
public:
    struct Reading {
        double distance = 0;
        Ray deepest; ///< From the surface toward the farthest place on the hull.
    };

    /// The surface must outlive it.
    explicit ConcavityGauge(const Surface& surface);

    /// May stop once it is beyond `enough`. Anything under `negligible` may read as less.
    Reading measure(std::span<const Triangle> hull, double negligible, double enough = infinity) const;

private:
    /// Returns the distance, which is zero or less within the material.
    double sample(const Vec3& point, Reading& worst) const;

    const Surface& m_surface;
    DistanceField m_field;
};

} // namespace sandbox::physics
