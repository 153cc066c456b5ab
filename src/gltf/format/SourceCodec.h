#pragma once

#include "gltf/format/Json.h"
#include "scene/ModelSource.h"

// A placed model's `source`, to and from its JSON.
namespace sandbox::gltf {

/// Null unless it names a file.
std::shared_ptr<const ModelSource> readSource(const Value& source);
Json toJson(const ModelSource& source);

} // namespace sandbox::gltf
