#pragma once

#include <QString>

/// What becomes of Qt's own warnings and fatal errors, and of an exception that nothing catches.
namespace sandbox::qtMessages {

using Print = void (*)(const QString& line);

/// From here on, a fatal error rescues unsaved work and prints one line. If it is for want of a display or a driver,
/// the program exits with `noDisplayStatus`; otherwise it aborts. Warnings are held back.
void install(Print print, int noDisplayStatus);
/// Prints the warnings that were held back, and later ones as they come.
void release();
/// The line with the held warnings added to it, for an error that must remain the only line.
QString withWarnings(const QString& line);

} // namespace sandbox::qtMessages
