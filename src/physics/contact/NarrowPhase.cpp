#include "physics/contact/NarrowPhase.h"

#include "physics/Settings.h"
#include "physics/contact/FaceProbe.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

/// One of the two bodies, with what it takes to work in its frame.
struct Party {
    Party(const PosedShape& own, const PosedShape& other, const ContactQuery& worldQuery, bool isFirst)
        : isA(isFirst), middle(own.shape.centreOfMass), inOther(other.pose.inverse() * own.pose),
          rotation(glm::mat3_cast(inOther.rotation)), matrix(inOther.matrix()), query(worldQuery)
    {
        query.motion = worldQuery.motion * own.pose.rotation * (isFirst ? -1.0 : 1.0);
        query.upward = worldQuery.upward * own.pose.rotation;
    }

    Vec3 toOther(const Vec3& point) const { return rotation * point + inOther.position; }

    bool isA;
    Vec3 middle;
    Pose inOther;
    Mat3 rotation;
    Mat4 matrix;
    ContactQuery query; ///< In its own frame, for the other's motion.
};

/// A sheet that lies in a triangle's own plane is on neither side of it, so this puts it just in front.
Vec3 liftOffPlane(const PlacedConvex& piece, const Triangle& triangle)
{
    if (piece.convex.faces.size() != 2)
        return Vec3(0);
    const Vec3 front = glm::normalize(areaVector(triangle));
    const double height = glm::dot(piece.place(piece.convex.centre) - triangle[0], front);
    return std::abs(height) < settings::levelSlop ? front * (settings::levelSlop - height) : Vec3(0);
}

/// Calls `visit(triangle)`, in the frame of their body, for those near the box that the point can reach.
template <typename Visit>
void forEachTriangle(const TriangleShape& shape, const Bounds& reach, const Vec3& point, const Visit& visit)
{
    const bool mirrored = glm::determinant(Mat3(shape.fromSurface)) < 0;
    shape.surface->forEachNear(reach.transformed(shape.toSurface), [&](std::size_t index) {
        const Triangle triangle = transformed(shape.surface->triangle(index), shape.fromSurface, mirrored);
        const Vec3 area = areaVector(triangle);
        const bool isBehind = glm::dot(point - triangle[0], area) < -settings::levelSlop * glm::length(area);
        if (squaredLength(area) > 1e-24 && !(shape.oneSided && isBehind))
            visit(triangle);
    });
}

/// Finds the contacts of two parts. The one that moves is mapped into the frame of the one that is still.
class PartCollider {
public:
    PartCollider(const Party& moving, const Party& still, Contacts& found)
        : m_moving(moving), m_still(still), m_found(found)
    {
    }

    void operator()(const Convex& convex, const Convex& other)
    {
        if (reachOf(convex.bounds).overlaps(other.bounds) && findContact(placed(convex), other, m_still.query, patch()))
            addPatch();
    }

    void operator()(const Convex& convex, const TriangleShape& triangles)
    {
        thread_local Convex flat;
        const PlacedConvex piece = placed(convex);
        const Bounds ownReach = convex.bounds.grown(m_still.query.margin);
        forEachTriangle(triangles, reachOf(convex.bounds), piece.place(convex.centre), [&](const Triangle& triangle) {
            Bounds seenByPiece;
            for (const Vec3& corner : triangle)
                seenByPiece.add(m_still.toOther(corner));
            if (!seenByPiece.overlaps(ownReach))
                return;
            flat.setTriangle(triangle);
            const Vec3 position = piece.position + liftOffPlane(piece, triangle);
            if (findContact({convex, piece.rotation, position}, flat, m_still.query, patch()) &&
                (!triangles.oneSided || glm::dot(patch().normal, flat.faces[0].normal) > -settings::leastSupportSlope))
                addPatch();
        });
    }

    void operator()(const ScaledSolid& solid, const TriangleShape& triangles)
    {
        MeshContacts& contacts = meshContacts(m_moving);
        const ContactQuery query = ownMotion();
        FaceProbe faces(solid, m_moving.middle, query, contacts);
        const Bounds reach = reachOf(solid.solid->bounds().transformed(Mat4(Mat3(solid.scale))));
        forEachTriangle(triangles, reach, m_moving.toOther(m_moving.middle), [&](const Triangle& triangle) {
            const Triangle seen{m_still.toOther(triangle[0]), m_still.toOther(triangle[1]),
                                m_still.toOther(triangle[2])};
            faces.probeSheet(seen, glm::normalize(areaVector(seen)), triangles.oneSided);
        });
        faces.finish();
        if (surfacesSuffice(contacts))
            addMeshContacts(m_moving, contacts);
        else
            collidePieces(solid, contacts.overlaps, triangles);
    }

    void operator()(const ScaledSolid& solid, const Convex& convex)
    {
        MeshContacts& contacts = meshContacts(m_moving);
        const ContactQuery query = ownMotion();
        if (convex.faces.empty())
            FieldProbe(solid, query, contacts)
                .probeEdge(m_still.toOther(convex.points.front()), m_still.toOther(convex.points.back()), Vec3(0),
                           convex.radius);
        FaceProbe faces(solid, m_moving.middle, query, contacts);
        faces.probeHull({convex, m_still.rotation, m_still.inOther.position});
        faces.finish();
        const Vec3 anyCorner = Vec3(solid.solid->surface().points()[0]) * solid.scale;
        if (convex.contains(m_moving.toOther(anyCorner), solid.scale * settings::deepOverlapShare))
            contacts.overlaps.push_back(anyCorner);
        if (surfacesSuffice(contacts))
            addMeshContacts(m_moving, contacts);
        else
            collidePieces(solid, contacts.overlaps, convex);
    }

    void operator()(const ScaledSolid& solid, const ScaledSolid& other)
    {
        MeshContacts& onMoving = meshContacts(m_moving);
        MeshContacts& onStill = meshContacts(m_still);
        FieldProbe(solid, m_still.query, onMoving).probeMesh(other, m_still.inOther);
        FieldProbe(other, m_still.query, onStill).probeMesh(solid, m_moving.inOther);
        for (const Vec3& point : onStill.overlaps)
            onMoving.overlaps.push_back(m_still.toOther(point));
        if (surfacesSuffice(onMoving)) {
            addMeshContacts(m_moving, onMoving);
            addMeshContacts(m_still, onStill);
            return;
        }
        for (const Convex& unscaled : other.solid->pieces()) {
            const Convex piece = unscaled.scaled(other.scale);
            std::vector<Vec3> within;
            std::ranges::copy_if(onMoving.overlaps, std::back_inserter(within), [&](const Vec3& point) {
                return isAround(piece.bounds, other.scale, m_moving.toOther(point));
            });
            collidePieces(solid, within, piece);
        }
    }

    /// Scenery never meets scenery, and the other orders are swapped before they get here.
    template <typename Moving, typename Still>
    void operator()(const Moving& /*moving*/, const Still& /*still*/)
    {
    }

private:
    static ContactPatch& patch()
    {
        thread_local ContactPatch patch;
        return patch;
    }

    static MeshContacts& meshContacts(const Party& party)
    {
        thread_local std::array<MeshContacts, 2> both;
        MeshContacts& contacts = both[party.isA ? 0 : 1];
        contacts.clear();
        return contacts;
    }

    static bool isAround(const Bounds& piece, double scale, const Vec3& point)
    {
        return piece.distanceTo(point) <= scale * settings::pieceDetailShare * 2;
    }

    PlacedConvex placed(const Convex& convex) const { return {convex, m_moving.rotation, m_moving.inOther.position}; }
    Bounds reachOf(const Bounds& box) const { return box.transformed(m_moving.matrix).grown(m_still.query.margin); }

    ContactQuery ownMotion() const
    {
        ContactQuery query = m_moving.query;
        query.motion = -query.motion;
        return query;
    }

    bool surfacesSuffice(const MeshContacts& contacts)
    {
        m_found.hasDeepOverlap = m_found.hasDeepOverlap || !contacts.overlaps.empty();
        return contacts.overlaps.empty() || !m_still.query.partsDeepOverlaps;
    }

    /// Caught in a thin wall, a surface would be pushed both ways. Solid pieces know the way out. They stand a little
    /// off the surface, so away from the overlaps they only block.
    template <typename Still>
    void collidePieces(const ScaledSolid& solid, std::span<const Vec3> overlaps, const Still& still)
    {
        for (const Convex& piece : solid.solid->pieces()) {
            const Bounds bounds{piece.bounds.min * solid.scale, piece.bounds.max * solid.scale};
            if constexpr (std::is_same_v<Still, Convex>)
                if (!reachOf(bounds).overlaps(still.bounds))
                    continue;
            const std::size_t before = m_found.points.size();
            (*this)(piece.scaled(solid.scale), still);
            if (std::ranges::none_of(overlaps, [&](const Vec3& point) { return isAround(bounds, solid.scale, point); }))
                for (ContactPoint& point : std::span(m_found.points).subspan(before))
                    point.distance = std::max(point.distance, 0.0);
        }
    }

    /// A point on the party's surface, with the normal out of that, in its frame.
    void add(const Party& party, const Vec3& point, const Vec3& normal, double distance)
    {
        const int material = static_cast<int>(m_found.materials.size()) - 1;
        if (party.isA)
            m_found.points.push_back({party.toOther(point), party.rotation * -normal, distance, material});
        else
            m_found.points.push_back({point + normal * distance, normal, distance, material});
    }

    void addPatch()
    {
        const Vec3& normal = patch().normal;
        for (const auto& [onMoving, distance] : patch().points)
            add(m_still, onMoving - normal * distance, normal, distance);
    }

    void addMeshContacts(const Party& party, const MeshContacts& contacts)
    {
        for (const auto& [onSolid, normal, distance] : contacts.points)
            add(party, onSolid, normal, distance);
    }

    const Party& m_moving;
    const Party& m_still;
    Contacts& m_found;
};

/// Of two parts, the one with the lower rank is taken to move.
int rankOf(const Part& part)
{
    return std::holds_alternative<ScaledSolid>(part.shape) ? 0 : (std::holds_alternative<Convex>(part.shape) ? 1 : 2);
}

} // namespace

void findContacts(const PosedShape& a, const PosedShape& b, const ContactQuery& query, Contacts& found)
{
    found.points.clear();
    found.materials.clear();
    found.triggers.clear();
    found.hasDeepOverlap = false;
    const Party first(a, b, query, true);
    const Party second(b, a, query, false);
    for (const Part& partA : a.shape.parts) {
        const Bounds reach = partA.bounds.transformed(first.matrix).grown(query.margin);
        for (const Part& partB : b.shape.parts) {
            const NodeId trigger = std::max(partA.trigger, partB.trigger);
            if (!reach.overlaps(partB.bounds) || !mayCollide(partA.filter.get(), partB.filter.get()) ||
                std::min(partA.trigger, partB.trigger) != noNode)
                continue;
            const PhysicsMaterial material = partA.material.against(partB.material);
            if (found.materials.empty() || found.materials.back() != material)
                found.materials.push_back(material);
            const std::size_t before = found.points.size();
            if (rankOf(partA) <= rankOf(partB))
                std::visit(PartCollider(first, second, found), partA.shape, partB.shape);
            else
                std::visit(PartCollider(second, first, found), partB.shape, partA.shape);
            if (trigger == noNode)
                continue;
            const std::span<const ContactPoint> added = std::span(found.points).subspan(before);
            if (std::ranges::any_of(added, [](const ContactPoint& point) { return point.distance < 0; }))
                found.triggers.push_back(trigger);
            found.points.resize(before);
        }
    }
}

} // namespace sandbox::physics
