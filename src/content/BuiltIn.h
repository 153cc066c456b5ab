#pragma once

#include "gltf/Asset.h"

// Everything that the editor can offer without a file.
namespace sandbox::content {

struct BuiltInProp {
    QString id;    ///< As the command line takes it.
    QString title; ///< Translated.
};

std::vector<BuiltInProp> builtInProps();

/// Stands before a prop's id, or "demo", wherever a model's path can.
inline constexpr QLatin1StringView builtInPrefix("builtin:");
/// A built-in model, or one from a file in any format. Throws FileError or Cancelled.
gltf::SharedAsset loadModel(const QString& source, gltf::Images images, Task& task, const Units& units = {});

/// As loadModel(), for a model that is to go into a scene: one without a mesh is refused.
gltf::SharedAsset loadProp(const QString& source, gltf::Images images, Task& task, const Units& units = {});
/// Sentences on what of a model does not come along into a scene, and what it demands of it; empty if nothing.
QString noticeOnAdding(const gltf::Asset& model);

gltf::SharedAsset demoScene();
gltf::SharedAsset flatScene();
gltf::SharedAsset terrainScene(unsigned seed);

} // namespace sandbox::content
