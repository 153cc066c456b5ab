#include "importer/source/Source.h"

#include "importer/Report.h"

#include <QFile>
#include <QFileInfo>

namespace sandbox::importer {

Source readSource(const QString& path, SideFiles& sideFiles)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal{Fault::Unreadable, file.errorString()};
    const QFileInfo info(path);
    Source source{.name = info.completeBaseName(), .bytes = file.readAll()};
    if (source.bytes.isEmpty())
        throw Refusal{Fault::Empty};
    if (source.bytes.startsWith("version https://git-lfs"))
        throw Refusal{Fault::LfsPointer};

    const QString suffix = info.suffix().toLower();
    if (suffix == "obj") {
        source.format = Format::Obj;
        prepareObj(source, sideFiles);
    } else if (suffix == "stl") {
        source.format = Format::Stl;
        prepareStl(source);
    } else if (suffix == "ply") {
        source.format = Format::Ply;
        preparePly(source);
    } else {
        source.format = Format::Fbx;
        prepareFbx(source);
    }
    return source;
}

} // namespace sandbox::importer
