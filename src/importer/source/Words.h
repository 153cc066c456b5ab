#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <string_view>

namespace sandbox::importer {

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

std::string_view trimmed(std::string_view text);
/// Takes the next line that is not blank off the front, and returns it trimmed. Empty at the end.
std::string_view takeLine(std::string_view& text);
/// Takes the next word off the front. Empty at the end.
std::string_view takeWord(std::string_view& text);
std::size_t countWords(std::string_view text);
/// The whole number that a word begins with.
std::optional<qint64> leadingInteger(std::string_view word);
void appendLine(QByteArray& text, std::string_view line);

/// A text file without its byte-order mark, and in UTF-8 if the mark named another encoding.
QByteArray plainText(QByteArray bytes);
/// Assimp ends a name at its first space, and so takes "Chair 1" and "Chair 2" for one object. This hides the spaces.
std::string nameAsOneWord(std::string_view name);
/// The same, and to Assimp unlike every name with another number.
std::string distinctName(std::string_view name, int number);
/// Reads UTF-8, else Latin-1, since these formats state no encoding. Undoes nameAsOneWord().
QString decodeName(std::string_view name);

} // namespace sandbox::importer
