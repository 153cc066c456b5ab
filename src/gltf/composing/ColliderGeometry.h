#pragma once

#include "gltf/format/Json.h"

// The `geometry` of a collider or trigger names its triangles by `mesh`. Earlier drafts of KHR_physics_rigid_bodies
// named a `node`, whose descendants count too; current readers skip those, and Blender draws a node that only holds
// a collider's mesh.
namespace sandbox::gltf {

std::vector<Json*> geometriesNamingNodes(Json& node);
/// The mesh that gives the same triangles as naming this node would.
std::optional<int> soleMeshOf(const Json& node);
void nameMesh(Json& geometry, int mesh);

/// Whether the document has the earlier form, and only that. Its readers then know no other.
bool namesOnlyNodes(const Json& document);
/// Turns every `mesh` into the earlier form.
void nameNodesInstead(Json& document);

} // namespace sandbox::gltf
