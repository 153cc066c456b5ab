#pragma once

#include "gltf/SceneFile.h"
#include "scene/guessing/Guess.h"

namespace sandbox {

/// The file with its edits, such that opening it gives the same objects in the same roles.
inline gltf::Composition composeWithGuesses(gltf::SceneFile file)
{
    // A newly sheared node is saved as two, whose shapes could be taken for something else.
    const Scene& opened = file.assets.front()->scene;
    for (NodeId id = 0; id < file.scene.size(); ++id) {
        const NodeState& state = file.scene.state(id);
        if (state.guess.kind == Guess::Kind::Object && !state.settings.role && !state.motion() &&
            state.local.hasShear() && (id >= opened.size() || !opened.state(id).local.hasShear()))
            file.scene.nodes.edit(id).state.settings.role = state.guess.role;
    }
    file.scene = withGuessesStored(file.scene);
    return gltf::compose(file);
}

} // namespace sandbox
