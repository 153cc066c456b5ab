#pragma once

#include "scene/Surface.h"

namespace sandbox::physics {

/// How the triangles of a welded surface join. A half-edge goes by `triangle * 3 + corner`, where it starts.
struct Adjacency {
    static constexpr int noTwin = -1;

    explicit Adjacency(const Surface& surface);

    std::vector<int> twin;      ///< By half-edge; none on a border.
    std::vector<int> component; ///< By triangle: the lowest triangle that edges connect it to.
    std::vector<bool> isClosed; ///< By triangle: its component is a solid that faces outward, tight but for pinholes.
    std::vector<Vec3> normals;  ///< By triangle; zero for one with no area.
};

} // namespace sandbox::physics
