#include "FileSamples.h"

#include <QImage>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace sandbox;
using namespace sandbox::test;

/// What a save does to the files that are already there.
class TestDestinations : public QObject {
    Q_OBJECT

    Scratch path;

    QStringList filesIn(const QString& folder) const
    {
        return QDir(path(folder)).entryList(QDir::Files | QDir::System | QDir::Hidden);
    }

private Q_SLOTS:
    void init() { path = Scratch(); }

    void aRepaintedImageStaysInUse()
    {
        const QString scene = writeWithSideFiles(path("in"), Qt::red, "paint.png");
        const QByteArray text = readBytes(scene);
        const gltf::SceneFile file(read(scene));
        writeBytes(path("in/paint.png"), pngBytes(Qt::blue));
        gltf::save(file, scene);
        QCOMPARE(readBytes(scene), text);
        QCOMPARE(filesIn("in"), QStringList({"mesh.bin", "paint.png", "scene.gltf"}));
        gltf::save(file, path("packed.glb"));
        QCOMPARE(firstTexel(read(path("packed.glb"))), qRgb(0, 0, 255));
    }

    void soDoesOneThatAnEarlierSaveWrote()
    {
        gltf::SceneFile file(read(writeWithSideFiles(path("in"), Qt::red, "own.png")));
        file.appendModel(read(writeWithSideFiles(path("model"), Qt::green, "added.png")));
        gltf::save(file, path("out/a.gltf"));
        const QStringList written = filesIn("out");
        writeBytes(path("out/own.png"), pngBytes(Qt::blue));
        writeBytes(path("out/added.png"), pngBytes(Qt::yellow));
        gltf::save(file, path("out/a.gltf"));
        QCOMPARE(filesIn("out"), written);
        QCOMPARE(firstTexel(read(path("out/a.gltf")), 0), qRgb(0, 0, 255));
        QCOMPARE(firstTexel(read(path("out/a.gltf")), 1), qRgb(255, 255, 0));
    }

    void aSideFileThatNoLongerFitsIsLeftAloneAndNotUsed()
    {
        const QString scene = writeWithSideFiles(path("in"), Qt::red, "paint.png");
        const gltf::SceneFile file(read(scene));
        const QByteArray otherMesh(readBytes(path("in/mesh.bin")).size(), '\xFF');
        writeBytes(path("in/mesh.bin"), otherMesh);
        QImage tooWide(20'000, 1, QImage::Format_Mono);
        tooWide.fill(0);
        QVERIFY(tooWide.save(path("in/paint.png")));
        gltf::save(file, scene);
        QCOMPARE(readBytes(path("in/mesh.bin")), otherMesh);
        QCOMPARE(firstTexel(read(scene)), qRgb(255, 0, 0));
        QCOMPARE(PlacedObjects(read(scene)->scene).bounds().max, Vec3(1, 1, 0));
    }

    void neverWritesWhatItCouldNotOpen_data()
    {
        QTest::addColumn<double>("scale");
        QTest::addColumn<double>("mass");
        QTest::addColumn<QString>("cause");
        QTest::newRow("huge") << 1e13 << 1.0 << "\"triangle\", /nodes/0: lies farther";
        QTest::newRow("no number") << std::nan("") << 1.0 << "/nodes/0";
        QTest::newRow("negative mass") << 1.0 << -1.0 << "must not be negative";
        QTest::newRow("endless mass") << 1.0 << infinity << "not finite";
    }

    void neverWritesWhatItCouldNotOpen()
    {
        QFETCH(const double, scale);
        QFETCH(const double, mass);
        QFETCH(const QString, cause);
        const QString scene = writeWithSideFiles(path("in"), Qt::red);
        const QByteArray text = readBytes(scene);
        gltf::SceneFile file(read(scene));
        file.scene.nodes.edit(0).state.local.scale = Vec3(scale);
        file.scene.nodes.edit(0).state.settings.mass = mass;
        const QString error = errorOf([&] { gltf::save(file, scene); });
        VERIFY_CONTAINS(error, "scene.gltf: not saved");
        VERIFY_CONTAINS(error, cause);
        QCOMPARE(readBytes(scene), text);
    }

    void norMoreCopiesOfInstancesThanItWouldDecode()
    {
        Json json = triangleJson();
        json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
            gltf::append(json["accessors"], {{"componentType", 5126}, {"type", "VEC3"}, {"count", 250'000}});
        gltf::SceneFile file(assetOf(json));
        file.scene.appendCopies(file.scene, std::array{0}, std::nullopt);
        VERIFY_CONTAINS(errorOf([&] { gltf::save(file, path("a.gltf")); }), "not saved");
    }

    void aSceneWithAHiddenNameOpensAgain()
    {
        Builder b;
        b.floor();
        QCOMPARE(errorOf([&] { read(b.save(path(".draft.gltf"))); }), "no error");
    }

#ifdef Q_OS_UNIX
    void savesThroughALinkBesideTheRealFile()
    {
        const QString real = writeWithSideFiles(path("real"), Qt::red);
        QVERIFY(QFile::link("../real/scene.gltf", path("desk/link.gltf")));
        gltf::SceneFile file(read(path("desk/link.gltf")));
        file.appendModel(read(writeWithSideFiles(path("model"), Qt::green)));
        gltf::save(file, path("desk/link.gltf"));
        QVERIFY(QFileInfo(path("desk/link.gltf")).isSymLink());
        QCOMPARE(filesIn("desk"), QStringList{"link.gltf"});
        QCOMPARE(firstTexel(read(real), 1), qRgb(0, 255, 0));

        QVERIFY(QFile::link("../unborn/a.gltf", path("desk/dangling.gltf")));
        const QString unborn = path("unborn/a.gltf");
        gltf::save(file, path("desk/dangling.gltf"));
        QCOMPARE(firstTexel(read(unborn), 1), qRgb(0, 255, 0));
    }

    void findsSideFilesThatLieBesideTheLink()
    {
        const QString scene = writeWithSideFiles(path("checkout"), Qt::red);
        QVERIFY(QFile::rename(scene, path("store/1f3a")));
        QVERIFY(QFile::link(path("store/1f3a"), scene));
        QCOMPARE(firstTexel(read(scene)), qRgb(255, 0, 0));
    }

    void replacesOnlyRegularFiles()
    {
        const gltf::SceneFile file(read(writeWithSideFiles(path("in"), Qt::red, "paint.png")));
        QCOMPARE(mkfifo(qPrintable(path("out/pipe.gltf")), 0600), 0);
        QVERIFY(QFile::link("pipe.gltf", path("out/link.gltf")));
        QVERIFY(QFile::link("loop.gltf", path("out/loop.gltf")));
        for (const char* name : {"out/pipe.gltf", "out/link.gltf", "out/loop.gltf"}) {
            VERIFY_CONTAINS(errorOf([&] { gltf::save(file, path(name)); }), "this is not a file");
            VERIFY_CONTAINS(errorOf([&] { writeBytes(path(name), "a picture"); }), "this is not a file");
        }
        QVERIFY(!QFileInfo(path("out/pipe.gltf")).isFile());
        QCOMPARE(filesIn("out").size(), 3);
    }

    void keepsTheGroupAndMode()
    {
        std::vector<gid_t> groups(getgroups(0, nullptr));
        groups.resize(getgroups(static_cast<int>(groups.size()), groups.data()));
        if (geteuid() == 0)
            groups.push_back(getegid() + 1);
        std::erase(groups, getegid());
        if (groups.empty())
            QSKIP("this user is in only one group");
        const QString scene = writeWithSideFiles(path("in"), Qt::red);
        QCOMPARE(chown(qPrintable(scene), geteuid(), groups[0]), 0);
        QCOMPARE(chmod(qPrintable(scene), 0660), 0);
        const QFile::Permissions mode = QFile::permissions(scene);
        gltf::save(gltf::SceneFile(read(scene)), scene);
        QCOMPARE(QFileInfo(scene).groupId(), groups[0]);
        QCOMPARE(QFile::permissions(scene), mode);
    }

    /// A limit on file size cuts a write short just as a full disk does.
    void saysWhyAWriteDidNotFit()
    {
        const QString target = writeBytes(path("out/a.bin"), "old");
        for (const qsizetype size : {2'000, 2'000'000}) { // within Qt's buffer, and past it
            QString error;
            {
                rlimit usual{};
                getrlimit(RLIMIT_FSIZE, &usual);
                const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
                const rlimit cramped{1'000, usual.rlim_max};
                std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &cramped);
                error = errorOf([&] { writeBytes(target, QByteArray(size, 'x')); });
            }
            VERIFY_CONTAINS(error, qt_error_string(EFBIG));
            QCOMPARE(readBytes(target), "old");
            QCOMPARE(filesIn("out"), QStringList{"a.bin"});
        }
    }
#endif
};

QTEST_GUILESS_MAIN(TestDestinations)
#include "TestDestinations.moc"
