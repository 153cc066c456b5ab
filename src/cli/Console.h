#pragma once

#include "base/Task.h"
#include "base/Text.h"

#include <QString>

#include <thread>

namespace sandbox::cli {

enum ExitStatus { Done = 0, FoundProblems = 1, BadInput = 2 };

/// Prints one line, whatever the text holds.
void print(const QString& line);
/// Prints a line as it is, and flushes it, so that a program at the other end of a pipe can act on it at once.
void printVerbatim(const char* line);

/// Shows a task's progress on standard error while it lives, if that is a terminal.
class ProgressLine {
public:
    ProgressLine(const QString& label, const Task& task);

private:
    std::jthread m_thread;
};

} // namespace sandbox::cli
