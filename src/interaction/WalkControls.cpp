#include "interaction/WalkControls.h"

#include <algorithm>

namespace sandbox {

void WalkControls::setOptions(const WalkOptions& options)
{
    const auto& [eye, gravity, jump, pitchMin, pitchMax, speed, look] = options;
    if (!std::isfinite(eye + gravity + jump + pitchMin + pitchMax + speed + look) || pitchMin > pitchMax ||
        gravity <= 0)
        throw std::invalid_argument(
            "walk options must be finite, with gravity above zero and pitch-min at most pitch-max");
    if (std::exchange(m_options, options) != options)
        reset();
}

double WalkControls::allowedPitch() const
{
    return std::clamp(m_camera.pitch, m_options.pitchMin, m_options.pitchMax);
}

bool WalkControls::isMoving(const HeldControls& held) const
{
    return m_footing != Footing::Grounded || held.move() != Vec2(0) || held.look() != Vec2(0) ||
           m_height.value() != m_height.target() || m_camera.pitch != allowedPitch();
}

void WalkControls::findFooting(const TerrainSampler& terrain)
{
    if (m_footing != Footing::Unknown)
        return;
    const double standing = terrain(m_camera.position) + m_options.eyeHeight;
    m_footing = m_camera.position.y > standing + m_options.eyeHeight * 0.1 ? Footing::Airborne : Footing::Grounded;
    m_verticalVelocity = 0;
    m_height.snap(m_camera.position.y);
    m_height.setTarget(standing);
}

void WalkControls::turn(const Vec2& radians)
{
    if (radians.x != 0)
        m_camera.yaw = std::remainder(m_camera.yaw + radians.x, 2 * pi);
    // A pitch that is still easing in from beyond a limit is not snapped to it.
    m_camera.pitch = std::clamp(m_camera.pitch + radians.y, std::min(m_options.pitchMin, m_camera.pitch),
                                std::max(m_options.pitchMax, m_camera.pitch));
}

void WalkControls::jump(const TerrainSampler& terrain)
{
    findFooting(terrain);
    if (m_footing == Footing::Grounded) {
        m_footing = Footing::Airborne;
        m_verticalVelocity = m_options.jumpSpeed;
    }
}

void WalkControls::update(Seconds delta, const HeldControls& held, const TerrainSampler& terrain)
{
    findFooting(terrain);
    ScalarChannel pitch(smoothingRate, m_camera.pitch);
    pitch.setTarget(allowedPitch());
    pitch.update(delta);
    m_camera.pitch = pitch.value();

    const Vec2 halfTurn = held.look() * (keyLookSpeed * delta.count() / 2);
    turn(halfTurn);
    const Vec3 direction = glm::angleAxis(m_camera.yaw, up) * unitOr({held.move().x, 0, -held.move().y}, Vec3(0));
    m_camera.position += direction * (m_options.movementSpeed * delta.count());
    turn(halfTurn);
    followGround(delta, terrain);
}

void WalkControls::followGround(Seconds delta, const TerrainSampler& terrain)
{
    Vec3& eye = m_camera.position;
    if (m_footing == Footing::Grounded) {
        // On a steep climb the eased eye lags, and would look for the ground from beneath it.
        m_height.setTarget(terrain({eye.x, std::max(eye.y, m_height.target()), eye.z}) + m_options.eyeHeight);
        m_height.update(delta);
        eye.y = m_height.value();
        return;
    }
    const double standing = terrain(eye) + m_options.eyeHeight;
    const double time = delta.count();
    eye.y +=
        (m_verticalVelocity - m_options.gravity * time / 2) * time; // exact, so a jump is as high at any frame rate
    m_verticalVelocity -= m_options.gravity * time;
    if (m_verticalVelocity <= 0 && eye.y <= standing) {
        m_footing = Footing::Grounded;
        m_height.snap(eye.y = standing);
    }
}

} // namespace sandbox
