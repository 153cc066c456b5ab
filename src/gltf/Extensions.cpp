#include "gltf/Extensions.h"

namespace sandbox::gltf {

bool isKnownExtension(std::string_view name)
{
    static constexpr auto known = std::to_array<std::string_view>({ext::physics,
                                                                   ext::shapes,
                                                                   ext::draco,
                                                                   ext::meshopt,
                                                                   ext::instancing,
                                                                   ext::lights,
                                                                   ext::variants,
                                                                   ext::webp,
                                                                   ext::basisu,
                                                                   "KHR_mesh_quantization",
                                                                   "KHR_texture_transform",
                                                                   "KHR_materials_anisotropy",
                                                                   "KHR_materials_clearcoat",
                                                                   "KHR_materials_diffuse_transmission",
                                                                   "KHR_materials_dispersion",
                                                                   "KHR_materials_emissive_strength",
                                                                   "KHR_materials_ior",
                                                                   "KHR_materials_iridescence",
                                                                   "KHR_materials_pbrSpecularGlossiness",
                                                                   "KHR_materials_sheen",
                                                                   "KHR_materials_specular",
                                                                   "KHR_materials_transmission",
                                                                   "KHR_materials_unlit",
                                                                   "KHR_materials_volume",
                                                                   "SANDBOX_editor"});
    return std::ranges::find(known, name) != known.end();
}

bool knowsAllExtensions(const Json& document)
{
    if (!document.is_structured())
        return true;
    for (auto item = document.begin(); item != document.end(); ++item) {
        const std::string_view key = document.is_object() ? std::string_view(item.key()) : "";
        if (key == "extensions" && item->is_object())
            for (const auto& [name, content] : item->get_ref<const Json::object_t&>())
                if (!isKnownExtension(name))
                    return false;
        if (key == "extensionsUsed" && !std::ranges::all_of(*item, [](const Json& name) {
                return name.is_string() && isKnownExtension(name.get_ref<const std::string&>());
            }))
            return false;
        if (key != "extras" && !knowsAllExtensions(*item))
            return false;
    }
    return true;
}

bool isPortableExtension(std::string_view name)
{
    return isKnownExtension(name) && name != ext::variants;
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
