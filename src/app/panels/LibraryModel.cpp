#include "app/panels/LibraryModel.h"

#include "base/Background.h"
#include "base/Text.h"
#include "content/BuiltIn.h"
#include "gltf/reading/ForeignModel.h"
#include "toolbar/Icons.h"

#include <QDirIterator>
#include <QMimeData>
#include <QUrl>

namespace sandbox {

LibraryModel::LibraryModel(Settings& settings)
    : m_settings(settings), m_entries(scan({})), m_thumbnails(settings.cacheFolder() + "/thumbnails")
{
    connect(&settings, &Settings::preferencesChanged, this, &LibraryModel::rescan);
    const auto showPictures = [this] { Q_EMIT dataChanged(index(0), index(rowCount({}) - 1), {Qt::DecorationRole}); };
    connect(&settings, &Settings::preferencesChanged, this, showPictures); // a folder's units may have changed
    connect(&m_thumbnails, &Thumbnails::ready, this, showPictures);
}

void LibraryModel::rescan()
{
    m_icons.clear();
    inBackground(
        this, [folders = m_settings.preferences().libraryFolders] { return scan(folders); },
        [this, number = ++m_latestScan](const std::shared_future<QList<Entry>>& found) {
            if (number != m_latestScan || found.get() == m_entries)
                return;
            beginResetModel();
            m_entries = found.get();
            endResetModel();
        });
}

QList<LibraryModel::Entry> LibraryModel::scan(const QStringList& folders)
{
    constexpr qsizetype mostModels = 20'000; // of each folder
    QList<Entry> entries;
    for (const content::BuiltInProp& prop : content::builtInProps())
        entries.push_back({content::builtInPrefix + prop.id, prop.title});
    for (const QString& folder : folders) {
        QStringList paths;
        for (QDirIterator files(folder, gltf::modelNameFilters(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext() && paths.size() < mostModels;)
            paths << files.next();
        paths.sort(Qt::CaseInsensitive);
        for (const QString& path : paths)
            entries.push_back({path, printable(QFileInfo(path).completeBaseName())});
    }
    return entries;
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const
{
    const Entry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.title;
    case sourceRole:
        return entry.source;
    case Qt::ToolTipRole: // a tooltip guesses whether it is markup, so this one is, with the name escaped
        return QString("<nobr>%1</nobr>")
            .arg((entry.source.startsWith(content::builtInPrefix) ? entry.title : printable(entry.source))
                     .toHtmlEscaped());
    case Qt::DecorationRole:
        if (!m_icons.contains(entry.source))
            if (const QString path = m_thumbnails.find(entry.source, m_settings.preferences().unitsFor(entry.source));
                !path.isEmpty())
                m_icons[entry.source] = QIcon(path);
        return m_icons.value(entry.source, themedIcon("part"));
    default:
        return {};
    }
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QMimeData* LibraryModel::mimeData(const QModelIndexList& indexes) const
{
    QList<QUrl> urls;
    for (const QModelIndex& index : indexes) {
        const QString& source = m_entries[index.row()].source;
        urls << (source.startsWith(content::builtInPrefix) ? QUrl(source) : QUrl::fromLocalFile(source));
    }
    auto* data = new QMimeData;
    data->setUrls(urls);
    return data;
}

} // namespace sandbox
