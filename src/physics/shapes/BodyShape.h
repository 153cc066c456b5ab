#pragma once

#include "physics/shapes/SolidCache.h"

namespace sandbox::physics {

/// Arranging uses the editor's roles and colliders; simulating uses only what the file says.
enum class Purpose { Arrange, Simulate };

/// One collider of a body, in the frame of its object's pose. It has convex pieces, exact triangles, or both.
struct Part {
    std::vector<Convex> pieces;
    std::shared_ptr<const Surface> surface;
    Mat4 fromSurface{1};
    Mat4 toSurface{1};
    bool oneSided = false;
    double bulk = infinity; ///< Where two parts could both give triangles, the bulkier does.
    Bounds bounds;
    PhysicsMaterial material;
    std::shared_ptr<const CollisionFilter> filter;
    NodeId trigger = noNode; ///< Set for a part that only notices what enters it.
};

struct BodyShape {
    std::vector<Part> parts;
    Bounds bounds;
    double mass = 1; ///< kg, as authored or typed, else from the volume.
    Vec3 centreOfMass{0};
    Mat3 unitInertia{1}; ///< About the centre of mass, for one kilogram.
    double radius = 0;   ///< Of a ball about the centre of mass that holds it all.
    bool isBoxy = true;  ///< It cannot roll.

    static BodyShape of(const Object& object, Purpose purpose, SolidCache& cache);
    static BodyShape ground();
};

/// Whether forces can move the object.
bool isDynamic(const Object& object, Purpose purpose);

/// The edges of the shape, as pairs of points, at most about `mostEdges` of them.
std::vector<Vec3> wireframe(const BodyShape& shape, std::size_t mostEdges);

} // namespace sandbox::physics
