#include "app/library/LibraryModel.h"

#include "base/Background.h"
#include "base/Text.h"
#include "content/BuiltIn.h"
#include "toolbar/Icons.h"

#include <QMimeData>
#include <QUrl>

namespace sandbox {

LibraryModel::LibraryModel(Settings& settings)
    : m_settings(settings), m_entries(catalogueOf({}, {})), m_followed(settings.preferences()),
      m_thumbnails(settings.cacheFolder() + "/thumbnails")
{
    connect(&settings, &Settings::preferencesChanged, this, &LibraryModel::followPreferences);
    connect(&m_thumbnails, &Thumbnails::ready, this, &LibraryModel::showPictures);
}

void LibraryModel::showPictures()
{
    Q_EMIT dataChanged(index(0), index(rowCount({}) - 1), {Qt::DecorationRole});
}

void LibraryModel::followPreferences()
{
    const Preferences& now = m_settings.preferences();
    const Preferences before = std::exchange(m_followed, now);
    if (now.libraryFolders != before.libraryFolders || now.libraryUnits != before.libraryUnits)
        rescan();
    if (now.favouriteModels != before.favouriteModels)
        showPictures();
}

void LibraryModel::rescan()
{
    m_icons.clear();
    showPictures();
    inBackground(
        this,
        [own = m_settings.modelFolder(), folders = m_settings.preferences().libraryFolders] {
            return catalogueOf(own, folders);
        },
        [this, number = ++m_latestScan](const std::shared_future<QList<CatalogueEntry>>& found) {
            if (number != m_latestScan || found.get() == m_entries)
                return;
            beginResetModel();
            m_entries = found.get();
            endResetModel();
        });
}

void LibraryModel::toggleFavourites(const QStringList& sources)
{
    m_settings.changePreferences([&](Preferences& preferences) {
        for (const QString& source : sources)
            if (!preferences.favouriteModels.removeOne(source))
                preferences.favouriteModels << source;
    });
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const
{
    const CatalogueEntry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.title;
    case sourceRole:
        return entry.source;
    case favouriteRole:
        return m_settings.preferences().favouriteModels.contains(entry.source);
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
