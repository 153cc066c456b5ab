#pragma once

#include "physics/dynamics/ConvexContact.h"
#include "physics/shapes/BodyShape.h"

namespace sandbox::physics {

/// Up to four points of contact that share a normal. Anchored in the bodies' own frames, it stays valid while
/// they barely move.
struct Manifold {
    struct Point {
        Vec3 inA;
        Vec3 inB;
        double distance;
        double impulse = 0; ///< N·s in the last step; the next one starts from it.
    };

    Vec3 normalInB; ///< From B toward A.
    PhysicsMaterial material;
    std::array<Point, 4> slots{};
    std::size_t count = 0;
    Vec3 frictionImpulse{0};
    Vec3 spinImpulse{0}; ///< Against twisting and rolling.

    std::span<Point> points() { return {slots.data(), count}; }
    std::span<const Point> points() const { return {slots.data(), count}; }
    double leastDistance() const;
    double totalImpulse() const;
};

struct PosedShape {
    const BodyShape& shape;
    const Pose& pose;
    ObjectId id;
};

/// Replaces `manifolds` with the contacts between two bodies, and hands the old ones' impulses on.
/// The query is in the world's frame. Trigger parts that something is inside go to `triggers`, if given.
void updateManifolds(const PosedShape& a, const PosedShape& b, const ContactQuery& query,
                     std::vector<Manifold>& manifolds, std::vector<NodeId>* triggers = nullptr);

} // namespace sandbox::physics
