#pragma once

#include "base/Task.h"
#include "gltf/format/Json.h"
#include "gltf/writing/AtomicFile.h"

#include <QStringList>

class QIODevice;

namespace sandbox::gltf {

class SideImages;

/// The bytes of one buffer or image.
struct Blob {
    enum class Home {
        None,   ///< In a buffer view, absent by design, or not found.
        Chunk,  ///< The GLB's binary chunk.
        Inline, ///< A data URI.
        File,   ///< A side file, at `path`.
        New,    ///< Not stored yet; `path` suggests a file name.
    };

    Home home = Home::None;
    QByteArray bytes;
    QString path;
};

/// A glTF file with all its side files, held in memory, so that saving depends on nothing still being on disk.
struct Package {
    std::shared_ptr<const Json> json;
    std::shared_ptr<const Json> jsonAsRead;
    QByteArray textAsRead;
    std::vector<Blob> buffers; ///< One for each in `json`.
    std::vector<Blob> images;
    QByteArray otherChunks; ///< Whatever a GLB holds after its two usual chunks.
    QString folder;         ///< Canonical; what the URIs are relative to.
    bool binary = false;
    std::shared_ptr<SideImages> sideImages; ///< Shared by all copies of the package.

    void setText(QByteArray text);
    /// The paths of those that were read.
    QStringList sideFiles() const
    {
        QStringList paths;
        for (const std::vector<Blob>* blobs : {&buffers, &images})
            for (const Blob& blob : *blobs)
                if (blob.home == Blob::Home::File)
                    paths << blob.path;
        return paths;
    }
};

/// Reads a .gltf or .glb, told apart by content. Images that cannot be used add to `notices`.
/// `path` is where side files are looked for, and may be empty.
Package readPackage(QIODevice& device, const QString& path, QStringList& notices, Task& task);

/// Writes a .gltf or .glb, by the suffix of `path`. Side files come first and never replace other content, and the
/// scene file is swapped in last, so a failure at any point leaves the old scene whole. A link is followed, and a
/// package that could not be read again is refused. Returns the paths of the side files.
QStringList writePackage(Package package, const QString& path);

/// Throws FileError unless `path` ends in .gltf or .glb, its folder exists, and it is a regular file or nothing yet.
void requireScenePath(const QString& path);

struct ImageType {
    const char* mimeType;
    const char* suffix;
};
/// By content; nothing if the bytes are no image.
std::optional<ImageType> imageTypeOf(QByteArrayView bytes);

namespace glb {
inline constexpr quint32 magic = 0x46546C67;
inline constexpr quint32 jsonChunk = 0x4E4F534A;
inline constexpr quint32 binaryChunk = 0x004E4942;
} // namespace glb

} // namespace sandbox::gltf
