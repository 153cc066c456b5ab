#include "support/Workbench.h"

#include <QMessageBox>
#include <QPushButton>

using namespace sandbox;
using namespace sandbox::test;
using namespace std::chrono_literals;

namespace {

/// The folders that hold a finished copy.
QStringList copiesIn(Workbench& bench)
{
    QStringList folders;
    for (const QFileInfo& entry :
         QDir(bench.editor().settings.recoveryFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (entry.suffix().isEmpty() && QFileInfo::exists(entry.filePath() + "/manifest.json"))
            folders << entry.filePath();
    return folders;
}

void rename(Workbench& bench, const std::string& name)
{
    bench.editor().changeNodes("rename", {0}, [name](NodeState& state) { state.name = name; });
}

std::string firstName(Workbench& bench)
{
    return bench.editor().scene().state(0).name;
}

void open(Workbench& bench, const QString& path)
{
    bench.files().open(path);
    QVERIFY(bench.settle());
}

/// Leaves an edit of the open scene behind as a crash does, goes on to an empty scene, and returns the copy's folder.
QString crashAfterAnEdit(Workbench& bench)
{
    rename(bench, "edited");
    bench.editor().recovery.flush();
    bench.editor().recovery.abandon();
    bench.document().history().setIndex(0);
    bench.trigger("new-flat");
    return bench.settle() ? copiesIn(bench).value(0) : QString();
}

void setAge(const QString& path, std::chrono::seconds age)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly));
    QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-age.count()), QFileDevice::FileModificationTime));
}

void editManifest(const QString& copy, const std::function<void(Json&)>& change)
{
    Json manifest = Json::parse(readBytes(copy + "/manifest.json").toStdString());
    change(manifest);
    writeBytes(copy + "/manifest.json", QByteArray::fromStdString(manifest.dump()));
}

const QByteArray triangleObj = "o wedge\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

} // namespace

class TestRecovery : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCopyNeedsNoOptionalKeys()
    {
        Workbench bench;
        editManifest(crashAfterAnEdit(bench), [](Json& manifest) {
            QCOMPARE(manifest["version"], 1);
            QCOMPARE(manifest.erase("importedPath") + manifest.erase("importedStamp"), 2U);
        });
        open(bench, bench.path("scene.gltf"));
        QCOMPARE(firstName(bench), "edited");
        QCOMPARE(bench.messages(), "Unsaved edits were recovered after the editor stopped unexpectedly.");
        QCOMPARE(copiesIn(bench).size(), 1);
    }

    void aDeletedFolderIsMadeAgainWhole()
    {
        Workbench bench;
        const QString root = bench.editor().settings.recoveryFolder();
        rename(bench, "first");
        bench.editor().recovery.flush();
        QVERIFY(QDir(root).removeRecursively());
        const QString copy = crashAfterAnEdit(bench);
        QVERIFY(!copy.isEmpty());
        open(bench, bench.path("scene.gltf"));
        QCOMPARE(firstName(bench), "edited");
    }

    void anIdleEditorKeepsItsCopyAndItsLockFresh()
    {
        Workbench bench;
        rename(bench, "edited");
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(bench).size(), 1, 60'000);
        const QString copy = copiesIn(bench).first();
        setAge(copy + ".lock", 1h);
        QVERIFY(!Orphan::claim(bench.editor().settings.recoveryFolder(), std::nullopt).orphan);
        QVERIFY(QDir(copy).removeRecursively());
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(bench).size(), 1, 60'000);
        QVERIFY(QFileInfo(copy + ".lock").lastModified().secsTo(QDateTime::currentDateTime()) < 1800);
    }

    void discardedEditsStayDiscarded()
    {
        Workbench bench;
        rename(bench, "edited");
        bench.editor().recovery.flush();
        bench.editor().recovery.discard();
        bench.editor().recovery.flush();
        QCOMPARE(copiesIn(bench), QStringList());
    }

    void aDamagedCopyIsReportedAndKept()
    {
        for (const bool isManifest : {true, false}) {
            Workbench bench;
            const std::string original = firstName(bench);
            const QString copy = crashAfterAnEdit(bench);
            for (const QFileInfo& file : QDir(copy).entryInfoList(QDir::Files))
                if ((file.fileName() == "manifest.json") == isManifest)
                    QVERIFY(QFile::resize(file.filePath(), file.size() / 2));
            open(bench, bench.path("scene.gltf"));
            VERIFY_CONTAINS(bench.messages(), "could not be recovered");
            VERIFY_CONTAINS(bench.messages(), copy + ".damaged");
            QVERIFY(QFileInfo::exists(copy + ".damaged/manifest.json"));
            QCOMPARE(firstName(bench), original);
        }
    }

    void anImportsCopyComesBackAndRevertsToTheImport()
    {
        Workbench bench;
        const QString model = writeBytes(bench.path("wedge.obj"), triangleObj);
        open(bench, model);
        const std::string original = firstName(bench);
        crashAfterAnEdit(bench);
        open(bench, bench.path("scene.gltf"));
        QVERIFY(!bench.document().isModified());
        open(bench, model);
        QCOMPARE(firstName(bench), "edited");
        QVERIFY(bench.document().path().isEmpty() && !bench.messages().contains("changed on disk"));
        bench.onDialog(
            [](QDialog& dialog) { static_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)->click(); });
        bench.window().messages().findChild<QPushButton*>()->click();
        QVERIFY(bench.settle());
        QCOMPARE(firstName(bench), original);
    }

    void aNewerFileIsPointedOut()
    {
        for (const QString name : {"scene.gltf", "wedge.obj"}) {
            Workbench bench;
            writeBytes(bench.path("wedge.obj"), triangleObj);
            open(bench, bench.path(name));
            crashAfterAnEdit(bench);
            writeBytes(bench.path(name), readBytes(bench.path(name)) + '\n');
            open(bench, bench.path(name));
            QCOMPARE(firstName(bench), "edited");
            VERIFY_CONTAINS(bench.messages(), name + "\" has changed on disk");
        }
    }

    void anotherHostsLockHoldsOnlyWhileItIsFresh()
    {
        Workbench bench;
        const QString copy = crashAfterAnEdit(bench);
        writeBytes(copy + ".lock", "4242\nsandbox-editor\nanother-host\nanother-machine\nanother-boot\n");
        open(bench, bench.path("scene.gltf"));
        QVERIFY(!bench.document().isModified());
        VERIFY_CONTAINS(bench.messages(), "An editor on \"another-host\" holds unsaved work");
        setAge(copy + ".lock", 1h);
        open(bench, bench.path("scene.gltf"));
        QCOMPARE(firstName(bench), "edited");
        QVERIFY(!QFileInfo::exists(copy)); // so an owner that wakes up cannot write into what was taken
    }
};

QTEST_MAIN(TestRecovery)
#include "TestRecovery.moc"
