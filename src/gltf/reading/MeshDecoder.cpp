#include "gltf/reading/MeshDecoder.h"

#include "gltf/Limits.h"
#include "gltf/format/Extensions.h"
#include "gltf/reading/DracoPrimitive.h"

#include <numeric>

namespace sandbox::gltf {
namespace {

enum Mode { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan, ModeCount };
using Indices = std::vector<std::uint32_t>;

Indices asList(Indices indices, int mode)
{
    const std::size_t count = indices.size();
    if (mode == Points || mode == Lines || mode == Triangles) {
        indices.resize(count - count % (mode == Triangles ? 3 : mode == Lines ? 2 : 1));
        return indices;
    }
    Indices list;
    if (mode == LineLoop || mode == LineStrip) {
        for (std::size_t i = 0; i + (mode == LineStrip ? 1 : 0) < count; ++i)
            list.insert(list.end(), {indices[i], indices[(i + 1) % count]});
        return list;
    }
    for (std::size_t i = 0; i + 2 < count; ++i) {
        if (mode == TriangleFan)
            list.insert(list.end(), {indices[i + 1], indices[i + 2], indices[0]});
        else
            list.insert(list.end(), {indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]});
    }
    return list;
}

void moveVertex(Vertex& vertex, const Mat4& matrix)
{
    const Mat3 m(matrix);
    const Mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    vertex.position = transformPoint(matrix, vertex.position);
    vertex.normal = unitOr(cofactors * Vec3(vertex.normal), Vec3(0)) * (glm::determinant(m) < 0 ? -1.0 : 1.0);
}

class PrimitiveDecoder {
public:
    PrimitiveDecoder(Accessors& accessors, const Value& primitive) : m_accessors(accessors), m_primitive(primitive)
    {
        if (primitive.extension(ext::draco))
            m_draco = DracoPrimitive::decode(accessors, primitive);
    }

    /// `source` is its index in the mesh.
    void appendTo(Geometry& geometry, std::shared_ptr<const Material> material, const Deformation& deformation,
                  int source)
    {
        const bool hasNormals = readVertices();
        morph(deformation.morphWeights);
        skin(deformation.jointMatrices);
        for (const Vertex& vertex : m_vertices)
            if (!(glm::length(Vec3(vertex.position)) <= limits::coordinate))
                m_primitive.fail(File::tr("lies farther than 10^12 m from the origin"));
        const int mode = m_draco ? Triangles : m_primitive["mode"] ? m_primitive["mode"].index(ModeCount) : Triangles;
        Indices indices = asList(readIndices(), mode);
        if (indices.empty())
            return;
        if (mode >= Triangles && !hasNormals)
            shadeFlat(indices);

        const Topology topology = mode >= Triangles ? Topology::Triangles
                                  : mode == Points  ? Topology::Points
                                                    : Topology::Lines;
        geometry.primitives.push_back(
            {topology,
             {static_cast<std::uint32_t>(geometry.indices.size()), static_cast<std::uint32_t>(indices.size())},
             std::move(material),
             source});
        // Primitives may share one large accessor, so only the vertices in use are kept.
        constexpr std::uint32_t unused = ~0U;
        Indices placed(m_vertices.size(), unused);
        for (const std::uint32_t index : indices) {
            if (placed[index] == unused) {
                placed[index] = static_cast<std::uint32_t>(geometry.vertices.size());
                geometry.vertices.push_back(m_vertices[index]);
            }
            geometry.indices.push_back(placed[index]);
        }
    }

private:
    std::optional<Column> column(const Value& attributes, const char* name, int leastWidth, bool mayBeCompressed = true)
    {
        if (!attributes[name])
            return std::nullopt;
        const bool compressed = mayBeCompressed && m_draco && m_draco->attributes.contains(name);
        Column result =
            compressed ? std::move(m_draco->attributes[name]) : m_accessors.floats(attributes[name], leastWidth);
        if (result.size() < m_vertices.size())
            attributes[name].fail(File::tr("has fewer elements than POSITION"));
        return result;
    }

    template <typename Assign>
    bool fill(const char* name, int leastWidth, Assign&& assign)
    {
        const std::optional<Column> values = column(m_primitive["attributes"], name, leastWidth);
        for (std::size_t i = 0; values && i < m_vertices.size(); ++i)
            assign(m_vertices[i], (*values)[i]);
        return values.has_value();
    }

    bool readVertices()
    {
        const Value attributes = m_primitive["attributes"];
        const Column positions = column(attributes, "POSITION", 3).value_or(Column{});
        m_accessors.spend(std::ssize(positions) * std::int64_t{sizeof(Vertex)}, attributes["POSITION"]);
        m_vertices.resize(positions.size());
        for (std::size_t i = 0; i < m_vertices.size(); ++i)
            m_vertices[i].position = positions[i];
        fill("TEXCOORD_0", 2, [](Vertex& vertex, const glm::vec4& value) { vertex.uv0 = value; });
        fill("TEXCOORD_1", 2, [](Vertex& vertex, const glm::vec4& value) { vertex.uv1 = value; });
        fill("COLOR_0", 3, [](Vertex& vertex, const glm::vec4& value) {
            const glm::vec4 linear = glm::clamp(value, 0.0F, 1.0F);
            vertex.colour = glm::round(glm::vec4(glm::sqrt(glm::vec3(linear)), linear.a) * 255.0F);
        });
        return fill("NORMAL", 3, [](Vertex& vertex, const glm::vec4& value) { vertex.normal = value; });
    }

    Indices readIndices()
    {
        Indices indices;
        if (m_draco) {
            indices = std::move(m_draco->indices);
        } else if (m_primitive["indices"]) {
            indices = m_accessors.indices(m_primitive["indices"]);
        } else {
            indices.resize(m_vertices.size());
            std::iota(indices.begin(), indices.end(), 0);
        }
        for (const std::uint32_t index : indices)
            if (index >= m_vertices.size())
                m_primitive["indices"].fail(
                    File::tr("index %1 is out of range; the count is %2").arg(index).arg(m_vertices.size()));
        return indices;
    }

    void morph(const std::vector<double>& weights)
    {
        for (std::size_t target = 0; target < std::min(weights.size(), m_primitive["targets"].size()); ++target) {
            if (weights[target] == 0)
                continue;
            for (const auto& [name, member] :
                 {std::pair("POSITION", &Vertex::position), std::pair("NORMAL", &Vertex::normal)})
                if (const auto offsets = column(m_primitive["targets"].at(target), name, 3, false))
                    for (std::size_t i = 0; i < m_vertices.size(); ++i)
                        m_vertices[i].*member += glm::vec3((*offsets)[i]) * static_cast<float>(weights[target]);
        }
    }

    void skin(const std::vector<Mat4>& jointMatrices)
    {
        if (jointMatrices.empty())
            return;
        const Value attributes = m_primitive["attributes"];
        std::vector<Mat4> blends(m_vertices.size(), Mat4(0));
        for (const auto& [jointsName, weightsName] :
             {std::pair("JOINTS_0", "WEIGHTS_0"), std::pair("JOINTS_1", "WEIGHTS_1")}) {
            const auto joints = column(attributes, jointsName, 4);
            const auto weights = column(attributes, weightsName, 4);
            for (std::size_t i = 0; joints && weights && i < m_vertices.size(); ++i) {
                for (int slot = 0; slot < 4; ++slot) {
                    const double joint = (*joints)[i][slot];
                    const double weight = (*weights)[i][slot];
                    if (weight == 0)
                        continue;
                    if (joint < 0 || joint >= static_cast<double>(jointMatrices.size()))
                        attributes[jointsName].fail(
                            File::tr("index %1 is out of range; the count is %2").arg(joint).arg(jointMatrices.size()));
                    blends[i] += jointMatrices[static_cast<std::size_t>(joint)] * weight;
                }
            }
        }
        for (std::size_t i = 0; i < m_vertices.size(); ++i)
            if (const double total = blends[i][3][3]; total > 0)
                moveVertex(m_vertices[i], blends[i] / total);
    }

    void shadeFlat(Indices& indices)
    {
        m_accessors.spend(std::ssize(indices) * std::int64_t{sizeof(Vertex)}, m_primitive);
        std::vector<Vertex> corners(indices.size());
        for (std::size_t i = 0; i < indices.size(); ++i)
            corners[i] = m_vertices[indices[i]];
        for (std::size_t i = 0; i < corners.size(); i += 3)
            corners[i].normal = corners[i + 1].normal = corners[i + 2].normal =
                unitOr(areaVector({corners[i].position, corners[i + 1].position, corners[i + 2].position}), up);
        m_vertices = std::move(corners);
        std::iota(indices.begin(), indices.end(), 0);
    }

    Accessors& m_accessors;
    Value m_primitive;
    std::optional<DracoPrimitive> m_draco;
    std::vector<Vertex> m_vertices;
};

} // namespace

Geometry decodeGeometry(Accessors& accessors, const Value& mesh, const Materials& materials,
                        const Deformation& deformation)
{
    Geometry geometry;
    for (int source = 0; const Value& primitive : mesh["primitives"].items()) {
        const Value index = primitive["material"];
        const auto& material = index ? materials[index.index(materials.size() - 1)] : materials.back();
        if (primitive["attributes"]["POSITION"])
            PrimitiveDecoder(accessors, primitive).appendTo(geometry, material, deformation, source);
        ++source;
    }
    return geometry;
}

void appendGeometry(Geometry& into, const Geometry& part, const Mat4& matrix)
{
    const auto firstVertex = static_cast<std::uint32_t>(into.vertices.size());
    const bool mirrored = glm::determinant(Mat3(matrix)) < 0;
    for (const Vertex& vertex : part.vertices)
        moveVertex(into.vertices.emplace_back(vertex), matrix);
    for (const Primitive& primitive : part.primitives) {
        const auto [first, count] = primitive.indices;
        into.primitives.push_back(
            {primitive.topology, {static_cast<std::uint32_t>(into.indices.size()), count}, primitive.material});
        for (std::uint32_t i = 0; i < count; ++i)
            into.indices.push_back(firstVertex + part.indices[first + (mirrored ? count - 1 - i : i)]);
    }
}

} // namespace sandbox::gltf
