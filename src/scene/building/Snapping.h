#pragma once

#include "scene/building/Footprint.h"
#include "scene/building/Magnet.h"

namespace sandbox {

struct Snapping {
    Magnet magnet = Magnet::Pieces;
    double reach = 0;    ///< Of the magnet, in metres.
    double pitch = 0.1;  ///< Of the world's grid, in metres.
    bool toGrid = false; ///< In place of the magnet.

    bool attracts(const Footprint& thing) const
    {
        return magnet == Magnet::Everything || (magnet == Magnet::Pieces && thing.kind != Footprint::Kind::Loose);
    }
    Vec3 onGrid(const Vec3& point) const { return tidied(glm::round(point / pitch) * pitch); }
};

/// What a thing is placed among.
struct Site {
    const Scene& scene;
    const PlacedObjects& placed;
    PlacedObjects::Filter accept = {}; ///< Passes over what is being moved.

    /// The shown objects that reach into a box; of a crowd, only some.
    std::vector<ObjectId> objectsIn(const Bounds& box) const;
    Footprint footprintOf(ObjectId id) const { return Footprint::of(scene, placed, id); }
};

struct Snap {
    Vec3 shift{0};
    std::vector<Vec3> guides; ///< Two ends for each line around the sides that were lined up.
};

/// Takes `origin` to the world's grid, or the thing's faces, edges and middle to those of its parallel neighbours.
/// `freedom` projects onto the directions in which it may go.
Snap snapFor(const Footprint& thing, const Vec3& origin, const Mat3& freedom, const Site& site,
             const Snapping& snapping);

/// The projection onto a plane.
inline Mat3 across(const Vec3& normal)
{
    return Mat3(1) - glm::outerProduct(normal, normal);
}

Vec3 nearestVertex(const PlacedObjects& placed, ObjectId id, const Vec3& point);

} // namespace sandbox
