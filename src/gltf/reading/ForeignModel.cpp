#include "gltf/reading/ForeignModel.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>

namespace sandbox::gltf {
namespace {

const QStringList& foreignSuffixes()
{
    static const QStringList suffixes{"obj", "stl", "ply", "fbx"};
    return suffixes;
}

QByteArray convertToGlb(const QString& path, Task& task)
{
    using namespace std::chrono_literals;
    QProcess importer;
    importer.start(QCoreApplication::applicationDirPath() + "/sandbox-editor-import",
                   {QFileInfo(path).absoluteFilePath()});
    if (!importer.waitForStarted())
        throw FileError(path, File::tr("the import program could not be started: %1").arg(importer.errorString()));
    const QDeadlineTimer deadline(5min);
    try {
        while (!importer.waitForFinished(50) && importer.state() != QProcess::NotRunning) {
            task.checkCancelled();
            if (deadline.hasExpired())
                throw FileError(path, File::tr("importing took longer than the limit of five minutes"));
        }
    } catch (...) {
        importer.kill();
        importer.waitForFinished();
        throw;
    }
    if (importer.exitStatus() != QProcess::NormalExit)
        throw FileError(path, File::tr("the file is damaged, and stopped the import program"));
    if (importer.exitCode() != 0)
        throw FileError(path, QString::fromUtf8(importer.readAllStandardError()).simplified());
    return importer.readAllStandardOutput();
}

} // namespace

QStringList modelNameFilters()
{
    QStringList filters{"*.gltf", "*.glb"};
    for (const QString& suffix : foreignSuffixes())
        filters << "*." + suffix;
    return filters;
}

bool isForeignModel(const QString& path)
{
    return foreignSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

SharedAsset readModel(const QString& path, Images images, Task& task)
{
    if (!isForeignModel(path) || !QFileInfo(path).isFile())
        return readAsset(path, images, task);
    // Textures stay as names in the converted file, so they pass the same checks as any glTF's.
    QByteArray glb = convertToGlb(path, task);
    QBuffer buffer(&glb);
    buffer.open(QIODevice::ReadOnly);
    return readAsset(buffer, path, images, task);
}

} // namespace sandbox::gltf
