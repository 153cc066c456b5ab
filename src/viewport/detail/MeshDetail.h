#pragma once

#include "scene/Mesh.h"

namespace sandbox {

/// Coarser index lists over a mesh's own vertices, for when it is far away.
struct MeshDetail {
    struct Level {
        double error;                   ///< The most that its surface strays, in the mesh's units.
        std::vector<IndexRange> ranges; ///< In `indices`, for each primitive.
    };

    std::vector<std::uint32_t> indices;
    std::vector<Level> levels; ///< Ever coarser.

    static bool isWorthMaking(const Mesh& mesh) { return mesh.triangleCount() > 48; }
    /// Slow for a large mesh, so not for the GUI thread.
    static MeshDetail of(const Mesh& mesh);
};

} // namespace sandbox
