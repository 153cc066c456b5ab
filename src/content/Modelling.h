#pragma once

#include "scene/Mesh.h"

#include <span>

// Just enough modelling for the built-in content.
namespace sandbox::content {

struct Finish {
    Vec3 colour; ///< Linear.
    double roughness = 0.7;
    double metallic = 0;
};

/// From 0xRRGGBB in sRGB.
Vec3 colour(unsigned rgb);

/// Triangles of one finish.
struct Piece {
    explicit Piece(const Finish& look) : finish(look) {}

    Piece& box(const Vec3& min, const Vec3& max);
    /// Turns a profile of (radius, height) points about the vertical through `base`. The profile runs from the
    /// bottom's centre outward and up. Corners sharper than 40° stay sharp, and under ten sides stay flat.
    Piece& lathe(std::span<const Vec2> profile, int sides, const Vec3& base = Vec3(0));
    Piece& lathe(std::initializer_list<Vec2> profile, int sides, const Vec3& base = Vec3(0))
    {
        return lathe(std::span(profile.begin(), profile.end()), sides, base);
    }
    /// Resting on `base`.
    Piece& ball(double radius, int sides, const Vec3& base = Vec3(0));
    Piece& flatTriangle(const Triangle& corners, const Vec3& tint = Vec3(1));

    Finish finish;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec3> tints;
    std::vector<std::uint32_t> indices;
};

/// Its origin is the middle of its underside.
struct Model {
    std::vector<Piece> pieces;
    bool isConvex = false;
};

} // namespace sandbox::content
