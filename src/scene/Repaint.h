#pragma once

#include "scene/Mesh.h"

#include <map>

namespace sandbox {

/// Other base colours for one node's mesh, which leave alone whatever shares its materials. Immutable.
struct Repaint {
    using Colours = std::map<int, Vec3>; ///< Linear, by Primitive::source.

    Colours colours;
    std::shared_ptr<const Mesh> mesh; ///< What is drawn in place of the node's own.

    /// Null if it would change nothing. Primitives that shared a material, and get one colour, share the new one.
    static std::shared_ptr<const Repaint> of(const Mesh& original, const Colours& colours);
};

} // namespace sandbox
