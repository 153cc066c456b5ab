#pragma once

#include "interaction/FlightControls.h"
#include "interaction/WalkControls.h"
#include "state/SandboxToolbarState.h"

namespace sandbox {

struct MissingTerrainSampler : Error {
    using Error::Error;
};

/// Sends input to flight or to walking, by the state's navigation mode. In Move and Grab no handler moves the camera.
/// In Walk, the constructor and every handler throw MissingTerrainSampler, before any change, if there is none.
class SandboxCameraControls : public QObject {
    Q_OBJECT

public:
    SandboxCameraControls(Camera& camera, const SandboxToolbarState& state, TerrainSampler terrain);

    FlightControls& flight() { return m_flight; }
    WalkControls& walk() { return m_walk; }
    void setTerrainSampler(TerrainSampler terrain) { m_terrain = std::move(terrain); }
    /// For an activity that has no modes.
    void setAlwaysFlying(bool always);

    std::optional<InteractionMode> navigationMode() const;
    bool isAnyKeyHeld() const { return m_held.any(); }
    /// Whether update() has anything to do.
    bool isMoving() const;
    /// Throws std::invalid_argument for a negative or non-finite time.
    void update(Seconds delta);

    void keyDown(Control control);
    void keyUp(Control control);
    /// `metresPerPixel` is the scale of what is under the pointer, for panning. With a `pivot`, a drag in flight
    /// orbits.
    void buttonDown(Qt::MouseButton button, const Vec2& pixel, double metresPerPixel, std::optional<Vec3> pivot = {});
    void buttonUp(Qt::MouseButton button);
    void pointerMoved(const Vec2& pixel);
    void wheel(double notches, const Vec3& toward);
    /// Lets go of every key and button, as when the focus is lost.
    void releaseAll();

    /// A command, not a handler, so it works in every mode.
    void glideTo(const Camera& target);
    /// For a camera that was put somewhere else.
    void reset();

private:
    bool isWalking() const;

    struct Glide {
        Camera from;
        Camera to;
        double done;
    };

    Camera& m_camera;
    const SandboxToolbarState& m_state;
    TerrainSampler m_terrain;
    FlightControls m_flight;
    WalkControls m_walk;
    bool m_isAlwaysFlying = false;
    HeldControls m_held;
    Qt::MouseButtons m_buttons;
    Vec2 m_pointer{0};
    double m_metresPerPixel = 0;
    std::optional<Vec3> m_pivot;
    std::optional<Glide> m_glide;
};

} // namespace sandbox
