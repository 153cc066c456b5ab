#include "gltf/composing/AssetTrimming.h"

#include "gltf/composing/BufferTrimming.h"
#include "gltf/composing/ColliderGeometry.h"
#include "gltf/format/Extensions.h"

namespace sandbox::gltf {
namespace {

/// The places in a document that hold indices into one of its lists.
class References {
public:
    void add(Json& from, std::initializer_list<const char*> keys)
    {
        if (Json* index = find(from, keys); index && index->is_number())
            m_indices.push_back(index);
    }

    void addMembers(Json* object)
    {
        if (object && object->is_object())
            for (Json& index : *object)
                add(index, {});
    }

    /// Every material extension names its maps "…Texture".
    void addMaps(Json& value)
    {
        for (auto member = value.begin(); value.is_object() && member != value.end(); ++member) {
            if (member.key().ends_with("Texture"))
                add(*member, {"index"});
            else if (member.key() != "extras")
                addMaps(*member);
        }
    }

    /// Removes the other entries of the list, and with them their `blobs`.
    void compact(Json* list, std::vector<Blob>* blobs = nullptr) const
    {
        if (!list || !list->is_array())
            return;
        std::map<std::size_t, int> places;
        for (const Json* index : m_indices)
            if (index->get<std::size_t>() < list->size())
                places.emplace(index->get<std::size_t>(), 0);
        Json kept = Json::array();
        std::vector<Blob> keptBlobs;
        for (auto& [old, place] : places) {
            place = append(kept, std::move((*list)[old]));
            if (blobs)
                keptBlobs.push_back(blobs->at(old));
        }
        for (Json* index : m_indices)
            if (const auto place = places.find(index->get<std::size_t>()); place != places.end())
                *index = place->second;
        *list = std::move(kept);
        if (blobs)
            *blobs = std::move(keptBlobs);
    }

private:
    std::vector<Json*> m_indices;
};

/// Skinned meshes and the geometry of colliders may lie in other nodes.
void addSuppliers(const Asset& asset, std::set<int>& nodes)
{
    for (const int node : std::set(nodes)) {
        const auto [first, last] = asset.skinnedUnder.equal_range(node);
        std::for_each(first, last, [&](const auto& entry) { nodes.insert(entry.second); });
        Json json = (*asset.package.json)["nodes"][node];
        for (const Json* geometry : geometriesNamingNodes(json))
            for (const NodeId part : asset.written.subtrees(std::array{(*geometry)["node"].get<NodeId>()}))
                nodes.insert(part);
    }
}

void trimMeshes(Json& document)
{
    References meshes;
    References skins;
    References lights;
    References accessors;
    for (Json& node : elements(document, {"nodes"})) {
        meshes.add(node, {"mesh"});
        for (const char* kind : {"collider", "trigger"})
            meshes.add(node, {"extensions", ext::physics, kind, "geometry", "mesh"});
        skins.add(node, {"skin"});
        lights.add(node, {"extensions", ext::lights, "light"});
        accessors.addMembers(find(node, {"extensions", ext::instancing, "attributes"}));
    }
    meshes.compact(find(document, {"meshes"}));
    skins.compact(find(document, {"skins"}));
    lights.compact(find(document, {"extensions", ext::lights, "lights"}));

    References materials;
    for (Json& skin : elements(document, {"skins"}))
        accessors.add(skin, {"inverseBindMatrices"});
    for (Json& mesh : elements(document, {"meshes"})) {
        for (Json& primitive : elements(mesh, {"primitives"})) {
            materials.add(primitive, {"material"});
            accessors.add(primitive, {"indices"});
            accessors.addMembers(find(primitive, {"attributes"}));
            for (Json& target : elements(primitive, {"targets"}))
                accessors.addMembers(&target);
        }
    }
    materials.compact(find(document, {"materials"}));
    accessors.compact(find(document, {"accessors"}));
}

void trimImages(Json& document, std::vector<Blob>& blobs)
{
    References textures;
    for (Json& material : elements(document, {"materials"}))
        textures.addMaps(material);
    textures.compact(find(document, {"textures"}));
    References images;
    References samplers;
    for (Json& texture : elements(document, {"textures"})) {
        samplers.add(texture, {"sampler"});
        images.add(texture, {"source"});
        for (const char* format : ext::imageFormats)
            images.add(texture, {"extensions", format, "source"});
    }
    samplers.compact(find(document, {"samplers"}));
    images.compact(find(document, {"images"}), &blobs);
}

void trimBuffers(Json& document, std::vector<Blob>& blobs)
{
    std::set<int> views;
    while (views.size() < elements(document, {"bufferViews"}).size())
        views.insert(static_cast<int>(views.size()));
    removeUnusedViews(document, blobs, std::move(views));
    References buffers;
    for (Json& view : elements(document, {"bufferViews"}))
        for (Json* range : bufferRangesOf(view))
            buffers.add(*range, {"buffer"});
    buffers.compact(find(document, {"buffers"}), &blobs);
}

} // namespace

SharedAsset trimmedTo(const SharedAsset& asset, std::set<int> nodes)
{
    if (nodes.size() == asset->written.nodes.size())
        return asset;
    addSuppliers(*asset, nodes);
    Json document = *asset->package.json;
    document.erase("animations");
    removeUnportableExtensions(document);
    for (int index = 0; Json & node : elements(document, {"nodes"}))
        if (!nodes.contains(index++))
            node = Json::object();
    auto trimmed = std::make_shared<Asset>(*asset);
    trimMeshes(document);
    trimImages(document, trimmed->package.images);
    trimBuffers(document, trimmed->package.buffers);
    trimmed->package.json = std::make_shared<const Json>(std::move(document));
    return trimmed;
}

} // namespace sandbox::gltf
