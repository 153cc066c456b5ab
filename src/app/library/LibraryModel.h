#pragma once

#include "app/library/Catalogue.h"
#include "app/library/Thumbnails.h"
#include "state/Settings.h"

#include <QAbstractListModel>
#include <QIcon>

namespace sandbox {

/// The built-in models, those that the user saved, and those in the user's folders. Dragging one gives its URL.
class LibraryModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int sourceRole = Qt::UserRole; ///< What content::loadModel() takes.
    static constexpr int favouriteRole = Qt::UserRole + 1;

    explicit LibraryModel(Settings& settings);

    /// Looks through the folders again, on another thread.
    void rescan();
    const QList<CatalogueEntry>& entries() const { return m_entries; }
    void toggleFavourites(const QStringList& sources);

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {"text/uri-list"}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    void followPreferences();
    void showPictures();

    Settings& m_settings;
    QList<CatalogueEntry> m_entries;
    Preferences m_followed;
    int m_latestScan = 0;
    mutable Thumbnails m_thumbnails;
    mutable QHash<QString, QIcon> m_icons;
};

} // namespace sandbox
