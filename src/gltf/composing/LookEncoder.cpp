#include "gltf/composing/LookEncoder.h"

#include "gltf/format/Extensions.h"

namespace sandbox::gltf {
namespace {

std::optional<int> indexAt(const Json& from, std::initializer_list<const char*> keys)
{
    const Json* index = find(from, keys);
    return index && index->is_number() ? std::optional(index->get<int>()) : std::nullopt;
}

void writeLight(Json& json, const Light& before, const Light& after)
{
    constexpr std::array types{"directional", "point", "spot"};
    json["type"] = types.at(static_cast<std::size_t>(after.type));
    if (after.colour != before.colour)
        json["color"] = toJson(after.colour);
    if (after.intensity != before.intensity)
        json["intensity"] = after.intensity;
    if (after.type == Light::Type::Directional || !std::isfinite(after.range))
        json.erase("range");
    else if (after.range != before.range)
        json["range"] = after.range;
    if (after.type != Light::Type::Spot) {
        json.erase("spot");
    } else if (!json.contains("spot") || after.innerCone != before.innerCone || after.outerCone != before.outerCone) {
        json["spot"]["innerConeAngle"] = after.innerCone;
        json["spot"]["outerConeAngle"] = after.outerCone;
    }
}

/// The factor keeps its alpha.
void writeColour(Json& factor, const Vec3& colour)
{
    const Json alpha = factor.is_array() && factor.size() == 4 ? factor[3] : Json(1);
    factor = toJson(colour);
    factor.push_back(alpha);
}

} // namespace

const LookEncoder::Users& LookEncoder::users()
{
    if (m_users)
        return *m_users;
    Users& users = m_users.emplace();
    for (const Json& node : elements(m_document, {"nodes"})) {
        ++users.ofLight[indexAt(node, {"extensions", ext::lights, "light"}).value_or(-1)];
        ++users.ofMesh[indexAt(node, {"mesh"}).value_or(-1)];
    }
    for (Json& mesh : elements(m_document, {"meshes"})) {
        for (Json& primitive : elements(mesh, {"primitives"})) {
            ++users.ofMaterial[indexAt(primitive, {"material"}).value_or(-1)];
            for (const Json& mapping : elements(primitive, {"extensions", ext::variants, "mappings"}))
                ++users.ofMaterial[indexAt(mapping, {"material"}).value_or(-1)];
        }
    }
    return users;
}

void LookEncoder::patch(int node, const Traits& before, const Traits& after)
{
    if (after.light && after.light != before.light && (!before.light || *before.light != *after.light))
        patchLight(node, before.light ? *before.light : Light(), *after.light);
    if (const std::optional<int> mesh = indexAt(m_document["nodes"][node], {"mesh"}); mesh && after.repaint)
        m_document["nodes"][node]["mesh"] = repaintedMesh(*mesh, after.repaint->colours);
}

void LookEncoder::patchLight(int node, const Light& before, const Light& after)
{
    const std::optional<int> old = indexAt(m_document["nodes"][node], {"extensions", ext::lights, "light"});
    const bool isItsOwn = old && users().ofLight.at(*old) == 1;
    declareExtension(m_document, ext::lights);
    Json& lights = m_document["extensions"][ext::lights]["lights"];
    const int index = isItsOwn ? *old : append(lights, old ? lights[*old] : Json::object());
    writeLight(lights[index], before, after);
    m_document["nodes"][node]["extensions"][ext::lights]["light"] = index;
}

int LookEncoder::repaintedMesh(int mesh, const Repaint::Colours& colours)
{
    const auto [entry, isNew] = m_meshes.try_emplace({mesh, &colours}, mesh);
    if (!isNew)
        return entry->second;
    const bool isItsOwn = users().ofMesh.at(mesh) == 1;
    Json changed = m_document["meshes"][mesh];
    for (const auto& [index, colour] : colours) {
        Json& primitive = changed["primitives"].at(index);
        const std::optional<int> material = indexAt(primitive, {"material"});
        primitive["material"] =
            repaintedMaterial(material, colour, isItsOwn && material && users().ofMaterial.at(*material) == 1);
    }
    if (isItsOwn)
        m_document["meshes"][mesh] = std::move(changed);
    else
        entry->second = append(m_document["meshes"], std::move(changed));
    return entry->second;
}

int LookEncoder::repaintedMaterial(std::optional<int> material, const Vec3& colour, bool mayChangeIt)
{
    Json json = material ? m_document["materials"][*material] : Json::object();
    writeColour(json["pbrMetallicRoughness"]["baseColorFactor"], colour);
    if (Json* older = find(json, {"extensions", "KHR_materials_pbrSpecularGlossiness"}))
        writeColour((*older)["diffuseFactor"], colour);
    if (material && mayChangeIt) {
        m_document["materials"][*material] = std::move(json);
        return *material;
    }
    if (json.contains("name") && json["name"].is_string()) // engines tell materials apart by name
        json["name"] = json["name"].get<std::string>() + " recoloured";
    const auto [entry, isNew] = m_materials.try_emplace(json.dump());
    if (isNew)
        entry->second = append(m_document["materials"], std::move(json));
    return entry->second;
}

} // namespace sandbox::gltf
