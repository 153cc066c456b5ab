#include "gltf/composing/PhysicsEncoder.h"

#include "gltf/composing/ColliderGeometry.h"
#include "gltf/format/Extensions.h"

namespace sandbox::gltf {
namespace {

Json materialJson(const PhysicsMaterial& material)
{
    constexpr std::array modes{"average", "minimum", "maximum", "multiply"};
    Json result{{"staticFriction", material.staticFriction},
                {"dynamicFriction", material.dynamicFriction},
                {"restitution", material.restitution}};
    if (material.frictionCombine != Combine::Unset)
        result["frictionCombine"] = modes.at(static_cast<int>(material.frictionCombine));
    if (material.restitutionCombine != Combine::Unset)
        result["restitutionCombine"] = modes.at(static_cast<int>(material.restitutionCombine));
    return result;
}

void patchMotion(Json& json, const Motion& before, const Motion& after)
{
    if (!json.is_object())
        json = Json::object();
    const auto patch = [&](const char* key, const auto& old, const auto& now, auto encode) {
        if (now && now != old)
            json[key] = encode(*now);
        else if (!now)
            json.erase(key);
    };
    if (after.kinematic != before.kinematic)
        json["isKinematic"] = after.kinematic;
    patch("mass", before.mass, after.mass, [](double mass) { return mass; });
    patch("centerOfMass", before.centreOfMass, after.centreOfMass, [](const Vec3& v) { return toJson(v); });
    patch("inertiaDiagonal", before.inertia, after.inertia, [](const Vec3& v) { return toJson(v); });
    if (after.inertiaOrientation != before.inertiaOrientation)
        json["inertiaOrientation"] = toJson(after.inertiaOrientation);
}

} // namespace

int PhysicsEncoder::share(const char* extension, const char* list, Json entry)
{
    const auto [found, isNew] = m_shared.try_emplace(entry.dump());
    if (isNew) {
        declareExtension(m_document, extension);
        Json& table = m_document["extensions"][extension][list];
        const auto equal = std::find(table.begin(), table.end(), entry);
        found->second =
            equal != table.end() ? static_cast<int>(equal - table.begin()) : append(table, std::move(entry));
    }
    return found->second;
}

void PhysicsEncoder::finish(const Json& asOpened)
{
    if (m_pieceBuffer)
        m_pieceBuffer->finish("colliders.bin");
    if (namesOnlyNodes(asOpened))
        nameNodesInstead(m_document);
}

/// No node draws it, so a program that does not know the extension shows nothing of it.
int PhysicsEncoder::meshOfPiece(const Mesh& piece)
{
    const auto [entry, isNew] = m_pieceMeshes.try_emplace(&piece);
    if (!isNew)
        return entry->second;
    NewBuffer& buffer = m_pieceBuffer ? *m_pieceBuffer : m_pieceBuffer.emplace(m_document, m_package);
    std::vector<float> coordinates;
    for (const Vertex& vertex : piece.geometry().vertices)
        coordinates.insert(coordinates.end(), {vertex.position.x, vertex.position.y, vertex.position.z});
    const int positions = buffer.addPositions(coordinates, piece.bounds());
    const int indices = buffer.addIndices(piece.geometry().indices);
    const Json primitive{{"attributes", {{"POSITION", positions}}}, {"indices", indices}};
    return entry->second =
               append(m_document["meshes"], {{"name", "Collider"}, {"primitives", Json::array({primitive})}});
}

Json PhysicsEncoder::geometry(const Shape& shape, int node)
{
    if (const auto* box = std::get_if<BoxShape>(&shape))
        return {{"shape", share(ext::shapes, "shapes", {{"type", "box"}, {"box", {{"size", toJson(box->size)}}}})}};
    if (const auto* sphere = std::get_if<SphereShape>(&shape))
        return {
            {"shape", share(ext::shapes, "shapes", {{"type", "sphere"}, {"sphere", {{"radius", sphere->radius}}}})}};
    const auto& source = std::get<MeshShape>(shape);
    const int mesh = source.isNew ? meshOfPiece(*source.mesh) : m_document["nodes"][node].at("mesh").get<int>();
    Json json{{"mesh", mesh}, {"convexHull", source.convexHull}};
    if (source.isFittedPiece)
        json["extras"][editorExtrasKey]["fitted"] = true;
    return json;
}

void PhysicsEncoder::patch(int node, const NodePhysics* before, const NodePhysics* after)
{
    const NodePhysics old = before ? *before : NodePhysics{};
    const NodePhysics now = after ? *after : NodePhysics{};
    if (old == now)
        return;
    const Json* existing = find(m_document["nodes"][node], {"extensions", ext::physics});
    Json json = existing && existing->is_object() ? *existing : Json::object();
    if (now.motion)
        patchMotion(json["motion"], old.motion.value_or(Motion{}), *now.motion);
    else
        json.erase("motion");
    if (now.collider) {
        if (!old.collider || old.collider->shape != now.collider->shape)
            json["collider"]["geometry"] = geometry(now.collider->shape, node);
        if (!old.collider || old.collider->material != now.collider->material)
            json["collider"]["physicsMaterial"] =
                share(ext::physics, "physicsMaterials", materialJson(now.collider->material));
    } else if (old.collider) {
        json.erase("collider");
    }
    declareExtension(m_document, ext::physics);
    Json& target = m_document["nodes"][node];
    target["extensions"][ext::physics] = std::move(json);
    eraseIfEmpty(target["extensions"], ext::physics);
    eraseIfEmpty(target, "extensions");
}

} // namespace sandbox::gltf
