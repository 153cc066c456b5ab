#pragma once

#include "viewport/detail/MeshDetail.h"

namespace sandbox {

/// A few triangles with plain colours that pass for a mesh, textures and all, while it is small in the picture.
struct StandIn {
    std::shared_ptr<const Mesh> mesh;
    /// The same with fewer vertices, for flat shading: each triangle takes its colour and normal from its first corner,
    /// whose two sets of coordinates hold the middle of its facet.
    std::shared_ptr<const Mesh> faceted;
    double error; ///< It passes where a pixel is at least this wide, in the mesh's units.

    /// Not for what glows or is seen through.
    static bool suits(const Mesh& mesh);
    /// Ever coarser. Each is judged by pictures of it and of the mesh from all round, and takes its colours from those.
    /// Takes some milliseconds, so not for the GUI or render thread.
    static std::vector<StandIn> allOf(const Mesh& mesh, const MeshDetail& detail);
};

/// Pixels across a mesh's bounding sphere, above which no stand-in passes.
inline constexpr double largestStandIn = 96;

} // namespace sandbox
