#include "gltf/SceneFile.h"

#include "gltf/format/Extensions.h"
#include "scene/PlacedObjects.h"

namespace sandbox::gltf {
namespace {

bool haveSameContent(const Asset& first, const Asset& second)
{
    const Package& a = first.package;
    const Package& b = second.package;
    const bool areAsRead = a.json == a.jsonAsRead && b.json == b.jsonAsRead; // reading in other units changes that
    return a.textAsRead == b.textAsRead && (areAsRead || *a.json == *b.json) &&
           std::ranges::equal(a.buffers, b.buffers, {}, &Blob::bytes, &Blob::bytes) &&
           std::ranges::equal(a.images, b.images, {}, &Blob::bytes, &Blob::bytes);
}

} // namespace

int SceneFile::assetIndex(const SharedAsset& asset)
{
    const auto found = std::ranges::find_if(
        assets, [&](const SharedAsset& held) { return held == asset || haveSameContent(*held, *asset); });
    if (found != assets.end())
        return static_cast<int>(found - assets.begin());
    assets.push_back(asset);
    return static_cast<int>(assets.size()) - 1;
}

SceneFile::SceneFile(SharedAsset opened) : assets{std::move(opened)}, scene(assets.front()->scene) {}

NodeId SceneFile::appendModel(const SharedAsset& model)
{
    const int asset = assetIndex(model);
    const Scene& source = assets[asset]->scene;
    const NodeId first = scene.size();
    const PlacedObjects placed(source);
    NodeId top = noNode;
    const bool isGroup = source.roots.size() == 1 && source.state(source.roots.front()).settings.isGroup;
    if (isGroup || (source.roots.size() == 1 && placed.all() == source.roots)) {
        top = scene.appendCopies(source, source.roots, noNode).front();
    } else {
        top = scene.append({}, noNode);
        scene.appendCopies(source, source.roots, top);
    }
    NodeState& state = scene.nodes.edit(top).state;
    if (source.units != scene.units)
        state.local = Transform::fromMatrix(glm::inverse(scene.worldMatrix(noNode)) * source.worldMatrix(noNode) *
                                            state.local.matrix());
    if (state.name.empty())
        state.name = model->name.toStdString();
    if (model->source) {
        auto placedFrom = std::make_shared<ModelSource>(*model->source);
        placedFrom->authored = scene.worldMatrix(top);
        state.settings.source = std::move(placedFrom);
    }
    // The parts of one prop should move together; a room or a set with physics of its own stays as separate objects.
    const bool isOneProp = std::ranges::all_of(placed.all(), [&](ObjectId id) {
        return placed.object(id).role == Role::Prop && placed.object(id).roleIsGuessed;
    });
    if (placed.count() > 1 && isOneProp && !isGroup)
        state.settings.role = Role::Prop;
    for (NodeId id = first; id < scene.size(); ++id) {
        Node& node = scene.nodes.edit(id);
        node.origin.asset = asset;
        node.cameraFieldOfView.reset();
    }
    return top;
}

std::vector<NodeId> SceneFile::appendFrom(const SceneFile& source, std::span<const NodeId> tops)
{
    const NodeId first = scene.size();
    std::vector<NodeId> copies = scene.appendCopies(source.scene, tops, noNode);
    for (std::size_t i = 0; i < copies.size(); ++i)
        if (source.scene.parentOf(tops[i]) != noNode || source.scene.units != scene.units)
            scene.nodes.edit(copies[i]).state.local =
                Transform::fromMatrix(glm::inverse(scene.worldMatrix(noNode)) * source.scene.worldMatrix(tops[i]));
    std::map<int, int> ownIndex;
    for (NodeId id = first; id < scene.size(); ++id) {
        Node& node = scene.nodes.edit(id);
        if (!ownIndex.contains(node.origin.asset))
            ownIndex[node.origin.asset] = assetIndex(source.assets[node.origin.asset]);
        node.origin.asset = ownIndex[node.origin.asset];
        node.cameraFieldOfView.reset();
    }
    return copies;
}

bool losesPartsWhenAdded(const Asset& model)
{
    const Json& json = *model.package.json;
    return json.contains("animations") || !hasOnlyPortableExtensions(json);
}

} // namespace sandbox::gltf
