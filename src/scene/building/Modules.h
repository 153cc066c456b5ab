#pragma once

#include "scene/building/Snapping.h"

// Where floor tiles, walls and other pieces go so that they join what is there. Each function gives frames for the
// thing's footprint: one at `start`, or as many as a drag along `end` covers, leaving out places that are taken.
namespace sandbox {

struct Stroke {
    PlacedObjects::Hit start;
    std::optional<Ray> end;
    int quarterTurns = 0;
};

/// A rectangle of them, in line and level with the nearest tile.
std::vector<Pose> tileFrames(const Footprint& tile, const Stroke& stroke, const Site& site, const Snapping& snapping);
/// A straight run along a floor's edge, or on from the end of another wall. Each faces the floor.
std::vector<Pose> wallFrames(const Footprint& wall, const Stroke& stroke, const Site& site, const Snapping& snapping);
/// A row of pieces that touch, from one whose frame is `first`.
std::vector<Pose> rowFrames(const Footprint& piece, const Pose& first, const Stroke& stroke);

} // namespace sandbox
