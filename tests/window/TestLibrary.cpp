#include "app/library/Library.h"
#include "support/Workbench.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QWindow>

using namespace sandbox;
using namespace sandbox::test;

/// Placing from the Library, and following files that change on disk.
class TestLibrary : public QObject {
    Q_OBJECT

    struct Bench : Workbench {
        Bench()
        {
            trigger("reset-layout");
            tap(Qt::Key_1, Qt::ControlModifier);
            tap(Qt::Key_2, Qt::ControlModifier);
            editor().camera = {{0, 5, 7}, 0, -0.6};
        }
        ModelList& list() { return window().panels().library->list(); }
        QPoint tile(const char* search)
        {
            child<QLineEdit>("library-search").setText(search);
            QCoreApplication::processEvents();
            return list().viewport()->mapTo(&window(), list().visualRect(list().model()->index(0, 0)).center());
        }
        [[nodiscard]] bool pick(const char* search)
        {
            press(tile(search));
            release();
            return QTest::qWaitFor([this] { return editor().placing.isHolding(); });
        }
        /// Around what is proposed.
        Bounds ghost()
        {
            const auto picture = settle() ? editor().session.proposal().over(editor().placed()) : std::nullopt;
            return picture ? picture->placed.boundsOf(picture->objects) : Bounds();
        }
        Bounds selected() { return editor().placed().boundsOf(editor().selectedObjects()); }
        int steps() { return document().history().count(); }
        QStringList titles()
        {
            QStringList shown;
            for (int row = 0; row < list().model()->rowCount(); ++row)
                shown << list().model()->index(row, 0).data().toString();
            return shown;
        }
        void showShelf(const QString& name)
        {
            auto& shelf = child<QComboBox>("library-shelf");
            shelf.setCurrentIndex(shelf.findText(name, Qt::MatchEndsWith));
            Q_EMIT shelf.activated(shelf.currentIndex());
        }
    };

    static QString saveBox(const QString& path, double size)
    {
        Builder model;
        model.box("thing", Vec3(size), Vec3(0));
        QDir().mkpath(QFileInfo(path).path());
        return model.save(path);
    }

private Q_SLOTS:
    void aDragShowsTheModelWhereItLandsAndTheWheelTurnsIt()
    {
        Bench bench;
        for (const bool cancels : {true, false}) {
            const QPoint tile = bench.tile("plank");
            bench.press(tile);
            bench.moveTo(tile + QPoint(30, 0));
            bench.moveTo(bench.pixelOf({0, 0, 3}));
            QTRY_VERIFY(!bench.ghost().isEmpty());
            bench.wheel(6 * 120);
            const Bounds shown = bench.ghost();
            COMPARE_NEAR(shown.size(), Vec3(0.2, 0.04, 1.6), 1e-6);
            COMPARE_NEAR(shown.centre(), Vec3(0, 0.02, 3), 0.05);
            QVERIFY(!bench.document().isModified());
            if (cancels)
                bench.tap(Qt::Key_Escape);
            bench.release();
            QVERIFY(bench.ghost().isEmpty());
            QCOMPARE(bench.steps(), cancels ? 0 : 1);
            QCOMPARE(bench.selected(), cancels ? Bounds() : shown);
        }
        QCOMPARE(bench.editor().mode.interactionMode(), InteractionMode::Flight);
    }

    void clicksPlaceUntilEscapeAndUndoWorksMeanwhile()
    {
        Bench bench;
        QVERIFY(bench.pick("stool"));
        for (const double x : {-1.0, 0.0, 1.0})
            bench.click({x, 0, 3});
        QCOMPARE(bench.editor().mode.interactionMode(), InteractionMode::Move);
        bench.tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.editor().placed().shownCount(), 7);
        bench.moveTo(bench.pixelOf({2, 0.01, 0.4}));
        QTRY_VERIFY(!bench.editor()
                         .session.proposal()
                         .over(bench.editor().placed())
                         .value_or(Proposal::Picture{})
                         .clashing.empty());
        bench.tap(Qt::Key_Escape);
        QVERIFY(bench.ghost().isEmpty());
        bench.click({2, 0, 3});
        QCOMPARE(bench.editor().placed().shownCount(), 7);
    }

    void aFloorIsLaidByOneDragAndCanThenBeDragged()
    {
        Bench bench;
        QVERIFY(bench.pick("floor"));
        bench.dragTo({-2, 0, 2}, {0, 0, 2});
        bench.tap(Qt::Key_Escape);
        bench.release();
        QCOMPARE(bench.steps(), 0);
        bench.dragTo({-2, 0, 2}, {2, 0, 2});
        bench.release();
        bench.tap(Qt::Key_Escape);
        QCOMPARE(bench.steps(), 1);
        const Bounds laid = bench.selected();
        COMPARE_NEAR(laid.size(), Vec3(6, 0.1, 2), 1e-6);
        QCOMPARE(bench.editor().placed().object(bench.editor().selectedObjects().at(0)).role, Role::Locked);
        bench.dragTo({-2, 0.1, 2}, {-1, 0.1, 2});
        bench.release();
        COMPARE_NEAR(bench.selected().min, laid.min + Vec3(1, 0, 0), 0.2);
        bench.document().select({});
        bench.dragTo({-1, 0.1, 2.5}, {0, 0.1, 2.6});
        bench.release();
        QCOMPARE(bench.steps(), 2);
    }

    void inGrabItDrops()
    {
        for (const Qt::Key mode : {Qt::Key_3, Qt::Key_4}) {
            Bench bench;
            bench.tap(mode);
            QVERIFY(bench.pick("sphere"));
            bench.click({0, 0, 3});
            const Vec3 onTheFirst = bench.selected().centre() + Vec3(0.05, 0.14, 0);
            bench.click(onTheFirst);
            QVERIFY(bench.settle());
            QCOMPARE(bench.selected().min.y < 0.1, mode == Qt::Key_4);
            QCOMPARE(bench.steps(), 2);
        }
    }

    void aDoubleClickAddsOneAndKeepsTheMode()
    {
        Bench bench;
        QTest::mouseDClick(bench.window().windowHandle(), Qt::LeftButton, {}, bench.tile("mug"));
        QVERIFY(bench.settle());
        bench.moveTo(bench.pixelOf(Vec3(0)));
        QCOMPARE(bench.steps(), 1);
        QVERIFY(bench.ghost().isEmpty());
        QCOMPARE(bench.editor().mode.interactionMode(), InteractionMode::Flight);
    }

    void replacesAllOfAKindFromTheDialog()
    {
        Bench bench;
        bench.click({0, 0.5, 0});
        bench.tap(Qt::Key_D, Qt::ControlModifier);
        for (const bool cancels : {true, false}) {
            bench.onDialog([cancels](QDialog& dialog) {
                dialog.findChild<QLineEdit*>()->setText("barrel");
                auto* list = dialog.findChild<ModelList*>();
                if (cancels)
                    return dialog.reject();
                QTest::mouseDClick(list->viewport(), Qt::LeftButton, {},
                                   list->visualRect(list->currentIndex()).center());
            });
            bench.trigger("replace-all");
            QVERIFY(bench.settle());
            QCOMPARE(bench.steps(), cancels ? 1 : 2);
        }
        QCOMPARE(bench.document().selection().size(), 2);
        COMPARE_NEAR(bench.committed(nodeNamed(bench.editor().scene(), "Barrel")), Vec3(0), 1e-6);
        QVERIFY(!bench.editor().scene().isPresent(yard::box));
    }

    void aKitIsListedOnceWithReadableNames()
    {
        const QTemporaryDir folder;
        for (const char* name :
             {"kit/glTF/SM_wallCorner_10.gltf", "kit/fbx(unity)/SM_wallCorner_10.fbx",
              "kit/OBJ format/SM_wallCorner_10.obj", "kit/glTF/SM_wallCorner_2.gltf.glb", "kit/food/egg.stl",
              "kit/food/egg.ply", "kit/food/ham.obj", "kit/scans/drill/textured.obj", "kit/scans/mug/textured.obj"}) {
            QDir(folder.path()).mkpath(QFileInfo(name).path());
            writeBytes(folder.filePath(name), "");
        }
        QStringList found;
        for (const CatalogueEntry& entry : catalogueOf({}, {folder.filePath("kit"), folder.filePath("kit/food")}))
            if (!entry.shelf.isEmpty())
                found << entry.shelf + ": " + entry.title + '.' + QFileInfo(entry.source).suffix();
        QCOMPARE(found, (QStringList{"kit: Wall corner 2.glb", "kit: Wall corner 10.gltf", "kit/food: Egg.ply",
                                     "kit/food: Ham.obj", "kit/scans: Drill.obj", "kit/scans: Mug.obj"}));
    }

    void showsFoldersFavouritesAndRecentModelsAndDrawsWhatIsInSight()
    {
        Bench bench;
        const QByteArray bytes = readBytes(saveBox(bench.path("box.glb"), 0.3));
        for (const char* shelf : {"first", "last"}) {
            QDir(bench.path("")).mkpath(QString("kit/") + shelf);
            for (int i = 0; i < 400; ++i)
                writeBytes(bench.path(QString("kit/%1/%1_%2.glb").arg(shelf).arg(i)), bytes);
        }
        bench.editor().settings.changePreferences([&](Preferences& p) { p.libraryFolders = {bench.path("kit")}; });
        QTRY_VERIFY(bench.titles().size() > 800);
        bench.showShelf("last");
        QCOMPARE(bench.titles().size(), 400);
        bench.list().scrollToBottom();
        const QDir pictures(bench.editor().settings.cacheFolder() + "/thumbnails");
        const QModelIndex last = bench.list().model()->index(399, 0);
        QTRY_VERIFY_WITH_TIMEOUT(last.data(Qt::DecorationRole).value<QIcon>().availableSizes().value(0).width() == 160,
                                 60'000);
        QVERIFY(pictures.entryList({"*.png"}).size() < 30);

        bench.window().panels().libraryModel.toggleFavourites({last.data(LibraryModel::sourceRole).toString()});
        bench.window().models().add({"builtin:mug", bench.path("kit/first/first_7.glb")}, std::nullopt);
        QVERIFY(bench.settle());
        bench.showShelf("Recent");
        QCOMPARE(bench.titles(), (QStringList{"First 7", "Mug"}));
        bench.showShelf("Favourites");
        QCOMPARE(bench.titles(), QStringList{"Last 399"});
    }

    void aSelectionIsSavedAsAModel()
    {
        Bench bench;
        bench.document().select({yard::base, yard::top});
        bench.onDialog([](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue("../pile");
            dialog.accept();
        });
        bench.trigger("save-to-library");
        QVERIFY(bench.settle());
        QTRY_VERIFY(bench.titles().last().contains("pile"));
        QVERIFY(!bench.document().isModified());
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()) && bench.pick("pile"));
        bench.click({0, 0, 3});
        COMPARE_NEAR(bench.selected().size(), Vec3(0.6, 1, 0.6), 1e-6);
    }

    void updatesFromSourceAsOneStep()
    {
        Bench bench;
        const QString path = saveBox(bench.path("kit/thing.gltf"), 0.3);
        for (const Vec2& pixel : {Vec2(150, 330), Vec2(350, 330)})
            bench.window().models().add({path}, pixel);
        QVERIFY(bench.settle());
        const Vec3 place = bench.committed(bench.document().selection().at(0));
        bench.document().select({});
        for (const bool hasChanged : {false, true}) {
            if (hasChanged)
                saveBox(path, 0.7);
            bench.trigger("update-from-source");
            QVERIFY(bench.settle());
            VERIFY_CONTAINS(bench.messages(), hasChanged ? "Models updated: 2" : "No model's file has changed");
            QCOMPARE(bench.steps(), hasChanged ? 3 : 2);
        }
        const NodeId second = nodeNamed(bench.editor().scene(), "thing 2");
        QCOMPARE(bench.committed(second), place);
        COMPARE_NEAR(bench.editor().placed().object(second).size(), 0.7, 1e-6);
        QFile::remove(path);
        bench.trigger("update-from-source");
        QVERIFY(bench.settle());
        VERIFY_CONTAINS(bench.messages(), "thing.gltf: it is in none");
    }

    void aChangedFileIsReloadedUnderTheUnsavedEdits()
    {
        Bench bench;
        const QString path = bench.path("scene.gltf");
        const auto exportWith = [&](NodeId node, const Vec3& position) {
            Json json = jsonOf(path);
            json["nodes"][node]["translation"] = gltf::toJson(position);
            QFile::remove(path);
            writeBytes(path, QByteArray::fromStdString(json.dump()));
        };
        const Camera view = bench.editor().camera;
        bench.tap(Qt::Key_3);
        bench.dragTo({0, 0.5, 0}, {0, 0.5, 2}, Qt::ShiftModifier);
        exportWith(yard::pillar, {-3, 0, 0});
        QTest::qWait(500);
        QVERIFY(bench.editor().drags.drag()); // it waits for the hand
        bench.release();
        const Vec3 moved = bench.committed(yard::box);
        QTRY_COMPARE(bench.shown(yard::pillar), Vec3(-3, 0, 0));
        QCOMPARE(bench.shown(yard::box), moved);
        QCOMPARE(bench.editor().camera, view);
        QCOMPARE(bench.document().selection(), std::vector{yard::box});

        const QByteArray whole = readBytes(path);
        writeBytes(path, whole.left(100));
        QTRY_VERIFY(bench.messages().contains("cannot be read"));
        QCOMPARE(bench.shown(yard::box), moved);
        writeBytes(path, whole);
        exportWith(yard::box, {0, 0, -4});
        QTRY_VERIFY(bench.messages().contains("both there and here: \"box\"") ||
                    bench.messages().contains("both there and here: box"));
        QCOMPARE(bench.shown(yard::box), moved);
        bench.onDialog([](QDialog& dialog) {
            dialog.findChild<QListWidget*>()->item(0)->setCheckState(Qt::Checked);
            dialog.accept();
        });
        bench.window().messages().findChildren<QPushButton*>().last()->click();
        QCOMPARE(bench.shown(yard::box), Vec3(0, 0, -4));

        bench.trigger("save"); // it asks nothing, and is not taken for another program's
        QVERIFY(bench.settle());
        QTest::qWait(400);
        QVERIFY(!bench.document().isModified() && bench.document().history().canUndo());
    }

    void aChangedSideFileIsReloaded()
    {
        Bench bench;
        const QString side = bench.document().file().assets[0]->package.sideFiles().value(0);
        QByteArray bytes = readBytes(side);
        const float before = 0.25F;
        const float after = 0.125F;
        writeBytes(side, bytes.replace(QByteArrayView(reinterpret_cast<const char*>(&before), sizeof before),
                                       QByteArrayView(reinterpret_cast<const char*>(&after), sizeof after)));
        QTRY_COMPARE(bench.editor().placed().object(yard::box).bounds.max.x, 0.125);
        QVERIFY(!bench.document().isModified());
    }
};

QTEST_MAIN(TestLibrary)
#include "TestLibrary.moc"
