#include "viewport/detail/MeshDetail.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <span>

namespace sandbox {

MeshDetail MeshDetail::of(const Mesh& mesh)
{
    constexpr std::size_t fewestIndices = 36;
    const Geometry& geometry = mesh.geometry();
    std::vector<std::vector<std::uint32_t>> lists;
    for (const Primitive& primitive : geometry.primitives) {
        const auto indices = std::span(geometry.indices).subspan(primitive.indices.first, primitive.indices.count);
        lists.emplace_back(indices.begin(), indices.end());
    }
    const double size = longest(mesh.bounds().size());
    const unsigned options = lists.size() > 1 ? meshopt_SimplifyLockBorder : 0; // or cracks open between materials
    MeshDetail detail;
    std::size_t lastCount = geometry.indices.size();
    double error = 0;
    // Each level is made from the one before, so errors add up.
    for (const double allowed : {0.0004, 0.0012, 0.004, 0.012, 0.035, 0.09, 0.2}) {
        std::size_t count = 0;
        double added = 0;
        for (std::size_t i = 0; i < lists.size(); ++i) {
            std::vector<std::uint32_t>& list = lists[i];
            if (geometry.primitives[i].topology == Topology::Triangles && list.size() > fewestIndices) {
                // A primitive's vertices are a run of their own.
                const auto [first, last] = std::ranges::minmax(list);
                const float* positions = &geometry.vertices[first].position.x;
                const double scale = meshopt_simplifyScale(positions, last - first + 1, sizeof(Vertex));
                std::vector<std::uint32_t> local(list.size());
                std::ranges::transform(list, local.begin(),
                                       [first = first](std::uint32_t index) { return index - first; });
                float reached = 0;
                local.resize(meshopt_simplify(
                    local.data(), local.data(), local.size(), positions, last - first + 1, sizeof(Vertex),
                    fewestIndices, static_cast<float>(allowed * size / std::max(scale, 1e-30)), options, &reached));
                if (!local.empty()) {
                    list.resize(local.size());
                    std::ranges::transform(local, list.begin(),
                                           [first = first](std::uint32_t index) { return index + first; });
                    added = std::max(added, reached * scale);
                }
            }
            count += list.size();
        }
        error += added;
        if (count * 4 > lastCount * 3)
            continue;
        lastCount = count;
        // A flat surface loses no shape, but it does lose the normals and colours of its inner vertices.
        Level& level = detail.levels.emplace_back(Level{std::max(error, allowed * size * 0.5), {}});
        for (const std::vector<std::uint32_t>& list : lists) {
            level.ranges.push_back(
                {static_cast<std::uint32_t>(detail.indices.size()), static_cast<std::uint32_t>(list.size())});
            detail.indices.insert(detail.indices.end(), list.begin(), list.end());
        }
    }
    return detail;
}

} // namespace sandbox
