#pragma once

#include "scene/Math.h"

namespace sandbox {

/// Yaw 0 looks along -Z and grows to the left; pitch is positive upward.
struct Camera {
    Vec3 position{0, 2, 6};
    double yaw = 0;
    double pitch = 0;
    double fieldOfView = pi / 3; ///< Vertical.
    /// Metres shown from top to bottom, by parallel rays that start in the plane of `position`; 0 for perspective.
    double orthoHeight = 0;

    bool isOrthographic() const { return orthoHeight > 0; }
    /// Metres shown from top to bottom, this far along the view's axis.
    double heightAt(double depth) const;
    Quat rotation() const;
    Vec3 forward() const { return rotation() * Vec3(0, 0, -1); }
    Vec3 right() const { return rotation() * Vec3(1, 0, 0); }
    void lookAlong(const Vec3& direction);
    /// The same direction of view and kind of projection, from where all of `bounds` fits.
    Camera framing(const Bounds& bounds, double aspect) const;
    bool operator==(const Camera&) const = default;
};

/// A camera and the size of its picture: the one conversion between pixels and the world.
/// Pixels are logical, from the top left, so display scaling never enters into picking.
struct View {
    Camera camera;
    Vec2 size{1280, 720};

    double aspect() const { return size.x / size.y; }
    Ray rayThrough(const Vec2& pixel) const;
    /// Nothing for a point behind the camera.
    std::optional<Vec2> project(const Vec3& point) const;
    double metresPerPixel(const Vec3& point) const;
};

} // namespace sandbox
