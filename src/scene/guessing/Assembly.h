#pragma once

#include "scene/Mesh.h"

#include <deque>

namespace sandbox {

struct Assembly {
    std::vector<int> thingOfPiece; ///< Counted from 0.
    double standingShare = 0;      ///< Of the things that are not scenery, those that rest on something.
};

/// Puts the nameless pieces of a scene, in the order of their file, together into things.
Assembly assemble(const std::deque<Mesh>& pieces, const Mat4& toWorld);

} // namespace sandbox
