#pragma once

#include "scene/Camera.h"
#include "scene/PlacedObjects.h"

#include <QRect>

namespace sandbox {

struct Environment;

/// How an object is set off from the rest. Later ones are drawn over earlier ones.
enum class Mark : std::uint8_t { Hovered, Selected, Entered, Clashing };
inline constexpr std::size_t markCount = 4;
/// For each Mark, its objects in ascending order.
using Marks = std::array<std::vector<ObjectId>, markCount>;

/// What lights a scene, besides its own lamps.
struct Ambience {
    static constexpr double mostStops = 10; ///< Either way.

    std::shared_ptr<const Environment> environment; ///< Null for the editor's own sky and sun.
    double exposure = 0;                            ///< In stops: each doubles the light.
    bool operator==(const Ambience&) const = default;
};

/// What a picture shows.
struct Content {
    PlacedObjects placed;
    Camera camera;
    Marks marks;
    double gridPitch = 0; ///< m, of the world's grid as it is drawn on level scenery; 0 for none.
    Ambience ambience;
};

enum class Quality : std::uint8_t {
    Rough,  ///< For a moving view on a software driver: no shade in corners, and light at vertices where it can be.
    Shaded, ///< Lit as a fine picture is, so the two can lie side by side.
    Fine,   ///< Also anti-aliased, and with more detail.
};

/// One request to draw.
struct Shot {
    const PlacedObjects& placed;
    Camera camera;
    QSize size;   ///< Of the whole picture, in device pixels.
    QRect region; ///< The part to draw; it may reach outside.
    const Marks& marks;
    Quality quality = Quality::Fine;
    double pixelRatio = 1;
    QRect needed = region; ///< The rest of the region is padding, whose objects may be left out.
    double gridPitch = 0;  ///< As in Content.

    View view() const { return {camera, {size.width(), size.height()}}; }
    /// The plane that stands in for a floor.
    bool showsGround() const
    {
        return camera.isOrthographic() ? placed.ground().has_value()
                                       : camera.position.y > placed.ground().value_or(infinity);
    }
};

/// The pixels that the hull of these points can cover.
QRect screenRectOf(const View& view, std::span<const Vec3> points);

/// From the world, less the camera's position, to OpenGL's clip space for a region of a view.
Mat4 regionToClip(const View& view, const QRect& region, double nearPlane, double farPlane);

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
