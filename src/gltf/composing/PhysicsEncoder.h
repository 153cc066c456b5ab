#pragma once

#include "gltf/composing/NewBuffer.h"
#include "scene/NodePhysics.h"

#include <map>

namespace sandbox::gltf {

/// Patches edited bodies and colliders into a document as KHR_physics_rigid_bodies. Equal shapes and materials
/// share an entry; the file's own entries are never changed, since other nodes may use them.
class PhysicsEncoder {
public:
    PhysicsEncoder(Json& document, Package& package) : m_document(document), m_package(package) {}

    /// Either state may be null. A mesh shape must be the node's own mesh, or a new one.
    void patch(int node, const NodePhysics* before, const NodePhysics* after);
    /// Gives new colliders the form that the opened file uses. Call once all children are written; it may add nodes.
    void finish(const Json& asOpened);

private:
    int share(const char* extension, const char* list, Json entry);
    int meshOfPiece(const Mesh& piece);
    Json geometry(const Shape& shape, int node);

    Json& m_document;
    Package& m_package;
    std::optional<NewBuffer> m_pieceBuffer;
    std::map<const Mesh*, int> m_pieceMeshes;
    std::map<std::string, int> m_shared;
};

} // namespace sandbox::gltf
