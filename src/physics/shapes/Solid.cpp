#include "physics/shapes/Solid.h"

#include "physics/Settings.h"
#include "physics/shapes/Decomposition.h"
#include "physics/shapes/LeanSurface.h"

#include <algorithm>
#include <cstring>
#include <map>

namespace sandbox::physics {
namespace {

/// Lists of triples, as they go to and from a FitStore.
template <typename Triple>
using Lists = std::vector<std::vector<Triple>>;

/// Each list's length, and then its members.
template <typename Triple>
std::string packed(const Lists<Triple>& lists)
{
    std::string bytes;
    for (const std::vector<Triple>& list : lists) {
        const std::uint64_t count = list.size();
        bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
        bytes.append(reinterpret_cast<const char*>(list.data()), std::span(list).size_bytes());
    }
    return bytes;
}

template <typename Triple>
Lists<Triple> unpacked(std::string_view bytes)
{
    Lists<Triple> lists;
    for (std::uint64_t count = 0; bytes.size() > sizeof count;) {
        std::memcpy(&count, bytes.data(), sizeof count);
        bytes.remove_prefix(sizeof count);
        std::vector<Triple>& list = lists.emplace_back(std::min<std::uint64_t>(count, bytes.size() / sizeof(Triple)));
        std::memcpy(list.data(), bytes.data(), std::span(list).size_bytes());
        bytes.remove_prefix(std::span(list).size_bytes());
    }
    return lists;
}

/// What is stored under the key, or else what `make` gives, which is then stored.
template <typename Triple, typename Make>
Lists<Triple> remembered(FitStore* store, const std::string& key, const Make& make)
{
    if (const std::optional<std::string> bytes = store ? store->load(key) : std::nullopt)
        return unpacked<Triple>(*bytes);
    Lists<Triple> lists = make();
    if (store)
        store->store(key, packed(lists));
    return lists;
}

Surface surfaceOf(std::span<const Triangle> triangles)
{
    std::vector<glm::vec3> points;
    std::vector<glm::uvec3> corners(triangles.size());
    std::map<std::array<double, 3>, unsigned> placeOf;
    for (std::size_t index = 0; index < triangles.size(); ++index) {
        for (int i = 0; i < 3; ++i) {
            const Vec3& point = triangles[index][i];
            const auto [entry, isNew] = placeOf.try_emplace({point.x, point.y, point.z}, points.size());
            if (isNew)
                points.emplace_back(point);
            corners[index][i] = entry->second;
        }
    }
    return {std::move(points), std::move(corners)};
}

/// A file is slower to read than a small mesh is to weld.
Surface rememberedSurface(const Solid::Request& request, FitStore* store)
{
    std::size_t count = 0;
    for (const PlacedMesh& part : request.meshes)
        count += part.mesh->triangleCount();
    if (count <= settings::unsimplifiedTriangles)
        return leanSurface(request.meshes, request.tolerance);
    const Lists<Triangle> lists = remembered<Triangle>(store, request.key + "surface", [&] {
        const Surface surface = leanSurface(request.meshes, request.tolerance);
        Lists<Triangle> made(1);
        for (std::size_t index = 0; index < surface.size(); ++index)
            made[0].push_back(surface.triangle(index));
        return made;
    });
    return surfaceOf(lists.empty() ? std::span<const Triangle>() : lists[0]);
}

/// Whether the hull stands off the surface anywhere by more than `gap`.
bool hasDent(const Surface& surface, const Convex& hull, double gap)
{
    for (std::size_t index = 0; index < surface.size(); ++index) {
        const Triangle triangle = surface.triangle(index);
        const Vec3 normal = unitOr(areaVector(triangle), Vec3(0));
        const Vec3 outside = (triangle[0] + triangle[1] + triangle[2]) / 3.0 + normal * gap;
        if (normal != Vec3(0) && hull.contains(outside, 0))
            return true;
    }
    return false;
}

/// A bowl modelled as a single sheet has no face that looks into its cavity. A missing underside is no opening.
bool hasOpening(const Surface& surface, const Convex& hull, double gap)
{
    constexpr double underside = -0.9; // the upward part of its normal
    return std::ranges::any_of(hull.triangles(), [&](const Triangle& face) {
        const Vec3 normal = unitOr(areaVector(face), -up);
        const Vec3 middle = (face[0] + face[1] + face[2]) / 3.0;
        return normal.y > underside && !surface.cast({middle + normal * gap, -normal}, gap * 2);
    });
}

std::optional<Convex> fittedSphere(const Convex& hull, double tolerance)
{
    const Vec3 centre = hull.bounds.centre();
    const double radius = longest(hull.bounds.size()) / 2;
    const auto isWithin = [&](const Vec3& point) { return glm::distance(point, centre) < radius + tolerance; };
    const bool fits = std::ranges::all_of(hull.points, isWithin) && hull.contains(centre, radius - 2 * tolerance);
    return fits ? std::optional(Convex::swollen({centre}, radius)) : std::nullopt;
}

/// Of what the surface encloses once each part's holes are capped. Where that makes no sense, of the hull.
MassMoments momentsWithin(const Surface& surface, const Convex& hull)
{
    const Adjacency adjacency(surface);
    std::vector<Triangle> triangles;
    std::map<int, std::vector<Triangle>> caps; // by component
    for (int halfEdge = 0; halfEdge < std::ssize(adjacency.twin); ++halfEdge) {
        const Triangle triangle = surface.triangle(halfEdge / 3);
        if (halfEdge % 3 == 0)
            triangles.push_back(triangle);
        if (adjacency.twin[halfEdge] == Adjacency::noTwin)
            caps[adjacency.component[halfEdge / 3]].push_back({triangle[(halfEdge + 1) % 3], triangle[halfEdge % 3]});
    }
    for (const auto& [component, cap] : caps) {
        Vec3 middle(0);
        for (const Triangle& triangle : cap)
            middle += triangle[0] / static_cast<double>(cap.size());
        for (const Triangle& triangle : cap)
            triangles.push_back({triangle[0], triangle[1], middle});
    }
    constexpr double thinnest = 1e-3; // of the hull's volume
    const MassMoments moments = MassMoments::of(triangles);
    const MassMoments ofHull = MassMoments::of(hull.triangles());
    const bool makesSense = moments.volume > ofHull.volume * thinnest && moments.volume <= ofHull.volume &&
                            hull.contains(moments.centre(), 0);
    return makesSense ? moments : ofHull;
}

double wallThicknessOf(const Surface& surface, double volume)
{
    const Adjacency adjacency(surface);
    double area = 0;
    double closedArea = 0;
    for (std::size_t index = 0; index < surface.size(); ++index) {
        const double own = glm::length(areaVector(surface.triangle(index))) / 2;
        area += own;
        closedArea += adjacency.isClosed[index] ? own : 0;
    }
    return closedArea > area / 2 ? 2 * volume / area : settings::sheetThicknessShare;
}

} // namespace

Solid::Solid(const Request& request, std::shared_ptr<FitStore> store) : m_key(request.key), m_store(std::move(store))
{
    Surface surface = rememberedSurface(request, m_store.get());
    std::vector<Vec3> points(surface.points().begin(), surface.points().end());
    if (points.empty()) // its triangles have no area
        points.emplace_back(request.meshes[0].toObject[3]);
    for (const Vec3& point : points)
        m_bounds.add(point);
    const Convex hull = Convex::hull(points, request.tolerance);
    const double gap = request.tolerance * 2;
    if (!request.wantsHull && (hasDent(surface, hull, gap) || hasOpening(surface, hull, gap))) {
        m_moments = momentsWithin(surface, hull);
        m_wallThickness = wallThicknessOf(surface, m_moments.volume);
        m_surface = std::move(surface);
        return;
    }
    m_moments = MassMoments::of(hull.triangles());
    m_wallThickness = shortest(m_bounds.size());
    m_convex = fittedSphere(hull, request.tolerance).value_or(hull);
    if (m_convex->points.size() > settings::mostPlainHullPoints && hull.faces.size() > 2)
        m_surface = surfaceOf(hullTriangles(hull.points));
}

const EdgeTree& Solid::edges(double roughness) const
{
    if (roughness >= settings::coarseEdgeShare && isDense()) {
        std::call_once(m_coarseEdgesMade, [this] {
            const Surface coarse = simplified(surface(), settings::coarseEdgeShare);
            m_coarseEdges = std::make_unique<EdgeTree>(coarse, Adjacency(coarse));
        });
        return *m_coarseEdges;
    }
    std::call_once(m_edgesMade, [this] { m_edges = std::make_unique<EdgeTree>(surface(), Adjacency(surface())); });
    return *m_edges;
}

const DistanceField& Solid::makeField() const
{
    std::call_once(m_fieldMade, [this] { m_field = std::make_unique<DistanceField>(surface(), Adjacency(surface())); });
    m_madeField = m_field.get();
    return *m_field;
}

const std::vector<Convex>& Solid::pieces() const
{
    std::call_once(m_piecesMade, [this] {
        if (m_convex) {
            m_pieces = {*m_convex};
            return;
        }
        for (const auto& points :
             remembered<Vec3>(m_store.get(), m_key + "pieces", [&] { return decompose(surface()); }))
            m_pieces.push_back(Convex::hull(points, 0));
    });
    return m_pieces;
}

std::size_t Solid::bytes() const
{
    constexpr std::size_t bytesPerPoint = 150;     // of a hull, with its share of the faces
    constexpr std::size_t bytesPerTriangle = 1000; // with its share of the edges and of the field
    return sizeof *this + (m_convex ? m_convex->points.size() * bytesPerPoint : 0) +
           (m_surface ? m_surface->size() * bytesPerTriangle : 0);
}

} // namespace sandbox::physics
