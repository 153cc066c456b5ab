#include "importer/output/Materials.h"

#include "importer/Report.h"
#include "importer/source/Words.h"

#include <assimp/ObjMaterial.h>

#include <algorithm>

namespace sandbox::importer {
namespace {

// Where a file says nothing; as the editor draws a mesh with no material.
constexpr float plainRoughness = 0.7F;
constexpr float plainGrey = 0.7F;

/// A material's use of one image.
struct Map {
    QString name;
    aiTextureType type = aiTextureType_NONE;
};

double fraction(float value)
{
    constexpr double steps = 1e6; // so that 0.2 is written as that, and not as the float beside it
    return std::isfinite(value) ? std::round(std::clamp(value, 0.0F, 1.0F) * steps) / steps : 1;
}

float brightest(const aiColor3D& colour)
{
    return std::max({colour.r, colour.g, colour.b});
}

/// Whether Assimp made it up for a mesh that has none.
bool isStandIn(const aiMaterial& material)
{
    const aiString name = material.GetName();
    return name.length == 0 || name == aiString(AI_DEFAULT_MATERIAL_NAME);
}

class MaterialWriter {
public:
    MaterialWriter(const aiMaterial& material, const Source& source, Textures& textures, Glb& glb)
        : m_material(material), m_source(source), m_textures(textures), m_glb(glb)
    {
    }

    Materials::Written write(bool meshGivesColour)
    {
        if (!isStandIn(m_material))
            m_json["name"] = decodeName(m_material.GetName().C_Str()).toStdString();
        if (get<int>(AI_MATKEY_TWOSIDED).value_or(0) != 0)
            m_json["doubleSided"] = true;
        writeColour(meshGivesColour);
        writeSurface();
        writeNormals();
        writeEmission();
        return {m_glb.append("materials", std::move(m_json)), m_uvSets};
    }

private:
    template <typename T>
    std::optional<T> get(const char* key, unsigned type, unsigned index) const
    {
        T value{};
        return m_material.Get(key, type, index, value) == aiReturn_SUCCESS ? std::optional(value) : std::nullopt;
    }

    Map firstMap(std::initializer_list<aiTextureType> types) const
    {
        for (const aiTextureType type : types)
            if (const auto name = get<aiString>(AI_MATKEY_TEXTURE(type, 0)); name && name->length > 0)
                return {decodeName(trimmed(name->C_Str())), type};
        return {};
    }

    Json reference(int texture, const Map& map)
    {
        Json info{{"index", texture}};
        m_uvSets = std::max(m_uvSets, 1U);
        if (get<int>(AI_MATKEY_UVWSRC(map.type, 0)) == 1) {
            info["texCoord"] = 1;
            m_uvSets = 2;
        }
        const aiUVTransform transform =
            get<aiUVTransform>(AI_MATKEY_UVTRANSFORM(map.type, 0)).value_or(aiUVTransform());
        if (transform.mRotation != 0) // programs disagree on its unit, its sense and its pivot
            report(Notice::TurnedTexture, map.name);
        const aiVector2D& scale = transform.mScaling;
        const aiVector2D& offset = transform.mTranslation;
        if (scale != aiVector2D(1, 1) || offset != aiVector2D(0, 0)) {
            // glTF counts V from the top.
            info["extensions"]["KHR_texture_transform"] = {{"scale", {scale.x, scale.y}},
                                                           {"offset", {offset.x, 1 - scale.y - offset.y}}};
            m_glb.useExtension("KHR_texture_transform");
        }
        return info;
    }

    void writeColour(bool meshGivesColour)
    {
        const Map colourMap = firstMap({aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        const Map opacityMap = firstMap({aiTextureType_OPACITY});
        const Textures::Colour maps = m_textures.colour(colourMap.name, opacityMap.name);
        // A map stands in place of the value. Programs write whatever was there before it, even black.
        aiColor3D colour(1);
        if (!maps.hasColours && !meshGivesColour) {
            colour = get<aiColor3D>(AI_MATKEY_COLOR_DIFFUSE).value_or(colour);
            colour = get<aiColor3D>(AI_MATKEY_BASE_COLOR).value_or(colour);
            if (isStandIn(m_material) && colour == aiColor3D(1))
                colour = aiColor3D(plainGrey);
        }
        const double opacity = maps.hasOpacity ? 1 : fraction(get<float>(AI_MATKEY_OPACITY).value_or(1));

        Json& pbr = m_json["pbrMetallicRoughness"];
        pbr["baseColorFactor"] = {fraction(colour.r), fraction(colour.g), fraction(colour.b), opacity};
        if (maps.texture)
            pbr["baseColorTexture"] = reference(*maps.texture, maps.hasColours ? colourMap : opacityMap);
        if (maps.hasOpacity || opacity < 1)
            m_json["alphaMode"] = maps.isCutOut ? "MASK" : "BLEND";
    }

    float metallic() const
    {
        if (const auto stated = get<float>(AI_MATKEY_METALLIC_FACTOR))
            return *stated;
        if (!m_source.isFromBlender)
            return 0;
        if (m_source.format == Format::Fbx)
            return get<float>(AI_MATKEY_REFLECTIVITY).value_or(0);
        constexpr int reflecting = 3; // an MTL's illumination models
        constexpr int reflectingAndClear = 6;
        const int model = get<int>(AI_MATKEY_OBJ_ILLUM).value_or(0);
        if (model != reflecting && model != reflectingAndClear)
            return 0;
        return get<aiColor3D>(AI_MATKEY_COLOR_AMBIENT).value_or(aiColor3D(0)).r;
    }

    float roughness() const
    {
        if (const auto stated = get<float>(AI_MATKEY_ROUGHNESS_FACTOR))
            return *stated;
        constexpr float highestExponent = 1000; // of an MTL's highlight; the curve is Blender's
        const float exponent = get<float>(AI_MATKEY_SHININESS).value_or(0);
        if (exponent > 0 || (m_source.isFromBlender && !isStandIn(m_material)))
            return 1 - std::sqrt(exponent / highestExponent);
        return plainRoughness;
    }

    void writeSurface()
    {
        const Map metalMap = firstMap({aiTextureType_METALNESS});
        Map roughnessMap = firstMap({aiTextureType_DIFFUSE_ROUGHNESS});
        if (m_source.isFromBlender && roughnessMap.name.isEmpty())
            roughnessMap = firstMap({aiTextureType_SHININESS});
        const Textures::Surface maps = m_textures.surface(metalMap.name, roughnessMap.name);
        Json& pbr = m_json["pbrMetallicRoughness"];
        pbr["metallicFactor"] = maps.hasMetal ? 1 : fraction(metallic());
        pbr["roughnessFactor"] = maps.hasRoughness ? 1 : fraction(roughness());
        if (maps.texture)
            pbr["metallicRoughnessTexture"] = reference(*maps.texture, maps.hasMetal ? metalMap : roughnessMap);
    }

    void writeNormals()
    {
        const Map map = firstMap({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT});
        const bool isBump = map.type == aiTextureType_HEIGHT;
        if (const auto texture = isBump ? m_textures.normalsFromBump(map.name) : m_textures.plain(map.name))
            m_json["normalTexture"] = reference(*texture, map);
    }

    void writeEmission()
    {
        const Map map = firstMap({aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE});
        aiColor3D colour = get<aiColor3D>(AI_MATKEY_COLOR_EMISSIVE).value_or(aiColor3D(0));
        if (const auto texture = m_textures.plain(map.name)) {
            m_json["emissiveTexture"] = reference(*texture, map);
            colour = aiColor3D(std::max(brightest(colour), 1.0F));
        } else if (!map.name.isEmpty()) {
            return; // without its map, all of the surface would glow
        }
        const float strength = brightest(colour);
        if (strength <= 0 || !std::isfinite(strength))
            return;
        if (strength > 1) {
            colour = colour * (1 / strength);
            m_json["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = strength;
            m_glb.useExtension("KHR_materials_emissive_strength");
        }
        m_json["emissiveFactor"] = {fraction(colour.r), fraction(colour.g), fraction(colour.b)};
    }

    const aiMaterial& m_material;
    const Source& m_source;
    Textures& m_textures;
    Glb& m_glb;
    Json m_json;
    unsigned m_uvSets = 0;
};

} // namespace

Materials::Written Materials::of(const aiMesh& mesh)
{
    const aiMaterial& material = *m_scene.mMaterials[mesh.mMaterialIndex];
    const bool meshGivesColour = mesh.HasVertexColors(0) && isStandIn(material);
    const auto [entry, isNew] = m_written.try_emplace({mesh.mMaterialIndex, meshGivesColour});
    if (isNew)
        entry->second = MaterialWriter(material, m_source, m_textures, m_glb).write(meshGivesColour);
    return entry->second;
}

} // namespace sandbox::importer
