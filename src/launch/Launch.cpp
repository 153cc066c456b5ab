#include "launch/Launch.h"

#include "app/Application.h"
#include "app/Lifeline.h"
#include "app/MainWindow.h"
#include "app/Theme.h"
#include "base/Error.h"
#include "cli/Commands.h"
#include "cli/Subcommands.h"
#include "launch/QtMessages.h"
#include "state/Translations.h"
#include "viewport/gpu/GraphicsDevice.h"

#include <csignal>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sandbox {
namespace {

using cli::Cli;

struct WindowRequest {
    QString file;
    QString settings;
    QString trace;
    std::optional<InteractionMode> mode;
    WindowOptions options;
    Units units;
};

WindowRequest readWindowArguments(const QStringList& words)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Cli::tr("Arrange glTF scenes by hand, with real physics.") + "\n\n" +
                                     Cli::tr("Subcommands, each with its own --help:") + '\n' +
                                     cli::describeSubcommands());
    parser.addPositionalArgument("FILE", Cli::tr("The scene to open. Without one, the last workspace comes back."),
                                 "[FILE]");
    parser.addOptions(
        {{"mode", Cli::tr("Start in this mode: flight, walk, move or grab."), "MODE"},
         {"settings", Cli::tr("Keep settings in this file, and recovery files beside it."), "FILE.ini"},
         {"viewport", Cli::tr("Size the window so that the 3D view has this many logical pixels."), "WxH"},
         {"trace", Cli::tr("Write one line of JSON for each frame."), "FILE.jsonl"},
         {"backend", Cli::tr("The graphics API to draw with.") + ' ' + GraphicsDevice::backends().join(", "), "NAME"}});
    const cli::Arguments arguments(parser, words);
    WindowRequest request{arguments.optionalFile(), parser.value("settings"), parser.value("trace")};
    request.units = arguments.units();
    if (arguments.has("mode")) {
        QStringList keywords;
        std::ranges::transform(allModes, std::back_inserter(keywords), keywordOf);
        request.mode = modeFromKeyword(arguments.choice("mode", keywords));
    }
    if (arguments.has("viewport"))
        request.options.viewportSize = arguments.size("viewport");
    if (arguments.has("backend"))
        request.options.backend = arguments.choice("backend", GraphicsDevice::backends());
    return request;
}

/// Qt allocates each picture that it reads back. By default glibc hands that memory back after every frame, and
/// faulting it in again takes a quarter of the next one.
void keepFrameMemory()
{
#ifdef __GLIBC__
    constexpr int largestFromHeap = 32 << 20; // bytes: a 4K picture, and the most that glibc allows
    mallopt(M_MMAP_THRESHOLD, largestFromHeap);
    mallopt(M_TRIM_THRESHOLD, 2 * largestFromHeap);
#endif
}

int runWindow(int& argc, char** argv)
{
    keepFrameMemory();
    // Read before there is a display, so that --help and mistakes need none.
    WindowRequest request = [&] {
        const QCoreApplication console(argc, argv);
        installTranslations({});
        return readWindowArguments(QCoreApplication::arguments());
    }();
    const Application application(argc, argv);
    QApplication::setDesktopFileName("sandbox-editor");
    if (!request.trace.isEmpty())
        request.options.trace = std::make_unique<Trace>(request.trace);
    qtMessages::release();
    installTranslations(Settings::languageIn(request.settings));
    Settings settings(request.settings);
    Editor editor(settings);
    if (request.mode)
        editor.mode.setInteractionMode(*request.mode);
    FileFlow files(editor);
    files.openAtStart(request.file, request.units); // loads while the window and the graphics device are made
    applyTheme(settings.preferences().theme);
    MainWindow window(editor, files, std::move(request.options));
    const Lifeline lifeline(editor.recovery, [&window] { window.finishEdits(); });
    window.show();
    return QApplication::exec();
}

} // namespace

int launch(int argc, char** argv)
{
    Trace::secondsSinceStart();
    QCoreApplication::setApplicationName("sandbox-editor");
    QCoreApplication::setApplicationVersion(SANDBOX_VERSION);
    qtMessages::install(printError, cli::BadInput);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a file size limit then fails the write, like a full disk
#endif
    try {
        const QString first = argc > 1 ? argv[1] : "";
        if (!cli::isSubcommand(first))
            return runWindow(argc, argv);
        const bool draws =
            cli::needsGraphics(first) && std::ranges::count(std::span(argv, argc), std::string_view("--help")) == 0;
        if (draws)
            allowDrawingWithoutDisplay();
        const std::unique_ptr<QCoreApplication> application =
            draws ? std::make_unique<QGuiApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
        installTranslations({});
        const int status = cli::runSubcommand(QCoreApplication::arguments());
        if (status != cli::BadInput)
            qtMessages::release();
        return status;
    } catch (const std::runtime_error& error) {
        printError(qtMessages::withWarnings(QString::fromUtf8(error.what())));
    } catch (...) {
        printError(qtMessages::withWarnings(describeFailure()));
    }
    return cli::BadInput;
}

} // namespace sandbox
