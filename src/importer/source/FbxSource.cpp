#include "importer/Report.h"
#include "importer/source/Source.h"
#include "importer/source/Words.h"

#include <QtEndian>

namespace sandbox::importer {
namespace {

constexpr std::string_view binaryMark = "Kaydara FBX Binary";

/// Each record begins with the offset of its end, and the last has zero there.
bool isWholeBinary(std::string_view bytes)
{
    constexpr std::size_t versionOffset = 23;
    constexpr quint32 firstWideVersion = 7500;
    std::size_t record = versionOffset + sizeof(quint32);
    if (bytes.size() < record)
        return false;
    const bool isWide = qFromLittleEndian<quint32>(&bytes[versionOffset]) >= firstWideVersion;
    while (bytes.size() - record >= sizeof(quint64)) {
        const quint64 end =
            isWide ? qFromLittleEndian<quint64>(&bytes[record]) : qFromLittleEndian<quint32>(&bytes[record]);
        if (end == 0)
            return true;
        if (end <= record)
            throw Refusal{Fault::Damaged};
        if (end > bytes.size())
            return false;
        record = end;
    }
    return false;
}

/// Every section is closed, and the one that ties the objects together is there.
bool isWholeText(std::string_view text)
{
    qint64 depth = 0;
    bool hasConnections = false;
    for (std::string_view line = takeLine(text); !line.empty(); line = takeLine(text)) {
        bool isQuoted = false;
        for (const char letter : line) {
            if (letter == '"')
                isQuoted = !isQuoted;
            else if (!isQuoted && letter == ';')
                break;
            else if (!isQuoted && letter == '{')
                ++depth;
            else if (!isQuoted && letter == '}')
                --depth;
        }
        if (line.starts_with("Connections:") && line.find('{') != std::string_view::npos)
            hasConnections = true;
    }
    return depth <= 0 && hasConnections;
}

} // namespace

void prepareFbx(Source& source)
{
    constexpr qsizetype headerBytes = 4096; // enough to hold the name of the program that wrote it
    const QByteArray header = source.bytes.left(headerBytes);
    source.isFromBlender = header.contains("Blender (stable FBX IO)");
    if (viewOf(header).starts_with(binaryMark)) {
        if (!isWholeBinary(viewOf(source.bytes)))
            throw Refusal{Fault::Cut};
        return;
    }
    source.bytes = plainText(std::move(source.bytes));
    if (!source.bytes.contains("FBX"))
        throw Refusal{Fault::Damaged};
    if (!isWholeText(viewOf(source.bytes)))
        throw Refusal{Fault::Cut};
}

} // namespace sandbox::importer
