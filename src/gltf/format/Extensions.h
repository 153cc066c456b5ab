#pragma once

#include "gltf/format/Json.h"

namespace sandbox::gltf {

namespace ext {
inline constexpr const char* physics = "KHR_physics_rigid_bodies";
inline constexpr const char* shapes = "KHR_implicit_shapes";
inline constexpr const char* draco = "KHR_draco_mesh_compression";
inline constexpr const char* meshopt = "EXT_meshopt_compression";
inline constexpr const char* khrMeshopt = "KHR_meshopt_compression";
inline constexpr const char* instancing = "EXT_mesh_gpu_instancing";
inline constexpr const char* lights = "KHR_lights_punctual";
inline constexpr const char* visibility = "KHR_node_visibility";
inline constexpr const char* levelsOfDetail = "MSFT_lod";
inline constexpr const char* variants = "KHR_materials_variants";
inline constexpr const char* webp = "EXT_texture_webp";
inline constexpr const char* basisu = "KHR_texture_basisu";
inline constexpr const char* avif = "EXT_texture_avif";
inline constexpr const char* dds = "MSFT_texture_dds";
inline constexpr const char* xmp = "KHR_xmp_json_ld";
inline constexpr const char* animationPointer = "KHR_animation_pointer";
inline constexpr const char* editor = "SANDBOX_editor";
/// Each gives a texture another `source`.
inline constexpr std::array imageFormats{webp, basisu, avif, dds};
} // namespace ext

/// The editor's own data goes under this key of `extras`, which other tools carry along. Where `extras` is not an
/// object it has no room there, and goes into ext::editor.
inline constexpr const char* editorExtrasKey = "sandboxEditor";

/// Whether a file that requires the extension is shown well enough to need no warning.
bool isSupportedExtension(std::string_view name);
/// Whether the editor knows every index of a node, skin, animation or buffer that any extension in the document,
/// declared or not, can hold. Only then may those be renumbered.
bool knowsAllExtensions(const Json& document);
/// Whether the editor can move all of its indices, so that it comes along when its model is added to another file.
bool isPortableExtension(std::string_view name);
bool hasOnlyPortableExtensions(const Json& document);
/// The extensions that a model requires because its data cannot be decoded without them. A scene must require those
/// too; without the others, a program still shows it.
std::vector<std::string> essentialExtensions(const Json& model);
/// The objects in a buffer view that name a part of a buffer: itself, and its compressed form.
std::vector<Json*> bufferRangesOf(Json& view);
void removeUnportableExtensions(Json& value);
void declareExtension(Json& document, const std::string& name, const char* list = "extensionsUsed");

} // namespace sandbox::gltf
