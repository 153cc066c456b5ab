#pragma once

#include "app/panels/Thumbnails.h"
#include "state/Settings.h"

#include <QAbstractListModel>
#include <QIcon>

namespace sandbox {

/// The built-in props, then the models in the user's folders. Dragging one gives its URL.
class LibraryModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int sourceRole = Qt::UserRole; ///< What content::loadModel() takes.

    explicit LibraryModel(Settings& settings);

    /// Looks through the folders again, on another thread.
    void rescan();

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {"text/uri-list"}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    struct Entry {
        QString source;
        QString title;
        bool operator==(const Entry&) const = default;
    };

    static QList<Entry> scan(const QStringList& folders);

    Settings& m_settings;
    QList<Entry> m_entries;
    int m_latestScan = 0;
    mutable Thumbnails m_thumbnails;
    mutable QHash<QString, QIcon> m_icons;
};

} // namespace sandbox
