#pragma once

#include "physics/Settings.h"
#include "physics/shapes/Burial.h"
#include "physics/shapes/FacetSieve.h"

#include <glm/gtc/type_precision.hpp>

#include <atomic>
#include <bitset>
#include <memory>

namespace sandbox::physics {

/// The exact distance to a surface, through an octree whose cells list the triangles that can be nearest in them.
/// Cells are made when first asked about. Any thread may ask, and no answer depends on what was asked before.
class DistanceField {
public:
    struct Sample {
        double distance; ///< Negative inside a closed solid.
        Vec3 normal;     ///< The way in which the distance grows.
    };
    struct Nearest : Sample {
        Vec3 front;    ///< The way that the surface faces there.
        bool isClosed; ///< Otherwise the distance has no sign.
    };

    /// The surface must outlive it, and be about 1 across.
    DistanceField(const Surface& surface, const Adjacency& adjacency, int depth = settings::fieldDepth);
    ~DistanceField();
    DistanceField(const DistanceField&) = delete;
    DistanceField& operator=(const DistanceField&) = delete;

    /// Never more than the true distance, and far quicker to find. Its normal is up to 1% short.
    Sample lowerBound(const Vec3& point) const
    {
        const Vec3 place = (point - m_corner) * m_voxelsPerLength;
        if (!(shortest(place) >= 0 && longest(place) < across))
            return boundFromAfar(point);
        const glm::uvec3 index{glm::ivec3(place)};
        const Vec3 offset = (place - Vec3(index) - 0.5) * m_voxelSide;
        const Brick* brick = m_bricks[placeIn(index / brickSide, across / brickSide)].load(std::memory_order_acquire);
        Voxel voxel = brick ? (*brick)[placeIn(index % brickSide, brickSide)].load(std::memory_order_relaxed) : Voxel{};
        if (!voxel.isMade) [[unlikely]]
            voxel = makeVoxel(index);
        const Vec3 normal = voxel.direction();
        return {std::max(voxel.planeDistance * m_lengthStep + glm::dot(offset, normal),
                         voxel.distance * m_lengthStep - glm::length(offset)),
                normal};
    }
    Nearest nearest(const Vec3& point) const;
    /// Several times as quick, up to closeRange().
    std::optional<Nearest> nearestWithin(const Vec3& point, double range) const;
    double closeRange() const;
    /// The height over the nearest triangle within `range` that faces against `direction`.
    std::optional<Sample> nearestFacing(const Vec3& point, const Vec3& direction, double range) const;

private:
    /// The lower bound in one of the finest cells, packed so that a heap's worth fits the processor's cache.
    struct alignas(8) Voxel {
        static constexpr double normalSteps = 127;
        /// Toward zero, so that it is no longer than 1.
        static glm::i8vec3 packed(const glm::vec3& unit) { return {Vec3(unit) * normalSteps}; }
        Vec3 direction() const { return Vec3(normal) * (1 / normalSteps); }

        glm::i8vec3 normal;
        bool isMade;
        std::int16_t planeDistance; ///< Of its middle, from a plane that has all that can be nearest behind it.
        std::int16_t distance;      ///< Of its middle, from the surface.
    };
    static constexpr unsigned across = 1U << settings::fieldDepth;
    static constexpr unsigned brickSide = 8;
    using Brick = std::array<std::atomic<Voxel>, std::size_t{brickSide} * brickSide * brickSide>;
    static constexpr unsigned brickCount = across * across * across / std::tuple_size_v<Brick>;

    static unsigned placeIn(const glm::uvec3& index, unsigned side)
    {
        return (index.z * side + index.y) * side + index.x;
    }

    struct Facet;
    struct Cell;
    struct Foot;

    Sample boundFromAfar(const Vec3& point) const;
    Voxel makeVoxel(const glm::uvec3& index) const;
    const Cell& cellAt(const Vec3& point) const;
    const Cell& makeChild(const Cell& cell, int depth, int octant) const;
    void fill(Cell& cell, const Cell& parent, int depth) const;
    Foot footOn(std::uint32_t facet, const Vec3& point) const;
    Foot nearestIn(FacetSieve& sieve, const Vec3& point) const;
    Nearest describe(const Vec3& point, const Foot& foot) const;
    bool isBuried(const Vec3& point, const Foot& foot) const;
    /// By the nearest foot that is not buried.
    Nearest describeExposed(const Vec3& point, const Foot& nearest, std::span<const std::uint32_t> candidates) const;

    Burial m_burial;
    std::vector<Facet> m_facets;
    std::vector<std::array<glm::vec3, 7>> m_fronts; ///< By facet: at its corners, along its edges, and on its face.
    FacetSieve::Facets m_outlines;
    std::vector<std::bitset<7>> m_hasInside; ///< Likewise: the surface is closed there.
    int m_depth;
    Bounds m_bounds;
    double m_halfSide; ///< Of the root.
    Vec3 m_corner{0};
    double m_voxelSide;
    double m_voxelsPerLength;
    double m_lengthStep; ///< Of a voxel's distances.
    std::unique_ptr<Cell> m_root;
    mutable std::array<std::atomic<Brick*>, brickCount> m_bricks{}; ///< Owned, and made at need.
};

} // namespace sandbox::physics
