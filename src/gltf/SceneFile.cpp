#include "gltf/SceneFile.h"

#include "gltf/Extensions.h"
#include "scene/Layout.h"

namespace sandbox::gltf {
namespace {

bool haveSameContent(const Package& a, const Package& b)
{
    return a.textAsRead == b.textAsRead && std::ranges::equal(a.buffers, b.buffers, {}, &Blob::bytes, &Blob::bytes) &&
           std::ranges::equal(a.images, b.images, {}, &Blob::bytes, &Blob::bytes);
}

} // namespace

int SceneFile::assetIndex(const SharedAsset& asset)
{
    const auto found = std::ranges::find_if(assets, [&](const SharedAsset& held) {
        return held == asset || haveSameContent(held->package, asset->package);
    });
    if (found != assets.end())
        return static_cast<int>(found - assets.begin());
    assets.push_back(asset);
    return static_cast<int>(assets.size()) - 1;
}

SceneFile::SceneFile(SharedAsset opened) : assets{std::move(opened)}
{
    const Scene& original = assets.front()->scene;
    scene.nodes.reserve(original.nodes.size() * 2); // or the first node added would move all the others
    scene = original;
}

NodeId SceneFile::appendModel(const SharedAsset& model)
{
    const int asset = assetIndex(model);
    const Scene& source = assets[asset]->scene;
    const std::size_t first = scene.nodes.size();
    const Layout layout = Layout::of(source);
    NodeId top = noNode;
    if (source.roots.size() == 1 && layout.objects.size() == 1 && layout.objects[0].node == source.roots[0]) {
        top = scene.appendCopies(source, source.roots, noNode).front();
    } else {
        top = scene.append({}, noNode);
        scene.appendCopies(source, source.roots, top);
    }
    NodeState& state = scene.nodes[top].state;
    if (state.name.empty())
        state.name = model->name.toStdString();
    // The parts of one prop should move together; a room or a set with physics of its own stays as separate objects.
    const bool isOneProp = std::ranges::all_of(
        layout.objects, [](const Object& object) { return object.role == Role::Prop && object.roleIsGuessed; });
    if (layout.objects.size() > 1 && isOneProp)
        state.settings.role = Role::Prop;
    for (Node& node : std::span(scene.nodes).subspan(first)) {
        node.origin.asset = asset;
        node.cameraFieldOfView.reset();
    }
    return top;
}

std::vector<NodeId> SceneFile::appendFrom(const SceneFile& source, std::span<const NodeId> tops)
{
    const std::size_t first = scene.nodes.size();
    std::vector<NodeId> copies = scene.appendCopies(source.scene, tops, noNode);
    for (std::size_t i = 0; i < copies.size(); ++i)
        if (source.scene.nodes[tops[i]].parent != noNode)
            scene.nodes[copies[i]].state.local = Transform::fromMatrix(source.scene.worldMatrix(tops[i]));
    std::map<int, int> ownIndex;
    for (Node& node : std::span(scene.nodes).subspan(first)) {
        if (!ownIndex.contains(node.origin.asset))
            ownIndex[node.origin.asset] = assetIndex(source.assets[node.origin.asset]);
        node.origin.asset = ownIndex[node.origin.asset];
        node.cameraFieldOfView.reset();
    }
    return copies;
}

std::vector<NodeId> SceneFile::appendInTurn(std::span<const PropSource> props, int count)
{
    std::vector<NodeId> copies;
    for (std::size_t i = 0; std::cmp_less(i, count); ++i) {
        const PropSource prop = i < props.size() ? props[i] : PropSource(copies[i % props.size()]);
        const NodeId* node = std::get_if<NodeId>(&prop);
        copies.push_back(node ? appendFrom(*this, std::span(node, 1)).front()
                              : appendModel(std::get<SharedAsset>(prop)));
    }
    scene.numberNames(copies);
    return copies;
}

bool losesPartsWhenAdded(const Asset& model)
{
    const Json& json = *model.package.json;
    return json.contains("animations") || !hasOnlyPortableExtensions(json);
}

} // namespace sandbox::gltf
