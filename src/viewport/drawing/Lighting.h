#pragma once

#include "scene/PlacedObjects.h"

namespace sandbox {

/// The lights of one picture: the file's first directional light or else the editor's sun, and the file's others.
struct Lighting {
    static constexpr std::size_t mostLamps = 8;

    Vec3 towardSun;
    Vec3 sunColour;
    std::vector<glm::vec4> lamps; ///< Four vectors each, as in frame.glsl; those that matter most at the eye.

    static Lighting of(const PlacedObjects& placed, const Vec3& eye);
    bool operator==(const Lighting&) const = default;
};

/// The plane that is drawn under a scene with no floor. In metres.
struct Grid {
    double height;
    double pitch;

    static std::optional<Grid> of(const PlacedObjects& placed);
    bool operator==(const Grid&) const = default;
};

} // namespace sandbox
