#include "FileSamples.h"

#include <QProcess>
#include <QScopeGuard>

using namespace sandbox;
using namespace sandbox::test;

class TestCommandLine : public QObject {
    Q_OBJECT

    Scratch path;
    QString m_scene;

    static void start(QProcess& process, const QStringList& arguments)
    {
        process.start(QCoreApplication::applicationDirPath() + "/sandbox-editor", arguments);
    }

    QStringList scatter(const QString& options) const
    {
        return QStringList{"scatter", m_scene, "-o", path("out-{}.glb"), "--over", "floor", "--prop", "builtin:box"} +
               options.split(' ');
    }

private Q_SLOTS:
    void initTestCase()
    {
        Builder b;
        b.floor();
        m_scene = b.save(path("floor.glb"));
    }

    void refusesASecondValueWhereOnlyOneCounts()
    {
        for (const auto& [arguments, message] :
             {std::pair(scatter("--count 2 --count=3"),
                        R"(--count can be given only once, but there are "2" and "3".)"),
              {scatter("--count 2 --output b.glb"), "-o can be given only once"},
              {{"--mode", "walk", "--mode", "grab"}, "--mode can be given only once"}}) {
            QProcess process;
            start(process, arguments);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 2);
            const QString error = process.readAllStandardError();
            VERIFY_CONTAINS(error, message);
        }
        QProcess process;
        start(process, scatter("--count 2 --prop builtin:book --json --json"));
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
    }

    /// A buffer would fill in the middle of a line, and only after many files.
    void eachLineOfJsonArrivesWithItsFile()
    {
        QProcess process;
        start(process, scatter("--count 1 --variants 1000000 --threads 1 --json"));
        const auto stop = qScopeGuard([&] {
            process.kill();
            process.waitForFinished();
        });
        for (int chunk = 0; chunk < 3; ++chunk) {
            QVERIFY(process.waitForReadyRead());
            QVERIFY(process.readAllStandardOutput().endsWith('\n'));
        }
    }

#ifdef Q_OS_LINUX
    void oneThreadStartsNoWorkers()
    {
        QProcess process;
        start(process, scatter("--count 300 --threads 1"));
        QVERIFY(process.waitForStarted());
        const QString threads = QString("/proc/%1/task").arg(process.processId());
        qsizetype most = 0;
        while (!process.waitForFinished(1)) {
            const qsizetype count = QDir(threads).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
            if (!QFileInfo::exists(path("out-{}.glb"))) // once the work is done, the limit is lifted
                most = std::max(most, count);
        }
        QCOMPARE(process.exitCode(), 0);
        QVERIFY2(most <= 2, "more than the one that works, and the one that waits for it");
    }
#endif
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "TestCommandLine.moc"
