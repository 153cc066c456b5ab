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

/// The sentence for one of the codes in importer/Report.cpp; empty for anything else.
QString sentenceFor(const QString& code, const QString& detail)
{
    const QHash<QString, QString> sentences{
        {"empty", File::tr("the file is empty")},
        {"lfs-pointer", File::tr("this is a Git LFS pointer, not the file itself; run \"git lfs pull\"")},
        {"cut", File::tr("the file is truncated; copy or export it again")},
        {"damaged", File::tr("its data is damaged")},
        {"no-mesh", File::tr("the file holds no mesh")},
        {"too-large", File::tr("the file is larger than the limit of 4 GiB")},
        {"no-memory", File::tr("there is not enough memory to read it")},
        {"unreadable", File::tr("it cannot be imported (%1)").arg(detail)},
        {"maybe-cut", File::tr("The file may be truncated: it has points that no face uses.")},
        {"missing-materials", File::tr("The material file %1 was not found. Put it beside the model.").arg(detail)},
        {"missing-texture", File::tr("The texture %1 was not found. Put it beside the model.").arg(detail)},
        {"bad-texture", File::tr("The texture %1 is not an image that can be read.").arg(detail)},
        {"height-map", File::tr("The height map %1 is left out, since glTF has only normal maps.").arg(detail)},
        {"turned-texture",
         File::tr("The rotation of the texture %1 is left out. Export as glTF to keep it.").arg(detail)},
        {"bad-points", File::tr("Points that are not finite numbers are left out, with their faces.")},
        {"blend-shapes", File::tr("Blend shapes are left out.")}};
    return sentences.value(code);
}

/// The importer writes lines of "code: detail", among whatever its libraries print. A refusal comes last.
QStringList sentencesOf(const QByteArray& errorOutput)
{
    QStringList lines = QString::fromUtf8(errorOutput).split('\n');
    lines.removeDuplicates();
    QStringList sentences;
    for (const QString& line : lines)
        sentences << sentenceFor(line.section(':', 0, 0), line.section(':', 1).trimmed());
    sentences.removeAll(QString());
    return sentences;
}

struct Conversion {
    QByteArray glb;
    QStringList notices;
};

Conversion convertToGlb(const QString& path, const Units& units, Task& task)
{
    using namespace std::chrono_literals;
    const QStringList arguments = optionsFor(units) << "--exit-with-input" << QFileInfo(path).absoluteFilePath();
    QProcess importer;
    importer.start(QCoreApplication::applicationDirPath() + "/sandbox-editor-import", arguments);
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
    const QByteArray errorOutput = importer.readAllStandardError();
    const QStringList sentences = sentencesOf(errorOutput);
    if (importer.exitCode() != 0)
        throw FileError(path, sentences.isEmpty() ? QString::fromUtf8(errorOutput).simplified() : sentences.last());
    return {importer.readAllStandardOutput(), sentences};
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

QStringList optionsFor(const Units& units)
{
    QStringList options;
    if (units.length)
        options << QString("--units=") + units.lengthName();
    if (units.up)
        options << QString("--up=") + units.axisName();
    return options;
}

SharedAsset readModel(const QString& path, Images images, Task& task, const Units& units)
{
    if (!isForeignModel(path) || !QFileInfo(path).isFile())
        return inUnits(readAsset(path, images, task), units, false, images, task);
    Conversion conversion = convertToGlb(path, units, task);
    QBuffer buffer(&conversion.glb);
    buffer.open(QIODevice::ReadOnly);
    const auto model = std::make_shared<Asset>(*readAsset(buffer, path, images, task));
    model->notices = conversion.notices + model->notices;
    return inUnits(model, units, true, images, task);
}

} // namespace sandbox::gltf
