#pragma once

#include "scene/Math.h"

// Every threshold of placing and snapping. docs/building.md gives the rules in words.
namespace sandbox::reaches {

inline constexpr double shortestPiece = 0.9;     // m; smaller props snap only if asked to
inline constexpr double narrowestNameless = 1.9; // m, for a slab to be a floor tile whatever its name
inline constexpr double largestNeighbour = 4.5;  // of a tile's width; a wider floor is ground to lay it on
inline constexpr double floatNoise = 2e-6;       // m for each metre, that rounding to floats leaves in a size
inline constexpr double trim = 0.01;             // of a wall's length, that may stick out past one of its ends
inline constexpr double parallel = 1e-4;         // rad
inline constexpr double flush = 1e-3;            // m

inline constexpr double magnetPixels = 10;  // logical
inline constexpr double facePreference = 2; ///< An edge wins over a face only if it is this many times nearer.
inline constexpr std::size_t mostNeighbours = 256;
inline constexpr double junctionReach = 0.75; // of a wall's length, from the corner or the end that it joins
inline constexpr double runSlack = 0.25;      // of a wall's length, that a drag may overshoot without adding one
inline constexpr int longestRun = 50;         ///< Copies along either side of one drag.

inline constexpr double steepestFooting = 0.5; // the upward part of its normal
inline constexpr double slightestSlope = 1e-3; // rad
inline constexpr double probedShare = 0.9;     // of a thing's sides, over which the surface under it is felt
inline constexpr double leastRelief =
    0.03; // m that a groove or a moulding may be deep, and still be part of a surface,
inline constexpr double reliefShare = 0.06;   // or this share of the thing's size
inline constexpr double flatShare = 0.4;      // of the probes, that agree on the normal of what is flat
inline constexpr double grooveShare = 0.7;    // of the probes, that find floor around a groove
inline constexpr double footInset = 0.02;     // of the way to the middle, so that a ray clears a flush edge
inline constexpr double nearestInAir = 2;     // m from the eye
inline constexpr double radiiInAir = 3;       // or so many of the thing's radii
inline constexpr double farthestOnPlane = 40; // radii of the scene and the module, for a ray that hits nothing

} // namespace sandbox::reaches
