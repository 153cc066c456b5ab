#pragma once

#include "importer/output/Meshes.h"

namespace sandbox::importer {

/// Writes the scene, with one node for each of the source's objects. An FBX comes out in metres with Y up.
void writeNodes(const aiScene& scene, const Source& source, Meshes& meshes, Glb& glb);

} // namespace sandbox::importer
