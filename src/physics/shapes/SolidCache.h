#pragma once

#include "physics/shapes/Convex.h"
#include "physics/shapes/MassMoments.h"
#include "scene/Layout.h"

#include <map>

namespace sandbox::physics {

/// What a prop's meshes are to physics, at a size of about 1.
struct Solid {
    std::vector<Convex> pieces;
    std::optional<Surface> surface; ///< Only for a concave one: its exact triangles, which keep its cavities true.
    bool isClosed = false;          ///< That surface has no back that anything can reach.
    MassMoments moments;
    double hullVolume = 0;
};

struct ScaledSolid {
    std::shared_ptr<const Solid> solid;
    double scale;
};

/// Fits each distinct shape once, whatever its file, node or uniform scale. Any thread may ask. A result depends
/// only on the question, never on what was asked before, so caching cannot change a simulation.
class SolidCache {
public:
    /// `convex` asks for one hull even around a concave shape. Null if the meshes have no extent.
    ScaledSolid solidOf(std::span<const PlacedMesh> meshes, bool convex);

private:
    struct Entry {
        std::once_flag built;
        Solid solid;
    };

    std::mutex m_mutex;
    std::map<std::vector<double>, std::shared_ptr<Entry>> m_entries;
};

} // namespace sandbox::physics
