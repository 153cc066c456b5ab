#pragma once

#include "viewport/Shot.h"

namespace sandbox {

/// Decides what the shadow map holds: up to four nested squares across the sun's rays, the finest around what is
/// nearest the eye. A square stays put while the camera is anywhere near it, so most frames draw no shadows at all,
/// and a moving object redraws only its own patch.
class ShadowPlan {
public:
    static constexpr int resolution = 2048; ///< Of each square.

    struct Cascade {
        Vec2 centre;
        double halfWidth;
        QRect stale; ///< Texels to redraw.

        double texel() const { return 2 * halfWidth / resolution; }
    };

    /// `nearest` and `farthest` are the distances of what the camera sees. Returns whether any square moved.
    bool follow(const Camera& camera, double nearest, double farthest, const PlacedObjects& placed,
                const Vec3& towardSun);
    void invalidate(const Bounds& box);
    void clear() { m_cascades.clear(); }

    std::span<Cascade> cascades() { return m_cascades; }
    /// The finest that holds all of a sphere. Nothing if it reaches into a finer one, unless the texels of this one are
    /// no wider than `coarsest`.
    std::optional<int> cascadeHolding(const Vec3& centre, double radius, double coarsest) const;
    /// From the world, less `eye`: x and y in metres across the rays, z from 0 near the sun to 1.
    Mat4 toSun(const Vec3& eye) const;
    /// From there to the clip space of a cascade's stale texels.
    static Mat4 staleToClip(const Cascade& cascade);
    Frustum staleFrustum(const Cascade& cascade) const;

private:
    static Bounds staleArea(const Cascade& cascade);

    Mat3 m_axes{0};   ///< Columns: across, across, toward the sun.
    Bounds m_covered; ///< In those axes.
    std::vector<Cascade> m_cascades;
    bool m_lastHoldsAll = false;
};

} // namespace sandbox
