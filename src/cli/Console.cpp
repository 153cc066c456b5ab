#include "cli/Console.h"

#include "base/Text.h"

#include <condition_variable>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sandbox::cli {

void print(const QString& line)
{
    printVerbatim(qUtf8Printable(printable(line)));
}

void printVerbatim(const char* line)
{
    std::puts(line);
    std::fflush(stdout);
}

ProgressLine::ProgressLine(const QString& label, const Task& task)
{
    if (isatty(fileno(stderr)) == 0)
        return;
    m_thread = std::jthread([label, &task](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(150), [&] { return stop.stop_requested(); }))
            std::fprintf(stderr, "\r%s %3.0f%%", qUtf8Printable(label), task.done() * 100);
        std::fputs("\r\033[K", stderr);
    });
}

} // namespace sandbox::cli
