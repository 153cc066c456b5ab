#pragma once

#include "viewport/drawing/Lighting.h"

namespace sandbox {

/// Decides what the lamps' shadow map holds: a row of six views for each of the strongest lamps. A row is kept until
/// its lamp moves, and a moving object redraws only its own patches.
class LampShadowPlan {
public:
    // lamps.glsl has these too.
    static constexpr int resolution = 672;    ///< Of each view.
    static constexpr double slope = 1.02;     ///< Of a view's sides: it overlaps the next, for soft edges.
    static constexpr double nearPlane = 0.02; ///< m
    static constexpr std::size_t mostRows = 4;
    static constexpr int viewCount = 6;

    struct Row {
        Vec3 position;
        double range;
        std::array<QRect, viewCount> stale; ///< Texels to redraw.

        View view(int index) const;
        /// The bulb or shade around a lamp lets its light through.
        bool isFitting(const Bounds& box) const;
    };

    void follow(std::span<const Lamp> lamps);
    void invalidate(const Bounds& box);
    void invalidateAll();
    /// The pixels on which a box can cast these shadows.
    QRect shadedBy(const Bounds& box, const Bounds& scene, const View& view) const;

    std::span<Row> rows() { return m_rows; }
    /// -1 if it casts no shadows.
    int rowOf(const Lamp& lamp) const;

private:
    std::vector<Row> m_rows;
};

} // namespace sandbox
