#include "gltf/writing/SideImages.h"

#include "gltf/Limits.h"
#include "gltf/reading/MaterialDecoder.h"

#include <QFileInfo>

namespace sandbox::gltf {
namespace {

std::optional<QByteArray> readRepainted(const QString& path, const QByteArray& known)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > limits::fileBytes || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QByteArray bytes = file.readAll();
    if (bytes == known || !isAcceptableImage(bytes))
        return std::nullopt;
    return bytes;
}

} // namespace

void SideImages::noteWritten(const Blob& image, const QString& path)
{
    const std::scoped_lock lock(m_mutex);
    m_written.insert({image.path, image.bytes}, path);
}

QString SideImages::fileOf(const Blob& image, bool inOwnFolder) const
{
    QString original = image.home == Blob::Home::File ? image.path : QString();
    if (inOwnFolder && !original.isEmpty())
        return original;
    const std::scoped_lock lock(m_mutex);
    return m_written.value({image.path, image.bytes}, original);
}

std::vector<Blob> SideImages::current(const Package& package, const QString& folder) const
{
    std::vector<Blob> images = package.images;
    for (Blob& image : images)
        if (const QString path = fileOf(image, folder == package.folder); !path.isEmpty())
            image.bytes = readRepainted(path, image.bytes).value_or(image.bytes);
    return images;
}

} // namespace sandbox::gltf
