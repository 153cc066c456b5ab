#pragma once

#include "gltf/format/Package.h"

#include <map>

namespace sandbox::gltf {

/// A change of a node's place in its parent, whether by an edit or by getting another parent. Neither has shear.
struct Displacement {
    Transform before;
    Transform after;
};

/// Makes the animations of these nodes follow `after * inverse(before)`; a channel replaces its node's own value, so
/// other programs would otherwise show the node where it was. An uneven scale stretches the node along its own axes.
/// Old keys are read from `package`, whose JSON is still unedited. New ones are appended, as others may share the old.
void carryKeys(Json& document, Package& package, const std::map<int, Displacement>& nodes);

} // namespace sandbox::gltf
