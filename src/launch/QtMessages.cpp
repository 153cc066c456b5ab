#include "launch/QtMessages.h"

#include "app/Lifeline.h"
#include "base/Error.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <mutex>

namespace sandbox::qtMessages {
namespace {

struct Log {
    Print print = nullptr;
    int noDisplayStatus = 0;
    bool isVerbose = false;
    std::mutex mutex; ///< Guards the rest.
    bool isHolding = true;
    QStringList held;
    QString last;
};

/// Never destroyed, since Qt also warns while the program exits.
Log& theLog()
{
    static Log& log = *new Log;
    return log;
}

bool isAboutDisplay(const QString& text)
{
    static const QRegularExpression words(
        R"(platform plugin|\b(display|screens?|xcb|X11|Wayland|OpenGL|GLX|EGL\w*|Vulkan|DRM)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(words);
}

/// What Qt says on every healthy run on a server.
bool isRoutine(const QString& text)
{
    constexpr std::array remarks{"XDG_RUNTIME_DIR not set", "eglconvenience: Could not",
                                 "Running on a software rasterizer", "which is not UTF-8"};
    return std::ranges::any_of(remarks, [&](const char* remark) { return text.contains(QLatin1String(remark)); });
}

void noteWarning(const QString& text)
{
    constexpr qsizetype mostHeld = 100;
    Log& log = theLog();
    const std::scoped_lock lock(log.mutex);
    if (text == std::exchange(log.last, text)) // some come with every frame
        return;
    if (!log.isHolding)
        log.print("Qt: " + text);
    else if (log.held.size() < mostHeld && !log.held.contains(text))
        log.held << text;
}

void handleFatal(const QString& text)
{
    const Log& log = theLog();
    Lifeline::rescue();
    const QString cause = text.section('\n', 0, 0);
    if (!isAboutDisplay(cause)) // Qt aborts on return
        return log.print(withWarnings(QCoreApplication::translate("QtMessages", "Qt cannot go on (%1).").arg(cause)));
    log.print(withWarnings(QCoreApplication::translate(
                               "QtMessages",
                               "Cannot open a display or a graphics driver. Run it on a desktop; on Debian and Ubuntu, "
                               "install libgl1-mesa-dri, libegl-mesa0, libqt6opengl6 and qt6-qpa-plugins. (%1)")
                               .arg(cause)));
    std::_Exit(log.noDisplayStatus);
}

void handleMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text)
{
    if (type == QtFatalMsg)
        return handleFatal(text);
    const bool isWarning = type == QtWarningMsg || type == QtCriticalMsg;
    if (theLog().isVerbose || (isWarning && !isRoutine(text)))
        noteWarning(text.simplified());
    // On X11 and on Wayland, this warning is all the notice that Qt gives before it exits.
    if (text.contains("connection broke"))
        Lifeline::rescue();
}

[[noreturn]] void handleTerminate()
{
    Lifeline::rescue();
    if (std::current_exception())
        theLog().print(withWarnings(describeFailure()));
    std::abort();
}

} // namespace

void install(Print print, int noDisplayStatus)
{
    Log& log = theLog();
    log.print = print;
    log.noDisplayStatus = noDisplayStatus;
    log.isVerbose = !qEnvironmentVariableIsEmpty("QT_LOGGING_RULES");
    log.isHolding = !log.isVerbose;
    qInstallMessageHandler(handleMessage);
    std::set_terminate(handleTerminate);
}

void release()
{
    Log& log = theLog();
    const std::scoped_lock lock(log.mutex);
    log.isHolding = false;
    for (const QString& text : std::exchange(log.held, {}))
        log.print("Qt: " + text);
}

QString withWarnings(const QString& line)
{
    constexpr qsizetype mostAdded = 3;
    Log& log = theLog();
    const std::scoped_lock lock(log.mutex);
    const QStringList held = std::exchange(log.held, {});
    if (held.isEmpty())
        return line;
    return line + " [Qt: " + held.mid(0, mostAdded).join("; ") + (held.size() > mostAdded ? "; …]" : "]");
}

} // namespace sandbox::qtMessages
