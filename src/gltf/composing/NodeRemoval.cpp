#include "gltf/composing/NodeRemoval.h"

#include "gltf/composing/ColliderGeometry.h"
#include "gltf/format/Extensions.h"

#include <numeric>

namespace sandbox::gltf {
namespace {

template <typename Predicate>
void eraseElements(Json& owner, const char* key, Predicate&& isUnwanted)
{
    if (Json* list = find(owner, {key}); list && list->is_array() && !list->empty()) {
        std::erase_if(list->get_ref<Json::array_t&>(), isUnwanted);
        eraseIfEmpty(owner, key);
    }
}

/// Removes the marked elements of a top-level list, and returns the new indices.
std::vector<int> compact(Json& document, const char* key, const std::vector<bool>& doomed)
{
    std::vector<int> newIndex;
    Json kept = Json::array();
    for (Json& entry : elements(document, {key}))
        newIndex.push_back(doomed[newIndex.size()] ? -1 : append(kept, std::move(entry)));
    if (!newIndex.empty()) {
        document[key] = std::move(kept);
        eraseIfEmpty(document, key);
    }
    return newIndex;
}

template <typename Visit>
void visitIndex(Json* index, Visit& visit)
{
    if (index && index->is_number())
        visit(*index);
}

template <typename Visit>
void visitSkinNodes(Json& skin, Visit&& visit)
{
    std::ranges::for_each(elements(skin, {"joints"}), std::ref(visit));
    visitIndex(find(skin, {"skeleton"}), visit);
}

template <typename Visit>
void visitNodeNodes(Json& node, Visit&& visit)
{
    std::ranges::for_each(elements(node, {"children"}), std::ref(visit));
    std::ranges::for_each(elements(node, {"extensions", ext::physics, "trigger", "nodes"}), std::ref(visit));
    visitIndex(find(node, {"extensions", ext::physics, "joint", "connectedNode"}), visit);
    for (Json* geometry : geometriesNamingNodes(node))
        visit((*geometry)["node"]);
}

/// A deleted node that stayed for a collider's sake would still be drawn by Blender.
void releaseGeometrySources(std::span<Json> nodes, std::size_t user, const std::vector<bool>& doomed)
{
    for (Json* geometry : geometriesNamingNodes(nodes[user])) {
        const int source = (*geometry)["node"].get<int>();
        const std::optional<int> mesh = soleMeshOf(nodes[source]);
        if (!doomed[source] || !mesh)
            continue;
        if (soleMeshOf(nodes[user]) == mesh)
            (*geometry)["node"] = user;
        else
            nameMesh(*geometry, *mesh);
    }
}

/// For nodes that must keep their places in the list. Some programs import every node, in a scene or not.
void emptyNodes(Json& document, const std::vector<bool>& doomed)
{
    const std::span<Json> nodes = elements(document, {"nodes"});
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!doomed[i])
            continue;
        for (const char* key : {"mesh", "skin", "weights", "camera"})
            nodes[i].erase(key);
        if (Json* extensions = find(nodes[i], {"extensions"}); extensions && extensions->is_object())
            for (const char* name : {ext::lights, ext::instancing, ext::physics})
                extensions->erase(name);
        eraseIfEmpty(nodes[i], "extensions");
    }
    // Without a mesh there are no weights to animate. A channel that names no node is ignored.
    for (Json& animation : elements(document, {"animations"})) {
        for (Json& channel : elements(animation, {"channels"})) {
            const Json* node = find(channel, {"target", "node"});
            const Json* path = find(channel, {"target", "path"});
            if (node && node->is_number() && doomed[node->get<int>()] && path && *path == "weights")
                channel["target"].erase("node");
        }
    }
}

/// Whatever another scene, a skin in use or a collider still needs is not deleted.
void spareWhatIsNeeded(Json& document, std::vector<bool>& doomed)
{
    std::vector<int> pending;
    for (int i = 0; i < std::ssize(doomed); ++i)
        if (!doomed[i])
            pending.push_back(i);
    const auto spare = [&](const Json& index) {
        if (doomed[index.get<int>()]) {
            doomed[index.get<int>()] = false;
            pending.push_back(index.get<int>());
        }
    };
    for (Json& scene : elements(document, {"scenes"}))
        std::ranges::for_each(elements(scene, {"nodes"}), spare);
    while (!pending.empty()) {
        Json& node = document["nodes"][pending.back()];
        pending.pop_back();
        visitNodeNodes(node, spare);
        if (const Json* skin = find(node, {"skin"}); skin && skin->is_number())
            visitSkinNodes(document["skins"][skin->get<int>()], spare);
    }
}

} // namespace

void removeJoint(Json& node)
{
    node["extensions"][ext::physics].erase("joint");
    eraseIfEmpty(node["extensions"], ext::physics);
    eraseIfEmpty(node, "extensions");
}

std::vector<int> removeNodes(Json& document, std::vector<bool> doomed)
{
    const auto isDoomed = [&](const Json* index) { return index && index->is_number() && doomed[index->get<int>()]; };
    const std::span<Json> nodes = elements(document, {"nodes"});
    doomed.resize(nodes.size());
    std::vector<int> newIndex(nodes.size());
    std::iota(newIndex.begin(), newIndex.end(), 0);
    if (std::ranges::count(doomed, true) == 0)
        return newIndex;

    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (doomed[i])
            continue;
        if (isDoomed(find(nodes[i], {"extensions", ext::physics, "joint", "connectedNode"})))
            removeJoint(nodes[i]);
        if (Json* trigger = find(nodes[i], {"extensions", ext::physics, "trigger"}))
            eraseElements(*trigger, "nodes", [&](const Json& index) { return isDoomed(&index); });
        releaseGeometrySources(nodes, i, doomed);
    }
    spareWhatIsNeeded(document, doomed);
    if (!knowsAllExtensions(document)) {
        emptyNodes(document, doomed);
        return newIndex;
    }

    for (Json& animation : elements(document, {"animations"}))
        eraseElements(animation, "channels", [&](const Json& channel) {
            return isDoomed(find(channel, {"target", "node"}));
        });
    eraseElements(document, "animations", [](const Json& animation) { return !animation.contains("channels"); });
    std::vector<bool> doomedSkins;
    for (Json& skin : elements(document, {"skins"})) {
        bool broken = false;
        visitSkinNodes(skin, [&](const Json& index) { broken = broken || isDoomed(&index); });
        doomedSkins.push_back(broken);
    }
    const std::vector<int> newSkinIndex = compact(document, "skins", doomedSkins);
    newIndex = compact(document, "nodes", doomed);

    const auto renumber = [&](Json& index) { index = newIndex[index.get<int>()]; };
    const auto renumberSkin = [&](Json& index) { index = newSkinIndex[index.get<int>()]; };
    for (Json& node : elements(document, {"nodes"})) {
        visitNodeNodes(node, renumber);
        visitIndex(find(node, {"skin"}), renumberSkin);
    }
    for (Json& scene : elements(document, {"scenes"}))
        std::ranges::for_each(elements(scene, {"nodes"}), renumber);
    for (Json& skin : elements(document, {"skins"}))
        visitSkinNodes(skin, renumber);
    for (Json& animation : elements(document, {"animations"}))
        for (Json& channel : elements(animation, {"channels"}))
            visitIndex(find(channel, {"target", "node"}), renumber);
    return newIndex;
}

} // namespace sandbox::gltf
