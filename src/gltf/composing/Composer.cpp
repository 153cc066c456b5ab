#include "gltf/SceneFile.h"
#include "gltf/composing/AssetTrimming.h"
#include "gltf/composing/ColliderGeometry.h"
#include "gltf/composing/LookEncoder.h"
#include "gltf/composing/NodeRemoval.h"
#include "gltf/composing/PhysicsEncoder.h"
#include "gltf/composing/ResourceMerger.h"
#include "gltf/composing/TransformEncoder.h"
#include "gltf/format/Extensions.h"
#include "gltf/format/NodeCodec.h"
#include "gltf/format/UnitsCodec.h"

namespace sandbox::gltf {
namespace {

class Composer {
public:
    explicit Composer(const SceneFile& file)
        : m_file(file), m_nodes(file.scene.nodes), m_opened(*file.assets.front()), m_package(m_opened.package),
          m_document(*m_package.json), m_ownCount(static_cast<NodeId>(m_opened.written.nodes.size())),
          m_index(m_nodes.size(), -1), m_doomed(m_ownCount, true), m_physics(m_document, m_package),
          m_transforms(m_document), m_looks(m_document), m_merger(m_document, m_package)
    {
    }

    Composition compose()
    {
        const std::vector<NodeId> added = numberNodes();
        for (const NodeId id : added)
            copyNode(id);
        for (const NodeId id : added)
            linkNode(id);
        for (NodeId id = 0; id < m_ownCount; ++id)
            if (m_doomed[id])
                releaseChildren(id);
            else
                patchNode(id);
        for (const NodeId id : added)
            patchNode(id);
        for (const NodeId id : added)
            adoptSkinnedMeshes(id);
        m_physics.finish(*m_opened.package.json);
        patchRoots();
        if (m_file.scene.units != m_opened.written.units)
            writeUnits(m_document, m_file.scene.units);
        m_transforms.finish(m_package);
        const std::vector<int> renumbered = removeNodes(m_document, m_doomed);
        for (int& index : m_index)
            index = index < 0 ? -1 : renumbered[index];
        m_package.json = std::make_shared<const Json>(std::move(m_document));
        return {std::move(m_package), std::move(m_index)};
    }

private:
    /// A node of an asset, within one copy of it.
    using Key = std::tuple<int, int, int>;
    static Key keyOf(const NodeOrigin& origin, int node) { return {origin.asset, origin.copy, node}; }

    Json& nodeJson(int index) { return m_document["nodes"][index]; }
    const Json& sourceJson(int asset, const char* list, int index) const
    {
        return (*m_file.assets[asset]->package.json)[list][index];
    }

    /// Returns the added nodes that are still there.
    std::vector<NodeId> numberNodes()
    {
        std::vector<NodeId> tops;
        for (NodeId id = 0; id < m_file.scene.size(); ++id)
            if (m_nodes[id].state.parent == noNode)
                tops.push_back(id);
        std::vector<NodeId> added;
        for (const NodeId id : m_file.scene.subtrees(tops)) {
            if (id >= m_ownCount) {
                added.push_back(id);
                continue;
            }
            m_doomed[id] = false;
            m_index[id] = id;
        }
        for (const auto& [top, skinned] : m_opened.skinnedUnder) {
            if (m_doomed[top]) {
                m_doomed[skinned] = true;
                m_index[skinned] = -1;
            }
        }
        std::ranges::sort(added);
        return added;
    }

    const Offsets& offsetsOf(int asset)
    {
        const auto [entry, isNew] = m_offsets.try_emplace(asset);
        if (isNew && asset != 0)
            entry->second = m_merger.add(*m_file.assets[asset]);
        return entry->second;
    }

    int appendCopyOf(int asset, int node)
    {
        Json json = node < 0 ? Json::object() : sourceJson(asset, "nodes", node);
        json.erase("children");
        if (asset != 0 && node >= 0) {
            removeUnportableExtensions(json);
            json.erase("camera");
            offsetsOf(asset).shiftNode(json);
        }
        return append(m_document["nodes"], std::move(json));
    }

    void copyNode(NodeId id)
    {
        const NodeOrigin& origin = m_nodes[id].origin;
        m_index[id] = appendCopyOf(origin.asset, origin.node);
        m_copies[keyOf(origin, origin.node)] = m_index[id];
        if (!m_nodes[id].cameraFieldOfView)
            nodeJson(m_index[id]).erase("camera");
    }

    /// A node that only supplies triangles. One from an added model is brought along, outside the scene.
    int geometryNode(int asset, int node)
    {
        if (asset == 0)
            return node;
        const auto [entry, isNew] = m_copies.try_emplace({asset, -1, node});
        if (!isNew)
            return entry->second;
        const Scene& scene = m_file.assets[asset]->written;
        std::map<NodeId, int> copies;
        for (const NodeId id : scene.subtrees(std::span(&node, 1))) {
            copies[id] = appendCopyOf(asset, id);
            nodeJson(copies[id]).erase("extensions");
            nodeJson(copies[id]).erase("skin");
            if (id != node)
                nodeJson(copies[scene.parentOf(id)])["children"].push_back(copies[id]);
        }
        return entry->second = copies[node];
    }

    void linkGeometry(Json& geometry, int asset)
    {
        const int source = geometry["node"].get<int>();
        const std::optional<int> mesh = soleMeshOf(sourceJson(asset, "nodes", source));
        if (asset != 0 && mesh)
            nameMesh(geometry, *mesh + offsetsOf(asset).meshes);
        else
            geometry["node"] = geometryNode(asset, source);
    }

    /// Points a copy's references at the nodes that were copied with it.
    void linkNode(NodeId id)
    {
        const Node& node = m_nodes[id];
        Json json = std::move(nodeJson(m_index[id])); // the list may grow meanwhile
        if (Json* partner = find(json, {"extensions", ext::physics, "joint", "connectedNode"})) {
            if (node.jointPartner != noNode && m_index[node.jointPartner] >= 0)
                *partner = m_index[node.jointPartner];
            else
                removeJoint(json);
        }
        for (Json* geometry : geometriesNamingNodes(json))
            linkGeometry(*geometry, node.origin.asset);
        if (Json* parts = find(json, {"extensions", ext::physics, "trigger", "nodes"}))
            *parts = copiesOf(*parts, node.origin);
        linkSkin(json, node.origin);
        nodeJson(m_index[id]) = std::move(json);
    }

    Json copiesOf(const Json& indices, const NodeOrigin& origin) const
    {
        Json result = Json::array();
        for (const Json& index : indices)
            if (const auto found = m_copies.find(keyOf(origin, index.get<int>())); found != m_copies.end())
                result.push_back(found->second);
        return result;
    }

    void linkSkin(Json& node, const NodeOrigin& origin)
    {
        const Json* index = find(node, {"skin"});
        if (!index || !index->is_number())
            return;
        Json skin = sourceJson(origin.asset, "skins", index->get<int>());
        Json joints = copiesOf(skin["joints"], origin);
        if (joints.size() != skin["joints"].size()) { // its skeleton was not copied, and so it is not shown
            for (const char* key : {"skin", "mesh", "weights"})
                node.erase(key);
            return;
        }
        skin["joints"] = std::move(joints);
        skin.erase("skeleton");
        if (Json* binds = find(skin, {"inverseBindMatrices"}); binds && binds->is_number())
            *binds = binds->get<int>() + offsetsOf(origin.asset).accessors;
        node["skin"] = append(m_document["skins"], std::move(skin));
    }

    /// A copied skeleton needs copies of the skinned meshes that lie outside its subtree.
    void adoptSkinnedMeshes(NodeId id)
    {
        const NodeOrigin& origin = m_nodes[id].origin;
        const auto [first, last] = m_file.assets[origin.asset]->skinnedUnder.equal_range(origin.node);
        for (auto entry = first; entry != last; ++entry) {
            if (m_copies.contains(keyOf(origin, entry->second)))
                continue;
            const int index = appendCopyOf(origin.asset, entry->second);
            Json json = nodeJson(index);
            json.erase("extensions");
            linkSkin(json, origin);
            nodeJson(index) = std::move(json);
            nodeJson(m_index[id])["children"].push_back(index);
        }
    }

    Json indicesOf(const std::vector<NodeId>& ids) const
    {
        Json result = Json::array();
        for (const NodeId id : ids)
            if (m_index[id] >= 0)
                result.push_back(m_index[id]);
        return result;
    }

    void patchNode(NodeId id)
    {
        static const Node blank;
        const Node& node = m_nodes[id];
        const Node& before =
            node.origin.node < 0 ? blank : m_file.assets[node.origin.asset]->written.nodes[node.origin.node];
        if (node.state != before.state) {
            if (const char* extension = patchNodeState(nodeJson(m_index[id]), before.state, node.state))
                declareExtension(m_document, extension);
            m_transforms.patch(m_index[id], before.state.local, node.state.local);
            m_looks.patch(m_index[id], before.state, node.state);
            m_physics.patch(m_index[id], before.state.physics.get(), node.state.physics.get());
            if (id < m_ownCount && node.state.local != before.state.local)
                moveLowerDetails(id);
        }
        if (node.children.empty() && before.children.empty())
            return;
        if (Json children = indicesOf(node.children); id >= m_ownCount || children != Json(before.children)) {
            nodeJson(m_index[id])["children"] = std::move(children);
            eraseIfEmpty(nodeJson(m_index[id]), "children");
        }
    }

    /// Those outside the scene take the node's place in a viewer, each with a transform of its own.
    void moveLowerDetails(NodeId id)
    {
        const Scene& written = m_opened.written;
        for (const Json& level : elements(nodeJson(id), {"extensions", ext::levelsOfDetail, "ids"})) {
            const NodeState& state = written.state(level.get<int>());
            if (state.local == written.state(id).local && m_nodes[level.get<int>()].state.local == state.local &&
                !written.nodes[level.get<int>()].hasUnseenMesh)
                m_transforms.patch(level.get<int>(), state.local, m_nodes[id].state.local);
        }
    }

    /// A deleted node may have to stay in the file, and must not claim children that went to another parent.
    void releaseChildren(NodeId id)
    {
        std::vector<NodeId> children = m_opened.written.nodes[id].children;
        if (std::erase_if(children, [&](NodeId child) { return m_file.scene.parentOf(child) != id; }) == 0)
            return;
        nodeJson(id)["children"] = children;
        eraseIfEmpty(nodeJson(id), "children");
    }

    void patchRoots()
    {
        Json roots = indicesOf(m_file.scene.roots);
        const bool hasScenes = !elements(m_document, {"scenes"}).empty();
        const bool grew = elements(m_document, {"nodes"}).size() != m_doomed.size();
        if (roots == Json(m_opened.written.roots) && (hasScenes || (!grew && std::ranges::count(m_doomed, true) == 0)))
            return;
        if (!hasScenes) { // without one, detached nodes would show again
            m_document["scenes"] = Json::array({Json::object()});
            m_document["scene"] = 0;
        }
        const Json* shown = find(m_document, {"scene"});
        Json& scene = m_document["scenes"][shown && shown->is_number() ? shown->get<int>() : 0];
        scene["nodes"] = std::move(roots);
        eraseIfEmpty(scene, "nodes");
    }

    const SceneFile& m_file;
    const SharedVector<Node>& m_nodes;
    const Asset& m_opened;
    Package m_package;
    Json m_document;
    NodeId m_ownCount;
    std::vector<int> m_index;
    std::vector<bool> m_doomed;
    std::map<int, Offsets> m_offsets;
    std::map<Key, int> m_copies;
    PhysicsEncoder m_physics;
    TransformEncoder m_transforms;
    LookEncoder m_looks;
    ResourceMerger m_merger;
};

void trimAddedAssets(SceneFile& file)
{
    std::vector<std::set<int>> used(file.assets.size());
    for (NodeId id = file.assets.front()->written.size(); id < file.scene.size(); ++id)
        if (const NodeOrigin& origin = file.scene.nodes[id].origin;
            origin.asset != 0 && origin.node >= 0 && file.scene.isPresent(id))
            used[origin.asset].insert(origin.node);
    for (std::size_t asset = 1; asset < used.size(); ++asset)
        if (!used[asset].empty())
            file.assets[asset] = trimmedTo(file.assets[asset], std::move(used[asset]));
}

} // namespace

Composition compose(const SceneFile& file)
{
    try {
        const Asset& opened = *file.assets.front();
        SceneFile released = file;
        released.scene = withCompanionsReleased(file.scene, opened.companions, opened.scene, opened.written);
        trimAddedAssets(released);
        return Composer(released).compose();
    } catch (const Json::exception& error) { // a part that reading never looked at has the wrong type
        throw Error(File::tr("The edits cannot be written into this file's JSON (%1).").arg(error.what()));
    }
}

} // namespace sandbox::gltf
