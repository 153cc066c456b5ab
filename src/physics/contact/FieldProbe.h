#pragma once

#include "physics/contact/ConvexContact.h"
#include "physics/shapes/Solid.h"
#include "physics/shapes/SolidCache.h"

// Contact with the drawn surface of a prop that is concave or finely shaped.
namespace sandbox::physics {

/// What touches a solid, in the frame of that solid's body.
struct MeshContacts {
    struct Point {
        Vec3 onSolid;
        Vec3 normal; ///< Out of the solid.
        double distance;
    };

    std::vector<Point> points;
    /// Where the other is so far in, or through, that surfaces cannot tell the way out.
    std::vector<Vec3> overlaps;

    void clear()
    {
        points.clear();
        overlaps.clear();
    }
};

/// Tests the corners and edges of other shapes against a solid's distance field.
class FieldProbe {
public:
    using Corner = EdgeTree::Corner;

    /// Adds to `found`. The query's directions are not used.
    FieldProbe(const ScaledSolid& solid, const ContactQuery& query, MeshContacts& found);

    void probeMesh(const ScaledSolid& other, const Pose& otherInSolid);
    /// An edge of any length, or a point, swollen by a radius. `outward` is zero where it has no sides.
    void probeEdge(const Vec3& from, const Vec3& to, const Vec3& outward, double radius = 0);
    /// Never more than the distance.
    double clearanceAt(const Vec3& point) const;

private:
    using Sample = DistanceField::Sample;
    struct End {
        Corner corner;
        Sample sample;
    };

    Sample lowerBound(const Vec3& point) const;
    End measure(const Corner& corner) const;
    End endAt(const Corner& corner, const DistanceField::Nearest& nearest) const;
    void addBound(const End& end);
    void addCorner(const End& end);
    void add(const End& end);
    /// No edge is longer than `edgeLength`.
    void probeLeaf(std::span<const Corner> corners, std::span<const EdgeTree::Edge> edges, double edgeLength);
    void searchBetween(End from, End to, double limit);
    void halve(const Corner& from, const Corner& to);

    double accuracyAt(double distance) const;

    const Solid& m_solid;
    double m_scale;
    double m_inverseScale;
    double m_margin;
    double m_roughness;
    double m_roughFrom; ///< From this distance on, a lower bound will do.
    bool m_anyWillDo;
    double m_radius = 0; ///< Of what is being probed.
    double m_deep;       ///< An overlap beyond this goes to MeshContacts::overlaps.
    MeshContacts& m_found;
};

} // namespace sandbox::physics
