#include "app/library/Catalogue.h"

#include "base/Text.h"
#include "content/BuiltIn.h"
#include "gltf/reading/ForeignModel.h"

#include <QCollator>
#include <QDirIterator>
#include <QRegularExpression>

namespace sandbox {
namespace {

constexpr qsizetype mostModels = 20'000; // of each folder
const QStringList formatsByPreference{"glb", "gltf", "fbx", "obj", "ply", "stl"};

/// Also without a format's name before the suffix, as in "mug.gltf.glb".
QString stemOf(const QString& fileName)
{
    static const QRegularExpression suffixes(R"((\.(glb|gltf|fbx|obj|ply|stl))+$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return QString(fileName).remove(suffixes);
}

/// Kits keep each format in a folder that is named after it: "gltf", "FBX format", "fbx(unity)", "glTF-Binary".
QStringList withoutFormatFolders(QStringList parts)
{
    static const QRegularExpression format(
        R"(^(glb|gltf|fbx|obj|ply|stl)([\W_]*(format|files?|unity|unreal|godot|binary|embedded|draco))*\W*$)",
        QRegularExpression::CaseInsensitiveOption);
    parts.removeIf([](const QString& part) { return part == "." || format.match(part).hasMatch(); });
    return parts;
}

QList<CatalogueEntry> entriesIn(const QString& folder, const QString& shelfName)
{
    const auto rankOf = [](const QString& path) {
        return std::tuple(formatsByPreference.indexOf(QFileInfo(path).suffix().toLower()), path.size(), path);
    };
    const QDir root(folder);
    QHash<QString, CatalogueEntry> byModel;
    for (QDirIterator files(folder, gltf::modelNameFilters(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && byModel.size() < mostModels;) {
        const QFileInfo file = files.nextFileInfo();
        const QStringList below =
            withoutFormatFolders(root.relativeFilePath(file.path()).split('/', Qt::SkipEmptyParts));
        const QString shelf = printable((QStringList(shelfName) + below).join('/'));
        CatalogueEntry& entry = byModel[shelf + '/' + stemOf(file.fileName()).toCaseFolded()];
        if (entry.source.isEmpty() || rankOf(file.filePath()) < rankOf(entry.source))
            entry = {file.filePath(), readableName(file.fileName()), shelf};
    }

    // A model that has a folder to itself is listed in the one above, and takes its name if its own says nothing.
    QHash<QString, int> onShelf;
    QHash<QString, int> withTitle;
    for (const CatalogueEntry& entry : byModel) {
        ++onShelf[entry.shelf];
        ++withTitle[entry.title];
    }
    QList<CatalogueEntry> entries = byModel.values();
    for (CatalogueEntry& entry : entries) {
        if (onShelf[entry.shelf] > 1 || !entry.shelf.contains('/'))
            continue;
        if (withTitle[entry.title] > 1 || entry.title == "Scene" || entry.title == "Model")
            entry.title = readableName(entry.shelf.section('/', -1));
        entry.shelf = entry.shelf.section('/', 0, -2);
    }
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    order.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::sort(entries, [&](const CatalogueEntry& a, const CatalogueEntry& b) {
        const int sign = order.compare(a.shelf + '\n' + a.title, b.shelf + '\n' + b.title);
        return sign != 0 ? sign < 0 : a.source < b.source;
    });
    return entries;
}

} // namespace

QString readableName(const QString& fileName)
{
    static const QRegularExpression enginePrefix("^(SM|SK)_");
    static const QRegularExpression wordBreak(R"([\s_-]+|(?<=\p{Ll})(?=\p{Lu}))");
    static const QRegularExpression capitalised(R"(^\p{Lu}\p{Ll}+\d*$)");
    QStringList words = printable(stemOf(fileName)).remove(enginePrefix).split(wordBreak, Qt::SkipEmptyParts);
    if (words.isEmpty())
        return printable(fileName);
    for (QString& word : words)
        if (capitalised.match(word).hasMatch())
            word = word.toLower();
    const QString name = words.join(' ');
    return name.left(1).toUpper() + name.mid(1);
}

QList<CatalogueEntry> catalogueOf(const QString& ownFolder, const QStringList& folders)
{
    QList<CatalogueEntry> entries;
    for (const content::BuiltInProp& prop : content::builtInProps())
        entries.push_back({content::builtInPrefix + prop.id, prop.title, {}});
    QSet<QString> listed;
    for (const QString& folder : ownFolder.isEmpty() ? folders : QStringList(ownFolder) + folders) {
        const QStringList parts = withoutFormatFolders(folder.split('/', Qt::SkipEmptyParts));
        const QString name = folder == ownFolder ? QCoreApplication::translate("Library", "My models")
                                                 : parts.value(parts.size() - 1, "…");
        for (const CatalogueEntry& entry : entriesIn(folder, name))
            if (!listed.contains(entry.source)) {
                listed << entry.source;
                entries << entry;
            }
    }
    return entries;
}

} // namespace sandbox
