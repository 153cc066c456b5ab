#include "content/Modelling.h"

#include <glm/gtc/color_space.hpp>

namespace sandbox::content {

Vec3 colour(unsigned rgb)
{
    return glm::convertSRGBToLinear(Vec3(rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U) / 255.0);
}

Piece& Piece::flatTriangle(const Triangle& corners, const Vec3& tint)
{
    for (const Vec3& corner : corners) {
        indices.push_back(static_cast<std::uint32_t>(positions.size()));
        positions.emplace_back(corner);
        normals.emplace_back(glm::normalize(areaVector(corners)));
        tints.emplace_back(tint);
    }
    return *this;
}

Piece& Piece::box(const Vec3& min, const Vec3& max)
{
    const std::array<Vec3, 8> c = Bounds{min, max}.corners();
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    for (const auto& [p, q, r, s] : faces)
        flatTriangle({c[p], c[q], c[r]}).flatTriangle({c[p], c[r], c[s]});
    return *this;
}

Piece& Piece::lathe(std::span<const Vec2> profile, int sides, const Vec3& base)
{
    const auto normalOf = [&](std::size_t segment) {
        const Vec2 along = glm::normalize(profile[segment + 1] - profile[segment]);
        return Vec2(along.y, -along.x);
    };
    const auto blended = [&](std::size_t segment, std::size_t neighbour) {
        const bool isSmooth = neighbour < profile.size() - 1 && glm::dot(normalOf(segment), normalOf(neighbour)) > 0.76;
        return isSmooth ? glm::normalize(normalOf(segment) + normalOf(neighbour)) : normalOf(segment);
    };
    const auto turned = [&](const Vec2& v, int side) {
        const double angle = 2 * pi * (side % sides) / sides;
        return Vec3(v.x * std::sin(angle), v.y, v.x * std::cos(angle));
    };
    for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
        const std::array<Vec2, 2> endNormals{blended(i, i - 1), blended(i, i + 1)};
        const auto addTriangle = [&](std::array<std::pair<std::size_t, int>, 3> corners) {
            Triangle triangle;
            for (std::size_t k = 0; k < 3; ++k)
                triangle[k] = base + turned(profile[i + corners[k].first], corners[k].second);
            flatTriangle(triangle);
            for (std::size_t k = 0; k < 3 && sides >= 10; ++k)
                normals[normals.size() - 3 + k] = turned(endNormals[corners[k].first], corners[k].second);
        };
        for (int side = 0; side < sides; ++side) {
            if (profile[i].x > 0)
                addTriangle({{{0, side}, {0, side + 1}, {1, side + 1}}});
            if (profile[i + 1].x > 0)
                addTriangle({{{0, side}, {1, side + 1}, {1, side}}});
        }
    }
    return *this;
}

Piece& Piece::ball(double radius, int sides, const Vec3& base)
{
    const int rings = sides / 2;
    std::vector<Vec2> profile{{0, 0}};
    for (int i = 1; i < rings; ++i)
        profile.emplace_back(radius * std::sin(pi * i / rings), radius * (1 - std::cos(pi * i / rings)));
    profile.emplace_back(0, 2 * radius);
    return lathe(profile, sides, base);
}

} // namespace sandbox::content
