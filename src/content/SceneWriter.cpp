#include "content/SceneWriter.h"

#include "gltf/format/Extensions.h"

#include <meshoptimizer.h>

namespace sandbox::content {

using gltf::append;
using gltf::Json;
using gltf::toJson;

namespace {

Piece welded(Piece piece)
{
    constexpr std::size_t stride = sizeof(glm::vec3);
    const std::array lists{&piece.positions, &piece.normals, &piece.tints};
    std::array<meshopt_Stream, 3> streams{};
    std::ranges::transform(lists, streams.begin(), [=](const auto* list) {
        return meshopt_Stream{list->data(), stride, stride};
    });
    const std::size_t corners = piece.indices.size();
    const std::size_t count = meshopt_generateVertexRemapMulti(piece.indices.data(), nullptr, corners, corners,
                                                               streams.data(), streams.size());
    for (std::vector<glm::vec3>* list : lists) {
        meshopt_remapVertexBuffer(list->data(), list->data(), corners, stride, piece.indices.data());
        list->resize(count);
    }
    return piece;
}

} // namespace

SceneWriter::SceneWriter()
    : m_json{{"asset", {{"version", "2.0"}, {"generator", "Sandbox Editor"}}},
             {"scene", 0},
             {"scenes", Json::array({Json::object()})}}
{
}

int SceneWriter::addView(QByteArrayView bytes, int target)
{
    const qsizetype offset = m_bytes.size();
    m_bytes.append(bytes);
    return append(m_json["bufferViews"],
                  {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}, {"target", target}});
}

int SceneWriter::addVectors(const std::vector<glm::vec3>& values)
{
    Bounds range;
    for (const glm::vec3& value : values)
        range.add(Vec3(value));
    const int view = addView({reinterpret_cast<const char*>(values.data()), std::ssize(values) * 12}, 34962);
    return append(m_json["accessors"], {{"bufferView", view},
                                        {"componentType", 5126},
                                        {"type", "VEC3"},
                                        {"count", values.size()},
                                        {"min", toJson(range.min)},
                                        {"max", toJson(range.max)}});
}

int SceneWriter::addMesh(const Model& model)
{
    Json primitives;
    for (const Piece& source : model.pieces) {
        const Piece piece = welded(source);
        Json attributes{{"POSITION", addVectors(piece.positions)}, {"NORMAL", addVectors(piece.normals)}};
        if (std::ranges::any_of(piece.tints, [](const glm::vec3& tint) { return tint != glm::vec3(1); }))
            attributes["COLOR_0"] = addVectors(piece.tints);
        const int view =
            addView({reinterpret_cast<const char*>(piece.indices.data()), std::ssize(piece.indices) * 4}, 34963);
        const int indices = append(
            m_json["accessors"],
            {{"bufferView", view}, {"componentType", 5125}, {"type", "SCALAR"}, {"count", piece.indices.size()}});
        const Vec3& c = piece.finish.colour;
        const int material = append(m_json["materials"], {{"pbrMetallicRoughness",
                                                           {{"baseColorFactor", {c.r, c.g, c.b, 1}},
                                                            {"metallicFactor", piece.finish.metallic},
                                                            {"roughnessFactor", piece.finish.roughness}}}});
        primitives.push_back({{"attributes", attributes}, {"indices", indices}, {"material", material}});
    }
    m_isConvex.push_back(model.isConvex);
    return append(m_json["meshes"], {{"primitives", primitives}});
}

int SceneWriter::place(const QString& name, std::optional<int> mesh, const Pose& pose, std::optional<int> parent)
{
    Json json{{"name", name.toStdString()}};
    if (mesh)
        json["mesh"] = *mesh;
    if (pose.position != Vec3(0))
        json["translation"] = toJson(pose.position);
    if (pose.rotation != unturned)
        json["rotation"] = toJson(pose.rotation);
    const int index = append(m_json["nodes"], std::move(json));
    (parent ? node(*parent)["children"] : m_json["scenes"][0]["nodes"]).push_back(index);
    return index;
}

void SceneWriter::makeSolid(int index, std::optional<double> mass)
{
    gltf::declareExtension(m_json, gltf::ext::physics);
    const bool isConvex = m_isConvex[node(index)["mesh"].get<int>()];
    Json& physics = node(index)["extensions"][gltf::ext::physics];
    physics["collider"]["geometry"] = {{"mesh", node(index)["mesh"]}, {"convexHull", isConvex}};
    if (mass)
        physics["motion"]["mass"] = *mass;
}

void SceneWriter::addJoint(int index, int connectedNode, Json limits)
{
    const int joint =
        append(m_json["extensions"][gltf::ext::physics]["physicsJoints"], {{"limits", std::move(limits)}});
    node(index)["extensions"][gltf::ext::physics]["joint"] = {{"connectedNode", connectedNode}, {"joint", joint}};
}

void SceneWriter::addCamera(const Camera& camera)
{
    const int index = append(
        m_json["cameras"], {{"type", "perspective"}, {"perspective", {{"yfov", camera.fieldOfView}, {"znear", 0.05}}}});
    node(place("Camera", {}, {camera.position, camera.rotation()}))["camera"] = index;
}

gltf::SharedAsset SceneWriter::finish(const QString& name)
{
    m_json["buffers"][0]["byteLength"] = m_bytes.size();
    gltf::Package package;
    package.setText(QByteArray::fromStdString(m_json.dump(1)));
    package.buffers = {{gltf::Blob::Home::Chunk, m_bytes, {}}};
    package.binary = true;
    Task task;
    return gltf::decodeAsset(std::move(package), name, {}, gltf::Images::Skip, task);
}

} // namespace sandbox::content
