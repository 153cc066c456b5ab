#include "viewport/detail/StandIns.h"

#include "viewport/detail/Paint.h"
#include "viewport/detail/Portrait.h"

#include <algorithm>
#include <utility>

namespace sandbox {
namespace {

constexpr std::size_t mostTrianglesStoodFor = 100'000; // after its own levels of detail
constexpr std::size_t mostStandInTriangles = 512;
constexpr std::size_t fewestStandInTriangles = 8;
/// Summed squares of colour differences, for each pixel across. It allows about a pixel along strong edges.
constexpr double mostUnlikeness = 0.17;
constexpr double leastCover = 0.8;          // as a share of the mesh's own pixels, so that nothing thin fades away
constexpr float leastAlignment = 0.65F;     // the cosine between the normals of faces that share a vertex
constexpr float leastFacetAlignment = 0.9F; // the same, in a faceted mesh
constexpr float mostSharedPaint = 0.12F;    // between their square-rooted colours

/// A sum of points of the mesh's surface.
struct Swatch {
    glm::vec3 paint{0};
    glm::vec3 normal{0};
    float weight = 0;

    void add(const Swatch& other, float share = 1)
    {
        paint += other.paint * share;
        normal += other.normal * share;
        weight += other.weight * share;
    }
    glm::vec3 meanPaint() const { return paint / weight; }
    glm::vec3 meanNormal() const { return unitOr(normal, up); }
    /// Under a simple light and against mid grey. The last number stands for the outline.
    glm::vec4 look() const
    {
        if (weight == 0)
            return glm::vec4(0);
        return {meanPaint() * (0.8F + glm::dot(meanNormal(), glm::vec3(0.12F, 0.2F, 0.07F))) - 0.5F, 0.5F};
    }
};

/// The most pixels across at which two sets of portraits, given as their differences, pass for each other.
double sizePassed(std::vector<glm::vec4> differences)
{
    double before = 0;
    for (std::size_t side = Portrait::side;; side /= 2) {
        double sum = 0;
        for (const glm::vec4& difference : differences)
            sum += glm::dot(difference, difference);
        const auto size = static_cast<double>(side);
        const double excess = sum / (Portrait::viewCount * size * mostUnlikeness) + 1e-9;
        if (excess <= 1 && before == 0)
            return std::min(size / std::cbrt(excess), largestStandIn);
        if (excess <= 1)
            return size * std::exp2(std::log(excess) / std::log(excess / before));
        if (side % 2 != 0)
            return size / excess;
        before = excess;
        const std::size_t half = side / 2;
        for (std::size_t i = 0; i < differences.size() / 4; ++i) {
            const std::size_t first = i / half * 2 * side + i % half * 2;
            differences[i] = (differences[first] + differences[first + 1] + differences[first + side] +
                              differences[first + side + 1]) *
                             0.25F;
        }
        differences.resize(differences.size() / 4);
    }
}

/// The mesh that is stood in for.
class Sitter {
public:
    Sitter(const Mesh& mesh, const MeshDetail& detail)
        : m_geometry(mesh.geometry()), m_centre(mesh.bounds().centre()), m_radius(mesh.bounds().radius()),
          m_showsBacks(mesh.showsBacks())
    {
        const MeshDetail::Level* level = nullptr;
        for (const MeshDetail::Level& coarser : detail.levels)
            if (coarser.error * largestStandIn < m_radius)
                level = &coarser;
        for (std::size_t i = 0; i < m_geometry.primitives.size(); ++i) {
            const IndexRange range = level ? level->ranges[i] : m_geometry.primitives[i].indices;
            const auto indices =
                std::span(level ? detail.indices : m_geometry.indices).subspan(range.first, range.count);
            for (std::size_t first = 0; first + 2 < indices.size(); first += 3)
                m_triangles.emplace_back(glm::uvec3(indices[first], indices[first + 1], indices[first + 2]),
                                         m_geometry.primitives[i].material.get());
        }
    }

    std::vector<StandIn> standIns()
    {
        if (m_triangles.size() > mostTrianglesStoodFor)
            return {};
        const Shell whole = shell();
        Collapser collapser(whole, survey());
        portray(whole);
        std::vector<StandIn> result;
        std::size_t lastCount = 0;
        for (std::size_t count = mostStandInTriangles; count >= fewestStandInTriangles; count /= 2) {
            const Shell coarse = collapser.reduceTo(count);
            if (std::exchange(lastCount, coarse.triangles.size()) == coarse.triangles.size())
                continue;
            if (std::optional<StandIn> standIn = judged(coarse)) {
                while (!result.empty() && result.back().error * 1.15 >= standIn->error) // too like it to earn a draw
                    result.pop_back();
                result.push_back(std::move(*standIn));
            }
        }
        return result;
    }

private:
    Shell shell() const
    {
        Shell result;
        for (const auto& [corners, material] : m_triangles) {
            result.triangles.push_back(glm::uvec3(0, 1, 2) + static_cast<std::uint32_t>(result.points.size()));
            for (int i = 0; i < 3; ++i)
                result.points.emplace_back((Vec3(m_geometry.vertices[corners[i]].position) - m_centre) / m_radius);
        }
        return result;
    }

    /// Gives each triangle's colour, and makes the one material of all stand-ins.
    std::vector<glm::vec3> survey()
    {
        std::vector<glm::vec3> paints;
        Vec3 sums(0, 0, 1e-300); // metallic, roughness, area
        for (const auto& [corners, material] : m_triangles) {
            const Vertex middle = between(m_geometry, corners, glm::vec3(1 / 3.0F));
            paints.push_back(paintAt(*material, middle));
            const glm::vec3 factors = texelAt(material->maps[Material::MetallicRoughness], middle);
            const double area = glm::length(
                areaVector({m_geometry.vertices[corners.x].position, m_geometry.vertices[corners.y].position,
                            m_geometry.vertices[corners.z].position}));
            sums += Vec3(material->metallic * factors.b, material->roughness * factors.g, 1) * area;
        }
        const glm::vec2 means = glm::round(Vec2(sums) / sums.z * 20.0) / 20.0; // so that many meshes share one
        m_material = std::make_shared<const Material>(Material{.metallic = means.x, .roughness = means.y});
        return paints;
    }

    void portray(const Shell& whole)
    {
        for (int view = 0; view < Portrait::viewCount; ++view) {
            const Portrait portrait(whole, view, m_showsBacks);
            for (const Portrait::Pixel& pixel : portrait.pixels()) {
                Swatch& swatch = m_swatches.emplace_back();
                if (pixel.face >= 0) {
                    const auto& [corners, material] = m_triangles[pixel.face / 2];
                    const Vertex point =
                        between(m_geometry, corners, {pixel.shares, 1 - pixel.shares.x - pixel.shares.y});
                    swatch = {paintAt(*material, point), pixel.face % 2 == 0 ? point.normal : -point.normal, 1};
                    m_whole.add(swatch);
                }
                m_looks.push_back(swatch.look());
            }
        }
    }

    std::optional<StandIn> judged(const Shell& coarse) const
    {
        constexpr float glimpseWeight = 1e-3F; // of a pixel's
        if (m_whole.weight == 0)
            return std::nullopt;
        std::vector<Swatch> faces(coarse.triangles.size() * 2);
        std::vector<int> faceOfPixel;
        float cover = 0;
        for (int view = 0; view < Portrait::viewCount; ++view) {
            const Portrait portrait(coarse, view, m_showsBacks);
            const auto swatches = std::span(m_swatches).subspan(faceOfPixel.size());
            for (std::size_t i = 0; const Portrait::Pixel& pixel : portrait.pixels()) {
                faceOfPixel.push_back(pixel.face);
                if (pixel.face >= 0) {
                    faces[pixel.face].add(swatches[i]);
                    ++cover;
                }
                ++i;
            }
            for (const auto& [face, pixel] : portrait.glimpses())
                faces[face].add(swatches[pixel].weight > 0 ? swatches[pixel] : Swatch{m_whole.meanPaint(), {}, 1},
                                glimpseWeight);
        }
        if (cover < m_whole.weight * leastCover)
            return std::nullopt;
        std::vector<glm::vec4> looks(faces.size());
        std::ranges::transform(faces, looks.begin(), &Swatch::look);
        std::vector<glm::vec4> differences = m_looks;
        for (std::size_t i = 0; i < differences.size(); ++i)
            if (faceOfPixel[i] >= 0)
                differences[i] -= looks[faceOfPixel[i]];
        return StandIn{meshOf(coarse, faces), facetedMeshOf(coarse, faces),
                       2 * m_radius / sizePassed(std::move(differences))};
    }

    /// Leaves out the faces that no portrait shows.
    std::shared_ptr<const Mesh> meshOf(const Shell& coarse, std::span<const Swatch> faces) const
    {
        Geometry geometry;
        std::vector<Swatch> ofVertex;
        std::vector<std::vector<std::uint32_t>> verticesAt(coarse.points.size());
        for (std::size_t index = 0; index < faces.size(); ++index) {
            const Swatch& face = faces[index];
            for (int i = 0; i < 3 && face.weight > 0; ++i) {
                const std::uint32_t point = coarse.triangles[index / 2][index % 2 == 0 ? i : 2 - i];
                std::vector<std::uint32_t>& shared = verticesAt[point];
                auto vertex = std::ranges::find_if(shared, [&](std::uint32_t other) {
                    return glm::dot(ofVertex[other].meanNormal(), face.meanNormal()) > leastAlignment &&
                           glm::distance(ofVertex[other].meanPaint(), face.meanPaint()) < mostSharedPaint;
                });
                if (vertex == shared.end()) {
                    vertex = shared.insert(vertex, static_cast<std::uint32_t>(ofVertex.size()));
                    ofVertex.emplace_back();
                    geometry.vertices.push_back({m_centre + Vec3(coarse.points[point]) * m_radius});
                }
                ofVertex[*vertex].add(face);
                geometry.indices.push_back(*vertex);
            }
        }
        return finished(std::move(geometry), ofVertex);
    }

    std::shared_ptr<const Mesh> facetedMeshOf(const Shell& coarse, std::span<const Swatch> faces) const
    {
        const auto cornersOf = [&](std::size_t face) {
            const glm::uvec3& corners = coarse.triangles[face / 2];
            return face % 2 == 0 ? corners : glm::uvec3(corners.z, corners.y, corners.x);
        };
        std::vector<std::vector<std::size_t>> facesAt(coarse.points.size());
        for (std::size_t face = 0; face < faces.size(); ++face)
            for (int i = 0; i < 3 && faces[face].weight > 0; ++i)
                facesAt[cornersOf(face)[i]].push_back(face);
        Geometry geometry;
        for (const glm::vec3& point : coarse.points)
            geometry.vertices.push_back({m_centre + Vec3(point) * m_radius});
        std::vector<Swatch> ofVertex(coarse.points.size());
        std::vector<bool> isDone(faces.size());
        for (std::size_t face = 0; face < faces.size(); ++face) {
            if (isDone[face] || faces[face].weight == 0)
                continue;
            const auto isAlike = [&](std::size_t other) {
                return !isDone[other] &&
                       glm::dot(faces[other].meanNormal(), faces[face].meanNormal()) > leastFacetAlignment &&
                       glm::distance(faces[other].meanPaint(), faces[face].meanPaint()) < mostSharedPaint;
            };
            // The corner that serves the most faces, and if it can be, one that serves none yet.
            const std::array own{cornersOf(face).x, cornersOf(face).y, cornersOf(face).z};
            const std::uint32_t point = *std::ranges::max_element(own, {}, [&](std::uint32_t corner) {
                return std::pair(std::ranges::count_if(facesAt[corner], isAlike), ofVertex[corner].weight == 0);
            });
            std::uint32_t vertex = point;
            if (ofVertex[point].weight > 0) {
                vertex = static_cast<std::uint32_t>(ofVertex.size());
                ofVertex.emplace_back();
                geometry.vertices.push_back({geometry.vertices[point].position});
            }
            glm::vec3 middle(0);
            for (const std::size_t other : facesAt[point]) {
                if (other != face && !isAlike(other))
                    continue;
                const glm::uvec3 corners = cornersOf(other);
                const int first = corners.x == point ? 0 : corners.y == point ? 1 : 2;
                geometry.indices.insert(geometry.indices.end(),
                                        {vertex, corners[(first + 1) % 3], corners[(first + 2) % 3]});
                ofVertex[vertex].add(faces[other]);
                middle += (coarse.points[corners.x] + coarse.points[corners.y] + coarse.points[corners.z]) *
                          faces[other].weight;
                isDone[other] = true;
            }
            middle = m_centre + Vec3(middle) * (m_radius / 3 / ofVertex[vertex].weight);
            geometry.vertices[vertex].uv0 = middle;
            geometry.vertices[vertex].uv1.x = middle.z;
        }
        return finished(std::move(geometry), ofVertex);
    }

    std::shared_ptr<const Mesh> finished(Geometry geometry, std::span<const Swatch> ofVertex) const
    {
        for (std::size_t i = 0; i < ofVertex.size(); ++i) {
            if (ofVertex[i].weight == 0)
                continue;
            geometry.vertices[i].normal = ofVertex[i].meanNormal();
            geometry.vertices[i].colour = packedPaint(ofVertex[i].meanPaint());
        }
        geometry.primitives = {
            {Topology::Triangles, {0, static_cast<std::uint32_t>(geometry.indices.size())}, m_material}};
        return std::make_shared<const Mesh>(std::move(geometry));
    }

    const Geometry& m_geometry;
    Vec3 m_centre;
    double m_radius;
    bool m_showsBacks;
    std::vector<std::pair<glm::uvec3, const Material*>> m_triangles;
    std::shared_ptr<const Material> m_material;
    std::vector<Swatch> m_swatches; ///< For each pixel of each portrait, as is the next.
    std::vector<glm::vec4> m_looks;
    Swatch m_whole;
};

} // namespace

bool StandIn::suits(const Mesh& mesh)
{
    const auto isSolid = [](const Primitive& primitive) {
        const Material& material = *primitive.material;
        return primitive.topology == Topology::Triangles && material.alphaMode == AlphaMode::Opaque &&
               !material.isSeeThrough() && !material.unlit && material.emissive == glm::vec3(0);
    };
    return mesh.bounds().radius() > 0 && std::ranges::all_of(mesh.geometry().primitives, isSolid);
}

std::vector<StandIn> StandIn::allOf(const Mesh& mesh, const MeshDetail& detail)
{
    return Sitter(mesh, detail).standIns();
}

} // namespace sandbox
