#include "app/Application.h"
#include "app/Lifeline.h"
#include "base/Background.h"
#include "cli/Console.h"
#include "launch/QtMessages.h"
#include "support/Desk.h"
#include "support/Workbench.h"

#include <QLineEdit>
#include <QProcess>
#include <QSessionManager>

#include <thread>

using namespace sandbox;
using namespace sandbox::test;

namespace {

thread_local bool isThreadStarved = false; ///< Its next allocation fails.
thread_local bool isGuiThread = false;
constexpr std::size_t hugeName = 3'000'000;  // bytes
std::atomic<bool> areWorkersStarved = false; ///< They cannot allocate that much.

void* allocate(std::size_t size)
{
    if (std::exchange(isThreadStarved, false) || (areWorkersStarved && !isGuiThread && size >= hugeName))
        return nullptr;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void starveTheNextPoolTask()
{
    std::promise<void> done;
    backgroundPool().start([&done] {
        done.set_value();
        isThreadStarved = true;
    });
    done.get_future().wait();
}

void renameBox(Workbench& bench, const std::string& name)
{
    bench.editor().changeNodes("rename", {yard::box}, [name](NodeState& state) { state.name = name; });
}

/// In the copy that an editor left under `root`.
std::string recoveredBoxName(const QString& root)
{
    Task task;
    const auto orphan = Orphan::claim(root, std::nullopt).orphan;
    return orphan ? orphan->load(task)->scene.nodes[yard::box].state.name : "no copy";
}

/// What this program does when a test starts it again: edit, and come to a bad end before the copy is due.
int editAndDie(const QString& how, const QString& root)
{
    Desk desk(yardScene());
    Recovery recovery(desk.document(), root);
    const Lifeline lifeline(recovery, [] {});
    desk.session.edit("rename", [](Transaction& edit) {
        edit.change(std::array{yard::box}, [](NodeState& state) { state.name = "edited"; });
    });
    qWarning("an early warning");
    if (how == "driver")
        qFatal("Could not initialize GLX");
    qtMessages::release();
    qWarning("a late warning");
    if (how == "fatal")
        qFatal("something else");
    std::thread([how] {
        if (how == "exception")
            throw std::bad_alloc();
        qFatal("something else");
    }).detach();
    return QCoreApplication::exec();
}

} // namespace

void* operator new(std::size_t size)
{
    if (void* memory = allocate(size))
        return memory;
    throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
    return allocate(size);
}

// Not inlined, or the compiler takes them for a mismatch of new and free.
Q_NEVER_INLINE void operator delete(void* memory) noexcept
{
    std::free(memory);
}

Q_NEVER_INLINE void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}

class TestFailures : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        backgroundPool().setMaxThreadCount(1);
        backgroundPool().setExpiryTimeout(-1);
    }

    void anExceptionInAHandlerIsReported()
    {
        Workbench bench;
        renameBox(bench, "edited");
        QTimer::singleShot(0, this, [] { throw std::logic_error("a bug"); });
        QTRY_VERIFY(bench.messages().contains("An internal error occurred (a bug)"));
        bench.window().gate().run([] { throw std::bad_alloc(); });
        VERIFY_CONTAINS(bench.messages(), "not enough memory");
        bench.trigger("save");
        QVERIFY(bench.settle());
        QCOMPARE(read(bench.path("scene.gltf"))->scene.nodes[yard::box].state.name, "edited");
    }

    void aPoolTaskThatRunsOutOfMemoryIsReported()
    {
        const std::vector<std::function<void(Workbench&)>> starts{
            [](Workbench& bench) { bench.document().select({yard::box}); }, // which weighs it
            [](Workbench& bench) { bench.trigger("show-colliders"); },
            [](Workbench& bench) { bench.window().panels().libraryModel.rescan(); },
            [](Workbench& bench) { bench.editor().setRole({yard::pillar}, Role::Prop); }}; // which fits its collider
        for (const auto& start : starts) {
            Workbench bench;
            const QByteArray other = "another failure, so that the next is no repetition";
            QTimer::singleShot(0, this, [other] { throw Error(other); });
            QTRY_VERIFY(bench.messages().contains(other));
            starveTheNextPoolTask();
            start(bench);
            QTRY_VERIFY_WITH_TIMEOUT(bench.messages().contains("There is not enough memory"), 30'000);
            QVERIFY(bench.settle());
        }
    }

    void aRecoveryWriterOutOfMemoryIsReported()
    {
        Workbench bench;
        areWorkersStarved = true;
        const auto feed = qScopeGuard([] { areWorkersStarved = false; });
        renameBox(bench, std::string(hugeName, ' '));
        QTRY_VERIFY_WITH_TIMEOUT(bench.messages().contains("not protected from a crash"), 30'000);
        VERIFY_CONTAINS(bench.messages(), "not enough memory");
        QVERIFY(bench.document().isModified());
    }

    void aFatalErrorKeepsTheWorkAndBlamesRightly()
    {
        for (const auto& [how, expected] : {std::pair<QString, QString>("fatal", "Qt cannot go on (something else)"),
                                            {"fatal on a thread", "Qt cannot go on (something else)"},
                                            {"exception", "There is not enough memory"},
                                            {"driver", "Cannot open a display"}}) {
            const QTemporaryDir root;
            QProcess process;
            process.start(QCoreApplication::applicationFilePath(), {"--die", how, root.path()});
            QVERIFY(process.waitForFinished(120'000));
            const QString error = process.readAllStandardError();
            VERIFY_CONTAINS(error, expected);
            VERIFY_CONTAINS(error, "an early warning");
            if (how == "driver")
                QVERIFY2(error.count('\n') == 1 && process.exitCode() == 2, qPrintable(error));
            else
                QVERIFY2(error.contains("a late warning") && !error.contains("driver"), qPrintable(error));
            QCOMPARE(recoveredBoxName(root.path()), "edited");
        }
    }

    void theEndOfTheSessionKeepsEvenUnconfirmedText()
    {
        Workbench bench;
        const Lifeline lifeline(bench.editor().recovery, [&] { bench.window().finishEdits(); });
        bench.document().select({yard::box});
        auto& name = bench.child<QLineEdit>("inspector-name");
        QTRY_COMPARE(name.text(), "box");
        name.selectAll();
        QTest::keyClicks(&name, "typed");
        auto* session = qApp->findChild<QSessionManager*>();
        QVERIFY(session);
        Q_EMIT qApp->commitDataRequest(*session);
        bench.editor().recovery.abandon();
        QCOMPARE(recoveredBoxName(bench.editor().settings.recoveryFolder()), "typed");
    }
};

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    isGuiThread = true;
    const bool isToDie = argc == 4 && argv[1] == std::string_view("--die");
    if (isToDie)
        qtMessages::install(printError, cli::BadInput);
    const Application application(argc, argv);
    if (isToDie)
        return editAndDie(argv[2], QFile::decodeName(argv[3]));
    TestFailures test;
    return QTest::qExec(&test, argc, argv);
}

#include "TestFailures.moc"
