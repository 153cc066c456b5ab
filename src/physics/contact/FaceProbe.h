#pragma once

#include "physics/contact/FieldProbe.h"

namespace sandbox::physics {

/// Tests flat faces against a solid: the triangles of scenery, or the sides of a hull. All is in the solid's frame.
class FaceProbe {
public:
    /// `middle` is well inside the solid. The query's motion is the solid's, against the faces.
    FaceProbe(const ScaledSolid& solid, const Vec3& middle, const ContactQuery& query, MeshContacts& found);

    /// A face of scenery: a convex polygon, anticlockwise about its normal.
    void probeSheet(std::span<const Vec3> outline, const Vec3& normal, bool oneSided);
    void probeHull(const PlacedConvex& hull);
    /// Call after the last face.
    void finish();

private:
    /// A corner of the solid that lies over a face.
    struct Hover {
        Vec3 position;
        double height;
    };
    /// A face's plane, with its normal toward the solid.
    struct Side {
        Vec3 normal;
        double offset;
    };
    /// Whether the solid passes through copies of a face that lie just before and just behind it.
    struct Crossing {
        bool isInFront = false;
        bool isBehind = false;
    };

    /// Sets the walls, unless the face is out of reach.
    bool takeUp(std::span<const Vec3> outline, const Vec3& normal);
    void smoothSeams();
    Crossing findHovers(std::span<const Vec3> outline, const Vec3& normal);
    void probeOutline(std::span<const Vec3> outline, const Vec3& towardSolid);

    const ScaledSolid& m_solid;
    Vec3 m_middle;
    const ContactQuery& m_query;
    MeshContacts& m_found;
    FieldProbe m_field;
    std::vector<Hover> m_hovers;
    std::vector<Side> m_walls; ///< Of the face in hand, with their normals outward.
    std::vector<Side> m_sides;
    std::vector<Ray> m_pierced;            ///< Corners that have come through a sheet, and the way back.
    std::vector<std::size_t> m_edgePoints; ///< Those of the found that lie on an outline.
};

} // namespace sandbox::physics
