#pragma once

#include "physics/Purpose.h"
#include "physics/shapes/Convex.h"
#include "physics/shapes/SolidCache.h"

namespace sandbox::physics {

/// Exact triangles, as of scenery. They have no inside.
struct TriangleShape {
    std::shared_ptr<const Surface> surface;
    Mat4 fromSurface{1};
    Mat4 toSurface{1};
    bool oneSided = false;
};

/// One collider of a body, in the frame of its object's pose.
struct Part {
    std::variant<Convex, ScaledSolid, TriangleShape> shape;
    Bounds bounds;
    PhysicsMaterial material;
    std::shared_ptr<const CollisionFilter> filter;
    NodeId trigger = noNode; ///< Set for a part that only notices what enters it.
};

/// A box never rolls. An exact ball or rod rolls freely, and a mesh against some resistance.
enum class Rolling { Never, Free, Resisted };

struct BodyShape {
    std::vector<Part> parts;
    Bounds bounds;
    double mass = 1; ///< kg, as authored or typed, else from the volume.
    Vec3 centreOfMass{0};
    Vec3 inertia{1}; ///< kg·m², about the principal axes. Zero is infinite, as for the mass.
    Quat inertiaAxes = unturned;
    double radius = 0;               ///< Of a ball about the centre of mass that holds it all.
    double wallThickness = infinity; ///< Of its thinnest part, if it is dynamic.
    bool hasSolid = false;           ///< Among its parts. Its contacts then cost ten times as much to find.
    bool hasDenseSolid = false;      ///< One with many triangles, such as a scan.
    Rolling rolling = Rolling::Never;
    double rollingThickness = infinity; ///< Its shortest side, if it is dynamic.

    static BodyShape of(const Object& object, Purpose purpose, SolidCache& cache);
    static BodyShape ground();

    /// Whether something could lie in it.
    bool mayBeHollow() const;
};

/// Whether forces can move the object.
bool isDynamic(const Object& object, Purpose purpose);

/// The edges of the shape, or of a mesh's convex pieces, as pairs of points, at most about `mostEdges` of them.
std::vector<Vec3> wireframe(const BodyShape& shape, std::size_t mostEdges);

} // namespace sandbox::physics
