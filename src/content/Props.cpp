#include "content/Props.h"

namespace sandbox::content::props {
namespace {

const Finish iron{colour(0x6C7178), 0.45, 1};

/// Calls `make` for each corner of a rectangle about the origin.
template <typename Make>
void atCorners(double x, double z, Make&& make)
{
    for (const double sideX : {-x, x})
        for (const double sideZ : {-z, z})
            make(Vec3(sideX, 0, sideZ));
}

void addPost(Piece& piece, const Vec3& foot, double width, double height)
{
    piece.box(foot - Vec3(width / 2, 0, width / 2), foot + Vec3(width / 2, height, width / 2));
}

} // namespace

Model block(const Vec3& size, unsigned rgb, double roughness)
{
    return {{Piece({colour(rgb), roughness}).box(size * Vec3(-0.5, 0, -0.5), size * Vec3(0.5, 1, 0.5))}, true};
}

Model ball(double radius, unsigned rgb)
{
    return {{Piece({colour(rgb), 0.25}).ball(radius, 32)}, true};
}

Model cylinder()
{
    return {{Piece({colour(0x4FA3A5), 0.5}).lathe({{0, 0}, {0.2, 0}, {0.2, 0.5}, {0, 0.5}}, 32)}, true};
}

Model cone()
{
    return {{Piece({colour(0xF07F2E), 0.5}).lathe({{0, 0}, {0.17, 0}, {0.02, 0.5}, {0, 0.5}}, 24)}, true};
}

Model bowl()
{
    return {{Piece({colour(0xEDE8DF), 0.25})
                 .lathe({{0, 0},
                         {0.09, 0},
                         {0.15, 0.035},
                         {0.19, 0.085},
                         {0.205, 0.13},
                         {0.195, 0.13},
                         {0.18, 0.088},
                         {0.143, 0.043},
                         {0.088, 0.012},
                         {0, 0.012}},
                        24)}};
}

Model mug(unsigned rgb)
{
    Piece piece({colour(rgb), 0.25});
    piece.lathe({{0, 0}, {0.043, 0}, {0.046, 0.105}, {0.04, 0.105}, {0.038, 0.008}, {0, 0.008}}, 20);
    piece.box({0.043, 0.078, -0.007}, {0.07, 0.088, 0.007}).box({0.042, 0.022, -0.007}, {0.07, 0.032, 0.007});
    return {{piece.box({0.07, 0.022, -0.007}, {0.08, 0.088, 0.007})}};
}

Model bottle()
{
    return {
        {Piece({colour(0x2F6B45), 0.12})
             .lathe({{0, 0}, {0.04, 0}, {0.04, 0.18}, {0.033, 0.205}, {0.016, 0.235}, {0.014, 0.29}, {0, 0.29}}, 16),
         Piece({colour(0xD8B34A), 0.35, 1}).lathe({{0, 0.29}, {0.016, 0.29}, {0.016, 0.31}, {0, 0.31}}, 16)}};
}

Model apple(unsigned rgb)
{
    return {{Piece({colour(rgb), 0.35})
                 .lathe({{0, 0}, {0.016, 0}, {0.031, 0.013}, {0.04, 0.036}, {0.037, 0.057}, {0.024, 0.07}, {0, 0.072}},
                        12)},
            true};
}

Model book(unsigned rgb)
{
    constexpr double board = 0.004;
    Piece cover({colour(rgb), 0.6});
    cover.box({-0.085, 0, -0.12}, {0.085, board, 0.12})
        .box({-0.085, bookThickness - board, -0.12}, {0.085, bookThickness, 0.12});
    cover.box({-0.085, board, -0.12}, {-0.081, bookThickness - board, 0.12});
    return {{cover, Piece({colour(0xF3ECD9), 0.9}).box({-0.081, board, -0.117}, {0.082, bookThickness - board, 0.117})},
            true};
}

Model skittle()
{
    return {{Piece({colour(0xF5F2EB), 0.25})
                 .lathe({{0, 0}, {0.034, 0}, {0.055, 0.07}, {0.06, 0.13}, {0.045, 0.2}, {0.025, 0.25}}, 14)
                 .lathe({{0.023, 0.28}, {0.032, 0.335}, {0.028, 0.365}, {0.014, 0.379}, {0, 0.38}}, 14),
             Piece({colour(0xD23B31), 0.25}).lathe({{0.025, 0.25}, {0.023, 0.28}}, 14)}};
}

Model barrel()
{
    return {{Piece({colour(oak)})
                 .lathe({{0, 0}, {0.26, 0}, {0.298, 0.16}}, 18)
                 .lathe({{0.308, 0.21}, {0.325, 0.425}, {0.308, 0.64}}, 18)
                 .lathe({{0.298, 0.69}, {0.26, 0.85}, {0, 0.85}}, 18),
             Piece(iron).lathe({{0.298, 0.16}, {0.308, 0.21}}, 18).lathe({{0.308, 0.64}, {0.298, 0.69}}, 18)},
            true};
}

Model closedCrate()
{
    constexpr double half = crateSide / 2;
    constexpr double batten = 0.06;
    constexpr double inner = half - batten;
    Piece frame({colour(oak)});
    atCorners(half - batten / 2, half - batten / 2, [&](const Vec3& foot) { addPost(frame, foot, batten, crateSide); });
    for (const double y : {0.0, crateSide - batten}) {
        for (const double from : {-half, inner}) {
            frame.box({-inner, y, from}, {inner, y + batten, from + batten});
            frame.box({from, y, -inner}, {from + batten, y + batten, inner});
        }
    }
    return {{frame, Piece({colour(pine)})
                        .box({-half + 0.012, 0.012, -half + 0.012}, {half - 0.012, crateSide - 0.012, half - 0.012})},
            true};
}

Model openCrate()
{
    Piece boards({colour(pine)});
    boards.box({-0.4, 0, -0.3}, {0.4, 0.02, 0.3});
    for (const double side : {-1.0, 1.0}) {
        boards.box({side * 0.39 - 0.01, 0.02, -0.3}, {side * 0.39 + 0.01, 0.34, 0.3});
        boards.box({-0.38, 0.02, side * 0.29 - 0.01}, {0.38, 0.34, side * 0.29 + 0.01});
    }
    Piece posts({colour(oak)});
    atCorners(0.385, 0.285, [&](const Vec3& foot) { addPost(posts, foot, 0.05, 0.36); });
    return {{boards, posts}};
}

Model table()
{
    Piece legs({colour(walnut)});
    atCorners(0.8, 0.38, [&](const Vec3& foot) { addPost(legs, foot, 0.08, tableHeight - 0.05); });
    return {{Piece({colour(oak), 0.45}).box({-0.92, tableHeight - 0.05, -0.48}, {0.92, tableHeight, 0.48}), legs}};
}

Model stool()
{
    Piece legs({colour(walnut)});
    atCorners(0.105, 0.105, [&](const Vec3& foot) { addPost(legs, foot, 0.04, 0.42); });
    return {{Piece({colour(0x3F7F8C), 0.5}).lathe({{0, 0.42}, {0.19, 0.42}, {0.19, 0.46}, {0, 0.46}}, 20), legs}};
}

Model shelf()
{
    Piece boards({colour(oak)});
    for (const double y : {0.0, 0.45, 0.9, 1.35})
        boards.box({-0.47, y, -0.16}, {0.47, y + 0.03, 0.18});
    Piece sides({colour(walnut)});
    sides.box({-0.5, 0, -0.18}, {-0.47, 1.38, 0.18}).box({0.47, 0, -0.18}, {0.5, 1.38, 0.18});
    return {{boards, sides.box({-0.47, 0, -0.18}, {0.47, 1.38, -0.16})}};
}

Model tree()
{
    Piece crown({colour(0x3E7A4A), 0.9});
    for (const Vec2& tier : {Vec2(1.7, 1.3), Vec2(1.3, 2.7), Vec2(0.9, 4.0)})
        crown.lathe({{0, tier.y}, tier, {0, tier.y + tier.x + 0.9}}, 7);
    return {{crown, Piece({colour(walnut), 0.9}).lathe({{0, -0.6}, {0.26, -0.6}, {0.18, 1.3}}, 6)}};
}

} // namespace sandbox::content::props
