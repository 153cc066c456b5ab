#pragma once

#include "scene/Math.h"

#include <algorithm>
#include <string_view>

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

    /// A name that is not one of those above leaves its part unset.
    static Units named(std::string_view length, std::string_view axis)
    {
        Units units;
        if (const auto* found = std::ranges::find(lengthNames, length); found != lengthNames.end())
            units.length = static_cast<Length>(found - lengthNames.begin());
        if (const auto* found = std::ranges::find(axisNames, axis); found != axisNames.end())
            units.up = static_cast<Axis>(found - axisNames.begin());
        return units;
    }
    /// Both are empty for what is not set.
    const char* lengthName() const { return length ? lengthNames.at(static_cast<std::size_t>(*length)) : ""; }
    const char* axisName() const { return up ? axisNames.at(static_cast<std::size_t>(*up)) : ""; }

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
