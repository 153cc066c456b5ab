#pragma once

#include <QString>

namespace sandbox {

/// Text from a file, made safe to show on one line of a terminal or a label: no control or direction characters.
QString printable(QString text);
/// The same, shortened, and with no "&" that a menu would take for a mnemonic.
QString menuText(const QString& text);

/// In the user's locale, with a unit that suits its size.
QString formatLength(double metres);
QString formatAngle(double radians);

/// One line on standard error, whatever the text holds.
void printError(const QString& line);

} // namespace sandbox
