#include "app/input/Gamepad.h"
#include "app/panels/NumberField.h"
#include "support/Workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace sandbox;
using namespace sandbox::test;

namespace {

void type(Workbench& bench, const char* field, const QString& text)
{
    QVERIFY(bench.settle());
    auto& edit = bench.child<QLineEdit>(field);
    edit.setFocus();
    edit.selectAll();
    QTest::keyClicks(&edit, text);
    QTest::keyClick(&edit, Qt::Key_Return);
    QVERIFY(bench.settle());
}

void choose(Workbench& bench, const char* field, int index)
{
    Q_EMIT bench.child<QComboBox>(field).activated(index);
    QVERIFY(bench.settle());
}

void answer(Workbench& bench, const QString& buttonText, QString* question = nullptr)
{
    bench.onDialog([=](QDialog& dialog) {
        auto& box = static_cast<QMessageBox&>(dialog);
        if (question)
            *question = box.text();
        for (QAbstractButton* button : box.buttons())
            if (box.standardButton(button) == QMessageBox::Discard ? buttonText == "Discard"
                                                                   : button->text().remove('&') == buttonText)
                button->click();
    });
}

void lift(Workbench& bench, NodeId node, double metres)
{
    bench.editor().changeNodes("lift", {node}, [metres](NodeState& state) { state.local.translation.y += metres; });
}

} // namespace

class TestWorkspace : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outlinerFollowsSearchesRenamesAndHides()
    {
        Workbench bench;
        auto& tree = bench.child<QTreeView>("outliner-tree");
        bench.click(yard::boxFront);
        QCOMPARE(tree.selectionModel()->selectedRows().value(0).data(), "box");
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          tree.visualRect(tree.model()->index(yard::top, 0)).center());
        QCOMPARE(bench.document().selection(), (std::vector{yard::box, yard::top}));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                          tree.visualRect(tree.model()->index(yard::box, 1)).center());
        QCOMPARE(bench.editor().placed().shownCount(), 4);
        QVERIFY(tree.model()->setData(tree.model()->index(yard::top, 0), "<b>Lid</b> & co"));
        QCOMPARE(bench.child<QAction>("undo").text(), "&Undo: Rename top");
        bench.child<QLineEdit>("outliner-search").setText("LID");
        QCOMPARE(tree.model()->rowCount(), 1);
        QCOMPARE(tree.model()->index(0, 0).data(), "<b>Lid</b> & co");
        bench.document().history().setIndex(0);
        QCOMPARE(tree.model()->rowCount(), 0);
        QCOMPARE(bench.editor().placed().shownCount(), 5);
    }

    void inspectorEditsOneObjectOrMany()
    {
        Workbench bench;
        bench.document().select({yard::box, yard::pillar});
        QVERIFY(bench.settle());
        QCOMPARE(bench.child<QLineEdit>("inspector-position-x").text(), "");
        QCOMPARE(bench.child<QLineEdit>("inspector-position-z").text(), "0");
        type(bench, "inspector-position-z", "-1.25");
        type(bench, "inspector-rotation-y", "135");
        type(bench, "inspector-mass", "12");
        type(bench, "inspector-bounce", "7");
        VERIFY_CONTAINS(bench.messages(), "Bounce cannot be \"7\"");
        QVERIFY(bench.window().viewport().hasFocus());
        QCOMPARE(bench.shown(yard::pillar), Vec3(-2, 0, -1.25));
        COMPARE_NEAR(rotationVector(bench.editor().scene().worldPose(yard::box).rotation), up * (0.75 * pi), 1e-9);
        const auto saved = [&] { return (*gltf::compose(bench.document().file()).package.json)["nodes"][yard::box]; };
        QVERIFY(!saved().contains("extensions"));
        choose(bench, "inspector-body", 2);
        QCOMPARE(saved()["extensions"]["KHR_physics_rigid_bodies"]["motion"]["mass"], 12);
        type(bench, "inspector-mass", "3");
        QCOMPARE(saved()["extensions"]["KHR_physics_rigid_bodies"]["motion"]["mass"], 3);
        choose(bench, "inspector-role", 3);
        QCOMPARE(bench.editor().placed().object(yard::box).role, Role::Locked);
        QCOMPARE(bench.document().history().count(), 6);
    }

    void inspectorGivesTheReasonForARoleAndTakesAMountedPropDown()
    {
        Builder scene = yardScene();
        const NodeId sign = scene.box("sign", {0.4, 0.3, 0.2}, {-2, 1.2, 0.35});
        Workbench bench(std::move(scene));
        auto& mounted = bench.child<QCheckBox>("inspector-mounted");
        bench.document().select({yard::floor});
        QTRY_COMPARE(bench.child<QLabel>("inspector-reason").text(), "It is a floor, or part of one.");
        bench.document().select({sign});
        QTRY_VERIFY(mounted.isChecked());
        mounted.click();
        QVERIFY(bench.settle());
        COMPARE_NEAR(bottomOf(bench.editor().scene(), sign), 0, 0.002);
        bench.editor().session.undo();
        QTRY_VERIFY(mounted.isChecked());
    }

    void aSceneInCentimetresIsMendedInOneClick()
    {
        Builder scene;
        scene.box("floor", {600, 10, 600}, {0, -10, 0});
        const NodeId box = scene.box("box", Vec3(50), {100, 0, 0});
        Workbench bench(std::move(scene));
        QCOMPARE(bench.editor().placed().object(box).role, Role::Fixed);
        QPushButton* offer = bench.window().messages().findChild<QPushButton*>();
        QVERIFY(offer);
        QCOMPARE(offer->text(), "Read as: Centimetres");
        offer->click();
        QVERIFY(bench.settle());
        QCOMPARE(bench.editor().placed().object(box).role, Role::Prop);
        QVERIFY(glm::length(bench.editor().camera.position) < 20);
        bench.trigger("save");
        QVERIFY(bench.settle());
        bench.restart();
        QCOMPARE(bench.messages(), "");
        COMPARE_NEAR(bench.shown(box), Vec3(1, 0, 0), 1e-9);
    }

    void aLibraryFolderHasUnits()
    {
        Workbench bench;
        Builder model;
        model.box("post", {100, 100, 1000}, Vec3(0));
        Preferences preferences;
        preferences.libraryUnits[QDir::cleanPath(bench.path(""))] = {Units::Length::Millimetre, Units::Axis::Z};
        bench.editor().settings.setPreferences(preferences);
        bench.restart();
        bench.window().models().add({model.save(bench.path("post.glb"))}, std::nullopt);
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.editor().placed().boundsOf(bench.editor().selectedObjects()).size(), Vec3(0.1, 1, 0.1),
                     0.005);
    }

    void numbersAreTypedInTheUsersLocale()
    {
        QCOMPARE(NumberField::parse("1,5", QLocale("de")), 1.5);
        QCOMPARE(NumberField::parse("1.234", QLocale("de")), 1.234);
        QCOMPARE(NumberField::parse("１．５", QLocale("ja")), 1.5);
        QCOMPARE(NumberField::parse("1,234", QLocale("en")), std::nullopt);
        QCOMPARE(NumberField::parse("(1,5 + 2) * -2", QLocale("de")), -7);
        QCOMPARE(NumberField::parse("1/0", QLocale("en")), std::nullopt);
        QCOMPARE(NumberField::parse("2+", QLocale("en")), std::nullopt);
        QCOMPARE(NumberField::parse("inf", QLocale("en")), std::nullopt);
    }

    void aDroppedModelLandsUnderThePointer()
    {
        Workbench bench;
        Builder model;
        model.add("thing", props::mug(0), {{5, 5, 5}});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(model.save(bench.path("thing.glb")))});
        const QPoint at = bench.window().viewport().mapFrom(&bench.window(), bench.pixelOf({2, 1, 0}));
        QT_IGNORE_DEPRECATIONS(
            QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});) // Qt 6.4 has no other
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
            QApplication::sendEvent(&bench.window().viewport(), event);
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.committed(bench.document().selection().at(0)), Vec3(2, 1, 0), 0.15);
        COMPARE_NEAR(bottomOf(bench.editor().scene(), bench.document().selection().at(0)), 1, 0.001);
        bench.editor().session.undo();
        QVERIFY(!bench.document().isModified());
        QCOMPARE(bench.editor().placed().shownCount(), 5);
    }

    void aBadFileAmongManyIsLeftOut()
    {
        Workbench bench;
        const QString broken = writeBytes(bench.path("broken.gltf"), "{");
        bench.window().models().add({"builtin:mug", broken, "builtin:apple"}, std::nullopt);
        QVERIFY(bench.settle());
        VERIFY_CONTAINS(bench.messages(), "broken.gltf");
        QCOMPARE(bench.editor().placed().shownCount(), 7);
    }

    void escapeCancelsAllTheFilesStillToBeAdded()
    {
        Workbench bench;
        bench.window().models().add(QStringList(20, "builtin:mug"), std::nullopt);
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
        QApplication::sendEvent(&bench.window().viewport(), &escape);
        QVERIFY(bench.settle());
        QVERIFY(bench.editor().placed().shownCount() <= 6); // the first may have been quick
        QCOMPARE(bench.messages(), "");
    }

    void libraryListsFoldersWithThumbnails()
    {
        Workbench bench;
        Preferences preferences;
        preferences.libraryFolders = {bench.path("")};
        bench.editor().settings.setPreferences(preferences);
        bench.tap(Qt::Key_2, Qt::ControlModifier);
        bench.child<QLineEdit>("library-search").setText("scene");
        auto& list = bench.child<QListView>("library-list");
        QTRY_COMPARE(list.model()->rowCount(), 1);
        const auto icon = [&] { return list.model()->index(0, 0).data(Qt::DecorationRole).value<QIcon>(); };
        const QSize drawn(160, 160);
        QTRY_COMPARE_WITH_TIMEOUT(icon().availableSizes().value(0), drawn, 60'000);

        const QImage upright = icon().pixmap(drawn).toImage();
        preferences.libraryUnits[bench.path("")].up = Units::Axis::Z;
        bench.editor().settings.setPreferences(preferences);
        QTRY_COMPARE_WITH_TIMEOUT(icon().availableSizes().value(0), drawn, 60'000);
        QVERIFY(icon().pixmap(drawn).toImage() != upright);
    }

    void duplicatesPastesAndFrames()
    {
        Workbench bench;
        bench.click(yard::boxFront);
        bench.tap(Qt::Key_D, Qt::ControlModifier);
        const NodeId copy = bench.document().selection().at(0);
        QCOMPARE(bench.editor().scene().nodes[copy].state.name, "box 2");
        COMPARE_NEAR(bench.shown(copy), Vec3(0.55, 0, 0), 1e-9);
        bench.tap(Qt::Key_C, Qt::ControlModifier);
        answer(bench, "Discard");
        bench.trigger("new-terrain");
        QVERIFY(bench.settle());
        bench.tap(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(bench.editor().placed().shownCount(), 2);
        bench.window().activateWindow();
        bench.trigger("frame");
        QVERIFY(bench.settle());
        const Vec3 middle = bench.editor().placed().boundsOf(bench.editor().selectedObjects()).centre();
        COMPARE_NEAR(glm::normalize(middle - bench.editor().camera.position), bench.editor().camera.forward(), 1e-3);
        QVERIFY(glm::distance(middle, bench.editor().camera.position) < 2);
    }

    void dropsOntoTheGroundOfASceneWithNoFloor()
    {
        Builder lone;
        lone.box("box", Vec3(0.5), Vec3(0));
        Workbench bench(std::move(lone));
        lift(bench, 0, 2);
        bench.document().select({0});
        bench.tap(Qt::Key_End);
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.committed(0), Vec3(0), 0.001);
        QCOMPARE(gltf::compose(bench.document().file()).package.json->at("nodes").size(), 1U);
    }

    void scatterIsOneUndoStep()
    {
        Workbench bench;
        bench.document().select({yard::pillar});
        bench.onDialog([](QDialog& dialog) {
            dialog.findChild<QListWidget*>("scatter-props")
                ->findItems("Apple", Qt::MatchExactly)
                .at(0)
                ->setCheckState(Qt::Checked);
            dialog.findChild<QSpinBox*>("scatter-count")->setValue(7);
            dialog.accept();
        });
        bench.trigger("scatter");
        QVERIFY(bench.settle());
        QCOMPARE(bench.document().selection().size(), 1U);
        QCOMPARE(bench.editor().selectedObjects().size(), 7U);
        for (const NodeId apple : bench.editor().selectedObjects())
            COMPARE_NEAR(bottomOf(bench.editor().scene(), apple), 2, 0.001);
        bench.editor().session.undo();
        QVERIFY(!bench.document().isModified());
    }

    void aCancelledJobChangesNothing()
    {
        Workbench bench;
        bench.window().arrange().scatter({yard::pillar, {yard::box}, {}, 20'000, {}});
        QTRY_VERIFY(bench.child<QPushButton>("cancel-job").isVisible());
        QTest::mouseClick(&bench.child<QPushButton>("cancel-job"), Qt::LeftButton);
        QVERIFY(bench.settle());
        QCOMPARE(bench.document().history().count(), 0);
        QCOMPARE(bench.editor().scene().nodes.size(), 6U);
    }

    void checkListsFramesAndFixes()
    {
        Workbench bench;
        lift(bench, yard::box, 0.25);
        bench.tap(Qt::Key_F7);
        QVERIFY(bench.settle());
        auto& list = bench.child<QTreeWidget>("check-list");
        QCOMPARE(list.topLevelItemCount(), 1);
        QCOMPARE(list.topLevelItem(0)->text(1) + ' ' + list.topLevelItem(0)->text(2), "Floating 0.250 m");
        list.setCurrentItem(list.topLevelItem(0));
        QVERIFY(bench.settle());
        QVERIFY(bench.editor().camera.position.z < 3);
        bench.child<QPushButton>("check-fix").click();
        QVERIFY(bench.settle());
        QCOMPARE(list.topLevelItemCount(), 0);
        COMPARE_NEAR(bench.committed(yard::box), Vec3(0), 0.001);
    }

    void previewChangesNothingUnlessAsked()
    {
        Workbench bench;
        lift(bench, yard::box, 2);
        bench.trigger("write-physics");
        QVERIFY(bench.settle());
        bench.tap(Qt::Key_4);
        bench.tap(Qt::Key_F5);
        QVERIFY(!bench.window().findChild<QWidget*>("sandbox-toolbar") && !bench.editor().drags.dragMode());
        bench.hold(Qt::Key_S, 50);
        QVERIFY(bench.editor().camera.position.z > 6);
        bench.tap(Qt::Key_Period);
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.shown(yard::box).y, 2 - 9.81 / 2 / 3600, 5e-4);
        for (const char* action : {"preview-reset", "preview-keep"}) {
            bench.tap(Qt::Key_Space);
            QTRY_VERIFY(bench.shown(yard::box).y < 0.001);
            QCOMPARE(bench.committed(yard::box).y, 2);
            bench.window().previewActions()[QString(action) == "preview-keep" ? 3 : 2]->trigger();
            QVERIFY(bench.settle());
            QCOMPARE(bench.shown(yard::box), bench.committed(yard::box));
        }
        bench.tap(Qt::Key_F4);
        COMPARE_NEAR(bench.shown(yard::box).y, 0, 0.001);
        QCOMPARE(bench.document().history().count(), 3);
        QCOMPARE(bench.editor().drags.dragMode(), InteractionMode::Grab);
    }

    void preferencesApplyAndLast()
    {
        Workbench bench;
        bench.onDialog([](QDialog& dialog) {
            dialog.findChild<QPushButton*>("preferences-human-scale")->click();
            dialog.findChild<QComboBox*>("preferences-theme")->setCurrentIndex(static_cast<int>(Theme::Dark));
            dialog.reject();
        });
        bench.trigger("preferences");
        bench.restart();
        bench.tap(Qt::Key_2);
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.editor().camera.position.y, 1.65, 1e-6);
        QVERIFY(QApplication::palette().window().color().lightness() < 80);
    }

    void closingWithUnsavedWorkAsks()
    {
        Workbench bench;
        lift(bench, yard::box, 1);
        QVERIFY(bench.window().isWindowModified());
        answer(bench, "Cancel");
        QVERIFY(!bench.window().close());
        answer(bench, "Save");
        bench.window().close();
        QTRY_VERIFY(!bench.window().isVisible());
        QCOMPARE(read(bench.path("scene.gltf"))->scene.worldPose(yard::box).position, up);
    }

    void asksBeforeReplacingAFileThatChanged()
    {
        Workbench bench;
        lift(bench, yard::box, 1);
        const QByteArray theirs = readBytes(bench.path("scene.gltf")) + '\n';
        writeBytes(bench.path("scene.gltf"), theirs);
        QString question;
        answer(bench, "Cancel", &question);
        bench.trigger("save");
        VERIFY_CONTAINS(question, "Another program has changed");
        QCOMPARE(readBytes(bench.path("scene.gltf")), theirs);
        answer(bench, "Replace");
        bench.trigger("save");
        QVERIFY(bench.settle());
        QVERIFY(!bench.document().isModified());
    }

    void failuresLeaveTheSceneAsItWas()
    {
        Workbench bench;
        bench.files().open(writeBytes(bench.path("broken.gltf"), "{\"asset\":"));
        QVERIFY(bench.settle());
        VERIFY_CONTAINS(bench.messages(), "broken.gltf: /asset: not valid JSON");
        lift(bench, yard::box, 1);
        bench.files().saveTo(bench.path("no/such/folder.glb"));
        QVERIFY(bench.settle());
        VERIFY_CONTAINS(bench.messages(), "its folder does not exist");
        QVERIFY(bench.document().isModified() && bench.document().path().endsWith("scene.gltf"));
        bench.window().viewport().resetGraphics();
        QVERIFY(bench.settle());
        QCOMPARE(bench.window().viewport().failure(), "");
        QCOMPARE(bench.shown(yard::box), up);
    }

    void aGamepadFliesAndIsPolledOnlyWhileConnected()
    {
        Workbench bench;
        QTRY_VERIFY(bench.window().gamepad());
        Gamepad& gamepad = *bench.window().gamepad();
        if (SDL_NumJoysticks() > 0)
            QSKIP("a real controller is connected");
        QVERIFY(!gamepad.isPolling());
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                     SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* stick = SDL_JoystickOpen(device);
        gamepad.rescan();
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, -32767);
        QTRY_VERIFY(bench.editor().camera.position.z < 5.5);
        bench.tap(Qt::Key_2);
        const double z = bench.editor().camera.position.z;
        QVERIFY(bench.settle());
        QCOMPARE(bench.editor().camera.position.z, z);
        bench.tap(Qt::Key_1);
        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(device);
        QTRY_VERIFY(!gamepad.isPolling() && !bench.editor().controls.isMoving());
    }
};

QTEST_MAIN(TestWorkspace)
#include "TestWorkspace.moc"
