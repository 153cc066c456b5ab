#pragma once

#include "gltf/Json.h"

namespace sandbox::gltf {

namespace ext {
inline constexpr const char* physics = "KHR_physics_rigid_bodies";
inline constexpr const char* shapes = "KHR_implicit_shapes";
inline constexpr const char* draco = "KHR_draco_mesh_compression";
inline constexpr const char* meshopt = "EXT_meshopt_compression";
inline constexpr const char* instancing = "EXT_mesh_gpu_instancing";
inline constexpr const char* lights = "KHR_lights_punctual";
inline constexpr const char* variants = "KHR_materials_variants";
inline constexpr const char* webp = "EXT_texture_webp";
inline constexpr const char* basisu = "KHR_texture_basisu";
} // namespace ext

/// Whether the editor knows every index that the extension can hold.
bool isKnownExtension(std::string_view name);
/// Whether that is so for every extension in the document, declared or not. Only then may anything be renumbered.
bool knowsAllExtensions(const Json& document);
/// Known, and still meaningful when its model is added to another file.
bool isPortableExtension(std::string_view name);
void removeUnportableExtensions(Json& value);
void declareExtension(Json& document, const std::string& name, const char* list = "extensionsUsed");

} // namespace sandbox::gltf
