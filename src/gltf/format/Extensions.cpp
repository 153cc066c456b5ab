#include "gltf/format/Extensions.h"

namespace sandbox::gltf {

namespace {

/// What becomes of an extension when its model is added to another file.
enum class OnAdding { Dropped, Used, Required };

struct KnownExtension {
    std::string_view name;
    OnAdding onAdding;
    bool isSupported = true;
};

constexpr auto knownExtensions = std::to_array<KnownExtension>({
    {ext::draco, OnAdding::Required},
    {ext::meshopt, OnAdding::Required},
    {ext::khrMeshopt, OnAdding::Required},
    {"KHR_mesh_quantization", OnAdding::Required},
    {ext::webp, OnAdding::Required},
    {ext::basisu, OnAdding::Required},
    {ext::avif, OnAdding::Required},
    {ext::dds, OnAdding::Required},
    {ext::physics, OnAdding::Used},
    {ext::shapes, OnAdding::Used},
    {ext::instancing, OnAdding::Used},
    {ext::lights, OnAdding::Used},
    {ext::xmp, OnAdding::Used},
    {ext::editor, OnAdding::Used},
    {"KHR_texture_transform", OnAdding::Used},
    {"KHR_materials_anisotropy", OnAdding::Used},
    {"KHR_materials_clearcoat", OnAdding::Used},
    {"KHR_materials_diffuse_transmission", OnAdding::Used},
    {"KHR_materials_dispersion", OnAdding::Used},
    {"KHR_materials_emissive_strength", OnAdding::Used},
    {"KHR_materials_ior", OnAdding::Used},
    {"KHR_materials_iridescence", OnAdding::Used},
    {"KHR_materials_pbrSpecularGlossiness", OnAdding::Used},
    {"KHR_materials_sheen", OnAdding::Used},
    {"KHR_materials_specular", OnAdding::Used},
    {"KHR_materials_transmission", OnAdding::Used},
    {"KHR_materials_unlit", OnAdding::Used},
    {"KHR_materials_volume", OnAdding::Used},
    {"KHR_node_hoverability", OnAdding::Used},
    {"KHR_node_selectability", OnAdding::Used},
    {ext::visibility, OnAdding::Used},
    {"FB_ngon_encoding", OnAdding::Used},
    {ext::variants, OnAdding::Dropped},
    {"KHR_xmp", OnAdding::Dropped},
    {"KHR_gaussian_splatting", OnAdding::Dropped, false},
    {"EXT_instance_features", OnAdding::Dropped},
    {"EXT_lights_ies", OnAdding::Dropped, false},
    {"EXT_lights_image_based", OnAdding::Dropped, false},
    {"EXT_mesh_features", OnAdding::Dropped},
    {"EXT_mesh_manifold", OnAdding::Dropped},
    {"EXT_structural_metadata", OnAdding::Dropped},
    {"CESIUM_primitive_outline", OnAdding::Dropped, false},
});

const KnownExtension* knownExtension(std::string_view name)
{
    const auto found = std::ranges::find(knownExtensions, name, &KnownExtension::name);
    return found == knownExtensions.end() ? nullptr : &*found;
}

bool allExtensionsPass(const Json& value, bool (*test)(std::string_view))
{
    if (!value.is_structured())
        return true;
    for (auto item = value.begin(); item != value.end(); ++item) {
        const std::string_view key = value.is_object() ? std::string_view(item.key()) : "";
        if (key == "extensions" && item->is_object())
            for (const auto& [name, content] : item->get_ref<const Json::object_t&>())
                if (!test(name))
                    return false;
        if (key == "extensionsUsed" && !std::ranges::all_of(*item, [test](const Json& name) {
                return name.is_string() && test(name.get_ref<const std::string&>());
            }))
            return false;
        if (key != "extras" && !allExtensionsPass(*item, test))
            return false;
    }
    return true;
}

} // namespace

bool isSupportedExtension(std::string_view name)
{
    const KnownExtension* known = knownExtension(name);
    return known && known->isSupported;
}

bool knowsAllExtensions(const Json& document)
{
    return allExtensionsPass(document, [](std::string_view name) { return knownExtension(name) != nullptr; });
}

bool isPortableExtension(std::string_view name)
{
    const KnownExtension* known = knownExtension(name);
    return known && known->onAdding != OnAdding::Dropped;
}

bool hasOnlyPortableExtensions(const Json& document)
{
    return allExtensionsPass(document, isPortableExtension);
}

std::vector<std::string> essentialExtensions(const Json& model)
{
    std::vector<std::string> names;
    for (const Value& name : Value(model)["extensionsRequired"].items())
        if (const KnownExtension* known = knownExtension(name.text()); known && known->onAdding == OnAdding::Required)
            names.push_back(name.text());
    return names;
}

std::vector<Json*> bufferRangesOf(Json& view)
{
    std::vector<Json*> ranges;
    for (const char* compression : {ext::meshopt, ext::khrMeshopt})
        if (Json* range = find(view, {"extensions", compression}); range && range->is_object())
            ranges.push_back(range);
    ranges.push_back(&view);
    return ranges;
}

void removeUnportableExtensions(Json& value)
{
    if (!value.is_structured())
        return;
    if (Json* extensions = find(value, {"extensions"}); extensions && extensions->is_object()) {
        for (auto item = extensions->begin(); item != extensions->end();)
            item = isPortableExtension(item.key()) ? std::next(item) : extensions->erase(item);
        eraseIfEmpty(value, "extensions");
    }
    for (auto item = value.begin(); item != value.end(); ++item)
        if (!value.is_object() || item.key() != "extras")
            removeUnportableExtensions(*item);
}

void declareExtension(Json& document, const std::string& name, const char* list)
{
    Json& names = document[list];
    if (std::find(names.begin(), names.end(), name) == names.end())
        names.push_back(name);
}

} // namespace sandbox::gltf
