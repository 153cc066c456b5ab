#pragma once

#include "scene/guessing/Guess.h"

namespace sandbox {

/// What the guess of an object's role goes by.
struct Outline {
    const Node* top;
    Vec3 size;     ///< In its own frame.
    Bounds placed; ///< In the world.
    bool hasColliders;
    bool hasTriangles;
};

/// One for each of the objects. `all` includes them.
std::vector<Guess> guessRoles(std::span<const Outline> objects, const Surroundings& all);

} // namespace sandbox
