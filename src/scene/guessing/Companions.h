#pragma once

#include "scene/Scene.h"

// Nodes that belong to another without lying under it. The editor holds them as its children, so that an object is
// always one subtree, and a save puts them back where the file has them.
namespace sandbox {

struct Companion {
    NodeId node;
    NodeId owner;
    bool isHelper = false; ///< A collision helper or a lower level of detail, which is not drawn.
    auto operator<=>(const Companion&) const = default; // NOLINT(modernize-use-nullptr): in the generated code
};

/// Siblings at one origin that are parts of one thing, as when a model is split by material. In ascending order.
std::vector<Companion> findSiblingParts(const Scene& scene);

/// The scene with `isHelper` set wherever reading it would say otherwise.
Scene withHelpersStored(const Scene& scene);

/// The edits that put the nodes under their owners, where they are in the world.
NodeEdits editsToGather(const Scene& scene, std::span<const Companion> companions);

/// For a scene that was just read: finds parts and helpers, puts them under their owners, and takes the helpers'
/// meshes away. Returns those that were given another parent.
std::vector<Companion> gatherCompanions(Scene& scene);

/// The scene with those of the `companions` that reading it would gather again back under their parents in `written`.
/// `opened` is `written` once they were gathered.
Scene withCompanionsReleased(const Scene& scene, std::span<const Companion> companions, const Scene& opened,
                             const Scene& written);

} // namespace sandbox
