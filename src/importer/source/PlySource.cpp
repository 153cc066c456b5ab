#include "importer/Report.h"
#include "importer/source/Recentring.h"
#include "importer/source/Words.h"

#include <algorithm>
#include <map>

namespace sandbox::importer {
namespace {

using Encoding = Recentring::Encoding;

struct Property {
    std::size_t bytes = 0;
    std::size_t countBytes = 0; ///< Of a list's length; zero if it is no list.
    std::optional<int> axis;    ///< Of a coordinate that has more digits than a float.
};

struct Element {
    qint64 count = 0;
    bool isVertex = false;
    std::vector<Property> properties;
};

struct Header {
    QByteArray text; ///< With plain line ends.
    Encoding encoding = Encoding::Text;
    std::vector<Element> elements;
};

std::size_t sizeOfType(std::string_view type)
{
    static const std::map<std::string_view, std::size_t> sizes{
        {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},  {"short", 2}, {"ushort", 2},
        {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},   {"int32", 4}, {"uint32", 4},
        {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
    const auto found = sizes.find(type);
    if (found == sizes.end())
        throw Refusal{Fault::Damaged};
    return found->second;
}

Property readProperty(std::string_view line, Encoding encoding)
{
    Property property;
    const std::string_view type = takeWord(line);
    if (type == "list") {
        property.countBytes = sizeOfType(takeWord(line));
        property.bytes = sizeOfType(takeWord(line));
        return property;
    }
    property.bytes = sizeOfType(type);
    const std::string_view name = takeWord(line);
    if ((name == "x" || name == "y" || name == "z") && (encoding == Encoding::Text || property.bytes == sizeof(double)))
        property.axis = name.front() - 'x';
    return property;
}

Header takeHeader(std::string_view& rest)
{
    if (const std::string_view mark = takeLine(rest); mark != "ply" && mark != "PLY")
        throw Refusal{Fault::Damaged};
    if (rest.find("end_header") == std::string_view::npos)
        throw Refusal{Fault::Cut};
    Header header{"ply\n"};
    const bool hasWindowsLineEnds = rest.starts_with("\r\n");
    for (std::string_view line = takeLine(rest); line != "end_header"; line = takeLine(rest)) {
        if (line.empty())
            throw Refusal{Fault::Damaged};
        std::string_view words = line;
        const std::string_view keyword = takeWord(words);
        if (keyword == "format") {
            const std::string_view format = takeWord(words);
            if (format != "ascii")
                header.encoding =
                    format == "binary_big_endian" ? Encoding::BigEndianDouble : Encoding::LittleEndianDouble;
        } else if (keyword == "element") {
            const bool isVertex = takeWord(words) == "vertex";
            header.elements.push_back({leadingInteger(takeWord(words)).value_or(0), isVertex});
        } else if (keyword == "property" && !header.elements.empty()) {
            header.elements.back().properties.push_back(readProperty(words, header.encoding));
        } else if (takeWord(words) != "TextureFile") {
            continue;
        }
        appendLine(header.text, line);
    }
    appendLine(header.text, "end_header");
    rest.remove_prefix(std::min<std::size_t>(rest.size(), hasWindowsLineEnds && rest.starts_with("\r\n") ? 2 : 1));
    return header;
}

/// Takes `count` values off the front, and returns the last word or all the bytes.
std::string_view takeValues(std::string_view& rest, quint64 count, std::size_t bytes, Encoding encoding)
{
    std::string_view taken;
    if (encoding != Encoding::Text) {
        if (count > rest.size() / bytes)
            throw Refusal{Fault::Cut};
        taken = rest.substr(0, count * bytes);
        rest.remove_prefix(taken.size());
        return taken;
    }
    for (quint64 i = 0; i < count; ++i) {
        taken = takeWord(rest);
        if (taken.empty())
            throw Refusal{Fault::Cut};
    }
    return taken;
}

quint64 decodeCount(std::string_view field, Encoding encoding)
{
    if (encoding == Encoding::Text)
        return leadingInteger(field).value_or(0);
    quint64 count = 0;
    for (std::size_t i = 0; i < field.size(); ++i) {
        const char byte = field[encoding == Encoding::BigEndianDouble ? i : field.size() - 1 - i];
        count = count << 8 | static_cast<unsigned char>(byte);
    }
    return count;
}

/// Returns the record's coordinates, if it has any.
Recentring::Fields takeRecord(std::string_view& rest, const Element& element, Encoding encoding)
{
    std::string_view line;
    if (encoding == Encoding::Text)
        line = takeLine(rest);
    std::string_view& values = encoding == Encoding::Text ? line : rest;
    Recentring::Fields fields;
    for (const Property& property : element.properties) {
        // Some programs leave out a line's last values, so only a line without an end has to be whole.
        if (encoding == Encoding::Text && values.empty() && !rest.empty())
            break;
        quint64 count = 1;
        if (property.countBytes > 0)
            count = decodeCount(takeValues(values, 1, property.countBytes, encoding), encoding);
        const std::string_view field = takeValues(values, count, property.bytes, encoding);
        if (property.axis)
            fields[*property.axis] = field;
    }
    return fields;
}

} // namespace

void preparePly(Source& source)
{
    const QByteArray original = plainText(std::move(source.bytes));
    std::string_view rest = viewOf(original);
    const Header header = takeHeader(rest);
    source.bytes = header.text;
    source.bytes.reserve(original.size());
    if (header.encoding != Encoding::Text) {
        // Assimp 5.2 takes data that begins with byte 10 or 13 for more line ends, so another byte goes first.
        // It counts only elements whose names it knows, and has no use for edges.
        source.bytes.insert(source.bytes.indexOf("\nelement") + 1, "element edge 1\nproperty uchar unused\n");
        source.bytes.append('0');
    }
    const qsizetype start = source.bytes.size();
    if (header.encoding == Encoding::Text) {
        for (std::string_view line = takeLine(rest); !line.empty(); line = takeLine(rest))
            appendLine(source.bytes, line);
        if (!original.endsWith('\n') && !original.endsWith('\r'))
            source.bytes.chop(1);
    } else {
        source.bytes.append(rest.data(), std::ssize(rest));
    }

    rest = viewOf(source.bytes).substr(std::min(start, source.bytes.size()));
    Recentring recentring(header.encoding);
    bool hasPoints = false;
    for (const Element& element : header.elements) {
        for (qint64 i = 0; i < element.count && !element.properties.empty(); ++i) {
            const Recentring::Fields fields = takeRecord(rest, element, header.encoding);
            hasPoints = hasPoints || element.isVertex;
            if (element.isVertex && recentring.wantsPoints())
                recentring.add(fields);
        }
    }
    if (!hasPoints)
        throw Refusal{Fault::NoMesh};
    recentring.apply(source);
    if (header.encoding == Encoding::Text)
        source.bytes.append('\n'); // Assimp misreads a last line that has no end
}

} // namespace sandbox::importer
