#include "physics/shapes/LeanSurface.h"

#include "physics/Settings.h"

#include <meshoptimizer.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace sandbox::physics {
namespace {

constexpr std::size_t pointBytes = sizeof(glm::vec3);

struct IndexedTriangles {
    std::vector<glm::vec3> points;
    std::vector<unsigned> indices;

    void append(const IndexedTriangles& other)
    {
        for (const unsigned index : other.indices)
            indices.push_back(index + static_cast<unsigned>(points.size()));
        points.insert(points.end(), other.points.begin(), other.points.end());
    }

    /// Also drops the points that no triangle has, and the triangles that have one point twice.
    void weld()
    {
        std::vector<unsigned> welded(points.size());
        const std::size_t distinct = meshopt_generateVertexRemap(welded.data(), indices.data(), indices.size(),
                                                                 points.data(), points.size(), pointBytes);
        meshopt_remapVertexBuffer(points.data(), points.data(), points.size(), pointBytes, welded.data());
        points.resize(distinct);
        std::vector<unsigned> kept;
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const auto [a, b, c] = std::tuple(welded[indices[i]], welded[indices[i + 1]], welded[indices[i + 2]]);
            if (a != b && b != c && c != a)
                kept.insert(kept.end(), {a, b, c});
        }
        indices = std::move(kept);
    }

    void simplify(double tolerance, unsigned options)
    {
        if (indices.empty())
            return;
        const double share = tolerance / meshopt_simplifyScale(&points[0].x, points.size(), pointBytes);
        std::vector<unsigned> fewer(indices.size());
        fewer.resize(meshopt_simplify(fewer.data(), indices.data(), indices.size(), &points[0].x, points.size(),
                                      pointBytes, 0, static_cast<float>(share), options, nullptr));
        if (!fewer.empty())
            indices = std::move(fewer);
        weld();
    }

    Surface toSurface() &&
    {
        std::vector<glm::uvec3> triangles;
        for (std::size_t i = 0; i < indices.size(); i += 3)
            triangles.emplace_back(indices[i], indices[i + 1], indices[i + 2]);
        points.shrink_to_fit();
        return {std::move(points), std::move(triangles)};
    }
};

IndexedTriangles weldedRun(const Surface& surface, const Mat4& matrix, std::size_t first, std::size_t count)
{
    const bool mirrored = glm::determinant(Mat3(matrix)) < 0;
    IndexedTriangles run;
    for (std::size_t index = first; index < std::min(first + count, surface.size()); ++index) {
        for (const Vec3& corner : transformed(surface.triangle(index), matrix, mirrored)) {
            run.indices.push_back(static_cast<unsigned>(run.points.size()));
            // On a grid, so that a seam whose sides differ in their last bits still closes.
            run.points.emplace_back(glm::round(corner * 0x1p22) * 0x1p-22 + 0.0);
        }
    }
    run.weld();
    return run;
}

} // namespace

Surface leanSurface(std::span<const PlacedMesh> meshes, double tolerance)
{
    // A surface keeps neighbours together, and runs that fit the processor's cache simplify several times as fast.
    constexpr std::size_t runLength = 16384;
    IndexedTriangles all;
    for (const PlacedMesh& part : meshes) {
        const Surface& surface = part.mesh->surface();
        std::vector<IndexedTriangles> runs((surface.size() + runLength - 1) / runLength);
        // Isolated, or a waiting thread could take up a task that needs this very surface.
        tbb::this_task_arena::isolate([&] {
            tbb::parallel_for(std::size_t{0}, runs.size(), [&](std::size_t i) {
                runs[i] = weldedRun(surface, part.toObject, i * runLength, runLength);
                if (runs.size() > 1)
                    runs[i].simplify(tolerance / 4, meshopt_SimplifyLockBorder);
            });
        });
        for (const IndexedTriangles& run : runs)
            all.append(run);
    }
    all.weld();
    if (all.indices.size() / 3 > settings::unsimplifiedTriangles)
        all.simplify(tolerance, 0);
    return std::move(all).toSurface();
}

Surface simplified(const Surface& surface, double tolerance)
{
    IndexedTriangles all = weldedRun(surface, Mat4(1), 0, surface.size());
    all.simplify(tolerance, 0);
    return std::move(all).toSurface();
}

} // namespace sandbox::physics
