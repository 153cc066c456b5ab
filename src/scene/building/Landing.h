#pragma once

#include "scene/building/Snapping.h"

namespace sandbox {

/// Where the user points something that is being added.
struct Aim {
    Ray ray;
    std::optional<Ray> dragEnd = {}; ///< A drag lays tiles, walls and other pieces side by side up to here.
    int turns = 0;                   ///< Notches of the wheel.
    double turnStep = pi / 12;       ///< Of each, in radians. Tiles and walls turn by quarters.
    Snapping snapping = {};
};

/// What is being placed, where it is for now.
struct Cargo {
    const PlacedObjects& placed;
    std::vector<ObjectId> objects;
    Footprint footprint;

    /// How far from the origin of its frame it reaches along a direction of that frame, by its vertices.
    double reach(const Vec3& direction) const;
    /// Its frame when it has its middle over the point, and just touches the plane there.
    Pose against(const Vec3& point, const Vec3& normal, const Quat& rotation) const;
    /// The height of a level frame when it stands on whatever is under its middle.
    std::optional<double> standingHeight(const Pose& frame, const Site& site) const;
    /// A level frame that stands on something, pushed out of the walls that it reaches into.
    Pose clearOfWalls(Pose frame, const Site& site) const;
};

struct Landing {
    std::vector<Pose> frames; ///< One for each copy; none if all the places are taken.
    bool isMounted = false;   ///< On a wall or a ceiling.
    std::vector<Vec3> guides; ///< As for a Snap.
};

/// It stands on a floor, lies along a slope, turns its back to a wall, and hangs from a ceiling by its top.
Landing landingFor(const Cargo& cargo, const Aim& aim, const Site& site);

} // namespace sandbox
