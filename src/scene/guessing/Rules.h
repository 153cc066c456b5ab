#pragma once

#include "scene/Math.h"

// Every threshold of the rules of thumb. docs/objects.md gives the rules in words.
namespace sandbox::rules {

// ---- Sizes

inline constexpr double longestProp = 6;      // m: a plank or a van
inline constexpr double widestProp = 3.2;     // m, for the second side and the height: a long table, or a low storey
inline constexpr double longestSheet = 1.2;   // m: a prop with no thickness, such as a poster
inline constexpr double slabThickness = 0.26; // of its width
inline constexpr double noThickness = 1e-6;   // of its length: what a float's rounding leaves

// ---- One thing

inline constexpr std::size_t mostAssembledParts = 256; ///< Under one node.
inline constexpr std::size_t mostSiblingParts = 16;    ///< More at one origin are a collection of models.
inline constexpr double touchingGap = 0.01;            // of a thing's size
inline constexpr double interlocking = 0.25;           // of the shorter box, along every axis
inline constexpr double looseFootprint = 0.33;         // of the support's, by area,
inline constexpr double looseSide = 0.9;               // and along either side
inline constexpr double footprintOnTop = 0.5;          // of the support's, by area, for a thing that rises above it
inline constexpr double largestLeaf = 0.5;             // of the volume of what it is the door of, with its handle
inline constexpr double capSide = 0.2;                 // of the side of what it crowns, at least,
inline constexpr double flatCapSide = 0.45;            // or this, if it is flat as a laptop on a desk is,
inline constexpr double capHeight = 0.5;               // and of its height, at most
inline constexpr double offCentre = 0.02;              // of a thing's size, that still counts as in the middle
inline constexpr double rimLength = 0.75;              // of the edge that a backrest or an armrest runs along
inline constexpr double deepestLoose = 0.02;           // m that a loose thing may be sunk in its support
inline constexpr double helperOverlap = 0.3;           // of both boxes together, where no name says whose it is
inline constexpr std::size_t mostPointsTried = 200;    ///< Of a mesh, to see whether it lies in or on another.
inline constexpr int leastBacksSeen = 4; ///< Of six directions from a point inside a mesh, since few are closed.

// ---- A scene in one mesh

inline constexpr std::size_t mostPieces = 20'000; ///< More are the scraps of a scan.
inline constexpr std::size_t leastOnAFloor = 2;   ///< Things; one may be a statue on its base.
inline constexpr std::size_t leastOnALevel = 3;   ///< Things with their feet at one height, where no slab is the floor.
inline constexpr double leastStanding = 0.5;      // of the props; the scraps of a scan float
inline constexpr double steepestRest = 0.75;      // the upward part of a normal; a knob on a steeper panel hangs
inline constexpr double levelSlack = 0.002;       // of the scene's height, between those feet
inline constexpr double smallestFurniture = 0.02; // of the scene's size
inline constexpr double highestLevel = 0.25;      // of the scene's height

// ---- The shell of a building

inline constexpr double lowestWall = 2.2;       // m: taller than doors and most furniture
inline constexpr double narrowestWall = 0.9;    // m
inline constexpr double narrowestTile = 0.45;   // m
inline constexpr double shortestNamed = 1.5;    // m, for a name to count
inline constexpr double leastTiledArea = 6;     // m²: more than any table top
inline constexpr std::size_t tilesOnGround = 4; ///< So many are a floor even with something under them.
inline constexpr double moduleSlack = 0.05;     // of the height or thickness that modules share
inline constexpr double widestTerrain = 40;     // m both ways; anything larger that lies is a floor
inline constexpr double sceneryFootprint = 0.6; // of the scene's width and depth
inline constexpr double slabFootprint = 0.9;    // likewise

// ---- What holds a thing up

inline constexpr double hoverGap = 0.12; // m: what is this close above a surface was meant to stand on it

inline constexpr std::size_t mostHanging = 16; ///< Props between one that hangs and the scenery.

/// The gap that still counts as attached. Scenes are often set a little loosely.
inline double mountingGap(double size)
{
    return glm::max(0.01, size * 0.03);
}

// ---- Units

inline constexpr double suspiciousMedian = 8;     // m, of the meshes, and
inline constexpr double suspiciousSize = 25;      // of the largest
inline constexpr double largestTypicalInCm = 220; // file units, for the median object; more is taken for millimetres,
inline constexpr double largestSceneInCm = 3000;  // and so is a scene of more than this
inline constexpr double floorShare = 0.5;         // of a scene's footprint, that its floor covers

// ---- Shapes

inline Vec3 ascending(const Vec3& size)
{
    return {shortest(size), size.x + size.y + size.z - shortest(size) - longest(size), longest(size)};
}

inline bool isPropSized(const Vec3& size)
{
    return ascending(size).z <= longestProp && ascending(size).y <= widestProp;
}

inline bool isSlab(const Vec3& size)
{
    return ascending(size).x <= ascending(size).y * slabThickness;
}

inline bool isFlat(const Vec3& size)
{
    return shortest(size) <= longest(size) * noThickness;
}

/// A slab or a rod.
inline bool isThin(const Vec3& size)
{
    return shortest(size) <= longest(size) * slabThickness;
}

/// By its box in the world alone. Nothing that is at its origin, or under it, is taken for a part of it.
inline bool isLikeAWall(const Bounds& box)
{
    const Vec3 size = box.size();
    return size.y > widestProp || (isSlab(size) && size.y >= lowestWall && glm::max(size.x, size.z) >= shortestNamed);
}

/// Whether it is a slab across this axis of the world.
inline bool lies(const Bounds& box, int axis = 1)
{
    const Vec3 size = box.size();
    return size[axis] <= glm::min(size[(axis + 1) % 3], size[(axis + 2) % 3]) * slabThickness;
}

inline bool isUprightSlab(const Bounds& box)
{
    return isSlab(box.size()) && !lies(box);
}

} // namespace sandbox::rules
