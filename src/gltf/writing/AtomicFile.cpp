#include "gltf/writing/AtomicFile.h"

#include "gltf/FileError.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace sandbox::gltf {
namespace {

[[noreturn]] void failToWrite(const QString& cause)
{
    throw FileError({}, File::tr("cannot be written: %1").arg(cause));
}

/// QSaveFile carries over only the mode.
void keepOwnership([[maybe_unused]] QSaveFile& file)
{
#ifdef Q_OS_UNIX
    const QFileInfo old(file.fileName());
    if (!old.exists())
        return;
    // Only root may give a file away, so the group is set by itself. A refusal must not cost the user the save.
    std::ignore = fchown(file.handle(), static_cast<uid_t>(-1), old.groupId());
    std::ignore = fchown(file.handle(), old.ownerId(), static_cast<gid_t>(-1));
#endif
}

/// A write that fills the disk is only cut short. It takes the next one to learn why.
bool writeWhole(QSaveFile& file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

} // namespace

QString followLinks(const QString& path)
{
    constexpr int longestChain = 40; // as in Linux; a longer one is taken for a loop
    namespace fs = std::filesystem;
    // Qt would tidy ".." away in a link's text, which is wrong within a linked folder.
    fs::path file = QFileInfo(path).filesystemFilePath();
    std::error_code error;
    for (int step = 0; step < longestChain && fs::is_symlink(file, error); ++step)
        file = file.parent_path() / fs::read_symlink(file, error);
    const fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
    return QFileInfo(error ? file : real).filePath();
}

void requireRegularOutput(const QString& path)
{
    const QFileInfo target(followLinks(path));
    if (target.isSymbolicLink() || (target.exists() && !target.isFile()))
        failToWrite(File::tr("this is not a file"));
}

void writeFile(const QString& path, std::span<const QByteArray> pieces)
{
    requireRegularOutput(path);
    QSaveFile file(followLinks(path));
    // Unbuffered, since Qt loses the cause when it is the buffer that fails to fit.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        failToWrite(file.errorString());
    keepOwnership(file);
    for (const QByteArray& piece : pieces)
        if (!writeWhole(file, piece))
            failToWrite(file.errorString());
    if (!file.commit())
        failToWrite(file.errorString());
}

} // namespace sandbox::gltf
