#include "gltf/Limits.h"
#include "gltf/format/Extensions.h"
#include "gltf/format/Package.h"
#include "gltf/writing/SideImages.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QUrl>
#include <QtEndian>

namespace sandbox::gltf {
namespace {

constexpr qint64 signatureBytes = 64;

QByteArray readExactly(QIODevice& device, qint64 size, Task& task)
{
    constexpr qint64 slice = qint64{32} << 20; // so that Cancel is heard during a large file
    if (size > device.size() - device.pos())
        throw FileError(
            {}, File::tr("the file is truncated: it ends %1 bytes early").arg(size - (device.size() - device.pos())));
    QByteArray bytes(size, Qt::Uninitialized);
    for (qint64 at = 0; at < size; at += slice) {
        task.checkCancelled();
        const qint64 wanted = std::min(slice, size - at);
        if (device.read(bytes.data() + at, wanted) != wanted)
            throw FileError({}, device.errorString());
    }
    return bytes;
}

void refuseLfsPointer(QIODevice& device)
{
    if (device.peek(signatureBytes).startsWith("version https://git-lfs"))
        throw FileError({}, File::tr("this is a Git LFS pointer, not the file itself; run \"git lfs pull\""));
}

QByteArray readText(QIODevice& device, qint64 size, Task& task)
{
    if (size > limits::jsonBytes)
        throw FileError({}, File::tr("the JSON is larger than the limit of 2 GiB"));
    const QByteArray mark("\xEF\xBB\xBF");
    if (size >= mark.size() && device.peek(mark.size()) == mark)
        size -= device.skip(mark.size());
    const QByteArray start = device.peek(std::min<qint64>(size, 4096)).trimmed();
    if (size == 0)
        throw FileError({}, File::tr("the file is empty"));
    if (!start.isEmpty() && start[0] != '{')
        throw FileError({}, File::tr("this is not glTF, which is a GLB or a JSON object in UTF-8"));
    return readExactly(device, size, task);
}

/// Returns the binary chunk, if there is one.
std::optional<QByteArray> readGlb(QIODevice& device, Package& package, Task& task)
{
    const auto word = [&] { return qFromLittleEndian<quint32>(readExactly(device, 4, task).constData()); };
    word();
    if (const quint32 version = word(); version != 2)
        throw FileError({}, File::tr("this is glTF version %1; only version 2 can be read").arg(version));
    const qint64 length = word();
    if (length > device.size())
        throw FileError({}, File::tr("the file is truncated: it ends %1 bytes early").arg(length - device.size()));
    const quint32 textSize = word();
    if (word() != glb::jsonChunk)
        throw FileError({}, File::tr("the first chunk of the GLB is not JSON"));
    QByteArray text = readText(device, textSize, task);
    while (text.endsWith(' ') || text.endsWith('\0'))
        text.chop(1);
    package.setText(std::move(text));
    package.binary = true;

    std::optional<QByteArray> chunk;
    const QByteArray header = device.peek(8);
    if (device.pos() < length && header.size() == 8 &&
        qFromLittleEndian<quint32>(header.constData() + 4) == glb::binaryChunk) {
        const quint32 size = word();
        word();
        chunk = readExactly(device, size, task);
    }
    package.otherChunks = readExactly(device, std::max<qint64>(length - device.pos(), 0), task);
    return chunk;
}

/// Finds each part of the name as written, else as a file system that ignores case and Unicode form would.
QString locate(const QString& folder, const QString& name)
{
    const auto folded = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    if (QDir::isAbsolutePath(name))
        return name;
    QString path = folder;
    for (const QString& part : name.split('/', Qt::SkipEmptyParts)) {
        QStringList alike;
        if (!QFileInfo::exists(path + '/' + part))
            for (const QString& entry : QDir(path).entryList())
                if (folded(entry) == folded(part))
                    alike << entry;
        path += '/' + (alike.size() == 1 ? alike.first() : part);
    }
    return path;
}

QString withForwardSlashes(const std::string& uri)
{
    return QString::fromStdString(uri).replace('\\', '/');
}

bool isLocalName(const QString& uri)
{
    static const QRegularExpression remote("^(//|[A-Za-z][A-Za-z0-9+.-]+:)");
    return !remote.match(uri).hasMatch();
}

QFileInfo locateUri(const QString& folder, const QString& uri)
{
    const QFileInfo info(locate(folder, QUrl::fromPercentEncoding(uri.toUtf8())));
    return info.exists() ? info : QFileInfo(locate(folder, uri)); // some exporters leave a literal % unescaped
}

int countSideFiles(const QString& folder, const Value& root)
{
    int count = 0;
    for (const char* list : {"buffers", "images"})
        for (const Value& entry : root[list].items())
            if (const QString uri = withForwardSlashes(entry["uri"].text()); isLocalName(uri))
                count += locateUri(folder, uri).isFile() ? 1 : 0;
    return count;
}

/// Side files lie beside the real file, except where a store of content links each file into place.
QString sideFileFolder(const QString& path, const Value& root)
{
    QString besideName = QFileInfo(path).absoluteDir().canonicalPath();
    QString besideFile = QFileInfo(followLinks(path)).absoluteDir().canonicalPath();
    if (besideFile != besideName && countSideFiles(besideName, root) > countSideFiles(besideFile, root))
        return besideName;
    return besideFile;
}

class BlobReader {
public:
    BlobReader(QString folder, Task& task) : m_folder(std::move(folder)), m_task(task) {}

    Blob readBuffer(const Value& buffer)
    {
        const qint64 length = buffer["byteLength"].count();
        return read(buffer["uri"], [&](QFile& file) { requireBuffer(file, length); });
    }

    Blob readImage(const Value& image)
    {
        return read(image["uri"], [](QFile& file) {
            if (!imageTypeOf(file.peek(signatureBytes)))
                throw FileError({}, File::tr("the file is not an image"));
        });
    }

private:
    /// A buffer has no signature, so its name, place and size must make the case. Otherwise a scene could have any
    /// private file embedded in the copy that its user passes on.
    void requireBuffer(const QFile& file, qint64 length) const
    {
        static const QRegularExpression bufferSuffix("\\.(bin|glbin|glbuf)$",
                                                     QRegularExpression::CaseInsensitiveOption);
        const QString relative = QDir(m_folder).relativeFilePath(file.fileName());
        const bool hidden = QString('/' + relative).replace("/..", "").contains("/.");
        const int evidence = int(bufferSuffix.match(relative).hasMatch()) + int(!relative.startsWith("../")) +
                             int(file.size() < length + 4);
        if (hidden || evidence < 2)
            throw FileError({}, File::tr("the file does not look like this scene's buffer, so it was not read"));
    }

    template <typename Check>
    Blob read(const Value& uri, Check&& check)
    {
        const std::string text = uri.text();
        if (text.starts_with("data:"))
            return readInline(uri, text);
        const QString written = withForwardSlashes(text);
        try {
            if (!isLocalName(written))
                throw FileError({}, File::tr("only local files are read, never a network address"));
            const QFileInfo info = locateUri(m_folder, written);
            if (m_folder.isEmpty() || !info.isFile())
                throw FileError({}, File::tr("no such file"));
            QFile file(info.canonicalFilePath());
            if (!file.open(QIODevice::ReadOnly))
                throw FileError({}, file.errorString());
            if (file.size() > limits::fileBytes)
                throw FileError({}, File::tr("the file is larger than the limit of 4 GiB"));
            refuseLfsPointer(file);
            check(file);
            QByteArray& bytes = m_files[file.fileName()];
            if (bytes.isNull())
                bytes = readExactly(file, file.size(), m_task);
            return {Blob::Home::File, bytes, QDir::cleanPath(info.absoluteFilePath())};
        } catch (const FileError& error) {
            uri.fail('"' + written.left(200) + "\": " + error.message());
        }
    }

    static Blob readInline(const Value& uri, const std::string& text)
    {
        const std::size_t comma = text.find(',');
        if (comma == std::string::npos)
            uri.fail(File::tr("the data URI is malformed"));
        const QByteArray payload = QByteArray::fromPercentEncoding(QByteArray::fromStdString(text.substr(comma + 1)));
        const bool base64 = std::string_view(text).substr(0, comma).ends_with(";base64");
        return {Blob::Home::Inline, base64 ? QByteArray::fromBase64(payload) : payload, {}};
    }

    QString m_folder;
    Task& m_task;
    QHash<QString, QByteArray> m_files; ///< A file that is named many times is held once.
};

} // namespace

void Package::setText(QByteArray text)
{
    textAsRead = std::move(text);
    sideImages = std::make_shared<SideImages>();
    json = jsonAsRead = std::make_shared<const Json>(parseJson(textAsRead));
}

std::optional<ImageType> imageTypeOf(QByteArrayView bytes)
{
    const auto has = [bytes](qsizetype at, QByteArrayView mark) {
        return bytes.size() >= at && bytes.sliced(at).startsWith(mark);
    };
    if (has(0, "\x89PNG\r\n"))
        return ImageType{"image/png", "png"};
    if (has(0, "\xFF\xD8\xFF"))
        return ImageType{"image/jpeg", "jpg"};
    if (has(0, "RIFF") && has(8, "WEBP"))
        return ImageType{"image/webp", "webp"};
    if (has(0, "\xABKTX 20\xBB"))
        return ImageType{"image/ktx2", "ktx2"};
    if (has(4, "ftypavi"))
        return ImageType{"image/avif", "avif"};
    if (has(0, "DDS |"))
        return ImageType{"image/vnd-ms.dds", "dds"};
    return std::nullopt;
}

Package readPackage(QIODevice& device, const QString& path, QStringList& notices, Task& task)
{
    Package package;
    refuseLfsPointer(device);
    std::optional<QByteArray> chunk;
    if (device.peek(4) == "glTF")
        chunk = readGlb(device, package, task);
    else
        package.setText(readText(device, device.size(), task));

    const Value root(*package.json);
    const Value version = root["asset"]["version"];
    if (version.json(); !version.text().starts_with("2."))
        version.fail(File::tr("this is glTF version %1; only version 2 can be read").arg(version.text().c_str()));

    package.folder = path.isEmpty() ? QString() : sideFileFolder(path, root);
    BlobReader reader(package.folder, task);
    for (const Value& buffer : root["buffers"].items()) {
        Blob blob;
        if (buffer["uri"])
            blob = reader.readBuffer(buffer);
        else if (chunk && package.buffers.empty())
            blob = {Blob::Home::Chunk, *chunk, {}};
        const Value length = buffer["byteLength"];
        if (blob.home != Blob::Home::None && blob.bytes.size() < length.count())
            length.fail(
                File::tr("the data is truncated: it has %1 of %2 bytes").arg(blob.bytes.size()).arg(length.count()));
        package.buffers.push_back(std::move(blob));
    }
    for (const Value& image : root["images"].items()) {
        Blob& blob = package.images.emplace_back();
        if (image["uri"].text().empty())
            continue;
        try {
            blob = reader.readImage(image);
        } catch (const FileError& error) {
            notices << File::tr("An image is not shown (%1).").arg(error.message());
        }
    }
    return package;
}

} // namespace sandbox::gltf
