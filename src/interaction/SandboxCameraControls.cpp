#include "interaction/SandboxCameraControls.h"

namespace sandbox {

SandboxCameraControls::SandboxCameraControls(Camera& camera, const SandboxToolbarState& state, TerrainSampler terrain)
    : m_camera(camera), m_state(state), m_terrain(std::move(terrain)), m_flight(camera), m_walk(camera)
{
    isWalking();
    connect(&state, &SandboxToolbarState::changed, this, &SandboxCameraControls::reset);
}

std::optional<InteractionMode> SandboxCameraControls::navigationMode() const
{
    return m_isAlwaysFlying ? InteractionMode::Flight : m_state.navigationMode();
}

bool SandboxCameraControls::isWalking() const
{
    const bool walking = navigationMode() == InteractionMode::Walk;
    if (walking && !m_terrain)
        throw MissingTerrainSampler(tr("Walk needs a terrain sampler, and there is none."));
    return walking;
}

void SandboxCameraControls::setAlwaysFlying(bool always)
{
    m_isAlwaysFlying = always;
    reset();
}

void SandboxCameraControls::releaseAll()
{
    m_held.clear();
    m_buttons = {};
}

void SandboxCameraControls::reset()
{
    releaseAll();
    m_walk.reset();
    m_glide.reset();
    if (navigationMode() == InteractionMode::Walk)
        m_camera.orthoHeight = 0;
}

bool SandboxCameraControls::isMoving() const
{
    return m_glide || (navigationMode() == InteractionMode::Walk ? m_walk.isMoving(m_held)
                                                                 : navigationMode() && m_flight.isMoving(m_held));
}

void SandboxCameraControls::glideTo(const Camera& target)
{
    m_glide = Glide{m_camera, target, 0};
    m_walk.reset();
}

void SandboxCameraControls::update(Seconds delta)
{
    const bool walking = isWalking();
    if (!std::isfinite(delta.count()) || delta.count() < 0)
        throw std::invalid_argument("the time since the last update must be finite, and not negative");
    if (m_glide) {
        constexpr Seconds glideTime(0.25);
        m_glide->done += delta / glideTime;
        const auto& [from, to, done] = *m_glide;
        const double share = glm::smoothstep(0.0, 1.0, done);
        m_camera.position = glm::mix(from.position, to.position, share);
        m_camera.yaw = from.yaw + std::remainder(to.yaw - from.yaw, 2 * pi) * share;
        m_camera.pitch = from.pitch + (to.pitch - from.pitch) * share;
        m_camera.orthoHeight =
            from.isOrthographic() && to.isOrthographic() ? glm::mix(from.orthoHeight, to.orthoHeight, share) : 0;
        if (done >= 1) {
            m_camera = to;
            m_glide.reset();
        }
        return;
    }
    // In slices, so that a slow frame follows the same curve, and meets the same stairs, as many quick ones.
    constexpr Seconds longestSlice(1.0 / 200);
    const int slices = static_cast<int>(std::clamp(std::ceil(delta / longestSlice), 1.0, 1000.0));
    for (int i = 0; i < slices && navigationMode(); ++i) {
        if (walking)
            m_walk.update(delta / slices, m_held, m_terrain);
        else
            m_flight.update(delta / slices, m_held);
    }
}

void SandboxCameraControls::keyDown(Control control)
{
    if (isWalking() && control == Control::Jump)
        m_walk.jump(m_terrain);
    m_held.set(control, navigationMode().has_value());
}

void SandboxCameraControls::keyUp(Control control)
{
    isWalking();
    m_held.set(control, false);
}

void SandboxCameraControls::buttonDown(Qt::MouseButton button, const Vec2& pixel, double metresPerPixel,
                                       std::optional<Vec3> pivot)
{
    isWalking();
    m_buttons.setFlag(button, navigationMode().has_value());
    m_pointer = pixel;
    m_metresPerPixel = metresPerPixel;
    m_pivot = pivot;
}

void SandboxCameraControls::buttonUp(Qt::MouseButton button)
{
    isWalking();
    m_buttons.setFlag(button, false);
}

void SandboxCameraControls::pointerMoved(const Vec2& pixel)
{
    const bool walking = isWalking();
    const Vec2 moved = pixel - std::exchange(m_pointer, pixel);
    const bool isLooking = m_buttons.testAnyFlags(Qt::LeftButton | Qt::RightButton);
    if (isLooking && walking)
        m_walk.look(moved);
    else if (m_buttons && m_pivot && !walking)
        m_flight.orbit(moved, *m_pivot);
    else if (isLooking)
        m_flight.look(moved);
    else if (m_buttons.testFlag(Qt::MiddleButton) && !walking)
        m_flight.pan(moved, m_metresPerPixel);
}

void SandboxCameraControls::wheel(double notches, const Vec3& toward)
{
    if (navigationMode() == InteractionMode::Flight)
        m_flight.dolly(notches, toward);
}

} // namespace sandbox
