// bench-editor hold|actions|edits|collapse SCENE: times the editor's parts from inside, and prints one line of JSON.

#include "app/commands/ArrangeCommands.h"
#include "support/Workbench.h"

#include <QDirIterator>
#include <QLineEdit>

#include <iostream>

using namespace sandbox;
using namespace sandbox::test;

namespace {

template <typename Call>
double timed(Call&& call)
{
    QElapsedTimer timer;
    timer.start();
    call();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Physics for 1/60 s, with the last prop led round a circle.
Json hold(const QString& path)
{
    Rig rig{gltf::SceneFile(read(path))};
    const ObjectId held = rig.world.placed().props().back();
    const Vec3 start = rig.world.pose(held).position + up * 0.25;
    rig.hand.grab(held, start, 1);
    rig.leadTo(start + up * 2.0, 0.5);
    constexpr int seconds = 10;
    const auto path3d = [&](double time) { return start + Vec3(std::sin(3 * time), 2, 0); };
    return {{"ms", timed([&] { rig.lead(seconds, path3d); }) / (seconds * 60)}};
}

/// The prop in view that is nearest to the middle of it, as a pixel of the window.
QPoint pixelOfAProp(Workbench& bench)
{
    const PlacedObjects& placed = bench.editor().placed();
    const View view = bench.editor().view();
    for (int step = 0; step < 10'000; ++step) {
        const Vec2 pixel = bench.editor().viewSize * 0.5 + Vec2(std::cos(step), std::sin(step)) * (step * 0.03);
        const auto hit = placed.pick(view.rayThrough(pixel));
        if (hit && placed.object(hit->object).role == Role::Prop)
            return bench.pixelOf(placed.boundsOf(hit->object).centre());
    }
    return bench.pixelOf(placed.extent().centre());
}

/// Times actions in a running event loop.
class Stopwatch {
public:
    explicit Stopwatch(Workbench& bench) : m_bench(bench)
    {
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.callOnTimeout([this] { beat(); });
        m_heartbeat.start(1);
    }

    /// Notes how long until the action's work is done and shown, and the longest that the GUI thread went without its
    /// event loop meanwhile.
    void measure(const char* name, const std::function<void()>& action)
    {
        QTest::qWait(400); // for the picture to be refined
        waitUntil([this] { return isIdle(); });
        m_sinceBeat.start();
        m_blocked = 0;
        const double done = timed([&] {
            action();
            waitUntil([this] { return isIdle(); });
        });
        beat();
        results[name] = {{"done", done}, {"blocked", m_blocked}};
    }

    /// From an edit until the first picture that has it, in ms.
    double untilPicture(const std::function<void()>& edit)
    {
        waitUntil([this] { return isIdle() && m_bench.window().viewport().isFinished(); });
        wait(100); // past the pacing of the frame before
        const QObject watching;
        bool hasChanged = false;
        bool isShown = false;
        QObject::connect(&m_bench.document(), &Document::changed, &watching, [&] { hasChanged = true; });
        QObject::connect(&m_bench.window().viewport(), &Viewport::presented, &watching, [&] { isShown = hasChanged; });
        return timed([&] {
            edit();
            waitUntil([&] { return isShown; });
        });
    }

    /// QTest's own waits sleep for 10 ms at a time, which would count as blocked.
    static void waitUntil(const std::function<bool()>& isDone)
    {
        do
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        while (!isDone());
    }
    static void wait(int milliseconds)
    {
        waitUntil([deadline = QDeadlineTimer(milliseconds)] { return deadline.hasExpired(); });
    }

    Json results;

private:
    bool isIdle() const { return !m_bench.editor().jobs.isBusy() && m_bench.window().frames().isIdle(); }
    void beat()
    {
        m_blocked = std::max(m_blocked, static_cast<double>(m_sinceBeat.nsecsElapsed()) / 1e6);
        m_sinceBeat.start();
    }

    Workbench& m_bench;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    double m_blocked = 0;
};

/// Up the screen and back down, for half a second, leaving the button down.
void dragFrom(Workbench& bench, const QPoint& pixel)
{
    bench.press(pixel);
    for (int step = 1; step <= 30; ++step) {
        bench.moveTo(pixel - QPoint(0, qRound(40 * std::sin(step * 0.1))));
        Stopwatch::wait(16);
    }
}

/// Twenty apples, over the first object of the scene: its floor, or else a prop.
void scatterApples(Workbench& bench)
{
    ArrangeCommands arrange(bench.editor());
    arrange.scatter({.target = bench.editor().placed().all().front(), .models = {"builtin:apple"}, .count = 20});
    Stopwatch::waitUntil([&] { return !bench.editor().jobs.isBusy(); });
}

void waitForRecoveryCopy(Workbench& bench)
{
    const QString folder = bench.editor().settings.recoveryFolder();
    while (!QDirIterator(folder, {"manifest.json"}, QDir::Files, QDirIterator::Subdirectories).hasNext())
        Stopwatch::wait(10);
}

Json actions(const QString& path)
{
    Workbench bench(path, {1280, 720});
    Stopwatch watch(bench);
    const auto command = [&](const char* name, const char* action) {
        watch.measure(name, [&] { bench.trigger(action); });
    };
    const QPoint pixel = pixelOfAProp(bench);
    watch.measure("hover", [&] {
        bench.tap(Qt::Key_3);
        bench.moveTo(pixel);
    });
    watch.measure("pick", [&] {
        bench.press(pixel);
        bench.release();
    });
    watch.measure("autosave", [&] {
        bench.editor().changeNodes("rename", {bench.editor().scene().roots[0]},
                                   [](NodeState& state) { state.name += '!'; });
        waitForRecoveryCopy(bench);
    });
    command("duplicate", "duplicate");
    command("undo", "undo");
    watch.measure("grab", [&] {
        bench.tap(Qt::Key_4);
        dragFrom(bench, pixel);
        bench.tap(Qt::Key_Escape);
        bench.release();
    });
    auto& search = bench.child<QLineEdit>("outliner-search");
    watch.measure("search", [&] { search.setText("1"); });
    search.clear();
    watch.measure("save", [&] { bench.files().saveTo(bench.path("saved.glb")); });
    command("check", "check-scene");
    watch.measure("scatter", [&] { scatterApples(bench); });
    command("settle all", "settle-all");
    command("select all", "select-all");
    watch.measure("move all", [&] {
        bench.tap(Qt::Key_3);
        dragFrom(bench, pixel);
        bench.release();
    });
    command("delete all", "delete");
    command("undo delete all", "undo");

    command("enter preview", "activity-preview");
    bench.trigger("activity-sandbox");
    bench.document().history().setClean();
    watch.measure("open", [&] { bench.files().open(path); });
    return watch.results;
}

/// Each kind of edit to one prop, and its undo, several times over.
Json edits(const QString& path)
{
    constexpr int repeats = 7;
    Workbench bench(path, {1280, 720});
    Stopwatch watch(bench);
    bench.press(pixelOfAProp(bench));
    bench.release();
    const std::vector<NodeId> prop = bench.document().selection();
    const auto scale = [](NodeState& state) { state.local.scale *= 0.8; };
    const std::vector<std::pair<const char*, std::function<void()>>> kinds{
        {"add", [&] { bench.window().models().add({"builtin:box"}, std::nullopt); }},
        {"duplicate", [&] { bench.tap(Qt::Key_D, Qt::ControlModifier); }},
        {"delete", [&] { bench.tap(Qt::Key_Delete); }},
        {"hide", [&] { bench.trigger("hide"); }},
        {"scale", [&] { bench.editor().changeNodes("scale", prop, scale); }}};
    std::map<std::string, std::vector<double>> samples;
    Json result;
    const auto peakMegabytes = [] {
        return QString(readBytes("/proc/self/status")).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
    };
    watch.measure("all", [&] {
        result["open memory"] = peakMegabytes();
        for (int repeat = 0; repeat < repeats; ++repeat) {
            for (const auto& [name, edit] : kinds) {
                samples[name].push_back(watch.untilPicture(edit));
                samples["undo"].push_back(watch.untilPicture([&] { bench.tap(Qt::Key_Z, Qt::ControlModifier); }));
            }
        }
        bench.tap(Qt::Key_D, Qt::ControlModifier);
        waitForRecoveryCopy(bench);
    });
    for (auto& [name, times] : samples) {
        std::ranges::sort(times);
        result[name] = times[times.size() / 2];
    }
    result["blocked"] = watch.results["all"]["blocked"];
    result["memory"] = peakMegabytes();
    return result;
}

/// Flies while the scene's own physics runs.
Json collapse(const QString& path)
{
    Workbench bench(path, {1280, 720});
    Stopwatch watch(bench);
    std::vector<double> gaps;
    QElapsedTimer sinceFrame;
    watch.measure("collapse", [&] {
        bench.trigger("activity-preview");
        bench.tap(Qt::Key_Space);
        bench.keyDown(Qt::Key_D);
        sinceFrame.start();
        const QObject counting;
        QObject::connect(&bench.window().viewport(), &Viewport::presented, &counting,
                         [&] { gaps.push_back(static_cast<double>(sinceFrame.restart())); });
        Stopwatch::wait(3000);
        if (bench.editor().session.status().awake == 0)
            qFatal("nothing in the scene is falling");
        bench.keyUp(Qt::Key_D);
        bench.window().frames().setPaused(true);
    });
    std::ranges::sort(gaps);
    return {
        {"blocked", watch.results["collapse"]["blocked"]}, {"median", gaps[gaps.size() / 2]}, {"longest", gaps.back()}};
}

} // namespace

int main(int argc, char** argv)
{
    const QString what = argc == 3 ? argv[1] : "";
    const QMap<QString, Json (*)(const QString&)> inWindow{
        {"actions", actions}, {"edits", edits}, {"collapse", collapse}};
    if (what == "hold") {
        std::cout << hold(argv[2]) << '\n';
    } else if (inWindow.contains(what)) {
        const QApplication application(argc, argv);
        std::cout << inWindow[what](argv[2]) << '\n';
    } else {
        std::cerr << "usage: bench-editor hold|actions|edits|collapse SCENE\n";
        return 2;
    }
}
