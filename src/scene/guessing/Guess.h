#pragma once

#include "scene/Scene.h"

// The guesses that make a scene usable with no set-up. docs/objects.md gives the rules in words.
namespace sandbox {

struct NodeGuess {
    NodeId node;
    Guess guess;
};

/// The rest of a scene, beside which a thing may be its floor.
struct Surroundings {
    Bounds bounds;
    int objectCount = 0;
};

/// For each present node of these subtrees, parents first. None of the tops may lie under another.
std::vector<NodeGuess> guessObjects(const Scene& scene, std::span<const NodeId> tops, const Surroundings& others = {});

/// For a scene that was just read: gives each node its guess, and the scene a ground if no object is a floor.
void guessWholeScene(Scene& scene);

/// The scene with a role set wherever opening it afresh would guess another, or other objects. For saving.
Scene withGuessesStored(const Scene& scene);

} // namespace sandbox
