#pragma once

#include "physics/contact/NarrowPhase.h"

#include <algorithm>

namespace sandbox::physics {

/// A few points of contact with about the same normal. Anchored in the bodies' own frames, it stays valid while
/// they barely move.
struct Manifold {
    static constexpr std::size_t mostPoints = 8;

    struct Point {
        double distance;
        double impulse; ///< N·s in the last step; the next one starts from it.
        Vec3 inA;
        Vec3 inB;
        Vec3 normalInB; ///< From B toward A.
    };

    /// Leaves the slots as they are, since most stay empty.
    explicit Manifold(const PhysicsMaterial& between) : material(between) {}

    PhysicsMaterial material;
    Vec3 frictionImpulse{0};
    Vec3 spinImpulse{0}; ///< Against twisting and rolling.
    std::size_t count = 0;
    std::array<Point, mostPoints> slots; ///< The first was the nearest when they were found.

    std::span<Point> points() { return {slots.data(), count}; }
    std::span<const Point> points() const { return {slots.data(), count}; }
    const Vec3& normalInB() const { return slots[0].normalInB; }
    double leastDistance() const { return std::ranges::min(points(), {}, &Point::distance).distance; }
    double totalImpulse() const
    {
        double total = 0;
        for (const Point& point : points())
            total += point.impulse;
        return total;
    }
};

/// Replaces `manifolds` with the contacts that were found between two bodies, and hands the old ones' impulses on.
/// `motion` is A's against B in the coming step, in the world's frame. The points are left in another order.
void updateManifolds(const PosedShape& a, const PosedShape& b, const Vec3& motion, Contacts& contacts,
                     std::vector<Manifold>& manifolds);

} // namespace sandbox::physics
