#pragma once

#include "physics/shapes/Adjacency.h"

namespace sandbox::physics {

/// Tells which places of a surface lie inside another of its closed components. Props are often modelled as blocks
/// that abut or run into each other, and the faces between those are no part of what can be touched.
class Burial {
public:
    /// The surface must outlive it.
    Burial(const Surface& surface, const Adjacency& adjacency);

    /// Whether another component is close enough to cover any of the triangle.
    bool mayCover(std::size_t triangle) const { return m_mayCover[triangle]; }
    /// For a point of the surface, and the way that it faces there.
    bool covers(const Vec3& point, const Vec3& front) const;

private:
    const Surface& m_surface;
    std::vector<bool> m_isClosed; ///< By triangle,
    std::vector<bool> m_mayCover; ///< and likewise.
    Bounds m_bounds;
};

} // namespace sandbox::physics
