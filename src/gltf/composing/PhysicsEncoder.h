#pragma once

#include "gltf/format/Json.h"
#include "scene/NodePhysics.h"

#include <map>

namespace sandbox::gltf {

/// Patches edited bodies and colliders into a document as KHR_physics_rigid_bodies. Equal shapes and materials
/// share an entry; the file's own entries are never changed, since other nodes may use them.
class PhysicsEncoder {
public:
    explicit PhysicsEncoder(Json& document) : m_document(document) {}

    /// Either state may be null. A mesh shape must be the node's own mesh.
    void patch(int node, const NodePhysics* before, const NodePhysics* after);
    /// Gives new colliders the form that the opened file uses. Call once all children are written; it may add nodes.
    void finish(const Json& asOpened);

private:
    int share(const char* extension, const char* list, Json entry);
    Json geometry(const Shape& shape, int node);

    Json& m_document;
    std::map<std::string, int> m_shared;
};

} // namespace sandbox::gltf
