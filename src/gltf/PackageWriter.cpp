#include "gltf/Extensions.h"
#include "gltf/Limits.h"
#include "gltf/Package.h"

#include <QDir>
#include <QSaveFile>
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

class PackageWriter {
public:
    PackageWriter(Package package, const QFileInfo& target)
        : m_package(std::move(package)), m_target(target), m_folder(target.absoluteDir().canonicalPath())
    {
    }

    void write()
    {
        try {
            const bool binary = m_target.suffix().compare("glb", Qt::CaseInsensitive) == 0;
            if (binary)
                fillChunk();
            else if (!m_package.otherChunks.isEmpty())
                throw FileError({},
                                File::tr("this scene has extra GLB chunks that a .gltf cannot hold; save it as .glb"));
            placeSideFiles("buffers", m_package.buffers);
            placeSideFiles("images", m_package.images);
            const QByteArray text = rewriteJson(m_package.textAsRead, *m_package.jsonAsRead, json());
            writeFile(m_target.filePath(), binary ? glbPieces(text) : std::vector{text});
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
        const auto move = [&](Json* view) {
            if (!view)
                return;
            const auto [index, offset] = moves.at(view->value("buffer", std::size_t{0}));
            (*view)["buffer"] = index;
            if (offset != 0)
                (*view)["byteOffset"] = view->value("byteOffset", qint64{0}) + offset;
        };
        for (Json& view : elements(editable(), {"bufferViews"})) {
            move(&view);
            move(find(view, {"extensions", ext::meshopt}));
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

    void placeSideFiles(const char* list, const std::vector<Blob>& blobs)
    {
        for (std::size_t i = 0; i < blobs.size(); ++i) {
            const Blob& blob = blobs[i];
            if (blob.home == Blob::Home::None || blob.home == Blob::Home::Inline)
                continue;
            const bool isFile = blob.home == Blob::Home::File;
            if (isFile && m_folder == m_package.folder && holds(blob.path, blob.bytes))
                continue;
            QString wanted = isFile ? QDir(m_package.folder).relativeFilePath(blob.path) : blob.path;
            if (blob.home == Blob::Home::Chunk)
                wanted = m_target.completeBaseName() + ".bin";
            const QString name = place(staysInside(wanted) ? wanted : QFileInfo(wanted).fileName(),
                                       blob.home == Blob::Home::Chunk ? statedBytes(i) : blob.bytes);
            const std::string uri = json()[list][i].value("uri", "");
            if (QDir::cleanPath(QUrl::fromPercentEncoding(QByteArray::fromStdString(uri))) != name)
                editable()[list][i]["uri"] = QUrl::toPercentEncoding(name, "/").toStdString();
        }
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

    /// Takes the first name that is free or already holds these bytes.
    QString place(const QString& wanted, const QByteArray& bytes)
    {
        const qsizetype stem = wanted.size() - QFileInfo(wanted).suffix().size() - 1;
        for (int attempt = 1;; ++attempt) {
            QString name = attempt == 1 ? wanted : QString(wanted).insert(stem, QString("-%1").arg(attempt));
            const QFileInfo info(m_folder + '/' + name);
            if (name == m_target.fileName())
                continue;
            if (holds(info.filePath(), bytes))
                return name;
            if (info.exists() || info.isSymLink())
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
    QFileInfo m_target;
    QString m_folder;
    std::vector<QByteArray> m_chunk;
    std::vector<QByteArray> m_merged; ///< Owns the bytes that m_chunk only points into.
    qint64 m_chunkSize = 0;
    QStringList m_created;
};

} // namespace

void writeFile(const QString& path, std::span<const QByteArray> pieces)
{
    QSaveFile file(path);
    bool written = file.open(QIODevice::WriteOnly);
    for (const QByteArray& piece : pieces)
        written = written && file.write(piece) == piece.size();
    // Before Qt 6.7, commit() does not notice that the last buffered bytes failed to fit.
    if (!written || !file.flush() || !file.commit())
        throw FileError({}, File::tr("cannot be written: %1").arg(file.errorString()));
}

void requireScenePath(const QString& path)
{
    const QFileInfo info(path);
    if (const QString suffix = info.suffix().toLower(); suffix != "gltf" && suffix != "glb")
        throw FileError(path, File::tr("the name must end in .gltf or .glb"));
    if (!info.absoluteDir().exists())
        throw FileError(path, File::tr("its folder does not exist"));
}

void writePackage(Package package, const QString& path)
{
    requireScenePath(path);
    try {
        PackageWriter(std::move(package), QFileInfo(path)).write();
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    }
}

} // namespace sandbox::gltf
