#pragma once

#include "scene/Surface.h"

#include <span>

namespace sandbox::physics {

/// The hull of some points, swollen by a radius: a sphere has one point, a capsule two. There is no hidden margin,
/// so what collides is what is seen.
struct Convex {
    struct Face {
        Vec3 normal;
        double offset;       ///< Of its plane, along the normal.
        std::uint32_t first; ///< In `corners`, which run anticlockwise seen from outside.
        std::uint32_t count;
    };

    std::vector<Vec3> points;
    std::vector<Face> faces;
    std::vector<std::uint32_t> corners;
    double radius = 0;
    Bounds bounds;
    Vec3 centre{0};     ///< A point inside.
    bool isBox = false; ///< It equals its bounds.

    static Convex box(const Bounds& bounds);
    static Convex swollen(std::vector<Vec3> points, double radius);
    /// Leaves out points that lie within `tolerance` of the hull of the others. `points` must not be empty.
    static Convex hull(std::span<const Vec3> points, double tolerance);
    /// A triangle has two faces, back to back. Reuses this object's memory.
    void setTriangle(const Triangle& triangle);

    Convex scaled(double factor) const;
    /// Its surface, facing outward; a swollen shape's is approximate.
    std::vector<Triangle> triangles() const;
    /// Whether the point is more than `depth` inside. Only for one with faces.
    bool contains(const Vec3& point, double depth) const;

    /// The point farthest along `direction`, without the radius.
    const Vec3& support(const Vec3& direction) const
    {
        const Vec3* best = points.data();
        double farthest = -infinity;
        for (const Vec3& point : points) {
            const double along = glm::dot(point, direction);
            best = along > farthest ? &point : best;
            farthest = along > farthest ? along : farthest;
        }
        return *best;
    }
    /// The face that looks most nearly along `direction`; null if there are none.
    const Face* faceToward(const Vec3& direction) const;
};

/// The hull of the points, as triangles that close exactly. A flat hull has both its sides.
std::vector<Triangle> hullTriangles(std::span<const Vec3> points);

/// Points spread evenly over a sphere, with both ends of each axis among them.
std::vector<Vec3> pointsOnSphere(const Vec3& centre, double radius, int count);

} // namespace sandbox::physics
