#include "importer/Report.h"
#include "importer/source/Recentring.h"
#include "importer/source/Words.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace sandbox::importer {
namespace {

/// Whether a line stops before its statement does.
bool isUnfinished(std::string_view line)
{
    const std::string_view keyword = takeWord(line);
    if (keyword == "v" || keyword == "vn")
        return countWords(line) < 3 || line.ends_with('-');
    if (keyword == "vt")
        return countWords(line) < 2 || line.ends_with('-');
    if (keyword != "f")
        return false;
    if (countWords(line) < 3)
        return true;
    const std::string_view first = takeWord(line);
    const std::string_view last = line.substr(line.find_last_of(" \t") + 1);
    return std::ranges::count(first, '/') != std::ranges::count(last, '/') || last.ends_with('-') ||
           first.ends_with('/') != last.ends_with('/');
}

/// What an OBJ's lines hold.
struct Outline {
    std::vector<bool> isUsed; ///< For each point.
    QStringList libraries;
    std::string_view lastLine;
    bool hasElements = false; ///< Faces, lines or points.
    bool hasObjects = false;
    bool hasUvs = false;

    explicit Outline(std::string_view text)
    {
        for (std::string_view line = takeLine(text); !line.empty(); line = takeLine(text)) {
            lastLine = line;
            const std::string_view keyword = takeWord(line);
            if (keyword == "v")
                isUsed.push_back(false);
            else if (keyword == "f" || keyword == "l" || keyword == "p")
                addElement(line);
            else if (keyword == "vt")
                hasUvs = true;
            else if (keyword == "o")
                hasObjects = true;
            else if (keyword == "mtllib")
                libraries << decodeName(trimmed(line));
        }
        libraries.removeDuplicates();
    }

    void addElement(std::string_view corners)
    {
        hasElements = true;
        while (const auto number = leadingInteger(takeWord(corners))) {
            const qint64 point = *number < 0 ? std::ssize(isUsed) + *number : *number - 1;
            if (point >= 0 && point < std::ssize(isUsed))
                isUsed[point] = true;
        }
    }
};

/// An OBJ states neither its length nor its end, so only a cut within a statement is certain.
void checkEnd(const Outline& outline, bool endsWithLine)
{
    if (!endsWithLine && isUnfinished(outline.lastLine))
        throw Refusal{Fault::Cut};
    if (outline.isUsed.empty())
        throw Refusal{Fault::NoMesh};
    if (!outline.hasElements) {
        if (outline.hasUvs)
            throw Refusal{Fault::Cut};
        if (!endsWithLine || !outline.libraries.isEmpty())
            report(Notice::MaybeCut);
        return;
    }
    const bool hasUnusedPoints = std::find(outline.isUsed.begin(), outline.isUsed.end(), false) != outline.isUsed.end();
    if (!outline.isUsed.back() || (hasUnusedPoints && !endsWithLine))
        report(Notice::MaybeCut);
}

/// A line names one library, perhaps with spaces, or several.
QStringList findLibraries(const QString& line, const Source& source, const SideFiles& sideFiles)
{
    // A model and its library are often renamed together, which leaves the old name in the model.
    for (const QStringList& names : {QStringList{line}, line.split(' '), QStringList{source.name + ".mtl"}}) {
        QStringList paths;
        for (const QString& name : names)
            paths << sideFiles.find(name);
        if (!paths.contains(QString()))
            return paths;
    }
    report(Notice::MissingMaterials, line);
    return {};
}

/// Takes only the statements that are used. Assimp refuses a file for some others, such as "aniso".
void appendMaterials(std::string_view text, Source& source)
{
    static const QByteArrayList used = QByteArray("newmtl ka kd ke ns d tr illum pm pr bump norm map_kd map_ke map_d "
                                                  "map_ns map_pm map_pr map_bump map_emissive")
                                           .split(' ');
    for (std::string_view line = takeLine(text); !line.empty(); line = takeLine(text)) {
        std::string_view rest = line;
        const std::string_view word = takeWord(rest);
        const QByteArray keyword = QByteArray(word.data(), std::ssize(word)).toLower();
        if (keyword == "tr" && leadingInteger(trimmed(rest)) == 1)
            continue; // it says "fully clear", but MeshLab writes it for every solid material
        if (source.isFromBlender && keyword == "map_refl")
            appendLine(source.materials, "map_Pm" + std::string(rest));
        else if (used.contains(keyword))
            appendLine(source.materials, line);
    }
}

void readLibraries(const Outline& outline, Source& source, SideFiles& sideFiles)
{
    for (const QString& line : outline.libraries) {
        for (const QString& path : findLibraries(line, source, sideFiles)) {
            QFile file(path);
            if (!file.open(QIODevice::ReadOnly)) {
                report(Notice::MissingMaterials, line);
                continue;
            }
            sideFiles.addFolder(QFileInfo(path).path());
            const QByteArray text = plainText(file.readAll());
            appendMaterials(viewOf(text), source);
        }
    }
}

/// Assimp passes over a point that has a number such as ".5", or an alpha after its colour.
void appendVector(QByteArray& text, std::string_view line)
{
    constexpr int mostWords = 7; // the keyword, a place and a colour
    std::string_view word = takeWord(line);
    for (int count = 0; count < mostWords && !word.empty() && word.front() != '#'; ++count) {
        if (word.front() == '.')
            text.append('0');
        text.append(word.data(), std::ssize(word)).append(' ');
        word = takeWord(line);
    }
    text.back() = '\n';
}

/// One statement a line, with no indent, which Assimp would take for a comment.
QByteArray rewrite(std::string_view text, const Outline& outline, bool hasMaterials)
{
    QByteArray result;
    result.reserve(std::ssize(text));
    if (hasMaterials)
        appendLine(result, std::string("mtllib ") + Source::materialsName);
    // Groups are parts of an object, in a file that has objects.
    const std::string_view objectKeyword = outline.hasObjects ? "o" : "g";
    int objectCount = 0;
    // A group may be taken up again, but each `o` is a new object: Blender can give several the same name.
    const auto groupFor = [&](std::string_view name) {
        return outline.hasObjects ? distinctName(name, ++objectCount) : nameAsOneWord(name);
    };
    for (std::string_view line = takeLine(text); !line.empty(); line = takeLine(text)) {
        std::string_view rest = line;
        const std::string_view keyword = takeWord(rest);
        if (keyword == objectKeyword && outline.hasElements)
            appendLine(result, "g " + groupFor(rest));
        else if (keyword == "v" || keyword == "vt" || keyword == "vn")
            appendVector(result, line);
        else if (keyword != "o" && keyword != "g" && keyword != "mtllib" && !keyword.starts_with('#') &&
                 (keyword != "usemtl" || outline.hasElements))
            appendLine(result, line);
    }
    return result;
}

} // namespace

void prepareObj(Source& source, SideFiles& sideFiles)
{
    QByteArray text = plainText(std::move(source.bytes));
    text.replace("\\\r\n", " ").replace("\\\n", " ");
    const Outline outline(viewOf(text));
    checkEnd(outline, text.endsWith('\n') || text.endsWith('\r'));
    source.isFromBlender = text.startsWith("# Blender");
    source.namesObjects = outline.hasObjects;
    readLibraries(outline, source, sideFiles);
    source.bytes = rewrite(viewOf(text), outline, !source.materials.isEmpty());
    recentreLines(source, "v");
}

} // namespace sandbox::importer
