#pragma once

#include "gltf/Asset.h"

namespace sandbox::gltf {

/// How far an added model's indices move in the document that takes it in. All zero for the opened file.
struct Offsets {
    int buffers = 0;
    int bufferViews = 0;
    int accessors = 0;
    int images = 0;
    int samplers = 0;
    int textures = 0;
    int materials = 0;
    int meshes = 0;
    int lights = 0;
    int shapes = 0;
    int physicsMaterials = 0;
    int collisionFilters = 0;
    int physicsJoints = 0;

    /// Moves the indices in one of the model's nodes, except those of nodes and skins.
    void shiftNode(Json& node) const;
};

/// Appends everything that the model's nodes can refer to. Nothing already in the document is renumbered.
Offsets appendResources(Json& document, Package& package, const Asset& model);

} // namespace sandbox::gltf
