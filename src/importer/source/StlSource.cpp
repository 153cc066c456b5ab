#include "importer/Report.h"
#include "importer/source/Recentring.h"
#include "importer/source/Words.h"

#include <QtEndian>

namespace sandbox::importer {
namespace {

constexpr qint64 headerBytes = 84; ///< The last four are the number of triangles.
constexpr qint64 triangleBytes = 50;

qint64 statedBinarySize(const QByteArray& bytes)
{
    if (bytes.size() < headerBytes)
        return headerBytes;
    return headerBytes + triangleBytes * qFromLittleEndian<quint32>(bytes.constData() + headerBytes - 4);
}

/// Many binary files begin with "solid" too, but their number of triangles has a zero byte.
bool isText(const QByteArray& bytes)
{
    const QByteArray start = plainText(bytes.left(2 * headerBytes));
    return start.trimmed().toLower().startsWith("solid") && !start.contains('\0');
}

/// In lower case, apart from the names, and without empty solids.
QByteArray rewrite(std::string_view text)
{
    QByteArray result;
    result.reserve(std::ssize(text));
    std::string heading;
    bool isOpen = false;
    for (std::string_view line = takeLine(text); !line.empty(); line = takeLine(text)) {
        std::string_view rest = line;
        const std::string_view keyword = takeWord(rest);
        if (keyword == "solid" || keyword == "SOLID") {
            heading = "solid " + nameAsOneWord(rest);
            isOpen = true;
        } else if (keyword.starts_with("endsolid") || keyword.starts_with("ENDSOLID") ||
                   line.starts_with("end solid")) {
            if (heading.empty() && isOpen)
                appendLine(result, "endsolid");
            isOpen = false;
        } else if (isOpen) {
            if (!heading.empty())
                appendLine(result, std::exchange(heading, {}));
            if (line.front() >= 'A' && line.front() <= 'Z')
                appendLine(result, viewOf(QByteArray(line.data(), std::ssize(line)).toLower()));
            else
                appendLine(result, line);
        }
    }
    if (isOpen)
        throw Refusal{Fault::Cut};
    if (result.isEmpty())
        throw Refusal{Fault::NoMesh};
    return result;
}

} // namespace

void prepareStl(Source& source)
{
    const qint64 binarySize = statedBinarySize(source.bytes);
    if (source.bytes.size() != binarySize && isText(source.bytes)) {
        source.bytes = rewrite(viewOf(plainText(std::move(source.bytes))));
        recentreLines(source, "vertex");
        return;
    }
    if (source.bytes.size() < binarySize)
        throw Refusal{Fault::Cut};
    if (binarySize == headerBytes)
        throw Refusal{Fault::NoMesh};
    source.bytes.truncate(binarySize); // Assimp refuses padding
}

} // namespace sandbox::importer
