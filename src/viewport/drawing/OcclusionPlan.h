#pragma once

#include "viewport/Shot.h"

#include <QRegion>

namespace sandbox {

/// Decides what the depth map holds, from which the shade in corners and under things is worked out. Both span the
/// whole picture and are kept while the camera is still. So any part of a picture is shaded as it would be in the
/// whole, and a moving object redraws only its own patch.
class OcclusionPlan {
public:
    static constexpr int blur = 5; ///< Pixels that the two passes of blur.frag reach together.

    struct Stale {
        QRect depths;
        QRect shade;
    };

    /// Call for each change. `nearest` and `farthest` are the distances of what is in view.
    void follow(const View& view, double nearest, double farthest);
    void invalidate(const Bounds& box);
    void invalidateAll() { m_depths = m_shade = {}; }
    /// The pixels whose shade a box can change.
    QRect shadedBy(const Bounds& box) const;

    /// Moves the map, if the picture is too large for one, to where it can shade these pixels.
    void aimAt(const QRect& pixels);
    /// The pixels of the picture that the map spans.
    const QRect& area() const { return m_area; }
    /// What must be drawn before these pixels can be. It counts as drawn from now on.
    Stale takeStale(const QRect& pixels);
    Mat4 toClip(const QRect& pixels) const { return regionToClip(m_view, pixels, m_nearPlane, m_farPlane); }
    /// The depth of a level plane, as factors of a texel's column and row, and a constant.
    Vec3 depthOfPlane(double height) const;
    /// For occlusion.frag.
    Mat4 lens() const;

private:
    /// The least and most pixels around a point in which things shade it.
    Vec2 reach() const;
    QRect withReach(const QRect& pixels) const;
    /// The scale and offset that take a depth to a distance along the view or, in perspective, to its inverse.
    Vec2 fromDepth() const;

    View m_view;
    double m_nearPlane = 0;
    double m_farPlane = 0;
    QRect m_area;
    QRegion m_depths; ///< The pixels that are up to date, as is the next.
    QRegion m_shade;
};

} // namespace sandbox
