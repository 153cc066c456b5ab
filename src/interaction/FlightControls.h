#pragma once

#include "interaction/Input.h"
#include "scene/Camera.h"

namespace sandbox {

/// Free first-person flight. Turning an orthographic camera, or moving it ahead, gives it its perspective back.
class FlightControls {
public:
    explicit FlightControls(Camera& camera) : m_camera(camera) {}

    void setSpeed(double metresPerSecond) { m_speed = metresPerSecond; }
    void setGamepad(const GamepadState& state) { m_gamepad = state; }

    bool isMoving(const HeldControls& held) const;
    void update(Seconds delta, const HeldControls& held);
    void look(const Vec2& pixels);
    /// Goes round the point, which keeps its place on the screen.
    void orbit(const Vec2& pixels, const Vec3& pivot);
    /// Moves the view with the pointer.
    void pan(const Vec2& pixels, double metresPerPixel);
    /// Each notch covers a share of the way to `toward`, but never too little to get past it.
    void dolly(double notches, const Vec3& toward);

private:
    void turn(const Vec2& radians);

    Camera& m_camera;
    double m_speed = 5;
    GamepadState m_gamepad;
};

} // namespace sandbox
