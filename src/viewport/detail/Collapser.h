#pragma once

#include "scene/Math.h"

#include <queue>
#include <span>
#include <vector>

namespace sandbox {

/// Bare triangles, within the unit sphere.
struct Shell {
    std::vector<glm::vec3> points;
    std::vector<glm::uvec3> triangles;
};

/// Takes triangles from a shell by joining the ends of its least telling edges. Unlike meshoptimizer it goes across
/// seams and lets small pieces go, so it gets down to a handful.
class Collapser {
public:
    /// `paints` has a colour for each triangle. Edges between unlike ones are kept longer.
    Collapser(const Shell& shell, std::span<const glm::vec3> paints);

    /// Goes on from the last call. The result has more triangles only if no edge can go.
    Shell reduceTo(std::size_t triangleCount);

private:
    struct Corner {
        Vec3 at{0};
        Mat4 planes{0}; ///< Gives the weighted sum of squared distances from the planes that met here.
        std::vector<std::uint32_t> triangles;
        std::uint32_t version = 0;
    };
    struct Join {
        double cost;
        glm::uvec2 ends;
        std::uint32_t versions; ///< The sum of its ends', which only grow.
        glm::vec3 at;
        bool operator<(const Join& other) const { return cost > other.cost; }
    };

    void weld(const Shell& shell);
    void weighEdges(std::span<const glm::vec3> paints);
    Vec3 areaOf(const glm::uvec3& triangle) const;
    void offer(std::uint32_t a, std::uint32_t b);
    bool turnsTriangleOver(const Join& join) const;
    void apply(const Join& join);

    Bounds m_bounds;
    std::vector<Corner> m_corners;
    std::vector<glm::uvec3> m_triangles; ///< One that has gone has two equal corners.
    std::size_t m_count = 0;
    std::priority_queue<Join> m_joins;
};

} // namespace sandbox
