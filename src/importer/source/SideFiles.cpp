#include "importer/source/SideFiles.h"

#include <QDir>
#include <QRegularExpression>

namespace sandbox::importer {
namespace {

QString folded(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool isOnNetwork(const QString& name)
{
    static const QRegularExpression remote("^(//|/\\?\\?/|[A-Za-z][A-Za-z0-9+.-]+:)");
    return remote.match(name).hasMatch();
}

} // namespace

SideFiles::SideFiles(const QString& modelPath)
{
    const QFileInfo model(modelPath);
    addFolder(QFileInfo(model.canonicalFilePath()).path());
    addFolder(model.absolutePath());
    m_textureFolders = {".", model.completeBaseName() + ".fbm", model.completeBaseName()};
    for (const char* place : {"", "../"})
        for (const char* name : {"textures", "texture", "tex", "maps", "images", "materials"})
            m_textureFolders << QString(place) + name;
}

void SideFiles::addFolder(const QString& folder)
{
    m_homes.removeAll(folder);
    m_homes.prepend(folder);
}

QString SideFiles::find(const QString& written) const
{
    QString name = QString(written).replace('\\', '/').remove('"');

    if (!isOnNetwork(name) && QDir::isAbsolutePath(name) && QFileInfo(name).isFile())
        return name;
    // The longest end of the path comes first, so that "oak/colour.png" is not taken for "pine/colour.png".
    for (QStringList parts = name.split('/', Qt::SkipEmptyParts); !parts.isEmpty(); parts.removeFirst()) {
        for (const QString& folder : m_textureFolders) {
            for (const QString& home : m_homes) {
                QString path = resolve(home, folder.split('/') + parts);
                if (QFileInfo(path).isFile())
                    return path;
            }
        }
    }
    return {};
}

QString SideFiles::findImage(const QString& written) const
{
    QString path = find(written);
    const QString stem = written.chopped(QFileInfo(written).suffix().size());
    for (const char* suffix : {"png", "jpg", "jpeg", "tga"})
        if (path.isEmpty() && stem.endsWith('.'))
            path = find(stem + suffix);
    return path;
}

QString SideFiles::resolve(QString folder, const QStringList& parts) const
{
    for (const QString& part : parts) {
        QString entry = part;
        if (!QFileInfo::exists(folder + '/' + part)) {
            if (!m_listings.contains(folder)) {
                QHash<QString, QString>& listing = m_listings[folder];
                for (const QString& name : QDir(folder).entryList())
                    listing.insert(folded(name), name);
            }
            entry = m_listings[folder].value(folded(part));
        }
        if (entry.isEmpty())
            return {};
        folder += '/' + entry;
    }
    return folder;
}

} // namespace sandbox::importer
