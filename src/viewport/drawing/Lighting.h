#pragma once

#include "viewport/Environment.h"
#include "viewport/Shot.h"

namespace sandbox {

/// A light other than the sun, in the world.
struct Lamp {
    std::optional<Vec3> position; ///< None for a directional light.
    Vec3 direction;
    Vec3 colour; ///< What a white surface gets, face on, at 1 m.
    double range;
    Vec2 cone; ///< The scale and offset that take a ray's cosine to its share of the light.
    bool operator==(const Lamp&) const = default;
};

/// The lights of one picture: the file's first directional light or else the editor's sun, and the file's others.
struct Lighting {
    static constexpr std::size_t mostLamps = 8;

    Vec3 towardSun;
    Vec3 sunColour;
    AmbientLight ambient;
    std::vector<Lamp> lamps; ///< Those that matter most at the eye, strongest first.
    Ambience ambience;

    /// It needs the shaders for lamps and panoramas.
    bool isRich() const { return !lamps.empty() || ambience.environment; }
    static Lighting of(const PlacedObjects& placed, const Vec3& eye, const Ambience& ambience);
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
