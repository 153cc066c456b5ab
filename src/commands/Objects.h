#pragma once

#include "document/Transaction.h"

// Adding, copying and removing objects. Like all commands, these work on a transaction, for the window and the
// subcommands alike, and throw Error. They pass over nodes that are no longer present.
namespace sandbox::commands {

/// The translation context of this folder's messages.
struct Command {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

/// The outermost present ones. Throws if one is part of a skeleton, which only goes as a whole.
std::vector<NodeId> separable(const Scene& scene, std::span<const NodeId> nodes);

/// Sets the copies beside the originals along a unit vector, and selects them.
void duplicate(Transaction& edit, std::span<const NodeId> nodes, const Vec3& side);
void remove(Transaction& edit, std::span<const NodeId> nodes);
void setHidden(Transaction& edit, std::span<const NodeId> nodes, bool hidden);
void showAll(Transaction& edit);

/// Sets the model on the first surface along the ray, or in the air on it, and selects it.
void addModel(Transaction& edit, const gltf::SharedAsset& model, const Ray& ray);
/// The same for copies of another file's nodes, or of an earlier state's.
void paste(Transaction& edit, const gltf::SceneFile& source, std::span<const NodeId> tops, const Ray& ray);

} // namespace sandbox::commands
