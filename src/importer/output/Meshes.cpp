#include "importer/output/Meshes.h"

#include "importer/Report.h"

#include <glm/common.hpp>

#include <bit>

namespace sandbox::importer {
namespace {

template <typename Vector>
int addAttribute(const std::vector<Vector>& values, Glb& glb)
{
    const bool isFloat = std::is_same_v<typename Vector::value_type, float>;
    const std::string type = "VEC" + std::to_string(Vector::length());
    return glb.addAccessor(values, type.c_str(), isFloat ? Glb::Component::Float : Glb::Component::UnsignedShort,
                           Glb::Target::Vertices);
}

int addPositions(const std::vector<glm::vec3>& positions, Glb& glb)
{
    glm::vec3 low = positions.front();
    glm::vec3 high = low;
    for (const glm::vec3& position : positions) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    const int index = addAttribute(positions, glb);
    Json& accessor = glb.entry("accessors", index);
    accessor["min"] = {low.x, low.y, low.z};
    accessor["max"] = {high.x, high.y, high.z};
    return index;
}

Json primitiveOf(const Geometry& geometry, unsigned corners, Glb& glb)
{
    Json attributes{{"POSITION", addPositions(geometry.positions, glb)}};
    const auto add = [&](const char* name, const auto& values) {
        if (!values.empty())
            attributes[name] = addAttribute(values, glb);
    };
    add("NORMAL", geometry.normals);
    add("COLOR_0", geometry.colours);
    add("TEXCOORD_0", geometry.uvs[0]);
    add("TEXCOORD_1", geometry.uvs[1]);
    add("JOINTS_0", geometry.joints);
    add("WEIGHTS_0", geometry.weights);

    constexpr std::array modes{0, 1, 4}; // points, lines and triangles
    Json primitive{{"attributes", std::move(attributes)}, {"mode", modes.at(corners - 1)}};
    if (corners > 1)
        primitive["indices"] =
            glb.addAccessor(geometry.indices, "SCALAR", Glb::Component::UnsignedInt, Glb::Target::Indices);
    return primitive;
}

} // namespace

std::optional<int> Meshes::add(const std::vector<unsigned>& parts, const glm::dmat4& transform, const std::string& name)
{
    const auto [entry, isNew] = m_written.try_emplace({parts, std::bit_cast<std::array<double, 16>>(transform)});
    if (isNew)
        if (const Shape shape = gather(parts, transform); !shape.empty())
            entry->second = write(shape, name);
    return entry->second;
}

int Meshes::write(const Shape& shape, const std::string& name)
{
    Json primitives = Json::array();
    for (const auto& [geometry, corners, material] : shape) {
        primitives.push_back(primitiveOf(geometry, corners, m_glb));
        primitives.back()["material"] = material;
    }
    return m_glb.append("meshes", {{"name", name}, {"primitives", std::move(primitives)}});
}

Shape Meshes::gather(const std::vector<unsigned>& parts, const glm::dmat4& transform)
{
    std::map<unsigned, std::vector<const aiMesh*>> byMaterial;
    for (const unsigned part : parts) {
        if (part >= m_scene.mNumMeshes)
            throw Refusal{Fault::Damaged};
        const aiMesh* mesh = m_scene.mMeshes[part];
        if (mesh->mNumAnimMeshes > 0)
            report(Notice::BlendShapes);
        if (mesh->HasPositions())
            byMaterial[mesh->mMaterialIndex].push_back(mesh);
    }
    const Bones bones(m_scene, parts);
    Shape shape;
    for (const auto& [index, meshes] : byMaterial) {
        const Materials::Written material = m_materials.of(*meshes.front());
        for (const unsigned corners : {3U, 2U, 1U}) {
            // An STL's normals are often wrong, and at best give the flat shading that a mesh has without them.
            Geometry geometry =
                gatherGeometry(meshes, bones, {transform, corners, material.uvSets, m_format != Format::Stl});
            if (!geometry.indices.empty())
                shape.push_back({std::move(geometry), corners, material.index});
        }
    }
    return shape;
}

} // namespace sandbox::importer
