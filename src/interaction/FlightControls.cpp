#include "interaction/FlightControls.h"

#include <algorithm>

namespace sandbox {
namespace {

Vec3 keyMove(const HeldControls& held)
{
    return unitOr({held.move().x, held.axis(Control::Down, Control::Up), held.move().y}, Vec3(0));
}

} // namespace

bool FlightControls::isMoving(const HeldControls& held) const
{
    return keyMove(held) + m_gamepad.move != Vec3(0) || held.look() + m_gamepad.look != Vec2(0);
}

void FlightControls::turn(const Vec2& radians)
{
    if (radians == Vec2(0))
        return;
    m_camera.orthoHeight = 0;
    m_camera.yaw = std::remainder(m_camera.yaw + radians.x, 2 * pi);
    m_camera.pitch = std::clamp(m_camera.pitch + radians.y, -pi / 2, pi / 2);
}

void FlightControls::update(Seconds delta, const HeldControls& held)
{
    constexpr double fastFactor = 4;
    const Vec2 halfTurn = (held.look() + m_gamepad.look) * (keyLookSpeed * delta.count() / 2);
    const Vec3 move = (keyMove(held) + m_gamepad.move) *
                      (m_speed * delta.count() * (held[Control::Fast] || m_gamepad.fast ? fastFactor : 1));
    if (move.z != 0)
        m_camera.orthoHeight = 0;
    turn(halfTurn);
    m_camera.position += m_camera.right() * move.x + up * move.y + m_camera.forward() * move.z;
    turn(halfTurn);
}

void FlightControls::look(const Vec2& pixels)
{
    constexpr double radiansPerPixel = 0.0035;
    turn(-pixels * radiansPerPixel);
}

void FlightControls::orbit(const Vec2& pixels, const Vec3& pivot)
{
    constexpr double radiansPerPixel = 0.007;
    const Vec3 seen = glm::conjugate(m_camera.rotation()) * (pivot - m_camera.position);
    turn(-pixels * radiansPerPixel);
    m_camera.position = pivot - m_camera.rotation() * seen;
}

void FlightControls::pan(const Vec2& pixels, double metresPerPixel)
{
    m_camera.position += m_camera.rotation() * Vec3(-pixels.x, pixels.y, 0) * metresPerPixel;
}

void FlightControls::dolly(double notches, const Vec3& toward)
{
    constexpr double zoomPerNotch = 0.85;
    const Vec3 way = toward - m_camera.position;
    if (m_camera.isOrthographic()) {
        const double height = std::clamp(m_camera.orthoHeight * std::pow(zoomPerNotch, notches), 1e-3, 1e7);
        const Vec3 sideways = way - m_camera.forward() * glm::dot(way, m_camera.forward());
        m_camera.position += sideways * (1 - height / m_camera.orthoHeight);
        m_camera.orthoHeight = height;
        return;
    }
    const double distance = std::clamp(glm::length(way), m_speed * 0.05, 1e6);
    m_camera.position += unitOr(way, m_camera.forward()) * (distance * (1 - std::pow(zoomPerNotch, notches)));
}

} // namespace sandbox
