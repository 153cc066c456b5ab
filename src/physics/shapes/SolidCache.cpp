#include "physics/shapes/SolidCache.h"

#include "physics/shapes/Decomposition.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace sandbox::physics {
namespace {

constexpr double allowedConcavity = 0.02; // of the size; only cavities wrapped around larger things feel this
constexpr std::size_t mostPieces = 24;

/// Drops the last bits, in which equal shapes under different rotations differ.
Mat4 rounded(Mat4 matrix)
{
    const double largest = std::max({longest(glm::abs(Vec3(matrix[0]))), longest(glm::abs(Vec3(matrix[1]))),
                                     longest(glm::abs(Vec3(matrix[2]))), 1e-100});
    for (int column = 0; column < 4; ++column) {
        const double grid = std::ldexp(1.0, (column < 3 ? std::ilogb(largest * 1.3) : 0) - 26);
        matrix[column] = glm::round(matrix[column] / grid) * grid + 0.0;
        matrix[column].w = column == 3 ? 1 : 0;
    }
    return matrix;
}

/// Welded, and simplified as far as `tolerance` allows.
Surface leanSurface(std::span<const PlacedMesh> meshes, double tolerance)
{
    std::vector<glm::vec3> points;
    std::vector<unsigned> indices;
    for (const PlacedMesh& part : meshes) {
        const Surface& surface = part.mesh->surface();
        const bool mirrored = glm::determinant(Mat3(part.toObject)) < 0;
        const auto first = static_cast<unsigned>(points.size());
        for (const glm::vec3& point : surface.points())
            points.emplace_back(transformPoint(part.toObject, point) + 0.0);
        for (const glm::uvec3& corners : surface.corners())
            indices.insert(indices.end(),
                           {first + corners[0], first + corners[mirrored ? 2 : 1], first + corners[mirrored ? 1 : 2]});
    }
    constexpr std::size_t stride = sizeof(glm::vec3);
    std::vector<unsigned> welded(points.size());
    const std::size_t distinct = meshopt_generateVertexRemap(welded.data(), indices.data(), indices.size(),
                                                             points.data(), points.size(), stride);
    meshopt_remapVertexBuffer(points.data(), points.data(), points.size(), stride, welded.data());
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), welded.data());
    points.resize(distinct);
    if (constexpr std::size_t fewCorners = 1500; indices.size() > fewCorners) {
        std::vector<unsigned> fewer(indices.size());
        fewer.resize(meshopt_simplify(fewer.data(), indices.data(), indices.size(), &points[0].x, points.size(), stride,
                                      fewCorners, static_cast<float>(tolerance / 2), 0, nullptr));
        if (!fewer.empty())
            indices = std::move(fewer);
        points.resize(meshopt_optimizeVertexFetch(points.data(), indices.data(), indices.size(), points.data(),
                                                  points.size(), stride));
        points.shrink_to_fit();
    }
    std::vector<glm::uvec3> triangles;
    for (std::size_t i = 0; i < indices.size(); i += 3)
        triangles.emplace_back(indices[i], indices[i + 1], indices[i + 2]);
    return {std::move(points), std::move(triangles)};
}

/// A bowl modelled as a single sheet has no face that looks into its cavity. A missing underside is no opening.
bool hasOpening(const Surface& surface, const Convex& hull, double tolerance)
{
    return std::ranges::any_of(hull.triangles(), [&](const Triangle& face) {
        const Vec3 normal = unitOr(areaVector(face), -up);
        const Vec3 middle = (face[0] + face[1] + face[2]) / 3.0;
        return normal.y > -0.9 && !surface.cast({middle + normal * tolerance, -normal}, tolerance * 3);
    });
}

std::optional<Convex> fittedSphere(const Convex& hull, double tolerance)
{
    const Vec3 centre = hull.bounds.centre();
    const double radius = longest(hull.bounds.size()) / 2;
    const bool fits = !hull.faces.empty() && std::ranges::all_of(hull.points, [&](const Vec3& point) {
        return glm::distance(point, centre) < radius + tolerance;
    }) && std::ranges::all_of(hull.faces, [&](const Convex::Face& face) {
        return face.offset - glm::dot(face.normal, centre) > radius - 2 * tolerance;
    });
    return fits ? std::optional(Convex::swollen({centre}, radius)) : std::nullopt;
}

bool isClosed(std::span<const Triangle> triangles)
{
    Vec3 sum(0);
    double total = 0;
    for (const Triangle& triangle : triangles) {
        sum += areaVector(triangle);
        total += glm::length(areaVector(triangle));
    }
    return glm::length(sum) < total * 1e-5;
}

Solid fit(std::span<const PlacedMesh> meshes, bool convex, double tolerance)
{
    Surface surface = leanSurface(meshes, tolerance);
    std::vector<Triangle> triangles(surface.size());
    for (std::size_t i = 0; i < triangles.size(); ++i)
        triangles[i] = surface.triangle(i);
    Convex hull = hullAround(triangles, tolerance);
    Solid solid;
    solid.hullVolume = hull.volume();
    if (convex || (concavity(triangles, hull) <= tolerance * 2 && !hasOpening(surface, hull, tolerance))) {
        solid.moments = MassMoments::of(hull.triangles());
        solid.pieces = {fittedSphere(hull, tolerance).value_or(hull)};
        return solid;
    }
    solid.pieces = decompose(triangles, allowedConcavity, tolerance, mostPieces);
    solid.surface = std::move(surface);
    solid.moments = MassMoments::of(triangles);
    solid.isClosed = isClosed(triangles) && solid.moments.volume > solid.hullVolume * 1e-3 &&
                     solid.moments.volume <= solid.hullVolume;
    if (!solid.isClosed) {
        solid.moments = {};
        for (const Convex& piece : solid.pieces)
            solid.moments += MassMoments::of(piece.triangles());
    }
    return solid;
}

/// Roughly.
std::size_t bytesOf(const Solid& solid)
{
    constexpr std::size_t bytesPerTriangle = 40; // with its share of the points and of the tree
    std::size_t bytes = sizeof solid + (solid.surface ? solid.surface->size() * bytesPerTriangle : 0);
    for (const Convex& piece : solid.pieces)
        bytes += sizeof piece + std::span(piece.points).size_bytes() + std::span(piece.faces).size_bytes() +
                 std::span(piece.corners).size_bytes();
    return bytes;
}

} // namespace

std::shared_ptr<SolidCache::Entry> SolidCache::entryFor(const Key& key)
{
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<Entry>& entry = m_entries[key];
    if (!entry) {
        entry = std::make_shared<Entry>();
        entry->inRecent = m_recent.insert(m_recent.end(), key);
    }
    m_recent.splice(m_recent.end(), m_recent, entry->inRecent);
    return entry;
}

void SolidCache::charge(Entry& entry)
{
    const std::scoped_lock lock(m_mutex);
    entry.bytes = bytesOf(entry.solid);
    m_bytes += entry.bytes;
    for (auto key = m_recent.begin(); m_bytes > m_budget && key != m_recent.end();) {
        const auto oldest = m_entries.find(*key);
        if (oldest->second->bytes == 0 || oldest->second.get() == &entry) {
            ++key;
            continue;
        }
        m_bytes -= oldest->second->bytes;
        m_entries.erase(oldest);
        key = m_recent.erase(key);
    }
}

ScaledSolid SolidCache::solidOf(std::span<const PlacedMesh> meshes, bool convex)
{
    std::vector<PlacedMesh> parts;
    Bounds bounds;
    for (const PlacedMesh& part : meshes) {
        if (part.mesh->triangleCount() > 0) {
            parts.push_back(part);
            bounds.add(part.mesh->bounds().transformed(part.toObject));
        }
    }
    const double size = longest(bounds.size());
    if (size < 1e-9)
        return {nullptr, 1};
    // About 0.25 mm, or 0.025% of a large prop, in steps so that props of like size share an entry.
    const double tolerance = std::clamp(std::ldexp(2.5e-4, -std::ilogb(size * 1.93)), 2.5e-4, 4e-3);
    Key key{tolerance, convex ? 1.0 : 0.0};
    for (PlacedMesh& part : parts) {
        part.toObject = rounded(part.toObject / size);
        const std::uint64_t hash = part.mesh->shapeHash();
        key.insert(key.end(), {static_cast<double>(hash >> 32U), static_cast<double>(hash & 0xFFFFFFFFU)});
        for (int column = 0; column < 4; ++column)
            key.insert(key.end(), {part.toObject[column].x, part.toObject[column].y, part.toObject[column].z});
    }
    const std::shared_ptr<Entry> entry = entryFor(key);
    std::call_once(entry->built, [&] {
        entry->solid = fit(parts, convex, tolerance);
        charge(*entry);
    });
    return {{entry, &entry->solid}, size};
}

} // namespace sandbox::physics
