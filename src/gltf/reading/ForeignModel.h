#pragma once

#include "gltf/Asset.h"

namespace sandbox::gltf {

/// Name filters for every format that readModel() takes, such as "*.glb".
QStringList modelNameFilters();
bool isForeignModel(const QString& path);
/// What tells a child process, be it the importer or a subcommand, to read a model in these units.
QStringList optionsFor(const Units& units);

/// Reads glTF directly, and OBJ, STL, PLY and FBX through a child process, so that a crash in their reader costs
/// the user nothing. The units are as for inUnits(). Throws FileError or Cancelled.
SharedAsset readModel(const QString& path, Images images, Task& task, const Units& units = {});

} // namespace sandbox::gltf
