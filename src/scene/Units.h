#pragma once

#include "scene/Math.h"

namespace sandbox {

/// How to read a file's numbers. What is not set is as glTF has it: metres, with Y up.
struct Units {
    enum class Length : std::uint8_t { Metre, Centimetre, Millimetre, Inch };
    enum class Axis : std::uint8_t { Y, Z };
    /// As files and options spell them.
    static constexpr std::array lengthNames{"m", "cm", "mm", "in"};
    static constexpr std::array axisNames{"y", "z"};

    std::optional<Length> length;
    std::optional<Axis> up;

    bool isSet() const { return length || up; }
    /// These, and `others` wherever these are not set.
    Units over(const Units& others) const { return {length ? length : others.length, up ? up : others.up}; }
    Mat4 toWorld() const
    {
        constexpr std::array metres{1.0, 0.01, 0.001, 0.0254};
        const Mat3 turn = up == Axis::Z ? Mat3({1, 0, 0}, {0, 0, -1}, {0, 1, 0}) : Mat3(1);
        return Mat4(turn * metres.at(static_cast<std::size_t>(length.value_or(Length::Metre))));
    }
    bool operator==(const Units&) const = default;
};

} // namespace sandbox
