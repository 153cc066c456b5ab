#include "support/Workbench.h"

#include <QImage>
#include <QProcess>

#include <csignal>
#include <sys/resource.h>

using namespace sandbox;
using namespace sandbox::test;

namespace {

struct Outcome {
    int status;
    QString out;
    QString error;
};

QString program()
{
    return QCoreApplication::applicationDirPath() + "/sandbox-editor";
}

/// With no display, as on a server.
Outcome run(const QStringList& arguments, const std::function<void()>& inChild = {})
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("QT_QPA_PLATFORM");
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier(inChild);
    process.start(program(), arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

void xdotool(const QString& script)
{
    QCOMPARE(QProcess::execute("xdotool", script.split(' ')), 0);
}

/// The shipped program in its own process, driven from outside and watched through its trace.
class Running {
public:
    Running(const QTemporaryDir& folder, const QStringList& arguments, const QString& scale = "1")
        : m_trace(folder.filePath(QString("trace-%1.jsonl").arg(QDir(folder.path()).count())))
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", scale);
        process.setProcessEnvironment(environment);
        process.start(program(),
                      QStringList{"--settings", folder.filePath("s.ini"), "--trace", m_trace, "--viewport", "480x320"} +
                          arguments);
        if (!QTest::qWaitFor([this] { return last().value("objects", 0) > 0; }, 60'000))
            qFatal("no scene was shown: %s", process.readAllStandardError().constData());
        xdotool(QString("search --sync --onlyvisible --all --pid %1 --name Editor windowactivate --sync")
                    .arg(process.processId()));
    }

    ~Running() { kill(); }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;

    void kill()
    {
        process.kill();
        process.waitForFinished();
    }

    Json last() const
    {
        const QList<QByteArray> lines = readBytes(m_trace).split('\n');
        return lines.size() < 2 ? Json::object() : Json::parse(lines[lines.size() - 2].toStdString());
    }

    Vec3 vector(const char* group, const char* key) const
    {
        const Json frame = last();
        return frame[group].is_null() ? Vec3(infinity)
                                      : Vec3(frame[group][key][0], frame[group][key][1], frame[group][key][2]);
    }

    void moveTo(const Vec3& point) const
    {
        const Json area = last()["viewport"];
        const Vec2 pixel = View{{{0, 1.5, 6}}, {area[2], area[3]}}.project(point).value_or(Vec2(0));
        xdotool(QString("mousemove %1 %2 sleep 0.05")
                    .arg(area[0].get<int>() + qRound(pixel.x))
                    .arg(area[1].get<int>() + qRound(pixel.y)));
    }

    void startDrag(const Vec3& from, const Vec3& to) const
    {
        moveTo(from);
        xdotool("mousedown 1");
        for (int i = 1; i <= 6; ++i)
            moveTo(glm::mix(from, to, i / 6.0));
        QTRY_VERIFY(gap(vector("drag", "point"), to) < 0.05);
    }

    void drag(const Vec3& from, const Vec3& to) const
    {
        startDrag(from, to);
        xdotool("sleep 0.3 mouseup 1");
        QTRY_VERIFY_WITH_TIMEOUT(last()["drag"].is_null() && last()["awake"] == 0, 20'000);
    }

    QProcess process;

private:
    QString m_trace;
};

bool hasRecoveryCopies(const QTemporaryDir& folder, int count)
{
    const QFileInfoList copies =
        QDir(folder.filePath("s.ini.recovery")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    return std::ranges::count_if(copies, [](const QFileInfo& copy) {
               return QFileInfo::exists(copy.filePath() + "/manifest.json");
           }) == count;
}

} // namespace

class TestProgram : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_scene;

    QString path(const QString& name) { return m_folder->filePath(name); }
    Vec3 savedPosition(NodeId node) { return read(m_scene)->scene.worldPose(node).position; }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_scene = yardScene().save(path("yard.gltf"));
    }

    void cleanup()
    {
        xdotool("mouseup 1");
        QProcess::execute("setxkbmap", {"us"});
    }

    void helpAndVersionNeedNoDisplay()
    {
        VERIFY_CONTAINS(run({"--help"}).out, "--viewport");
        VERIFY_CONTAINS(run({"scatter", "--help"}).out, "--over");
        QCOMPARE(run({"--version"}).out, "sandbox-editor " SANDBOX_VERSION "\n");
    }

    void badUsageGetsOneLineAndStatusTwo()
    {
        const QString out = path("out.glb");
        writeBytes(path("bad\x1B[31m.gltf"), "{}");
        for (const auto& [arguments, expected] : std::vector<std::pair<QStringList, QString>>{
                 {{"--mode", "swim"}, "--mode cannot be \"swim\""},
                 {{"--viewport", "big"}, "--viewport cannot be \"big\""},
                 {{m_scene}, "Cannot open a display"},
                 {{"info"}, "No file was given"},
                 {{"info", path("bad\x1B[31m.gltf")}, "[31m.gltf: /asset: is missing"},
                 {{"convert", m_scene}, "--output is required"},
                 {{"convert", m_scene, "-o", path("a.obj")}, "a.obj: the name must end in"},
                 {{"simulate", m_scene, "-o", out, "--seconds", "nan"}, "--seconds cannot be"},
                 {{"settle", m_scene, "-o", out, "--only", "zebra*"}, "matches \"zebra*\""},
                 {{"scatter", m_scene, "-o", out, "--prop", "box", "--count", "1", "--over", "zebra"},
                  "no node is named \"zebra\""},
                 {{"scatter", m_scene, "-o", out, "--prop", "box", "--count", "1", "--over", "Camera"},
                  "no surface"}}) {
            const Outcome outcome = run(arguments);
            VERIFY_CONTAINS(outcome.error, expected);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.error.count('\n') == 1 && !outcome.error.contains('\x1B'), qPrintable(outcome.error));
        }
        QVERIFY(!QFileInfo::exists(out));
    }

    void describesRendersChecksAndSettles()
    {
        QCOMPARE(Json::parse(run({"info", m_scene, "--json"}).out.toStdString())["triangles"], 60);
        QCOMPARE(run({"render", m_scene, "-o", path("a.png"), "--size", "300x200"}).error, "");
        const QImage picture(path("a.png"));
        QCOMPARE(picture.size(), QSize(300, 200));
        QVERIFY(picture.pixelColor(150, 137).red() > picture.pixelColor(150, 137).blue() * 2);

        Builder loose = yardScene();
        loose.withRole(loose.box("a/lamp", Vec3(0.2), {0, 3, 0}), "fixed");
        const NodeId mug = loose.box("mug", Vec3(0.2), {1, 0.02, 2});
        loose.save(m_scene);
        const Outcome found = run({"check", m_scene, "--json"});
        QCOMPARE(found.status, 1);
        QCOMPARE(Json::parse(found.out.toStdString()),
                 Json({{"problems", {{{"node", mug}, {"name", "mug"}, {"kind", "floating"}, {"metres", 0.02}}}},
                       {"checked", 4}}));
        QCOMPARE(run({"settle", m_scene, "--only", "*lamp", "-o", m_scene}).status, 0);
        COMPARE_NEAR(savedPosition(mug - 1).y, 0.5, 0.001);
        QCOMPARE(savedPosition(mug).y, 0.02);
        const Json poses = Json::parse(run({"settle", m_scene, "-o", m_scene, "--json"}).out.toStdString())["poses"];
        COMPARE_NEAR(poses.back()["position"][1].get<double>(), 0, 0.001);
        QCOMPARE(run({"check", m_scene}).status, 0);
    }

    void aSeedGivesTheSameBytesAloneOrAmongVariants()
    {
        const QStringList scatter{"scatter", m_scene,   "--prop", "builtin:mug", "--prop", "top",    "--size",
                                  "0.1",     "--count", "25",     "--over",      "pillar", "--tilt", "90"};
        QCOMPARE(
            run(scatter + QStringList{"--seed", "5", "--variants", "3", "--threads", "1", "-o", path("one-{}.glb")})
                .status,
            0);
        QCOMPARE(run(scatter + QStringList{"--seed", "5", "--variants", "3", "--threads", "3", "-o", path("many.glb")})
                     .status,
                 0);
        QCOMPARE(run(scatter + QStringList{"--seed", "6", "-o", path("alone.glb")}).status, 0);
        QCOMPARE(read(path("alone.glb"))->scene.nodes.size(), 32U);
        for (const QString seed : {"5", "6", "7"})
            QVERIFY(readBytes(path("one-" + seed + ".glb")) == readBytes(path("many-" + seed + ".glb")));
        QVERIFY(readBytes(path("alone.glb")) == readBytes(path("one-6.glb")));
        QVERIFY(readBytes(path("alone.glb")) != readBytes(path("one-5.glb")));
    }

    void aFullDiskLeavesTheOldScene()
    {
        const QStringList files = QDir(m_folder->path()).entryList();
        const QByteArray before = readBytes(m_scene);
        const Outcome outcome = run({"convert", "builtin:demo", "-o", m_scene}, [] {
            const rlimit limit{2000, 2000};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        VERIFY_CONTAINS(outcome.error, "cannot be written");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(readBytes(m_scene), before);
        QCOMPARE(QDir(m_folder->path()).entryList(), files);
    }

    void aGrabChangesOnlyThePoseInTheFile()
    {
        Json expected = jsonOf(m_scene);
        Running editor(*m_folder, {m_scene});
        xdotool("key 4");
        QTRY_COMPARE(editor.last()["mode"], "grab");
        editor.drag(yard::boxFront, {1, 0.8, 0.25});
        xdotool("key ctrl+s key ctrl+q");
        QVERIFY(editor.process.waitForFinished() && editor.process.exitCode() == 0);
        QVERIFY(savedPosition(yard::box).x > 0.5);
        for (const char* key : {"translation", "rotation"})
            expected["nodes"][yard::box][key] = jsonOf(m_scene)["nodes"][yard::box][key];
        QCOMPARE(jsonOf(m_scene), expected);
        QVERIFY(hasRecoveryCopies(*m_folder, 0));
        QCOMPARE(Running(*m_folder, {}).last()["mode"], "grab");
    }

    void picksTrulyAtAnyScale()
    {
        for (const QString scale : {"1", "1.25", "1.5", "2"}) {
            const Running editor(*m_folder, {m_scene, "--mode", "move"}, scale);
            QCOMPARE(editor.last()["viewport"][2], 480 * scale.toDouble());
            const Vec3 nearCorner(2.15, 0.95, 0.2);
            editor.startDrag(nearCorner, nearCorner + up);
            QCOMPARE(editor.last()["drag"]["node"], yard::top);
            xdotool("key Escape mouseup 1");
        }
    }

    void keysGoByPositionOnARealLayout()
    {
        for (const QString layout : {"fr", "ru"}) {
            QCOMPARE(QProcess::execute("setxkbmap", {layout}), 0);
            const Running editor(*m_folder, {m_scene, "--mode", "move"});
            const double z = editor.vector("camera", "position").z;
            xdotool("key 10 keydown 25 sleep 0.2 keyup 25"); // the key codes of a US keyboard's 1 and W
            QTRY_VERIFY(editor.vector("camera", "position").z < z - 0.2);
        }
    }

    void editsComeBackAfterAKillDuringAnEdit()
    {
        const QString other = yardScene().save(path("other.glb"));
        Running first(*m_folder, {m_scene, "--mode", "move"});
        first.drag(yard::boxFront, yard::boxFront + up);
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopies(*m_folder, 1), 10'000);
        first.startDrag({2, 0.8, 0.2}, {2, 2, 0.2});
        xdotool("mouseup 1 mousedown 1");
        first.kill();
        xdotool("mouseup 1");
        {
            Running second(*m_folder, {other}); // another scene leaves the copy alone
            xdotool("key ctrl+q");
            QVERIFY(second.process.waitForFinished());
        }
        const Running third(*m_folder, {});
        const Running fourth(*m_folder, {m_scene}); // and so does an editor beside the one that has it
        xdotool(QString("search --onlyvisible --all --pid %1 --name Editor windowactivate --sync key --window 0 ctrl+s")
                    .arg(third.process.processId()));
        QTRY_VERIFY(savedPosition(yard::box).y > 0.9);
        QTRY_VERIFY(hasRecoveryCopies(*m_folder, 0));
    }

    void beingEndedFromOutsideLosesNothing_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("the display goes") << 0;
    }

    void beingEndedFromOutsideLosesNothing()
    {
        QFETCH(int, signal);
        if (signal != 0)
            std::signal(signal, SIG_DFL); // a shell starts background programs with some ignored
        Running first(*m_folder, {m_scene});
        xdotool("key ctrl+a key Delete");
        QTRY_COMPARE_WITH_TIMEOUT(first.last()["objects"], 1, 20'000);
        if (signal != 0)
            QCOMPARE(::kill(static_cast<pid_t>(first.process.processId()), signal), 0);
        else
            xdotool(
                QString("search --onlyvisible --all --pid %1 --name Editor windowkill").arg(first.process.processId()));
        QVERIFY(first.process.waitForFinished(60'000));
        QCOMPARE(Running(*m_folder, {m_scene}).last()["objects"], 1);
    }

    void qtsWarningsAreShownYetBadInputGetsOneLine()
    {
        // Qt warns of a platform that it does not have, and goes on to the next.
        const auto render = [this](const QString& scene) {
            QProcess process;
            process.start(program(),
                          {"render", scene, "-o", path("a.png"), "--size", "32x32", "-platform", "absent;xcb"});
            process.waitForFinished(-1);
            return QString(process.readAllStandardError());
        };
        VERIFY_CONTAINS(render(m_scene), "\"absent\"");
        const QString error = render(path("missing.glb"));
        QVERIFY2(error.count('\n') == 1 && error.contains("missing.glb") && error.contains("\"absent\""),
                 qPrintable(error));
    }

    void nothingIsLostToAKillDuringASave()
    {
        // Large, so that the save lasts long enough to be caught half done.
        gltf::Package package = read(m_scene)->package;
        Json json = *package.json;
        package.buffers[0].bytes += QByteArray(200'000'000, 'x');
        json["buffers"][0]["byteLength"] = package.buffers[0].bytes.size();
        package.json = std::make_shared<const Json>(json);
        QDir().mkpath(path("big"));
        gltf::writePackage(package, m_scene = path("big/yard.glb"));

        Running first(*m_folder, {m_scene, "--mode", "move"});
        first.drag(yard::boxFront, yard::boxFront + up);
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopies(*m_folder, 1), 30'000);
        const auto isWriting = [&] {
            const QFileInfoList open = QDir(QString("/proc/%1/fd").arg(first.process.processId()))
                                           .entryInfoList(QDir::AllEntries | QDir::System);
            return std::ranges::any_of(open,
                                       [](const QFileInfo& link) { return link.symLinkTarget().contains("/big/"); });
        };
        QProcess::startDetached("xdotool", {"key", "ctrl+s"});
        bool caught = false;
        for (const QDeadlineTimer deadline(20'000); !caught && !deadline.hasExpired();)
            caught = isWriting();
        first.kill();
        QVERIFY(caught);
        QCOMPARE(savedPosition(yard::base), Vec3(2, 0, 0));

        const Running second(*m_folder, {});
        xdotool("key ctrl+s");
        QTRY_VERIFY_WITH_TIMEOUT(hasRecoveryCopies(*m_folder, 0), 30'000);
        QVERIFY(savedPosition(yard::box).y > 0.9);
    }
};

QTEST_GUILESS_MAIN(TestProgram)
#include "TestProgram.moc"
