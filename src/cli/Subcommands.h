#pragma once

#include <QStringList>

namespace sandbox::cli {

bool isSubcommand(const QString& word);
bool needsGraphics(const QString& subcommand);
/// One line for each, for the program's help.
QString describeSubcommands();
/// `words` is the whole command line, with the subcommand second. Returns the exit status; throws Error.
int runSubcommand(QStringList words);

} // namespace sandbox::cli
