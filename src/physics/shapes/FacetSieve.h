#pragma once

#include "scene/Surface.h"

#include <span>

namespace sandbox::physics {

/// Finds which of many triangles may be the nearest to a point. It works in single precision and without branches, so
/// that the compiler does four at a time. All lengths should be about 1 or less.
class FacetSieve {
public:
    struct Facets {
        void add(const Triangle& triangle);

        std::vector<glm::vec4> balls; ///< The centre and radius of one around each.
        std::vector<std::array<glm::vec3, 3>> corners;
    };

    /// Starts anew with at least those of `among` that may be the nearest to the point,
    void sift(const Facets& facets, std::span<const std::uint32_t> among, const glm::vec3& point);
    /// or that are within `range` of it.
    void siftWithin(const Facets& facets, std::span<const std::uint32_t> among, const glm::vec3& point, float range);
    /// The same, for the list and the point of the last sift().
    void siftAgain(std::span<const std::uint32_t> among, float range);
    /// Keeps only the nearest, and any that single precision cannot tell from it.
    void keepNearest(const Facets& facets, const glm::vec3& point);
    /// Keeps those that can be the nearest somewhere in a cube. `toCentre` leads there from the nearest point of all.
    void keepNearestInCube(const Facets& facets, const glm::vec3& centre, const Vec3& toCentre, double halfSide);

    std::span<const std::uint32_t> kept() const { return {m_kept.data(), m_count}; }

private:
    static constexpr float rounding = 2e-6F;

    void makeRoom(std::size_t count);
    void measure(const Facets& facets, const glm::vec3& point);

    std::size_t m_count = 0;
    std::vector<std::uint32_t> m_kept;
    std::vector<float> m_gaps; ///< To the balls, in the last sift().
    std::vector<float> m_distances;
    std::array<std::vector<float>, 3> m_toPoint; ///< By axis, from the nearest point of each.
};

} // namespace sandbox::physics
