// Reads any bytes as a scene and, if they are one, edits it and writes its JSON. Only an Error may stop that.

#include "gltf/SceneFile.h"
#include "scene/Framing.h"

#include <QBuffer>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace sandbox;
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    QBuffer device(&bytes);
    device.open(QIODevice::ReadOnly);
    try {
        Task task;
        gltf::SceneFile file(gltf::readAsset(device, {}, gltf::Images::Skip, task));
        const PlacedObjects placed(file.scene);
        placed.pick(View{openingCamera(file.scene, placed, 1)}.rayThrough({640, 360}));
        file.appendModel(file.assets.front());
        if (!file.scene.nodes.empty()) {
            file.scene.nodes.edit(size % file.scene.nodes.size()).state.present = false;
            file.scene.nodes.edit(0).state.local.translation.x += 1;
            file.scene.nodes.edit(0).state.settings.frozen = true;
        }
        const gltf::Package package = gltf::compose(file).package;
        gltf::rewriteJson(package.textAsRead, *package.jsonAsRead, *package.json);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
