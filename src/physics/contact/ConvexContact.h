#pragma once

#include "physics/shapes/Convex.h"

namespace sandbox::physics {

/// A convex shape, placed in the frame of the one that it is tested against.
struct PlacedConvex {
    const Convex& convex;
    const Mat3& rotation;
    const Vec3& position;

    Vec3 place(const Vec3& point) const { return rotation * point + position; }
    Vec3 support(const Vec3& direction) const { return place(convex.support(direction * rotation)); }
};

struct ContactQuery {
    double margin;  ///< Points up to this far apart count, so that a step cannot jump over them.
    Vec3 motion{0}; ///< Of the first shape against the second, in the coming step.
    Vec3 upward = up;
    /// With this, the distances to a mesh may be off by as much, and those over a millimetre may be too short.
    std::optional<double> roughness;
    double exactWithin = 0;        ///< Nearer than this, they are not too short.
    bool partsDeepOverlaps = true; ///< Of meshes, by their convex pieces. Otherwise the surfaces' contacts are given.
    bool anyWillDo = false;        ///< The search may end at the first contact.
};

struct ContactPatch {
    struct Point {
        Vec3 onA;
        double distance; ///< Along the normal; negative for an overlap.
    };

    Vec3 normal = up; ///< From B toward A.
    std::vector<Point> points;
};

/// Where two convex shapes touch, or nearly do, in B's frame. Returns false if nowhere.
bool findContact(const PlacedConvex& a, const Convex& b, const ContactQuery& query, ContactPatch& patch);

} // namespace sandbox::physics
