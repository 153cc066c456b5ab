#pragma once

#include "scene/Math.h"

#include <cstdint>
#include <vector>

namespace sandbox {

using Triangle = std::array<Vec3, 3>;

/// Along the front's normal, twice the area long.
inline Vec3 areaVector(const Triangle& triangle)
{
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

/// Keeps the front facing outward under a mirror.
Triangle transformed(const Triangle& triangle, const Mat4& matrix, bool mirrored);

struct TriangleHit {
    double distance; ///< In lengths of the ray's direction.
    Vec3 normal;     ///< Of the front, whichever side was hit; not unit.
};

/// Finds the nearest of the triangles that it is shown.
class RayCast {
public:
    RayCast(const Ray& ray, double limit, bool frontsOnly)
        : m_ray(ray), m_inverse(inverseDirection(ray.direction)), m_limit(limit), m_frontsOnly(frontsOnly)
    {
    }

    bool mayHit(const Bounds& box) const { return box.grown(seam).isHit(m_ray.origin, m_inverse, m_limit); }
    void test(const Triangle& triangle);
    const std::optional<TriangleHit>& nearest() const { return m_nearest; }

private:
    static constexpr double seam = 1e-9; // a ray along a shared edge must hit one of its triangles

    Ray m_ray;
    Vec3 m_inverse;
    double m_limit;
    bool m_frontsOnly;
    std::optional<TriangleHit> m_nearest;
};

/// Triangles in a tree of boxes, shared by picking and collision. Immutable, so any thread may read it.
class Surface {
public:
    Surface(std::vector<glm::vec3> points, std::vector<glm::uvec3> triangles);

    std::size_t size() const { return m_triangles.size(); }
    const std::vector<glm::vec3>& points() const { return m_points; }
    const std::vector<glm::uvec3>& corners() const { return m_triangles; }
    Triangle triangle(std::size_t index) const
    {
        const glm::uvec3 corners = m_triangles[index];
        return {m_points[corners.x], m_points[corners.y], m_points[corners.z]};
    }
    std::optional<TriangleHit> cast(const Ray& ray, double limit, bool frontsOnly = false) const;

    /// Calls `visit(index)` for every triangle that may touch `box`.
    template <typename Visit>
    void forEachNear(const Bounds& box, Visit&& visit) const
    {
        walk([&](const Bounds& branch) { return branch.overlaps(box); }, visit);
    }

private:
    /// Stored depth first, so a walk needs no stack.
    struct Branch {
        glm::vec3 min;
        glm::vec3 max;
        std::uint32_t next; ///< The branch after this one's subtree.
        std::uint32_t first;
        std::uint32_t count; ///< Zero unless a leaf.
    };
    struct Entry;

    void build(std::vector<Entry>& entries, std::uint32_t first, std::uint32_t count);

    template <typename Enter, typename Visit>
    void walk(Enter&& enter, Visit&& visit) const
    {
        for (std::size_t at = 0; at < m_branches.size();) {
            const Branch& branch = m_branches[at];
            if (!enter(Bounds{branch.min, branch.max})) {
                at = branch.next;
                continue;
            }
            for (std::uint32_t i = 0; i < branch.count; ++i)
                visit(branch.first + i);
            ++at;
        }
    }

    std::vector<glm::vec3> m_points;
    std::vector<glm::uvec3> m_triangles;
    std::vector<Branch> m_branches;
};

} // namespace sandbox
