#pragma once

#include "scene/Math.h"

#include <Qt>

#include <bitset>
#include <chrono>

namespace sandbox {

using Seconds = std::chrono::duration<double>;

/// What a key means in the viewport.
enum class Control {
    Forward,
    Back,
    Left,
    Right,
    Down,
    Up,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
    Jump,
    Fast,
    Turn,
    Vertex,
    AxisX,
    AxisY,
    AxisZ,
    Count
};

class HeldControls {
public:
    void set(Control control, bool held) { m_held[static_cast<std::size_t>(control)] = held; }
    bool operator[](Control control) const { return m_held[static_cast<std::size_t>(control)]; }
    /// -1, 0 or 1.
    double axis(Control negative, Control positive) const
    {
        return ((*this)[positive] ? 1 : 0) - ((*this)[negative] ? 1 : 0);
    }
    /// Rightward and forward.
    Vec2 move() const { return {axis(Control::Left, Control::Right), axis(Control::Back, Control::Forward)}; }
    /// Yaw and pitch.
    Vec2 look() const
    {
        return {axis(Control::LookRight, Control::LookLeft), axis(Control::LookDown, Control::LookUp)};
    }
    bool any() const { return m_held.any(); }
    void clear() { m_held.reset(); }

private:
    std::bitset<static_cast<std::size_t>(Control::Count)> m_held;
};

struct Pointer {
    Vec2 pixel{0}; ///< Logical, from the viewport's top left.
    Qt::KeyboardModifiers modifiers;
};

/// Each from -1 to 1, and zero inside the dead zone.
struct GamepadState {
    Vec3 move{0}; ///< Rightward, upward, forward.
    Vec2 look{0}; ///< Yaw and pitch.
    bool fast = false;
    bool operator==(const GamepadState&) const = default;
};

inline constexpr double dragThreshold = 4;  ///< Logical pixels.
inline constexpr double keyLookSpeed = 1.8; ///< rad/s

} // namespace sandbox
