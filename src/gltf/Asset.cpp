#include "gltf/Asset.h"

#include "gltf/format/Extensions.h"
#include "gltf/format/UnitsCodec.h"
#include "gltf/reading/SceneDecoder.h"
#include "scene/guessing/Guess.h"
#include "scene/guessing/LikelyUnits.h"

#include <QFileInfo>

namespace sandbox::gltf {
namespace {

void understand(Asset& asset)
{
    Scene& scene = asset.scene;
    NodeEdits asWritten;
    {
        const Scene before = scene;
        asset.companions = gatherCompanions(scene);
        for (const Companion& companion : asset.companions)
            asWritten.push_back({companion.node, before.state(companion.node)});
    }
    guessWholeScene(scene);
    asset.written = scene;
    asset.written.swapStates(asWritten);
    asset.likelyUnits = likelyUnits(scene, false);
}

} // namespace

SharedAsset emptyAsset()
{
    auto asset = std::make_shared<Asset>();
    asset->package.setText(R"({"asset": {"version": "2.0"}})");
    asset->scene.ground = 0;
    return asset;
}

SharedAsset decodeAsset(Package package, const QString& name, QStringList notices, Images images, Task& task)
{
    auto asset = std::make_shared<Asset>();
    asset->package = std::move(package);
    asset->name = name;
    asset->notices = std::move(notices);
    const Value root(*asset->package.json);
    if (root["buffers"].size() != asset->package.buffers.size() ||
        root["images"].size() != asset->package.images.size())
        throw FileError({}, File::tr("its data is damaged"));
    for (const Value& used : root["extensionsUsed"].items())
        used.text();
    for (const Value& required : root["extensionsRequired"].items())
        if (!isSupportedExtension(required.text()))
            asset->notices << File::tr("The file requires the unknown extension %1, so it may look wrong.")
                                  .arg(QString::fromStdString(required.text()));
    decodeScene(*asset, images, task);
    understand(*asset);
    const Scene& scene = asset->scene;
    const auto isDrawn = [&](NodeId id) { return scene.nodes[id].mesh != nullptr; };
    if (root["meshes"].size() > 0 && std::ranges::none_of(scene.subtrees(scene.roots), isDrawn))
        asset->notices
            << (root["scenes"].size() > 1
                    ? File::tr("The file's default scene has no meshes. Its other scenes are kept, but not shown.")
                    : File::tr("The file has meshes, but none is in its scene and visible."));
    asset->notices.removeDuplicates();
    return asset;
}

SharedAsset inUnits(const SharedAsset& asset, const Units& units, bool isImport, Images images, Task& task)
{
    if (!units.isSet() && !isImport)
        return asset;
    SharedAsset result = asset;
    if (units.isSet()) {
        Package package = asset->package;
        Json document = *package.json;
        isImport ? applyUnits(document, units) : writeUnits(document, units);
        package.json = std::make_shared<const Json>(std::move(document));
        result = decodeAsset(std::move(package), asset->name, asset->notices, images, task);
    }
    if (!isImport)
        return result;
    auto imported = std::make_shared<Asset>(*result);
    Scene judged = imported->scene; // with what was chosen taken as settled
    judged.units = {units.length ? std::optional(Units::Length::Metre) : std::nullopt,
                    units.up ? std::optional(Units::Axis::Y) : std::nullopt};
    imported->likelyUnits = likelyUnits(judged, true);
    return imported;
}

SharedAsset readAsset(QIODevice& device, const QString& path, Images images, Task& task)
{
    try {
        const QFileInfo info(path);
        QStringList notices;
        Package package = readPackage(device, path, notices, task);
        task.report(0.2);
        return decodeAsset(std::move(package), info.completeBaseName(), notices, images, task);
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    } catch (const std::bad_alloc&) {
        throw FileError(path, File::tr("there is not enough memory to read it"));
    }
}

SharedAsset readAsset(const QString& path, Images images, Task& task)
{
    const QFileInfo info(path);
    if (!info.isFile())
        throw FileError(path, info.exists() ? File::tr("this is not a file") : File::tr("no such file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, file.errorString());
    return readAsset(file, path, images, task);
}

} // namespace sandbox::gltf
