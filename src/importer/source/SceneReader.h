#pragma once

#include "importer/source/Source.h"

#include <assimp/scene.h>

#include <memory>

namespace sandbox::importer {

/// Has Assimp read the source. No face has more than three corners, and every index is in range. Throws Refusal.
std::unique_ptr<const aiScene> readScene(const Source& source);

} // namespace sandbox::importer
