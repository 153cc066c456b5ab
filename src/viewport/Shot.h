#pragma once

#include "scene/Camera.h"
#include "scene/PlacedObjects.h"

#include <QRect>

namespace sandbox {

/// How an object is set off from the rest. Later ones are drawn over earlier ones.
enum class Mark : std::uint8_t { Hovered, Selected, Entered, Clashing };
inline constexpr std::size_t markCount = 4;
/// For each Mark, its objects in ascending order.
using Marks = std::array<std::vector<ObjectId>, markCount>;

/// What a picture shows.
struct Content {
    PlacedObjects placed;
    Camera camera;
    Marks marks;
    double gridPitch = 0; ///< m, of the world's grid as it is drawn on level scenery; 0 for none.
};

/// One request to draw.
struct Shot {
    const PlacedObjects& placed;
    Camera camera;
    QSize size;   ///< Of the whole picture, in device pixels.
    QRect region; ///< The part to draw; it may reach outside.
    const Marks& marks;
    bool fine = true; ///< Anti-aliased, with softer shadows and more detail.
    double pixelRatio = 1;
    QRect needed = region; ///< The rest of the region is padding, whose objects may be left out.
    double gridPitch = 0;  ///< As in Content.

    View view() const { return {camera, {size.width(), size.height()}}; }
};

/// The pixels that the hull of these points can cover.
QRect screenRectOf(const View& view, std::span<const Vec3> points);

/// Five planes, facing inward, around all that a region of a view or of the sun's view can show.
struct Frustum {
    std::array<Vec4, 5> planes{};

    static Frustum of(const View& view, const QRect& region);
    bool touches(const Bounds& box) const
    {
        const Vec3 centre = box.centre();
        const Vec3 half = box.max - centre;
        for (const Vec4& plane : planes)
            if (glm::dot(Vec3(plane), centre) + glm::dot(glm::abs(Vec3(plane)), half) + plane.w < 0)
                return false;
        return true;
    }
};

} // namespace sandbox
