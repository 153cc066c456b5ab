#include "support/Workbench.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

using namespace sandbox;
using namespace sandbox::test;

using enum InteractionMode;

class TestDrags : public QObject {
    Q_OBJECT

    static constexpr double pixel = 0.02; // m, about, at the box

    static DragFeedback feedback(Workbench& bench)
    {
        Drag* drag = bench.editor().drags.drag();
        return drag ? drag->feedback() : DragFeedback{};
    }

private Q_SLOTS:
    void objectsDragOnlyInMoveAndGrabAndNeverWithAlt()
    {
        for (const InteractionMode mode : allModes) {
            Workbench bench;
            bench.editor().mode.setInteractionMode(mode);
            QVERIFY(bench.settle());
            for (const Qt::KeyboardModifier modifier : {Qt::AltModifier, Qt::NoModifier}) {
                bench.dragTo(yard::boxFront, yard::boxFront + up, modifier);
                const bool drags = modifier == Qt::NoModifier && (mode == Move || mode == Grab);
                QCOMPARE(bench.shown(yard::box) != Vec3(0), drags);
                QCOMPARE(bench.constraintCount() > 0, drags && mode == Grab);
                bench.release();
            }
        }
    }

    void withNoProviderNothingDragsAndABadOneIsAnError()
    {
        Workbench bench;
        bench.tap(Qt::Key_3);
        bench.editor().drags.setProvider({});
        bench.dragTo(yard::boxFront, up);
        bench.release();
        bench.editor().drags.setProvider([] { return Walk; });
        bench.dragTo(yard::boxFront, up);
        VERIFY_CONTAINS(bench.messages(), "must be move or grab, not walk");
        QCOMPARE(bench.shown(yard::box), Vec3(0));
    }

    void engagesAfterFourPixelsOnWhatWasPressed()
    {
        Workbench bench;
        bench.tap(Qt::Key_3);
        const QPoint edge = bench.pixelOf({0.25, 0.25, 0.25}) - QPoint(2, 0);
        bench.press(edge);
        bench.moveTo(edge + QPoint(3, 0));
        QVERIFY(!bench.editor().drags.drag());
        bench.moveTo(edge + QPoint(4, 0)); // already beside the box
        QCOMPARE(feedback(bench).hold.value_or(DragFeedback::Hold{}).node, yard::box);
    }

    void moveFollowsThePointerAndShovesNothing()
    {
        Workbench bench;
        bench.tap(Qt::Key_3);
        bench.dragTo(yard::boxFront, yard::boxFront + Vec3(2, 0.1, 0));
        COMPARE_NEAR(bench.shown(yard::box), Vec3(2, 0.1, 0), pixel);
        QTRY_COMPARE(feedback(bench).clashing, std::vector{yard::box});
        bench.dragTo(yard::boxFront + Vec3(2, 0.1, 0), yard::boxFront + Vec3(1, 1, 0));
        QTRY_VERIFY(feedback(bench).clashing.empty());
        bench.release();
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.committed(yard::box), Vec3(1, 1, 0), pixel);
        QCOMPARE(bench.committed(yard::base), Vec3(2, 0, 0));
        QCOMPARE(bench.document().history().count(), 1);
    }

    void moveSnapsFollowsAxesAndSurfaces()
    {
        Workbench bench;
        bench.tap(Qt::Key_3);
        bench.dragTo(yard::boxFront, yard::boxFront + Vec3(0.53, 0.98, 0), Qt::ControlModifier);
        COMPARE_NEAR(bench.shown(yard::box), Vec3(0.5, 1, 0), 1e-9);
        bench.tap(Qt::Key_X);
        COMPARE_NEAR(bench.shown(yard::box) * Vec3(0, 1, 1), Vec3(0), 0);
        QVERIFY(bench.shown(yard::box).x > 0.4);
        bench.tap(Qt::Key_X);
        bench.moveTo(bench.pixelOf({2, 1, 0}) + bench.pixelOf(yard::boxFront) - bench.pixelOf(Vec3(0)),
                     Qt::ShiftModifier);
        COMPARE_NEAR(bench.shown(yard::box).y, 1, 1e-6);
        COMPARE_NEAR(bench.shown(yard::box), Vec3(2, 1, 0), 0.25);
    }

    void boxSelectsAndMovesAWholeSelection()
    {
        Workbench bench;
        bench.tap(Qt::Key_3);
        bench.dragTo({3, 2, 0}, {1, -0.2, 0});
        bench.release();
        QCOMPARE(bench.document().selection(), (std::vector{yard::base, yard::top}));
        bench.click({-2, 1, 0.25}, Qt::ControlModifier);
        bench.dragTo({2, 0.3, 0.3}, {2, 1.3, 0.3});
        bench.release();
        for (const auto& [node, y] :
             {std::pair(yard::pillar, 1.0), {yard::base, 1.0}, {yard::top, 1.6}, {yard::box, 0.0}, {yard::floor, -1.0}})
            COMPARE_NEAR(bench.committed(node).y, y, pixel);
    }

    void movingOrDeletingASupportDropsWhatLayOnIt()
    {
        Workbench bench;
        bench.tap(Qt::Key_3);
        bench.trigger("carry"); // off
        bench.dragTo({2, 0.3, 0.3}, {1, 0.3, 0.3});
        bench.release();
        for (int round = 0; round < 2; ++round) {
            QVERIFY(bench.settle());
            COMPARE_NEAR(bench.committed(yard::top), Vec3(2, 0, 0), 0.001);
            QCOMPARE(bench.document().history().count(), 1);
            bench.tap(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(bench.settle());
            QCOMPARE(bench.shown(yard::top), Vec3(2, 0.6, 0));
            bench.tap(Qt::Key_Delete);
        }
    }

    void grabHoldsTheClickedPointAndSyncsThePose()
    {
        Workbench bench;
        bench.tap(Qt::Key_4);
        const Vec3 target = yard::boxFront + Vec3(1, 1, 0);
        bench.dragTo(yard::boxFront, target);
        QTRY_VERIFY(gap(bench.editor().placed().pose(yard::box) * yard::boxFront, target) < 2 * pixel);
        QVERIFY(feedback(bench).dropLine);
        QCOMPARE(bench.committed(yard::box), Vec3(0));
        bench.release();
        QCOMPARE(bench.constraintCount(), 0);
        QVERIFY(bench.committed(yard::box).y > 0.5);
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.committed(yard::box), bench.shown(yard::box), 1e-9);
        COMPARE_NEAR(bottomOf(bench.editor().scene(), yard::box), 0, 0.001);
    }

    void oneUndoStepHoldsAllThatWasKnockedOver()
    {
        Workbench bench;
        const Json original = *gltf::compose(bench.document().file()).package.json;
        bench.tap(Qt::Key_4);
        bench.dragTo(yard::boxFront, {0.1, 0.9, 0.25});
        // In short pushes. One sweep can fling it off the floor on a busy machine, and then it is put back.
        for (double from = 0.1; const double to : {1.2, 1.5, 1.8, 2.1, 2.4, 2.7})
            bench.dragTo({std::exchange(from, to), 0.9, 0.25}, {to, 0.9, 0.25});
        bench.release();
        QVERIFY(bench.settle());
        const Vec3 knocked = bench.committed(yard::top);
        QVERIFY(knocked.x > 2.1);
        QCOMPARE(bench.document().history().count(), 1);
        bench.tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(bench.settle());
        QCOMPARE(*gltf::compose(bench.document().file()).package.json, original);
        QCOMPARE(bench.shown(yard::top), Vec3(2, 0.6, 0));
        bench.tap(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(bench.settle());
        QCOMPARE(bench.shown(yard::top), knocked);
    }

    void grabPushesTurnsAndFreezes()
    {
        Workbench bench;
        bench.tap(Qt::Key_4);
        bench.dragTo(yard::boxFront, yard::boxFront + up);
        bench.wheel(240);
        const Vec3 held = feedback(bench).hold.value_or(DragFeedback::Hold{}).target;
        QVERIFY(held.z < -0.3);
        bench.keyDown(Qt::Key_R);
        bench.moveTo(bench.pixelOf(held) + QPoint(110, 0), Qt::ShiftModifier);
        bench.keyUp(Qt::Key_R);
        const auto offStep = [&] {
            double worst = 0; // every axis of a squared-up box has parts of 0, 1, or the sine of 45°, or its square
            for (int axis = 0; axis < 3; ++axis) {
                const double height = std::abs((bench.editor().placed().pose(yard::box).rotation * Mat3(1)[axis]).y);
                worst = std::max(
                    worst, std::min({height, std::abs(height - 0.5), std::abs(height - std::sqrt(0.5)), 1 - height}));
            }
            return worst + gap(feedback(bench).hold.value_or(DragFeedback::Hold{}).point, held);
        };
        QTRY_VERIFY(offStep() < 1e-4);
        bench.press(bench.pixelOf(held), {}, Qt::RightButton);
        bench.release(Qt::RightButton);
        bench.release();
        QVERIFY(bench.settle());
        QVERIFY(bench.editor().scene().nodes[yard::box].state.settings.frozen && bench.committed(yard::box).y > 0.5);
        QCOMPARE(bench.document().history().count(), 1);

        const Vec3 middle = bench.editor().placed().boundsOf(yard::box).centre();
        bench.dragTo(middle, middle + up * 0.3);
        bench.release();
        QVERIFY(bench.settle());
        QVERIFY(!bench.editor().scene().nodes[yard::box].state.settings.frozen);
        COMPARE_NEAR(bottomOf(bench.editor().scene(), yard::box), 0, 0.001);
    }

    void grabRefusesAFixedObjectAndOffersToMakeItAProp()
    {
        Workbench bench;
        bench.tap(Qt::Key_4);
        bench.dragTo({-2, 1.8, 0.25}, {-2, 2.5, 0.25});
        bench.release();
        QCOMPARE(bench.shown(yard::pillar), Vec3(-2, 0, 0));
        VERIFY_CONTAINS(bench.messages(), "\"pillar\" is fixed");
        QTest::mouseClick(bench.window().messages().findChild<QPushButton*>(), Qt::LeftButton);
        bench.dragTo({-2, 1.8, 0.25}, {-2, 2.5, 0.25});
        QVERIFY(bench.shown(yard::pillar).y > 0.5);
    }

    void aRenameThatChangesTheGuessChangesTheRole()
    {
        Builder scene = yardScene();
        const NodeId panel = scene.box("panel", {2, 2, 0.1}, {0, 0, -3});
        Workbench bench(std::move(scene));
        const auto roleWhenNamed = [&](const char* name) {
            bench.editor().changeNodes("rename", {panel}, [name](NodeState& state) { state.name = name; });
            return bench.editor().placed().object(bench.editor().placed().objectOf(panel)).role;
        };
        QCOMPARE(roleWhenNamed("screen"), Role::Prop);
        QCOMPARE(roleWhenNamed("north wall"), Role::Locked);
        QCOMPARE(roleWhenNamed("wall art"), Role::Prop);
    }

    void aClickTakesTheGroupAndADoubleClickGoesInside()
    {
        Workbench bench;
        const Vec3 topFront(2, 0.8, 0.2);
        bench.document().select({yard::base, yard::top});
        bench.tap(Qt::Key_G, Qt::ControlModifier);
        const std::vector<NodeId> group = bench.document().selection();
        bench.click(yard::boxFront);
        bench.click(topFront);
        QCOMPARE(bench.document().selection(), group);
        bench.tap(Qt::Key_3);
        bench.dragTo(topFront, topFront + up);
        bench.release();
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.committed(group.at(0)), Vec3(2, 1, 0), 0.05);
        COMPARE_NEAR(bench.shown(yard::base), Vec3(2, 1, 0), 0.05);
        QCOMPARE(bench.editor().scene().state(yard::top).local.translation, Vec3(0, 0.6, 0));
        QTest::mouseDClick(bench.window().windowHandle(), Qt::LeftButton, {}, bench.pixelOf(topFront + up));
        QCOMPARE(bench.document().selection(), std::vector{yard::top});
        bench.click({2, 1.3, 0.3});
        QCOMPARE(bench.document().selection(), std::vector{yard::base});
        bench.document().select(group);
        bench.tap(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(bench.editor().scene().parentOf(yard::top), noNode);
    }

    void cancellingDoesNotWaitForBusyPhysics()
    {
        Workbench bench;
        bench.tap(Qt::Key_4);
        bench.dragTo(yard::boxFront, yard::boxFront + up);
        std::promise<void> gate;
        bench.editor().session.post(
            [opened = gate.get_future().share()](physics::World& world, physics::GrabManager& hand) {
                opened.wait();
                // The hand knocks the stack over, and the window hears of it only after the cancel.
                const ObjectId top = world.placed().objectOf(yard::top);
                world.wake(top, 1);
                world.setVelocity(top, {3, 2, 0}, Vec3(0));
                hand.advance(60);
            });
        bench.tap(Qt::Key_Escape);
        bench.release();
        const Vec3 whileBusy = bench.shown(yard::box);
        gate.set_value();
        QCOMPARE(whileBusy, Vec3(0));
        QVERIFY(bench.settle());
        QCOMPARE(bench.shown(yard::box), Vec3(0));
        QCOMPARE(bench.shown(yard::top), Vec3(2, 0.6, 0));
        QCOMPARE(bench.document().history().count(), 0);
        QCOMPARE(bench.constraintCount(), 0);
    }

    void everyInterruptionCancels_data()
    {
        QTest::addColumn<InteractionMode>("mode");
        QTest::addColumn<QString>("interruption");
        for (const InteractionMode mode : {Move, Grab})
            for (const char* interruption :
                 {"escape", "mode", "activity", "focus", "undo", "delete", "load", "save", "close"})
                QTest::addRow("%s, %s", qPrintable(keywordOf(mode)), interruption) << mode << interruption;
    }

    void everyInterruptionCancels()
    {
        QFETCH(InteractionMode, mode);
        QFETCH(QString, interruption);
        Workbench bench;
        bench.editor().mode.setInteractionMode(mode);
        bench.dragTo({2, 0.3, 0.3}, {0.3, 0.3, 0.3}); // out from under one box, and into another
        QVERIFY(bench.shown(yard::base).x < 1.5);
        const QMap<QString, std::function<void()>> ways{
            {"escape", [&] { bench.tap(Qt::Key_Escape); }},
            {"mode", [&] { bench.tap(Qt::Key_1); }},
            {"activity", [&] { bench.tap(Qt::Key_F5); }},
            {"focus", [&] { bench.child<QLineEdit>("outliner-search").setFocus(); }},
            {"undo", [&] { bench.tap(Qt::Key_Z, Qt::ControlModifier); }},
            {"delete", [&] { bench.tap(Qt::Key_Delete); }},
            {"load", [&] { bench.files().open(bench.path("scene.gltf")); }},
            {"save", [&] { bench.tap(Qt::Key_S, Qt::ControlModifier); }},
            {"close", [&] { bench.window().close(); }}};
        ways[interruption]();
        QVERIFY(!bench.editor().drags.isPressed());
        QCOMPARE(bench.constraintCount(), 0);
        bench.moveTo(bench.pixelOf({-1, 1, 0}));
        bench.release();
        QVERIFY(bench.settle());
        if (interruption == "delete")
            bench.editor().session.undo();
        for (const auto& [node, position] :
             {std::pair(yard::box, Vec3(0)), {yard::base, {2, 0, 0}}, {yard::top, {2, 0.6, 0}}}) {
            QCOMPARE(bench.shown(node), position);
            QCOMPARE(bench.committed(node), position);
        }
        QVERIFY(!bench.document().isModified());
    }
};

QTEST_MAIN(TestDrags)
#include "TestDrags.moc"
