#pragma once

#include "gltf/format/Accessors.h"
#include "scene/PlacedObjects.h"
#include "support/Scenes.h"

#include <QColor>
#include <QTemporaryDir>
#include <QUrl>

// What the tests of saving share.
namespace sandbox::test {

/// A folder for one test.
class Scratch {
public:
    /// A path within it, whose own folder exists.
    QString operator()(const QString& name) const
    {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        return m_folder.filePath(name);
    }

private:
    QTemporaryDir m_folder;
};

inline gltf::SharedAsset assetOf(const Json& json)
{
    return parse(json.dump().c_str());
}

/// Gives the bytes a buffer of their own, and returns a view of them.
inline int addView(Json& json, const QByteArray& bytes)
{
    const std::string uri = "data:application/octet-stream;base64," + bytes.toBase64().toStdString();
    const int buffer = gltf::append(json["buffers"], {{"byteLength", bytes.size()}, {"uri", uri}});
    return gltf::append(json["bufferViews"], {{"buffer", buffer}, {"byteLength", bytes.size()}});
}

template <typename T>
QByteArray bytesOf(const std::vector<T>& values)
{
    return {reinterpret_cast<const char*>(values.data()), std::ssize(values) * qsizetype{sizeof(T)}};
}

/// A triangle with its buffer and an image as side files.
inline QString writeWithSideFiles(const QString& folder, const QColor& colour,
                                  const std::string& imageUri = "maps/paint%20a.png")
{
    Json json = triangleJson();
    writeBytes(folder + "/mesh.bin", parse(json.dump().c_str())->package.buffers[0].bytes);
    writeBytes(folder + '/' + QUrl::fromPercentEncoding(imageUri.c_str()), pngBytes(colour));
    json["buffers"][0]["uri"] = "mesh.bin";
    json["images"] = {{{"uri", imageUri}}};
    json["textures"] = {{{"source", 0}}};
    json["materials"] = Json::parse(R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])");
    json["meshes"][0]["primitives"][0]["material"] = 0;
    return writeBytes(folder + "/scene.gltf", json.dump(2).c_str());
}

inline QRgb firstTexel(const gltf::SharedAsset& asset, std::size_t mesh = 0)
{
    const auto image = meshesOf(asset->scene).at(mesh).mesh->geometry().primitives[0].material->maps[0].image;
    return image ? qRgb(image->pixels.get()[0], image->pixels.get()[1], image->pixels.get()[2]) : 0;
}

} // namespace sandbox::test
