#pragma once

#include "gltf/SceneFile.h"
#include "scene/Guess.h"

namespace sandbox {

/// The file with its edits, such that opening it gives the same objects in the same roles.
inline gltf::Composition composeWithGuesses(gltf::SceneFile file)
{
    file.scene = withGuessesStored(file.scene);
    return gltf::compose(file);
}

} // namespace sandbox
