#pragma once

#include "scene/Surface.h"

#include <span>

namespace sandbox::physics {

/// The moments of a solid of unit density about the origin. Those of several solids add up.
struct MassMoments {
    double volume = 0;
    Vec3 first{0};
    Mat3 second{0};

    /// The triangles must close the solid, facing outward.
    static MassMoments of(std::span<const Triangle> triangles);
    static MassMoments ofSphere(const Vec3& centre, double radius);
    MassMoments scaled(double factor) const;
    MassMoments& operator+=(const MassMoments& other);

    Vec3 centre() const { return first / volume; }
    /// The inertia tensor about centre() for one kilogram.
    Mat3 unitInertia() const;
};

} // namespace sandbox::physics
