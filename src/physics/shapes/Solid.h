#pragma once

#include "physics/shapes/Convex.h"
#include "physics/shapes/DistanceField.h"
#include "physics/shapes/EdgeTree.h"
#include "physics/shapes/FitStore.h"
#include "physics/shapes/MassMoments.h"
#include "scene/Object.h"

#include <mutex>

namespace sandbox::physics {

/// What a prop's meshes are to physics, at a size of about 1. The costly parts are made at first need, on any thread.
class Solid {
public:
    struct Request {
        std::span<const PlacedMesh> meshes;
        bool wantsHull; ///< Even around a concave shape.
        double tolerance;
        std::string key; ///< Tells it from all others.
    };

    /// The store may be null.
    Solid(const Request& request, std::shared_ptr<FitStore> store);

    /// A box, a ball or a hull, where that is its shape.
    const std::optional<Convex>& convex() const { return m_convex; }
    /// Whether it collides by edges() and field(): it is concave, or a hull with many corners.
    bool collidesAsMesh() const { return m_surface.has_value(); }
    bool isDense() const { return m_surface && m_surface->size() > settings::mostFineTriangles; }
    const MassMoments& moments() const { return m_moments; }
    /// The mean thickness of its material.
    double wallThickness() const { return m_wallThickness; }
    const Bounds& bounds() const { return m_bounds; }

    /// This and the next two are only for one that collides as a mesh.
    const Surface& surface() const { return m_surface.value(); }
    /// Far fewer will do if they may be off by `roughness`.
    const EdgeTree& edges(double roughness = 0) const;
    const DistanceField& field() const
    {
        const DistanceField* made = m_madeField.load(std::memory_order_acquire);
        return made ? *made : makeField();
    }
    /// Convex pieces that enclose it. They part deep overlaps, and are what a file can hold.
    const std::vector<Convex>& pieces() const;

    /// Roughly, once all of it is made.
    std::size_t bytes() const;

private:
    const DistanceField& makeField() const;

    std::string m_key;
    std::shared_ptr<FitStore> m_store;
    std::optional<Convex> m_convex;
    std::optional<Surface> m_surface;
    MassMoments m_moments;
    Bounds m_bounds;
    double m_wallThickness = 0;

    mutable std::once_flag m_edgesMade;
    mutable std::unique_ptr<EdgeTree> m_edges;
    mutable std::once_flag m_coarseEdgesMade;
    mutable std::unique_ptr<EdgeTree> m_coarseEdges;
    mutable std::once_flag m_fieldMade;
    mutable std::unique_ptr<DistanceField> m_field;
    mutable std::atomic<const DistanceField*> m_madeField = nullptr; ///< Much quicker to ask than the flag.
    mutable std::once_flag m_piecesMade;
    mutable std::vector<Convex> m_pieces;
};

} // namespace sandbox::physics
