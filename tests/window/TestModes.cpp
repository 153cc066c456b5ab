#include "app/StatusLine.h"
#include "support/Workbench.h"
#include "toolbar/SandboxToolbarView.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QScreen>
#include <QSignalSpy>
#include <QToolButton>
#include <QWindow>

using namespace sandbox;
using namespace sandbox::test;

using enum InteractionMode;

namespace {

QToolButton& buttonOf(Workbench& bench, InteractionMode mode)
{
    return bench.child<QToolButton>(qPrintable("sandbox-toolbar-mode-" + keywordOf(mode)));
}

void sendScanCode(Workbench& bench, QEvent::Type type, int key, quint32 scanCode, bool repeats = false)
{
    QKeyEvent event(type, key, {}, scanCode, 0, 0, {}, repeats);
    QApplication::sendEvent(&bench.window().viewport(), &event);
}

} // namespace

class TestModes : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exactlyOneButtonIsActive()
    {
        Workbench bench;
        const QSignalSpy changes(&bench.editor().mode, &SandboxToolbarState::changed);
        QSet<QString> hints;
        for (const auto& [mode, label] : {std::pair(Grab, "Grab"), {Move, "Move"}, {Walk, "Walk"}, {Flight, "Fly"}}) {
            QCOMPARE(buttonOf(bench, mode).text(), label);
            QVERIFY(buttonOf(bench, mode).icon().pixmap(24).toImage() != QIcon().pixmap(24).toImage());
            for (int click = 0; click < 2; ++click) { // the second does nothing
                QTest::mouseClick(&buttonOf(bench, mode), Qt::LeftButton);
                QCOMPARE(bench.editor().mode.interactionMode(), mode);
                for (const InteractionMode other : allModes)
                    QCOMPARE(buttonOf(bench, other).isChecked(), other == mode);
            }
            QVERIFY(bench.window().viewport().hasFocus());
            hints << bench.window().findChild<StatusLine*>()->hint();
        }
        QCOMPARE(changes.size(), 4);
        QCOMPARE(hints.size(), 4);
    }

    void theToolbarIsOnlyOverTheCentreColumn()
    {
        Workbench bench;
        const auto area = [&](const QWidget& widget) {
            return QRect(widget.mapTo(&bench.window(), QPoint()), widget.size());
        };
        const QRect slot = area(bench.window().toolbarSlot());
        const QRect view = area(bench.window().viewport());
        QCOMPARE(view.size(), QSize(560, 400));
        QCOMPARE(slot.height(), bench.window().toolbarSlot().toolbarHeight());
        QCOMPARE(slot.bottomLeft() + QPoint(0, 1), view.topLeft());
        QCOMPARE(slot.width(), view.width());
        for (const char* name : {"left-rail", "right-rail", "outliner", "inspector"}) {
            const QRect side = area(bench.child<QWidget>(name));
            QVERIFY2(side.top() == slot.top() && side.bottom() == view.bottom() && !side.intersects(slot | view), name);
        }
    }

    void activitiesInstallAndClearTheirHooks()
    {
        Workbench bench;
        ToolbarSlot slot;
        DragController drags(bench.editor().session, bench.editor().mode, bench.editor().settings.preferences());
        ActivityHost host(slot, drags);
        SandboxActivity activity(bench.editor(), bench.window().moveActions());
        const QSignalSpy heights(&slot, &ToolbarSlot::toolbarHeightChanged);
        for (const InteractionMode mode : allModes) {
            host.setActive(&activity);
            const QPointer<QWidget> toolbar = slot.toolbar();
            QVERIFY(toolbar->findChild<SandboxToolbarView*>() && slot.toolbarHeight() > 0);
            bench.editor().mode.setInteractionMode(mode); // would reach any toolbar that outlived its activity
            QCOMPARE(drags.dragMode(), mode == Move || mode == Grab ? std::optional(mode) : std::nullopt);
            host.setActive(nullptr);
            QVERIFY(!toolbar && !drags.dragMode());
            QCOMPARE(slot.toolbarHeight(), 0);
        }
        QCOMPARE(heights.size(), 8);
    }

    void fliesWithKeysAndPointer()
    {
        Workbench bench;
        const Camera& camera = bench.editor().camera;
        bench.hold(Qt::Key_W, 150);
        QVERIFY(camera.position.z < 5.7 && camera.position.x == 0);
        bench.hold(Qt::Key_E, 100);
        QVERIFY(camera.position.y > 1.7);
        bench.press(bench.pixelOf(Vec3(0, 1, 0)), {}, Qt::RightButton);
        bench.moveTo(bench.pixelOf(Vec3(0, 1, 0)) + QPoint(40, -20));
        bench.release(Qt::RightButton);
        QVERIFY(camera.yaw < 0 && camera.pitch > 0);
        const double distance = glm::length(camera.position);
        bench.wheel(120);
        QVERIFY(glm::length(camera.position) < distance);
    }

    void walksJumpsAndFollowsTheGround()
    {
        Builder scene = yardScene();
        scene.withRole(scene.box("platform", {3, 0.5, 12}, {0, 0, -1.5}), "fixed");
        scene.box("prop underfoot", {1, 1, 1}, {0, 0, 6});
        Workbench bench(std::move(scene));
        const Camera& camera = bench.editor().camera;
        QTest::mouseClick(&buttonOf(bench, Walk), Qt::LeftButton);
        QVERIFY(bench.settle());
        COMPARE_NEAR(camera.position.y, 2, 1e-6);
        bench.tap(Qt::Key_Space);
        QTRY_VERIFY(camera.position.y > 2.5);
        QCOMPARE(bench.editor().mode.interactionMode(), Walk);
        QVERIFY(bench.settle());
        bench.keyDown(Qt::Key_W);
        QTRY_VERIFY(camera.position.z < 4);
        bench.keyUp(Qt::Key_W);
        bench.hold(Qt::Key_Up, 900);
        QVERIFY(bench.settle());
        COMPARE_NEAR(camera.position.y, 2.5, 1e-6);
        QCOMPARE(camera.pitch, 1.2);
    }

    void theCameraStandsStillInMoveAndGrab()
    {
        Workbench bench;
        const Camera before = bench.editor().camera;
        for (const Qt::Key modeKey : {Qt::Key_3, Qt::Key_4}) {
            bench.tap(modeKey);
            for (const Qt::Key key : {Qt::Key_W, Qt::Key_Q, Qt::Key_Left, Qt::Key_Space})
                bench.hold(key, 30);
            bench.dragTo({1, 3, 0}, {-1, 2, 0});
            bench.wheel(240);
            bench.release();
        }
        QCOMPARE(bench.editor().camera, before);
    }

    void heldKeysAreLetGoOnFocusLossAndModeChange()
    {
        Workbench bench;
        for (const std::function<void()>& interrupt :
             std::vector<std::function<void()>>{[&] { bench.child<QLineEdit>("outliner-search").setFocus(); },
                                                [&] {
                                                    bench.editor().mode.setInteractionMode(Grab);
                                                    bench.editor().mode.setInteractionMode(Flight);
                                                }}) {
            bench.window().viewport().setFocus();
            bench.keyDown(Qt::Key_S);
            QVERIFY(bench.editor().controls.isMoving());
            interrupt();
            QVERIFY(!bench.editor().controls.isMoving());
        }
    }

    void keysGoByPositionAndIgnoreAutoRepeat()
    {
        Workbench bench;
        constexpr quint32 placeOfW = 25;
        constexpr quint32 placeOf3 = 12;
        for (const int letter : {int{Qt::Key_Z}, 0x0426}) { // AZERTY, Russian
            const double before = bench.editor().camera.position.z;
            sendScanCode(bench, QEvent::KeyPress, letter, placeOfW);
            sendScanCode(bench, QEvent::KeyRelease, letter, placeOfW, true);
            QTRY_VERIFY(bench.editor().camera.position.z < before);
            QVERIFY(bench.editor().controls.isMoving());
            sendScanCode(bench, QEvent::KeyRelease, letter, placeOfW);
            QVERIFY(!bench.editor().controls.isMoving());
        }
        sendScanCode(bench, QEvent::KeyPress, Qt::Key_QuoteDbl, placeOf3);
        QCOMPARE(bench.editor().mode.interactionMode(), Move);
    }

    void textFieldsKeepTheirKeys()
    {
        Workbench bench;
        const Camera before = bench.editor().camera;
        bench.document().select({yard::box});
        auto& search = bench.child<QLineEdit>("outliner-search");
        search.setFocus();
        for (const char key : {'w', '2', ' ', 'f', 'h'})
            QTest::keyClick(bench.window().windowHandle(), key);
        bench.tap(Qt::Key_Delete);
        QVERIFY(bench.settle());
        QCOMPARE(search.text(), "w2 fh");
        QCOMPARE(bench.editor().camera, before);
        QCOMPARE(bench.editor().mode.interactionMode(), Flight);
        QVERIFY(!bench.document().isModified());
        bench.child<QWidget>("outliner-tree").setFocus();
        bench.tap(Qt::Key_4);
        QCOMPARE(bench.editor().mode.interactionMode(), Grab);
    }

    void aHeldModeKeySwitchesOnlyWhileTheViewIsUsed()
    {
        Workbench bench;
        bench.hold(Qt::Key_4, 300);
        QCOMPARE(bench.editor().mode.interactionMode(), Grab);
        bench.keyDown(Qt::Key_1);
        bench.hold(Qt::Key_W, 200);
        bench.keyUp(Qt::Key_1);
        QCOMPARE(bench.editor().mode.interactionMode(), Grab);
        QVERIFY(bench.editor().camera.position.z < 6);

        bench.keyDown(Qt::Key_3); // let go before the button, the drag still ends as a Move
        bench.dragTo(yard::boxFront, yard::boxFront + up);
        bench.keyUp(Qt::Key_3);
        bench.release();
        QTRY_COMPARE(bench.editor().mode.interactionMode(), Grab);
        QVERIFY(bench.committed(yard::box).y > 0.9);
    }

    void neverGrabsTheKeyboardOrWarpsThePointer()
    {
        Workbench bench;
        const QPoint cursor = QCursor::pos();
        bench.dragTo(up, {2, 2, 0});
        QVERIFY(bench.editor().camera.yaw != 0);
        QVERIFY(!QWidget::keyboardGrabber());
        QCOMPARE(QCursor::pos(), cursor);
    }

    void comesBackAsItWasLeft()
    {
        Workbench bench(yardScene(), "[SandboxToolbar]\ncamera-mode=grounded\n");
        QVERIFY(buttonOf(bench, Walk).isChecked());
        bench.hold(Qt::Key_Left, 100);
        bench.tap(Qt::Key_4);
        bench.child<QDockWidget>("inspector").close();
        bench.child<QDockWidget>("history").show();
        QVERIFY(bench.settle());
        const Camera camera = bench.editor().camera;
        const QSize size = bench.window().size();
        bench.restart();
        QCOMPARE(QFileInfo(bench.document().path()).fileName(), "scene.gltf");
        QCOMPARE(bench.editor().settings.recentFiles(), QStringList{bench.document().path()});
        QCOMPARE(bench.editor().camera, camera);
        QCOMPARE(bench.window().size(), size);
        QVERIFY(buttonOf(bench, Grab).isChecked());
        QVERIFY(!bench.child<QDockWidget>("inspector").isVisible() && bench.child<QDockWidget>("history").isVisible());
    }

    void comesBackOnALiveScreenWithItsDocks()
    {
        QWidget elsewhere;
        elsewhere.setGeometry(9000, -7000, 800, 600);
        Workbench bench(yardScene(),
                        "[Window]\ngeometry=\"" + elsewhere.saveGeometry().toBase64() + "\"\ndocks=AAAA\n");
        QVERIFY(bench.window().screen()->geometry().contains(bench.window().geometry()));
        auto& outliner = bench.child<QDockWidget>("outliner");
        QVERIFY(outliner.isVisible());
        outliner.setFloating(true);
        bench.child<QDockWidget>("inspector").close();
        QVERIFY(bench.settle());
        QCOMPARE(bench.editor().placed().shownCount(), 5);
        bench.trigger("reset-layout");
        QVERIFY(!outliner.isFloating() && outliner.isVisible() && bench.child<QDockWidget>("inspector").isVisible());
    }

    void reportsABadModeAndStartsInFly()
    {
        Workbench bench(yardScene(), "[SandboxToolbar]\ninteraction-mode=<b>swim</b>\n");
        VERIFY_CONTAINS(bench.messages(), "interaction-mode cannot be \"<b>swim</b>\"");
        QVERIFY(buttonOf(bench, Flight).isChecked());
    }

    void drawsNothingWhileIdle()
    {
        Workbench bench;
        const QSignalSpy frames(&bench.window().viewport(), &Viewport::presented);
        for (qsizetype seen = -1; seen != frames.size(); QTest::qWait(700)) // until the picture is refined
            seen = frames.size();
        const qsizetype refined = frames.size();
        bench.moveTo(bench.pixelOf({1, 3, 0}));
        QVERIFY(bench.settle());
        QCOMPARE(frames.size(), refined);
        bench.moveTo(bench.pixelOf(yard::boxFront));
        QTRY_VERIFY(frames.size() > refined);
    }
};

QTEST_MAIN(TestModes)
#include "TestModes.moc"
