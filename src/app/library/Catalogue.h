#pragma once

#include <QStringList>

namespace sandbox {

struct CatalogueEntry {
    QString source; ///< What content::loadModel() takes.
    QString title;
    QString shelf; ///< Its listed folder's name and the subfolders below that, joined by "/". Empty if it is built in.
    bool operator==(const CatalogueEntry&) const = default;
};

/// The built-in models, then those that the user saved, then those in the folders. A model that comes in several
/// formats is listed once, in the one that keeps most. Slow for large folders, and safe on any thread.
QList<CatalogueEntry> catalogueOf(const QString& ownFolder, const QStringList& folders);

/// "SM_kitchenTable_large_02" becomes "Kitchen table large 02".
QString readableName(const QString& fileName);

} // namespace sandbox
