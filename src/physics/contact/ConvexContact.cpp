#include "physics/contact/ConvexContact.h"

#include "physics/BulletMath.h"
#include "physics/Settings.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btPolyhedralContactClipping.h>

#include <algorithm>
#include <utility>

namespace sandbox::physics {
namespace {

using settings::planeSlop;

constexpr Mat3 noRotation(1);
constexpr Vec3 noOffset(0);

struct Axis {
    Vec3 normal;
    double distance;
    std::optional<Vec3> witness; ///< The nearest point of A, without its radius.
};

double separation(const PlacedConvex& a, const Convex& b, const Vec3& normal)
{
    return glm::dot(a.support(-normal) - b.support(normal), normal) - a.convex.radius - b.radius;
}

/// Hands a Convex to Bullet's GJK and EPA, which ask only for support points.
class SupportShape final : public btConvexInternalShape {
public:
    SupportShape(const PlacedConvex& shape, double shrinkage)
        : m_shape(shape), m_centre(shape.place(shape.convex.centre)), m_shrinkage(shrinkage)
    {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
    }

    btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override
    {
        return toBullet(glm::mix(m_shape.support(fromBullet(direction)), m_centre, m_shrinkage));
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* points,
                                                           int count) const override
    {
        std::transform(directions, directions + count, points,
                       [this](const btVector3& direction) { return localGetSupportingVertexWithoutMargin(direction); });
    }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "Support"; }

private:
    PlacedConvex m_shape;
    Vec3 m_centre;
    double m_shrinkage;
};

Axis nearestAxis(const PlacedConvex& a, const Convex& b, const Vec3& guess)
{
    const btTransform& identity = btTransform::getIdentity();
    const SupportShape shapeB({b, noRotation, noOffset}, 0);
    btGjkEpaSolver2::sResults result{};
    Axis best{guess, -infinity, {}};
    const auto consider = [&](const Vec3& normal) {
        if (const double distance = separation(a, b, normal); distance > best.distance)
            best = {normal, distance, best.witness};
    };
    // Shapes that just touch give GJK no direction. A slightly smaller A does, and costs far less than EPA.
    const double slightly = std::min(0.1, settings::detailGap / std::max(shortest(a.convex.bounds.size()), 1e-9));
    for (const double shrinkage : {0.0, slightly}) {
        const SupportShape shapeA(a, shrinkage);
        if (!btGjkEpaSolver2::Distance(&shapeA, identity, &shapeB, identity, toBullet(guess), result))
            continue;
        const Vec3 normal = unitOr(fromBullet(result.normal), guess);
        const double radii = a.convex.radius + b.radius;
        if (shrinkage == 0 && result.distance > 1e-5)
            return {normal, result.distance - radii, fromBullet(result.witnesses[0])};
        consider(normal);
        best.witness = fromBullet(result.witnesses[1]) + best.normal * (best.distance + radii);
        if (best.distance + radii > -planeSlop && result.distance > 1e-5)
            return best;
    }
    const SupportShape shapeA(a, 0);
    if (btGjkEpaSolver2::Penetration(&shapeA, identity, &shapeB, identity, toBullet(-guess), result, false)) {
        consider(unitOr(fromBullet(result.normal), guess));
        best.witness = fromBullet(result.witnesses[0]);
        if (std::abs(best.distance + a.convex.radius + b.radius - result.distance) < 1e-5)
            return best;
    }
    // Both can fail on a sliver. Any direction gives a true bound, and one of the faces' is nearly always the best.
    consider(guess);
    for (const Convex::Face& face : b.faces)
        consider(face.normal);
    for (const Convex::Face& face : a.convex.faces)
        consider(a.rotation * -face.normal);
    best.witness = best.witness.value_or(a.support(-best.normal));
    return best;
}

struct Side {
    std::vector<Vec3> outline;
    Vec3 normal{0}; ///< Zero for the point or segment of a swollen shape.
};

void takeSide(const PlacedConvex& shape, const Vec3& direction, Side& side)
{
    side.outline.clear();
    const Convex::Face* face = shape.convex.faceToward(direction * shape.rotation);
    side.normal = face ? shape.rotation * face->normal : Vec3(0);
    for (std::size_t i = 0; i < (face ? face->count : std::min<std::size_t>(shape.convex.points.size(), 2)); ++i)
        side.outline.push_back(shape.place(shape.convex.points[face ? shape.convex.corners[face->first + i] : i]));
}

/// Keeps the part of `outline` that lies over `window`, seen along `outward`.
void clip(std::vector<Vec3>& outline, const std::vector<Vec3>& window, const Vec3& outward)
{
    thread_local std::array<btVertexArray, 2> buffers;
    btVertexArray* kept = &buffers[0];
    btVertexArray* next = &buffers[1];
    kept->resize(0);
    for (const Vec3& point : outline)
        kept->push_back(toBullet(point));
    const Vec3* edgeStart = &window.back();
    for (const Vec3& edgeEnd : window) {
        const Vec3 outside = glm::cross(edgeEnd - *std::exchange(edgeStart, &edgeEnd), outward);
        const double offset = -glm::dot(outside, edgeEnd) - roundingNoise * glm::dot(outside, outside);
        if (kept->size() == 1) // Bullet drops a lone point, but not one that is given twice
            kept->push_back(btVector3((*kept)[0]));
        next->resize(0);
        btPolyhedralContactClipping::clipFace(*kept, *next, toBullet(outside), offset);
        std::swap(kept, next);
    }
    outline.clear();
    for (int i = 0; i < kept->size(); ++i)
        outline.push_back(fromBullet((*kept)[i]));
}

/// The corners of the area where the shapes' facing sides overlap. Returns the least distance among them.
double addFacingPoints(const PlacedConvex& a, const Convex& b, const Axis& axis, double margin, ContactPatch& patch)
{
    thread_local Side sideA;
    thread_local Side sideB;
    patch.normal = axis.normal;
    patch.points.clear();
    takeSide(a, -axis.normal, sideA);
    takeSide({b, noRotation, noOffset}, axis.normal, sideB);
    const bool onB = glm::dot(sideB.normal, axis.normal) >= -glm::dot(sideA.normal, axis.normal) - 1e-6;
    const Side& reference = onB ? sideB : sideA;
    Side& incident = onB ? sideA : sideB;
    const Vec3 outward = onB ? axis.normal : -axis.normal;
    const double slope = glm::dot(reference.normal, outward);
    if (slope < 0.5)
        return infinity;
    clip(incident.outline, reference.outline, outward);
    double least = infinity;
    for (const Vec3& point : incident.outline) {
        const double height = glm::dot(point - reference.outline[0], reference.normal) / slope;
        const double distance = std::max(height - a.convex.radius - b.radius, axis.distance);
        if (distance <= margin)
            patch.points.push_back({point + axis.normal * (onB ? -a.convex.radius : b.radius + distance), distance});
        least = std::min(least, distance);
    }
    return least;
}

/// A shape that slides over a floor of many tiles or triangles would trip on each hidden edge. While it stays above
/// B's plane, that plane separates the two just as well, and blocks nothing.
bool slidesOver(const Axis& nearest, const Axis& plane, const Vec3& motion)
{
    if (std::min(plane.distance, plane.distance + glm::dot(motion, plane.normal)) < -planeSlop)
        return false;
    const double alignment = glm::dot(nearest.normal, plane.normal);
    const bool wouldTrip = nearest.distance + glm::dot(motion, nearest.normal) <
                           plane.distance + glm::dot(motion, plane.normal) - planeSlop;
    return (plane.distance < settings::detailGap && alignment < settings::seamAlignment) ||
           (wouldTrip && nearest.distance + glm::dot(motion, nearest.normal) < 0);
}

bool liesOver(const Vec3& point, const Convex& triangle)
{
    for (std::size_t i = 0; i < 3; ++i)
        if (glm::dot(areaVector({triangle.points[i], triangle.points[(i + 1) % 3], point}), triangle.faces[0].normal) <
            0)
            return false;
    return true;
}

} // namespace

bool findContact(const PlacedConvex& a, const Convex& b, const ContactQuery& query, ContactPatch& patch)
{
    const Vec3 between = a.place(a.convex.centre) - b.centre;
    const bool isTriangle = b.points.size() == 3 && b.faces.size() == 2;
    const auto along = [&](const Vec3& normal) { return Axis{normal, separation(a, b, normal), {}}; };
    const auto planeOfB = [&] { return along(b.faceToward(isTriangle ? between : query.upward)->normal); };

    Axis axis = isTriangle ? planeOfB() : along(unitOr(between, up));
    if (axis.distance > query.margin)
        return false;
    if (const Vec3 lowest = a.support(-axis.normal); isTriangle && axis.distance > -planeSlop && liesOver(lowest, b))
        axis.witness = lowest;
    else if (isTriangle && separation(a, b, unitOr(lowest - b.centre, up)) > query.margin)
        return false;
    else
        axis = nearestAxis(a, b, axis.normal);
    if (axis.distance > query.margin)
        return false;

    // B's top, or else A's underside, which also clears the upright triangles at the rim of a tile.
    if (axis.distance > -planeSlop && glm::dot(axis.normal, query.upward) < 1 - 1e-9 && !b.faces.empty()) {
        const Convex::Face* underside = a.convex.faceToward(-query.upward * a.rotation);
        for (const Axis& plane : {planeOfB(), along(underside ? a.rotation * -underside->normal : query.upward)})
            if (plane.normal != axis.normal && slidesOver(axis, plane, query.motion))
                return addFacingPoints(a, b, plane, query.margin, patch) <= query.margin;
    }

    const double least = addFacingPoints(a, b, axis, query.margin, patch);
    if (axis.witness && least > axis.distance + settings::levelSlop)
        patch.points.push_back({*axis.witness - axis.normal * a.convex.radius, axis.distance});
    return !patch.points.empty();
}

} // namespace sandbox::physics
