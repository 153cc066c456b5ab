#include "base/Text.h"

#include <QLocale>
#include <QtMath>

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

QString formatLength(double metres)
{
    const QLocale locale;
    return std::abs(metres) < 0.0995 ? locale.toString(metres * 1000, 'f', 1) + " mm"
                                     : locale.toString(metres, 'f', 3) + " m";
}

QString formatAngle(double radians)
{
    return QLocale().toString(std::round(qRadiansToDegrees(radians) * 100) / 100 + 0.0, 'g', 6) + QChar(0xB0);
}

void printError(const QString& line)
{
    std::fprintf(stderr, "sandbox-editor: %s\n", qUtf8Printable(printable(line)));
}

} // namespace sandbox
