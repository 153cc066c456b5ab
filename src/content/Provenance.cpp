#include "content/Provenance.h"

#include "content/BuiltIn.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace sandbox::content {
namespace {

std::string digestOf(const QByteArrayList& pieces)
{
    constexpr qsizetype bytesKept = 6;
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const QByteArray& piece : pieces)
        hash.addData(piece);
    return hash.result().left(bytesKept).toHex().toStdString();
}

} // namespace

gltf::SharedAsset loadWithSource(const QString& source, Task& task, const Units& units)
{
    gltf::SharedAsset model = loadProp(source, gltf::Images::Decode, task, units);
    if (source.startsWith(builtInPrefix))
        return model;
    QByteArrayList content{model->package.textAsRead};
    for (const std::vector<gltf::Blob>* blobs : {&model->package.buffers, &model->package.images})
        for (const gltf::Blob& blob : *blobs)
            content << blob.bytes;
    const QFileInfo file(source);
    auto known = std::make_shared<gltf::Asset>(*model);
    known->source = {file.fileName().toStdString(), digestOf({file.absoluteFilePath().toUtf8()}), digestOf(content),
                     units};
    return known;
}

} // namespace sandbox::content
