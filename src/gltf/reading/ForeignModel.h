#pragma once

#include "gltf/Asset.h"

namespace sandbox::gltf {

/// Name filters for every format that readModel() takes, such as "*.glb".
QStringList modelNameFilters();
bool isForeignModel(const QString& path);

/// Reads glTF directly, and OBJ, STL, PLY and FBX through a child process, so that a crash in their reader costs
/// the user nothing. Throws FileError or Cancelled.
SharedAsset readModel(const QString& path, Images images, Task& task);

} // namespace sandbox::gltf
