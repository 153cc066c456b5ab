#include "importer/source/Words.h"

#include <QStringDecoder>

#include <algorithm>
#include <charconv>

namespace sandbox::importer {
namespace {

constexpr char hiddenSpace = '\x1F';
constexpr char hiddenEnd = '\x1E'; ///< What follows it is no part of a name.

bool isBlank(char letter)
{
    return static_cast<unsigned char>(letter) <= ' ';
}

template <typename IsEnd>
std::string_view takeUntil(std::string_view& text, IsEnd isEnd)
{
    std::size_t first = 0;
    while (first < text.size() && isBlank(text[first]))
        ++first;
    std::size_t end = first;
    while (end < text.size() && !isEnd(text[end]))
        ++end;
    const std::string_view taken = text.substr(first, end - first);
    text.remove_prefix(end);
    return taken;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view takeLine(std::string_view& text)
{
    return trimmed(takeUntil(text, [](char letter) { return letter == '\n' || letter == '\r'; }));
}

std::string_view takeWord(std::string_view& text)
{
    return takeUntil(text, [](char letter) { return isBlank(letter); });
}

std::size_t countWords(std::string_view text)
{
    std::size_t count = 0;
    while (!takeWord(text).empty())
        ++count;
    return count;
}

std::optional<qint64> leadingInteger(std::string_view word)
{
    qint64 number = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc())
        return std::nullopt;
    return number;
}

void appendLine(QByteArray& text, std::string_view line)
{
    text.append(line.data(), std::ssize(line)).append('\n');
}

QByteArray plainText(QByteArray bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        return bytes;
    return QString(QStringDecoder(*encoding)(bytes)).toUtf8();
}

std::string nameAsOneWord(std::string_view name)
{
    std::string word(trimmed(name));
    std::ranges::replace_if(word, isBlank, hiddenSpace);
    return word;
}

std::string distinctName(std::string_view name, int number)
{
    return nameAsOneWord(name) + hiddenEnd + std::to_string(number);
}

QString decodeName(std::string_view name)
{
    name = name.substr(0, name.find(hiddenEnd));
    const QByteArrayView bytes(name.data(), std::ssize(name));
    QString text = bytes.isValidUtf8() ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes);
    return text.replace(hiddenSpace, ' ');
}

} // namespace sandbox::importer
