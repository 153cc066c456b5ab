#include "content/Rooms.h"

#include "content/Props.h"

#include <algorithm>

namespace sandbox::content::rooms {
namespace {

constexpr double halfModule = 1; // m, as are the next
constexpr double wallHeight = 2.6;
constexpr double halfThickness = 0.06;
constexpr double skirtingHeight = 0.1;
constexpr double trimDepth = 0.07; // from the wall's line
constexpr double halfDoorway = 0.46;
constexpr double doorwayHeight = 2.06;

const Finish plaster{colour(0xE4DFD3), 0.9};
const Finish paint{colour(0x7D93A0), 0.5};

/// Adds a slab of the wall's plane, from one corner to another as seen from the front.
Piece& addPanel(Piece& piece, const Vec2& low, const Vec2& high, double halfDepth)
{
    return piece.box({low, -halfDepth}, {high, halfDepth});
}

/// With a lined opening, which reaches the floor if its `sill` is 0.
Model wallAround(double halfWidth, double sill, double lintel)
{
    constexpr double lining = 0.06;
    const double outer = halfWidth + lining;
    const double under = sill > 0 ? sill - lining : 0;
    Piece body(plaster);
    Piece trim(paint);
    for (const double side : {-1.0, 1.0}) {
        const auto [from, to] = std::minmax({side * outer, side * halfModule});
        addPanel(body, {from, skirtingHeight}, {to, wallHeight}, halfThickness);
        addPanel(trim, {from, 0}, {to, skirtingHeight}, trimDepth);
        const auto [left, right] = std::minmax({side * halfWidth, side * outer});
        addPanel(trim, {left, under}, {right, lintel + lining}, trimDepth);
    }
    addPanel(body, {-outer, lintel + lining}, {outer, wallHeight}, halfThickness);
    addPanel(trim, {-halfWidth, lintel}, {halfWidth, lintel + lining}, trimDepth);
    if (sill > 0) {
        addPanel(body, {-outer, skirtingHeight}, {outer, under}, halfThickness);
        addPanel(trim, {-outer, 0}, {outer, skirtingHeight}, trimDepth);
        addPanel(trim, {-halfWidth, under}, {halfWidth, sill}, trimDepth);
        addPanel(trim, {-lining / 3, sill}, {lining / 3, lintel}, lining / 3);
    }
    return {{body, trim}};
}

} // namespace

Model floorTile()
{
    constexpr int boards = 8;
    constexpr double width = 2 * halfModule / boards;
    constexpr double thickness = 0.1;
    Model model{{Piece({colour(0xC29A68), 0.6}), Piece({colour(0xB88F5E), 0.6})}, true};
    for (int i = 0; i < boards; ++i)
        model.pieces.at(i % 2).box({-halfModule, 0, i * width - halfModule},
                                   {halfModule, thickness, (i + 1) * width - halfModule});
    return model;
}

Model wall()
{
    Piece body(plaster);
    Piece trim(paint);
    return {{addPanel(body, {-halfModule, skirtingHeight}, {halfModule, wallHeight}, halfThickness),
             addPanel(trim, {-halfModule, 0}, {halfModule, skirtingHeight}, trimDepth)}};
}

Model doorwayWall()
{
    return wallAround(halfDoorway, 0, doorwayHeight);
}

Model windowWall()
{
    return wallAround(0.55, 0.95, doorwayHeight);
}

Model door()
{
    constexpr double clearance = 0.006;
    constexpr double halfLeaf = halfDoorway - clearance;
    Piece leaf({colour(props::oak), 0.5});
    addPanel(leaf, {-halfLeaf, 0}, {halfLeaf, doorwayHeight - clearance}, 0.022);
    Piece panels({colour(props::walnut), 0.5});
    addPanel(panels, {-0.31, 0.2}, {0.31, 0.88}, 0.026);
    addPanel(panels, {-0.31, 1.14}, {0.31, 1.88}, 0.026);
    Piece handle({colour(0xC9CDD2), 0.35, 1});
    addPanel(handle, {0.36, 1}, {0.385, 1.025}, 0.05);
    for (const double z : {-0.068, 0.05})
        handle.box({0.26, 1, z}, {0.385, 1.025, z + 0.018});
    return {{leaf, panels, handle}};
}

Model chair()
{
    constexpr double seatHeight = 0.45;
    Piece frame({colour(props::walnut)});
    for (const double x : {-0.21, 0.17}) {
        frame.box({x, 0, 0.17}, {x + 0.04, seatHeight - 0.04, 0.21});
        frame.box({x, 0, -0.21}, {x + 0.04, 0.92, -0.17});
    }
    Piece seat({colour(0x3F7F8C), 0.6});
    seat.box({-0.22, seatHeight - 0.04, -0.17}, {0.22, seatHeight, 0.22});
    return {{frame, seat.box({-0.17, 0.68, -0.205}, {0.17, 0.9, -0.175})}};
}

Model picture()
{
    Piece frame({colour(props::walnut), 0.5});
    frame.box({-0.36, 0, -0.015}, {0.36, 0.52, 0.005});
    frame.box({-0.36, 0, 0.005}, {0.36, 0.035, 0.015}).box({-0.36, 0.485, 0.005}, {0.36, 0.52, 0.015});
    frame.box({-0.36, 0.035, 0.005}, {-0.325, 0.485, 0.015}).box({0.325, 0.035, 0.005}, {0.36, 0.485, 0.015});
    Piece sky({colour(0xF2C98A), 0.9});
    Piece sea({colour(0x2F6F8F), 0.9});
    Piece sail({colour(0xFBF7EE), 0.9});
    constexpr double face = 0.009;
    sail.flatTriangle({Vec3(-0.02, 0.2, face), Vec3(0.14, 0.2, face), Vec3(-0.02, 0.43, face)});
    sail.flatTriangle({Vec3(-0.13, 0.2, face), Vec3(-0.035, 0.2, face), Vec3(-0.035, 0.38, face)});
    return {{frame, sky.box({-0.325, 0.21, 0.005}, {0.325, 0.485, 0.007}),
             sea.box({-0.325, 0.035, 0.005}, {0.325, 0.21, 0.007}), sail}};
}

} // namespace sandbox::content::rooms
