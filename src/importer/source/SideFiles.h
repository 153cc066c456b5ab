#pragma once

#include <QHash>
#include <QStringList>

namespace sandbox::importer {

/// Finds the files that a model names, though the names were written on another machine. Never asks a network.
class SideFiles {
public:
    explicit SideFiles(const QString& modelPath);

    /// Names may also be relative to this, as to the folder of a material library.
    void addFolder(const QString& folder);
    /// The path of a regular file, or nothing.
    QString find(const QString& written) const;
    /// Also takes the same name with another image suffix, since packs often ship a PNG for the author's PSD.
    QString findImage(const QString& written) const;

private:
    /// Ignores case and Unicode form where nothing matches exactly.
    QString resolve(QString folder, const QStringList& parts) const;

    QStringList m_homes;                                        ///< What names are relative to.
    QStringList m_textureFolders;                               ///< The usual ones, relative to a home.
    mutable QHash<QString, QHash<QString, QString>> m_listings; ///< Each folder's entries, by their folded names.
};

} // namespace sandbox::importer
