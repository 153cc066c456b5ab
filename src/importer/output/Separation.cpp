#include "importer/output/Separation.h"

#include "scene/guessing/Things.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace sandbox::importer {
namespace {

/// With one point for all the vertices at a place, whatever their normals, colours or materials.
std::optional<Things> thingsIn(const Shape& whole, const Units& units)
{
    TriangleSoup soup;
    auto& [points, triangles, materialEnds] = soup;
    for (const Faces& faces : whole)
        for (const glm::vec3& position : faces.geometry.positions)
            points.push_back(position + 0.0F); // turns -0 into 0, since bytes are compared
    std::vector<unsigned> pointOf(points.size());
    const std::size_t count = meshopt_generateVertexRemap(pointOf.data(), nullptr, points.size(), points.data(),
                                                          points.size(), sizeof points[0]);
    meshopt_remapVertexBuffer(points.data(), points.data(), points.size(), sizeof points[0], pointOf.data());
    points.resize(count);

    std::size_t first = 0;
    for (const Faces& faces : whole) {
        const auto pointAt = [&](std::size_t corner) { return pointOf[first + faces.geometry.indices[corner]]; };
        for (std::size_t corner = 0; corner < faces.geometry.indices.size(); corner += 3)
            triangles.emplace_back(pointAt(corner), pointAt(corner + 1), pointAt(corner + 2));
        first += faces.geometry.positions.size();
        materialEnds.push_back(triangles.size());
    }
    return findThings(soup, units);
}

} // namespace

std::vector<Thing> separate(const Shape& whole, const Units& units)
{
    const bool hasOnlyTriangles =
        !whole.empty() && std::ranges::all_of(whole, [](const Faces& faces) { return faces.corners == 3; });
    const std::optional<Things> found = hasOnlyTriangles ? thingsIn(whole, units) : std::nullopt;
    if (!found)
        return {};
    std::vector<Thing> things;
    for (const glm::vec3& foot : found->feet)
        things.push_back({{}, foot});
    std::size_t firstTriangle = 0;
    for (const auto& [geometry, corners, material] : whole) {
        std::vector<std::vector<unsigned>> indices(things.size());
        for (std::size_t corner = 0; corner < geometry.indices.size(); ++corner)
            indices[found->ofTriangle[firstTriangle + corner / 3]].push_back(geometry.indices[corner]);
        firstTriangle += geometry.indices.size() / 3;
        for (std::size_t thing = 0; thing < things.size(); ++thing) {
            if (indices[thing].empty())
                continue;
            Geometry part = excerpt(geometry, std::move(indices[thing]));
            for (glm::vec3& position : part.positions)
                position -= found->feet[thing];
            things[thing].shape.push_back({std::move(part), corners, material});
        }
    }
    return things;
}

} // namespace sandbox::importer
