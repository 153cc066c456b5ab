#include "gltf/Asset.h"

#include "gltf/format/Extensions.h"
#include "gltf/reading/SceneDecoder.h"
#include "scene/Guess.h"

#include <QFileInfo>

namespace sandbox::gltf {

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
    guessWholeScene(asset->scene);
    const Scene& scene = asset->scene;
    if (root["scenes"].size() > 1 &&
        std::ranges::none_of(scene.subtrees(scene.roots), [&](NodeId id) { return scene.nodes[id].mesh != nullptr; }))
        asset->notices << File::tr("The file's default scene has no meshes. Its other scenes are kept, but not shown.");
    asset->notices.removeDuplicates();
    return asset;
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
