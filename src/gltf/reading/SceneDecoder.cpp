#include "gltf/reading/SceneDecoder.h"

#include "gltf/Limits.h"
#include "gltf/format/Extensions.h"
#include "gltf/format/NodeCodec.h"
#include "gltf/format/UnitsCodec.h"
#include "gltf/reading/PhysicsDecoder.h"

#include <glm/gtc/type_ptr.hpp>

namespace sandbox::gltf {
namespace {

using SharedMesh = std::shared_ptr<const Mesh>;

SharedMesh share(Geometry geometry)
{
    return geometry.indices.empty() ? nullptr : std::make_shared<const Mesh>(std::move(geometry));
}

bool isFullyTransparent(const Primitive& primitive)
{
    return primitive.material && primitive.material->alphaMode != AlphaMode::Opaque &&
           primitive.material->baseColour.a == 0 &&
           (primitive.material->alphaMode == AlphaMode::Blend || primitive.material->alphaCutoff > 0);
}

Light readLight(const Value& source)
{
    return {static_cast<Light::Type>(source["type"].choice({"directional", "point", "spot"}, 1)),
            source["color"].vec3(Vec3(1)),
            source["intensity"].nonNegative(1),
            source["range"].nonNegative(infinity),
            source["spot"]["innerConeAngle"].number(0),
            source["spot"]["outerConeAngle"].number(pi / 4)};
}

std::vector<double> readWeights(const Value& weights)
{
    std::vector<double> result(weights.size());
    if (weights)
        weights.readNumbers(result);
    return result;
}

class SceneDecoder {
public:
    SceneDecoder(Asset& asset, Images images, Task& task, Meshes meshes)
        : m_asset(asset), m_nodes(asset.scene.nodes), m_task(task), m_accessors(asset.package),
          m_root(m_accessors.root()), m_sources(m_root["nodes"]),
          m_materials(decodeMaterials(asset.package, m_accessors, images, asset.notices, task)),
          m_skipsMeshes(meshes == Meshes::Skip)
    {
    }

    void decode()
    {
        readHierarchy();
        readRoots();
        const std::size_t meshCount = m_root["meshes"].size();
        for (const Value& mesh : m_root["meshes"].items()) {
            m_task.report(0.7 + 0.25 * static_cast<double>(m_meshes.size()) / static_cast<double>(meshCount));
            m_meshes.push_back(share(readGeometry(mesh, {readWeights(mesh["weights"]), {}})));
        }
        for (NodeId id = 0; id < m_asset.scene.size(); ++id)
            readContent(m_sources.at(id), m_nodes.edit(id));
        PhysicsDecoder physics(m_root, [this](const Value& geometry) { return colliderMesh(geometry); });
        for (NodeId id = 0; id < m_asset.scene.size(); ++id)
            physics.decode(m_sources.at(id), m_nodes.edit(id));
        readSkins();
        dropUnseenMeshes();
        m_asset.scene.units = readUnits(m_root);
        for (const Value& animation : m_root["animations"].items())
            for (const Value& channel : animation["channels"].items())
                if (const Value target = channel["target"]["node"])
                    target.index(m_nodes.size());
    }

private:
    void readHierarchy()
    {
        if (std::cmp_greater(m_sources.size(), limits::nodes))
            m_sources.fail(File::tr("there are more than the limit of %1 nodes").arg(limits::nodes));
        m_nodes.growTo(m_sources.size());
        for (NodeId id = 0; id < m_asset.scene.size(); ++id) {
            m_task.checkCancelled();
            Node& node = m_nodes.edit(id);
            const NodeState read = readNodeState(m_sources.at(id));
            static_cast<Traits&>(node.state) = read;
            node.state.local = read.local;
            node.origin.node = id;
            for (const Value& entry : m_sources.at(id)["children"].items()) {
                const NodeId child = entry.index(m_nodes.size());
                if (m_nodes[child].state.parent != noNode)
                    entry.fail(File::tr("node %1 has two parents, or is part of a cycle").arg(child));
                m_nodes.edit(child).state.parent = id;
                m_nodes.edit(child).state.rank = static_cast<double>(node.children.size());
                node.children.push_back(child);
            }
        }
        for (NodeId id = 0; id < m_asset.scene.size(); ++id)
            if (m_nodes[id].state.parent == noNode)
                m_asset.scene.roots.push_back(id);

        m_depth.assign(m_nodes.size(), -1);
        m_world.resize(m_nodes.size());
        for (const NodeId id : m_asset.scene.subtrees(m_asset.scene.roots)) {
            const NodeId parent = m_nodes[id].state.parent;
            m_depth[id] = parent == noNode ? 0 : m_depth[parent] + 1;
            m_world[id] = (parent == noNode ? Mat4(1) : m_world[parent]) * m_nodes[id].state.local.matrix();
            for (int column = 0; column < 4; ++column)
                if (!(glm::length(m_world[id][column]) <= limits::coordinate))
                    m_sources.at(id).fail(File::tr("lies farther than 10^12 m from the origin"));
        }
        if (const auto lost = std::ranges::find(m_depth, -1); lost != m_depth.end())
            m_sources.at(lost - m_depth.begin()).fail(File::tr("is part of a cycle of children"));
    }

    /// A file with no scenes shows every node.
    void readRoots()
    {
        const Value scenes = m_root["scenes"];
        const std::size_t shown = m_root["scene"] ? m_root["scene"].index(scenes.size()) : 0;
        for (std::size_t i = 0; i < scenes.size(); ++i) {
            std::vector<NodeId> roots;
            std::vector<bool> listed(i == shown ? m_nodes.size() : 0);
            for (const Value& entry : scenes.at(i)["nodes"].items()) {
                NodeId id = entry.index(m_nodes.size());
                if (i != shown) {
                    m_nodes.edit(id).isRootElsewhere = true;
                    continue;
                }
                // Some exporters list children too, and some list a child in place of its parent.
                const NodeId named = id;
                while (m_nodes[id].state.parent != noNode)
                    id = m_nodes[id].state.parent;
                if (id == named && listed[id])
                    m_nodes.edit(id).isUnlisted = false;
                if (listed[id])
                    continue;
                m_nodes.edit(id).isUnlisted = id != named;
                listed[id] = true;
                m_nodes.edit(id).state.rank = static_cast<double>(roots.size());
                roots.push_back(id);
            }
            if (i == shown)
                m_asset.scene.roots = std::move(roots);
        }
    }

    Geometry readGeometry(const Value& mesh, const Deformation& deformation)
    {
        if (m_skipsMeshes)
            return {};
        try {
            return decodeGeometry(m_accessors, mesh, m_materials, deformation);
        } catch (const Undecodable& reason) {
            m_asset.notices << reason.message();
            return {};
        }
    }

    std::vector<double> morphWeights(const Value& node) const
    {
        return readWeights(node["weights"] ? node["weights"] : node["mesh"].lookUp(m_root["meshes"])["weights"]);
    }

    void readContent(const Value& source, Node& node)
    {
        if (const Value mesh = source["mesh"]) {
            node.mesh = m_meshes[mesh.index(m_meshes.size())];
            node.deformed = static_cast<bool>(source["weights"]);
            if (node.deformed)
                node.mesh = share(readGeometry(mesh.lookUp(m_root["meshes"]), {morphWeights(source), {}}));
        }
        if (source["camera"]) {
            const Value camera = source["camera"].lookUp(m_root["cameras"]);
            node.cameraFieldOfView = std::clamp(camera["perspective"]["yfov"].number(pi / 3), 0.02, 2.8);
            const double halfHeight = std::abs(camera["orthographic"]["ymag"].number(0));
            node.cameraOrthoHeight = static_cast<float>(2 * std::min(halfHeight, limits::coordinate));
        }
        if (const Value light = source.extension(ext::lights)["light"])
            node.state.light =
                std::make_shared<const Light>(readLight(light.lookUp(m_root.extension(ext::lights)["lights"])));
        if (const Value attributes = source.extension(ext::instancing)["attributes"])
            node.instances = readInstances(attributes);
        for (const Value& level : source.extension(ext::levelsOfDetail)["ids"].items())
            m_lowerDetails.push_back(level.index(m_nodes.size()));
        if (!source.extension(ext::visibility)["visible"].flag(true))
            m_invisible.push_back(node.origin.node);
    }

    /// After the colliders have taken what they need. The file keeps these meshes.
    void dropUnseenMeshes()
    {
        for (const NodeId id : m_lowerDetails)
            m_nodes.edit(id).isLowerDetail = true;
        std::vector<NodeId> unseen = m_asset.scene.subtrees(m_asset.scene.outermost(m_invisible));
        for (const NodeId id : unseen)
            m_nodes.edit(id).state.light = nullptr;
        for (NodeId id = 0; id < m_asset.scene.size(); ++id)
            if (m_nodes[id].mesh && std::ranges::all_of(m_nodes[id].mesh->geometry().primitives, isFullyTransparent))
                unseen.push_back(id);
        for (const NodeId id : unseen)
            if (Node& node = m_nodes.edit(id); std::exchange(node.mesh, nullptr))
                node.hasUnseenMesh = true;
    }

    std::shared_ptr<const std::vector<Mat4>> readInstances(const Value& attributes)
    {
        constexpr std::int64_t bytesPerInstance = 600; // with what its object keeps for it
        std::vector<Transform> transforms;
        const auto read = [&](const char* name, int width, auto assign) {
            if (!attributes[name])
                return;
            const Column column = m_accessors.floats(attributes[name], width);
            if (column.size() > transforms.size()) {
                m_accessors.spend(std::ssize(column) * bytesPerInstance, attributes[name]);
                transforms.resize(column.size());
            }
            for (std::size_t i = 0; i < column.size(); ++i)
                assign(transforms[i], glm::clamp(Vec4(column[i]), -limits::coordinate, limits::coordinate));
        };
        read("TRANSLATION", 3, [](Transform& to, const Vec4& v) { to.translation = v; });
        read("ROTATION", 4,
             [](Transform& to, const Vec4& v) { to.rotation = glm::normalize(Quat(v.w, v.x, v.y, v.z)); });
        read("SCALE", 3, [](Transform& to, const Vec4& v) { to.scale = v; });
        std::vector<Mat4> matrices(transforms.size());
        std::ranges::transform(transforms, matrices.begin(), &Transform::matrix);
        return matrices.empty() ? nullptr : std::make_shared<const std::vector<Mat4>>(std::move(matrices));
    }

    /// A named node gives its own and its descendants' meshes, in its own frame.
    SharedMesh colliderMesh(const Value& geometry)
    {
        if (geometry["mesh"])
            return m_meshes[geometry["mesh"].index(m_meshes.size())];
        const NodeId top = geometry["node"].index(m_nodes.size());
        if (m_nodes[top].children.empty())
            return m_nodes[top].mesh;
        const auto [entry, isNew] = m_colliderMeshes.try_emplace(top);
        if (!isNew)
            return entry->second;
        Geometry merged;
        std::map<NodeId, Mat4> toTop;
        for (const NodeId id : m_asset.scene.subtrees(std::span(&top, 1))) {
            const Node& node = m_nodes[id];
            toTop[id] = id == top ? Mat4(1) : toTop[node.state.parent] * node.state.local.matrix();
            const std::int64_t vertices = node.mesh ? std::ssize(node.mesh->geometry().vertices) : 0;
            m_accessors.spend((vertices + 4) * std::int64_t{sizeof(Vertex)}, geometry);
            if (node.mesh)
                appendGeometry(merged, node.mesh->geometry(), toTop[id]);
        }
        return entry->second = share(std::move(merged));
    }

    NodeId commonAncestor(NodeId a, NodeId b) const
    {
        while (a != b && a != noNode && b != noNode) {
            NodeId& deeper = m_depth[a] > m_depth[b] ? a : b;
            deeper = m_nodes[deeper].state.parent;
        }
        return a == b ? a : noNode;
    }

    /// Such as Write Physics puts beside a skeleton.
    bool isBareCollider(NodeId id) const
    {
        const Node& node = m_nodes[id];
        return node.state.physics && !node.state.physics->motion && !node.mesh && node.children.empty();
    }

    /// The node to move in order to move a skinned mesh: above its joints, and above the mesh too where it can be.
    NodeId skeletonTop(const std::vector<NodeId>& joints, NodeId skinned) const
    {
        NodeId top = joints.front();
        for (const NodeId joint : joints)
            top = commonAncestor(top, joint);
        while (top != noNode && m_nodes[top].state.parent != noNode &&
               (m_nodes[top].isBone || commonAncestor(top, skinned) != top)) {
            const NodeId parent = m_nodes[top].state.parent;
            if (!std::ranges::all_of(m_nodes[parent].children,
                                     [&](NodeId id) { return id == top || m_nodes[id].isBone || isBareCollider(id); }))
                break;
            top = parent;
        }
        return top == noNode ? skinned : top;
    }

    void readSkins()
    {
        std::vector<std::vector<NodeId>> jointsOfSkin;
        for (const Value& skin : m_root["skins"].items()) {
            std::vector<NodeId>& joints = jointsOfSkin.emplace_back();
            for (const Value& joint : skin["joints"].items()) {
                joints.push_back(joint.index(m_nodes.size()));
                m_nodes.edit(joints.back()).isBone = true;
            }
            if (joints.empty())
                skin["joints"].fail(File::tr("has too few elements"));
            if (skin["skeleton"])
                skin["skeleton"].index(m_nodes.size());
        }
        std::vector<NodeId> skinned;
        for (NodeId id = 0; id < m_asset.scene.size(); ++id) {
            if (const Value skin = m_sources.at(id)["skin"];
                skin && skin.index(jointsOfSkin.size()) >= 0 && m_nodes[id].mesh) {
                skinned.push_back(id);
                m_nodes.edit(id).isBone = true;
                m_nodes.edit(id).mesh = nullptr;
            }
        }
        std::map<NodeId, Geometry> posed;
        for (const NodeId id : skinned) {
            const Value source = m_sources.at(id);
            const std::vector<NodeId>& joints = jointsOfSkin[source["skin"].index(jointsOfSkin.size())];
            const NodeId top = skeletonTop(joints, id);
            const Deformation pose{morphWeights(source),
                                   jointMatrices(source["skin"].lookUp(m_root["skins"]), joints, top)};
            appendGeometry(posed[top], readGeometry(source["mesh"].lookUp(m_root["meshes"]), pose), Mat4(1));
            m_asset.skinnedUnder.emplace(top, id);
            for (const NodeId joint :
                 top == id ? std::vector<NodeId>() : joints) // what links its joints is part of it too
                for (NodeId link = joint; link != top; link = m_nodes[link].state.parent)
                    m_nodes.edit(link).isBone = true;
        }
        for (auto& [top, geometry] : posed) {
            Node& node = m_nodes.edit(top);
            if (node.mesh)
                appendGeometry(geometry, node.mesh->geometry(), Mat4(1));
            node.mesh = share(std::move(geometry));
            node.deformed = true;
            node.isBone = false;
        }
    }

    std::vector<Mat4> jointMatrices(const Value& skin, const std::vector<NodeId>& joints, NodeId top)
    {
        const Value binds = skin["inverseBindMatrices"];
        const Column inverseBinds = binds ? m_accessors.floats(binds, 16) : Column{};
        if (binds && inverseBinds.size() < joints.size())
            binds.fail(File::tr("has too few elements"));
        const Mat4 toTop = glm::determinant(m_world[top]) != 0 ? glm::inverse(m_world[top]) : Mat4(1);
        std::vector<Mat4> matrices;
        for (std::size_t i = 0; i < joints.size(); ++i)
            matrices.push_back(toTop * m_world[joints[i]] *
                               (binds ? Mat4(glm::make_mat4(&inverseBinds.values[i * 16])) : Mat4(1)));
        return matrices;
    }

    Asset& m_asset;
    SharedVector<Node>& m_nodes;
    Task& m_task;
    Accessors m_accessors;
    Value m_root;
    Value m_sources;
    Materials m_materials;
    bool m_skipsMeshes;
    std::vector<SharedMesh> m_meshes;
    std::map<NodeId, SharedMesh> m_colliderMeshes;
    std::vector<NodeId> m_lowerDetails;
    std::vector<NodeId> m_invisible;
    std::vector<int> m_depth;
    std::vector<Mat4> m_world;
};

} // namespace

void decodeScene(Asset& asset, Images images, Task& task, Meshes meshes)
{
    SceneDecoder(asset, images, task, meshes).decode();
}

} // namespace sandbox::gltf
