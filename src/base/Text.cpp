#include "base/Text.h"

#include <cstdio>

namespace sandbox {

QString printable(QString text)
{
    for (QChar& c : text) {
        const char16_t code = c.unicode();
        const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (c.isSpace() && (code < ' ' || c.category() != QChar::Separator_Space))
            c = ' ';
        else if (c.category() == QChar::Other_Control || reorders)
            c = QChar::ReplacementCharacter;
    }
    return text;
}

QString menuText(const QString& text)
{
    constexpr qsizetype half = 35;
    return printable(text.size() > 2 * half ? text.left(half) + "…" + text.right(half) : text).replace('&', "&&");
}

void printError(const QString& line)
{
    std::fprintf(stderr, "sandbox-editor: %s\n", qUtf8Printable(printable(line)));
}

} // namespace sandbox
