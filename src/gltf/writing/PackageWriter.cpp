#include "gltf/Limits.h"
#include "gltf/format/Extensions.h"
#include "gltf/format/Package.h"
#include "gltf/writing/SideImages.h"
#include "gltf/writing/Verification.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>
#include <QtEndian>

namespace sandbox::gltf {
namespace {

qint64 paddingFor(qint64 size)
{
    return -size & 3;
}

QByteArray words(std::initializer_list<qint64> values)
{
    QByteArray bytes;
    for (const qint64 value : values) {
        const quint32_le word(static_cast<quint32>(value));
        bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
    }
    return bytes;
}

bool holds(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() == bytes.size() && file.open(QIODevice::ReadOnly) &&
           file.readAll() == bytes;
}

bool hasSceneSuffix(const QFileInfo& file)
{
    const QString suffix = file.suffix().toLower();
    return suffix == "gltf" || suffix == "glb";
}

/// The reader refuses a buffer with a hidden part in its path.
QString visibleName(QString name)
{
    static const QRegularExpression leadingDot("(^|/)\\.(?!\\./)");
    return name.replace(leadingDot, "\\1_.");
}

class PackageWriter {
public:
    PackageWriter(Package package, const QString& path)
        : m_package(std::move(package)), m_target(followLinks(path)),
          m_name(hasSceneSuffix(m_target) ? m_target : QFileInfo(path)),
          m_folder(m_target.absoluteDir().canonicalPath())
    {
    }

    QStringList write()
    {
        const std::vector<Blob> imagesAsRead = m_package.images;
        takeRepaintedImages();
        reserveMissingNames();
        try {
            const bool binary = m_name.suffix().compare("glb", Qt::CaseInsensitive) == 0;
            if (binary)
                fillChunk();
            else if (!m_package.otherChunks.isEmpty())
                throw FileError({},
                                File::tr("this scene has extra GLB chunks that a .gltf cannot hold; save it as .glb"));
            placeSideFiles("buffers", m_package.buffers);
            const std::map<std::size_t, QString> imageFiles = placeSideFiles("images", m_package.images);
            const QByteArray text = rewriteJson(m_package.textAsRead, *m_package.jsonAsRead, json());
            requireReadable(text);
            writeFile(m_target.filePath(), binary ? glbPieces(text) : std::vector{text});
            for (const auto& [image, path] : imageFiles)
                m_package.sideImages->noteWritten(imagesAsRead[image], path);
            return m_sideFiles;
        } catch (...) {
            for (const QString& path : m_created)
                QFile::remove(path);
            throw;
        }
    }

private:
    const Json& json() const { return m_edited ? *m_edited : *m_package.json; }

    /// Most saves change no URI, and then the tree need not be copied.
    Json& editable()
    {
        if (!m_edited)
            m_edited = *m_package.json;
        return *m_edited;
    }

    /// Buffers get no such treatment: the JSON describes the bytes that were read, and may not fit any others.
    void takeRepaintedImages()
    {
        std::vector<Blob> images = m_package.sideImages->current(m_package, m_folder);
        for (std::size_t i = 0; i < images.size(); ++i) {
            const std::optional<ImageType> type = imageTypeOf(images[i].bytes);
            if (type && json()["images"][i].contains("mimeType") && images[i].bytes != m_package.images[i].bytes)
                editable()["images"][i]["mimeType"] = type->mimeType;
        }
        m_package.images = std::move(images);
    }

    /// A new side file must not take the name of an image that the scene lacks, and so stand in for it.
    void reserveMissingNames()
    {
        for (std::size_t i = 0; i < m_package.images.size(); ++i)
            if (m_package.images[i].home == Blob::Home::None)
                m_reserved << nameInUri("images", i).toCaseFolded();
    }

    QString nameInUri(const char* list, std::size_t index) const
    {
        const std::string uri = Value(json())[list].at(index)["uri"].text();
        return QDir::cleanPath(QUrl::fromPercentEncoding(QByteArray::fromStdString(uri)));
    }

    /// A GLB keeps its side files as they are; a .gltf that becomes one takes them in.
    bool belongsInChunk(const Blob& blob) const
    {
        return blob.home == Blob::Home::New || (!m_package.binary && blob.home != Blob::Home::None);
    }

    qint64 addToChunk(const QByteArray& bytes)
    {
        m_chunk.emplace_back(paddingFor(m_chunkSize), '\0');
        const qint64 offset = m_chunkSize + paddingFor(m_chunkSize);
        m_chunk.push_back(bytes);
        m_chunkSize = offset + bytes.size();
        return offset;
    }

    QByteArray statedBytes(std::size_t buffer) const
    {
        const QByteArray& bytes = m_package.buffers[buffer].bytes;
        return QByteArray::fromRawData(bytes.constData(), json()["buffers"][buffer]["byteLength"].get<qint64>());
    }

    void fillChunk()
    {
        std::vector<Blob>& buffers = m_package.buffers;
        if (!buffers.empty() && buffers[0].home != Blob::Home::Chunk && !belongsInChunk(buffers[0]))
            return; // only buffer 0 can be the chunk
        if (!buffers.empty()) {
            addToChunk(buffers[0].home == Blob::Home::Chunk ? buffers[0].bytes : statedBytes(0));
            if (json()["buffers"][0].contains("uri"))
                editable()["buffers"][0].erase("uri");
            buffers[0].home = Blob::Home::None;
        }
        const qint64 ownSize = m_chunkSize;
        mergeBuffers();
        embedImages();
        if (m_chunkSize != ownSize)
            editable()["buffers"][0]["byteLength"] = m_chunkSize;
    }

    void mergeBuffers()
    {
        std::vector<Blob>& buffers = m_package.buffers;
        if (buffers.size() < 2)
            return;
        // Added buffers lie after the file's own, so merging them renumbers nothing that an unknown extension holds.
        const bool mayRenumber = knowsAllExtensions(json());
        std::vector<std::pair<std::size_t, qint64>> moves(buffers.size()); // new index, added offset
        std::vector<Blob> kept{buffers[0]};
        Json keptJson = Json::array({json()["buffers"][0]});
        for (std::size_t i = 1; i < buffers.size(); ++i) {
            const Json& buffer = json()["buffers"][i];
            const bool bare = !buffer.contains("extras") && !buffer.contains("extensions");
            if (buffers[i].home == Blob::Home::New || (belongsInChunk(buffers[i]) && mayRenumber && bare)) {
                moves[i] = {0, addToChunk(statedBytes(i))};
                m_merged.push_back(buffers[i].bytes);
            } else {
                moves[i] = {append(keptJson, buffer), 0};
                kept.push_back(buffers[i]);
            }
        }
        for (Json& view : elements(editable(), {"bufferViews"})) {
            for (Json* range : bufferRangesOf(view)) {
                const auto [index, offset] = moves.at(range->value("buffer", std::size_t{0}));
                (*range)["buffer"] = index;
                if (offset != 0)
                    (*range)["byteOffset"] = range->value("byteOffset", qint64{0}) + offset;
            }
        }
        editable()["buffers"] = std::move(keptJson);
        buffers = std::move(kept);
    }

    void embedImages()
    {
        for (std::size_t i = 0; i < m_package.images.size(); ++i) {
            Blob& blob = m_package.images[i];
            const std::optional<ImageType> type = imageTypeOf(blob.bytes);
            if (!belongsInChunk(blob) || !type)
                continue;
            const int view =
                append(editable()["bufferViews"],
                       {{"buffer", 0}, {"byteOffset", addToChunk(blob.bytes)}, {"byteLength", blob.bytes.size()}});
            Json& image = editable()["images"][i];
            image.erase("uri");
            image["bufferView"] = view;
            image["mimeType"] = type->mimeType;
            blob.home = Blob::Home::None;
        }
    }

    /// Returns the path of each blob that lies in a side file.
    std::map<std::size_t, QString> placeSideFiles(const char* list, const std::vector<Blob>& blobs)
    {
        std::map<std::size_t, QString> paths;
        for (std::size_t i = 0; i < blobs.size(); ++i) {
            const Blob& blob = blobs[i];
            if (blob.home == Blob::Home::None || blob.home == Blob::Home::Inline)
                continue;
            const bool isFile = blob.home == Blob::Home::File;
            if (isFile && m_folder == m_package.folder && holds(blob.path, blob.bytes)) {
                paths[i] = blob.path;
                continue;
            }
            QString wanted = isFile ? QDir(m_package.folder).relativeFilePath(blob.path) : blob.path;
            if (blob.home == Blob::Home::Chunk)
                wanted = m_name.completeBaseName() + ".bin";
            if (std::string_view(list) == "buffers")
                wanted = visibleName(wanted);
            const QString name = place(staysInside(wanted) ? wanted : QFileInfo(wanted).fileName(),
                                       blob.home == Blob::Home::Chunk ? statedBytes(i) : blob.bytes);
            if (nameInUri(list, i) != name)
                editable()[list][i]["uri"] = QUrl::toPercentEncoding(name, "/").toStdString();
            paths[i] = m_folder + '/' + name;
        }
        for (const auto& entry : paths)
            m_sideFiles << entry.second;
        return paths;
    }

    /// Neither ".." nor a link may lead out of the destination folder.
    bool staysInside(const QString& relative) const
    {
        if (relative.startsWith("../") || QDir::isAbsolutePath(relative))
            return false;
        for (QString part = QFileInfo(relative).path(); part != "."; part = QFileInfo(part).path())
            if (const QFileInfo info(m_folder + '/' + part); info.isSymLink() || (info.exists() && !info.isDir()))
                return false;
        return true;
    }

    /// Takes the first name that is free or already holds these bytes. A link may lead where the reader will not
    /// follow.
    QString place(const QString& wanted, const QByteArray& bytes)
    {
        const qsizetype stem = wanted.size() - QFileInfo(wanted).suffix().size() - 1;
        for (int attempt = 1;; ++attempt) {
            QString name = attempt == 1 ? wanted : QString(wanted).insert(stem, QString("-%1").arg(attempt));
            const QFileInfo info(m_folder + '/' + name);
            if (name == m_target.fileName() || m_reserved.contains(name.toCaseFolded()) || info.isSymLink())
                continue;
            if (holds(info.filePath(), bytes))
                return name;
            if (info.exists())
                continue;
            QDir().mkpath(info.path());
            try {
                writeFile(info.filePath(), std::span(&bytes, 1));
            } catch (const FileError& error) {
                throw FileError(name, error.message());
            }
            m_created << info.filePath();
            return name;
        }
    }

    std::vector<QByteArray> glbPieces(const QByteArray& text) const
    {
        const qint64 textSize = text.size() + paddingFor(text.size());
        const qint64 chunkSize = m_chunkSize + paddingFor(m_chunkSize);
        const qint64 total = 20 + textSize + (m_chunk.empty() ? 0 : 8 + chunkSize) + m_package.otherChunks.size();
        if (total > limits::fileBytes)
            throw FileError({}, File::tr("a GLB cannot be larger than 4 GiB; save the scene as .gltf"));
        std::vector<QByteArray> pieces{words({glb::magic, 2, total, textSize, glb::jsonChunk}), text,
                                       QByteArray(paddingFor(text.size()), ' ')};
        if (!m_chunk.empty()) {
            pieces.push_back(words({chunkSize, glb::binaryChunk}));
            pieces.insert(pieces.end(), m_chunk.begin(), m_chunk.end());
            pieces.emplace_back(paddingFor(m_chunkSize), '\0');
        }
        pieces.push_back(m_package.otherChunks);
        return pieces;
    }

    Package m_package;
    std::optional<Json> m_edited;
    QFileInfo m_target; ///< The real file, behind any link.
    QFileInfo m_name;   ///< Picks the container: the real file, unless only the link is named like a scene.
    QString m_folder;
    QSet<QString> m_reserved;
    std::vector<QByteArray> m_chunk;
    std::vector<QByteArray> m_merged; ///< Owns the bytes that m_chunk only points into.
    qint64 m_chunkSize = 0;
    QStringList m_created;
    QStringList m_sideFiles;
};

} // namespace

void requireScenePath(const QString& path)
{
    if (!hasSceneSuffix(QFileInfo(path)))
        throw FileError(path, File::tr("the name must end in .gltf or .glb"));
    if (!QFileInfo(followLinks(path)).absoluteDir().exists())
        throw FileError(path, File::tr("its folder does not exist"));
    try {
        requireRegularOutput(path);
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    }
}

QStringList writePackage(Package package, const QString& path)
{
    requireScenePath(path);
    try {
        requireReadable(package);
        return PackageWriter(std::move(package), path).write();
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    }
}

} // namespace sandbox::gltf
