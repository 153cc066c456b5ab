#include "gltf/composing/ColliderGeometry.h"

#include "gltf/format/Extensions.h"

#include <map>

namespace sandbox::gltf {
namespace {

constexpr std::array geometryOwners{"collider", "trigger"};

bool hasIndex(const Json* object, const char* key)
{
    const Json* index = object ? find(*object, {key}) : nullptr;
    return index && index->is_number();
}

bool anyGeometryNames(const Json& document, const char* key)
{
    const Json* nodes = find(document, {"nodes"});
    return nodes && std::ranges::any_of(*nodes, [key](const Json& node) {
               return std::ranges::any_of(geometryOwners, [&](const char* owner) {
                   return hasIndex(find(node, {"extensions", ext::physics, owner, "geometry"}), key);
               });
           });
}

} // namespace

std::vector<Json*> geometriesNamingNodes(Json& node)
{
    std::vector<Json*> result;
    for (const char* owner : geometryOwners) {
        Json* geometry = find(node, {"extensions", ext::physics, owner, "geometry"});
        if (hasIndex(geometry, "node") && !hasIndex(geometry, "shape") && !hasIndex(geometry, "mesh"))
            result.push_back(geometry);
    }
    return result;
}

std::optional<int> soleMeshOf(const Json& node)
{
    const Json* children = find(node, {"children"});
    if (!hasIndex(&node, "mesh") || (children && !children->empty()) || node.contains("weights"))
        return std::nullopt;
    return node["mesh"].get<int>();
}

void nameMesh(Json& geometry, int mesh)
{
    geometry.erase("node");
    geometry["mesh"] = mesh;
}

bool namesOnlyNodes(const Json& document)
{
    return anyGeometryNames(document, "node") && !anyGeometryNames(document, "mesh");
}

void nameNodesInstead(Json& document)
{
    const std::span<Json> nodes = elements(document, {"nodes"});
    std::vector<int> heldMeshes;
    std::map<int, std::size_t> holderOf;
    const auto holderFor = [&](int mesh) {
        const auto [entry, isNew] = holderOf.try_emplace(mesh, nodes.size() + heldMeshes.size());
        if (isNew)
            heldMeshes.push_back(mesh);
        return entry->second;
    };
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const char* owner : geometryOwners) {
            Json* geometry = find(nodes[i], {"extensions", ext::physics, owner, "geometry"});
            if (!hasIndex(geometry, "mesh"))
                continue;
            const int mesh = (*geometry)["mesh"].get<int>();
            geometry->erase("mesh");
            (*geometry)["node"] = soleMeshOf(nodes[i]) == mesh ? i : holderFor(mesh);
        }
    }
    for (const int mesh : heldMeshes)
        append(document["nodes"], {{"mesh", mesh}});
}

} // namespace sandbox::gltf
