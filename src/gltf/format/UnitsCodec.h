#pragma once

#include "gltf/format/Json.h"
#include "scene/Units.h"

namespace sandbox::gltf {

/// Where the editor keeps what it stores about a whole file. It is made if it is not there.
Json& editorEntryOfAsset(Json& document);

Units readUnits(const Value& document);
void writeUnits(Json& document, const Units& units);
/// Changes the transforms of the top-level nodes, so that the document is in metres with Y up.
void applyUnits(Json& document, const Units& units);

} // namespace sandbox::gltf
