#pragma once

#include "gltf/format/Package.h"

#include <functional>
#include <set>

namespace sandbox::gltf {

/// Calls `visit` for every index of a buffer view within `value`.
void visitViewIndices(Json& value, const std::function<void(Json&)>& visit);

/// Of these buffer views, removes those that nothing in the document uses, with their bytes. Later views are
/// renumbered, so every extension in the document must be portable.
void removeUnusedViews(Json& document, std::vector<Blob>& buffers, std::set<int> views);

} // namespace sandbox::gltf
