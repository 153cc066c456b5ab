#pragma once

#include "gltf/Asset.h"

namespace sandbox::content {

/// As loadProp(), and each copy that is placed will remember the file, unless the model is built in.
gltf::SharedAsset loadWithSource(const QString& source, Task& task, const Units& units);

} // namespace sandbox::content
