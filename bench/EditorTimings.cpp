// bench-editor hold|actions SCENE: times the editor's parts from inside, and prints one line of JSON.

#include "support/Workbench.h"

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
    const ObjectId held = rig.layout->props().back();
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
    const Stage& stage = bench.editor().live.stage();
    const View view = bench.editor().view();
    for (int step = 0; step < 10'000; ++step) {
        const Vec2 pixel = bench.editor().viewSize * 0.5 + Vec2(std::cos(step), std::sin(step)) * (step * 0.03);
        const auto hit = stage.pick(view.rayThrough(pixel));
        if (hit && stage.object(hit->object).role == Role::Prop)
            return bench.pixelOf(stage.boundsOf(hit->object).centre());
    }
    return bench.pixelOf(stage.extent().centre());
}

/// For each action: how long until its work is done, and the longest that the GUI thread went without its event loop.
Json actions(const QString& path)
{
    Workbench bench(path, {1280, 720});
    Json results;
    const auto measure = [&](const char* name, const std::function<void()>& action) {
        std::ignore = bench.settle();
        QTest::qWait(400); // for the picture to be refined

        double blocked = timed(action);
        double done = blocked;
        do {
            const double pass = timed([] { QCoreApplication::processEvents(); });
            blocked = std::max(blocked, pass);
            done += pass + timed([] { QThread::usleep(500); });
        } while (bench.editor().jobs.isBusy() || !bench.window().frames().isIdle());

        results[name] = {{"done", done}, {"blocked", blocked}};
    };
    const QPoint pixel = pixelOfAProp(bench);
    measure("hover", [&] {
        bench.tap(Qt::Key_3);
        bench.moveTo(pixel);
    });
    measure("pick", [&] {
        bench.press(pixel);
        bench.release();
    });
    measure("duplicate", [&] { bench.trigger("duplicate"); });
    measure("undo", [&] { bench.trigger("undo"); });
    auto& search = bench.child<QLineEdit>("outliner-search");
    measure("search", [&] { search.setText("1"); });
    measure("outliner", [&] { search.clear(); });
    measure("select all", [&] { bench.trigger("select-all"); });
    measure("delete all", [&] { bench.trigger("delete"); });
    measure("undo all", [&] { bench.trigger("undo"); });
    bench.editor().changeNodes("rename", {bench.editor().scene().roots[0]},
                               [](NodeState& state) { state.name += '!'; });
    measure("autosave", [&] { bench.editor().recovery.flush(); });
    measure("save", [&] { bench.files().saveTo(bench.path("saved.glb")); });
    measure("check", [&] { bench.trigger("check-scene"); });
    return results;
}

} // namespace

int main(int argc, char** argv)
{
    const QString what = argc == 3 ? argv[1] : "";
    if (what == "hold") {
        std::cout << hold(argv[2]) << '\n';
    } else if (what == "actions") {
        const QApplication application(argc, argv);
        std::cout << actions(argv[2]) << '\n';
    } else {
        std::cerr << "usage: bench-editor hold|actions SCENE\n";
        return 2;
    }
}
