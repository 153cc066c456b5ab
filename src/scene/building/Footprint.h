#pragma once

#include "scene/PlacedObjects.h"

namespace sandbox {

/// Objects taken as one rigid thing, and measured in a level frame of their own: X along it, and Z out of its front.
struct Footprint {
    enum class Kind {
        Loose, ///< A small prop.
        Piece, ///< Furniture or scenery, which lines up with its neighbours.
        Tile,  ///< Of a floor.
        Wall,  ///< It stands on the frame's X axis.
    };

    Pose frame;
    Bounds box; ///< In the frame.
    Kind kind = Kind::Loose;

    /// Of these nodes with all that they hold. The first gives the origin and, unless it is given, the heading.
    static Footprint of(const Scene& scene, const PlacedObjects& placed, std::span<const NodeId> tops,
                        std::optional<double> heading = {});
    /// Of one object, without those that are nested in it.
    static Footprint of(const Scene& scene, const PlacedObjects& placed, ObjectId id);

    bool isModule() const { return kind == Kind::Tile || kind == Kind::Wall; }
    /// Whether its sides run along the other frame's axes.
    bool isParallelTo(const Pose& other) const;
    Bounds boxIn(const Pose& other) const { return box.transformed((other.inverse() * frame).matrix()); }
    /// The middle of its underside, in the frame.
    Vec3 foot() const { return {box.centre().x, box.min.y, box.centre().z}; }
};

/// The turn about the vertical, which a model that was stood up from Z to Y keeps too.
double headingOf(const Quat& rotation);
/// Exact at quarter turns.
Quat turnTo(double heading);
/// Without the noise of arithmetic, so that a file says 4 and not 3.9999999999999996.
Vec3 tidied(const Vec3& position);

} // namespace sandbox
