#pragma once

#include "gltf/format/Json.h"

namespace sandbox::gltf {

/// Keeps what a model's `asset` says about its maker and licence in the document that takes the model in: the
/// copyright in `asset.copyright`, where other programs show it, and all of it in a list of credits.
void addCredit(Json& document, const Json& model, const std::string& modelName);

} // namespace sandbox::gltf
