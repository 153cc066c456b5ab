#include "app/panels/NumberField.h"
#include "content/Rooms.h"
#include "support/Workbench.h"

#include <QColorDialog>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

using namespace sandbox;
using namespace sandbox::test;

using enum InteractionMode;
using HandleKind = Gizmo::Handle::Kind;

/// The gizmo, snapping, the commands of the right-click menu, and the camera in Move.
class TestHandles : public QObject {
    Q_OBJECT

    /// In Move, seen from above and to one side, so that every handle shows.
    struct Bench : Workbench {
        explicit Bench(Builder scene = yardScene()) : Workbench(std::move(scene))
        {
            editor().camera.position = {2.5, 4, 5};
            editor().camera.lookAlong(Vec3(0.5, 0, 0) - editor().camera.position);
            tap(Qt::Key_3);
        }
        Gizmo gizmo() { return editor().drags.gizmo(editor().view()).value_or(Gizmo{}); }
        Vec3 pointOn(HandleKind kind, int axis)
        {
            for (const Gizmo::Shape& shape : gizmo().shapes(editor().view())) {
                if (shape.handle != Gizmo::Handle{kind, axis})
                    continue;
                return kind == HandleKind::Ring ? shape.line[shape.line.size() / 2]
                                                : (shape.patch[0] + shape.patch[1] + shape.patch[2] * 2.0) / 4.0;
            }
            qFatal("the gizmo has no such handle");
        }
        int steps() { return document().history().count(); }
        void rightClick(const Vec3& point)
        {
            press(pixelOf(point), {}, Qt::RightButton);
            release(Qt::RightButton);
        }
    };

    static constexpr double pixel = 0.03; // m, about, at the box

    /// With the pointer, through the right-click menu and any submenu.
    static void choose(Bench& bench, const Vec3& on, const QStringList& path)
    {
        QVERIFY(QTest::qWaitFor([&] { return bench.window().viewport().hasFocus(); }));
        bench.rightClick(on);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (const QString& text : path) {
            QVERIFY2(menu && QTest::qWaitFor([menu] { return menu->isVisible(); }), qPrintable(text));
            const QList<QAction*> actions = menu->actions();
            const auto action =
                std::ranges::find_if(actions, [&](const QAction* each) { return each->iconText().startsWith(text); });
            QVERIFY2(action != actions.end(), qPrintable(text));
            QMenu* submenu = (*action)->menu();
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
            menu = submenu;
        }
        QVERIFY(bench.settle());
    }

private Q_SLOTS:
    void eachHandleIsOneStepAndCancels_data()
    {
        QTest::addColumn<Qt::Key>("tool");
        QTest::addColumn<HandleKind>("kind");
        QTest::addColumn<int>("axis");
        QTest::newRow("arrow") << Qt::Key_W << HandleKind::Arrow << 0;
        QTest::newRow("square") << Qt::Key_W << HandleKind::Square << 1;
        QTest::newRow("arc") << Qt::Key_W << HandleKind::Ring << 1;
        QTest::newRow("ring") << Qt::Key_E << HandleKind::Ring << 2;
        QTest::newRow("stretch") << Qt::Key_R << HandleKind::Stretch << 0;
        QTest::newRow("middle") << Qt::Key_R << HandleKind::Middle << 0;
    }

    void eachHandleIsOneStepAndCancels()
    {
        QFETCH(Qt::Key, tool);
        QFETCH(HandleKind, kind);
        QFETCH(int, axis);
        Bench bench;
        bench.click({2, 0.3, 0.3});
        bench.tap(tool);
        const QStringList before = appearance(bench.editor().scene());
        for (const bool cancels : {true, false}) {
            const Vec3 grip = bench.pointOn(kind, axis);
            bench.dragTo(grip, grip + Vec3(0.6, 0, 0));
            QVERIFY(bench.editor().drags.drag());
            if (cancels)
                bench.tap(Qt::Key_Escape);
            bench.release();
            QVERIFY(bench.settle());
            QVERIFY(!bench.editor().session.proposal().isShown());
            QCOMPARE(appearance(bench.editor().scene(), bench.editor().placed()) == before, cancels);
            QCOMPARE(bench.steps(), cancels ? 0 : 1);
        }
        bench.tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(bench.settle());
        QCOMPARE(appearance(bench.editor().scene(), bench.editor().placed()), before);
    }

    void aRingFollowsThePointerAllTheWayRound()
    {
        Bench bench;
        bench.click(yard::boxFront);
        bench.tap(Qt::Key_E);
        const Vec3 centre = bench.gizmo().frame.position;
        const Vec3 spoke = bench.pointOn(HandleKind::Ring, 1) - centre;
        bench.press(bench.pixelOf(centre + spoke));
        for (int degrees = 45; degrees <= 450; degrees += 45) {
            bench.moveTo(bench.pixelOf(centre + glm::angleAxis(glm::radians(double(degrees)), up) * spoke),
                         Qt::ControlModifier);
            COMPARE_NEAR(
                glm::degrees(bench.editor().drags.drag()->feedback().turn.value_or(DragFeedback::Turn{}).angle),
                degrees, 1e-9);
        }
        bench.release();
        COMPARE_NEAR(bench.editor().scene().worldPose(yard::box).rotation * Vec3(0, 0, 1), Vec3(1, 0, 0), 1e-9);
        COMPARE_NEAR(bench.committed(yard::box), Vec3(0), 1e-9);
    }

    void arrowsFollowLocalAxesAndThePivot()
    {
        Builder scene = yardScene();
        const Pose pose{{0, 0, 2}, glm::angleAxis(0.5, up)};
        const NodeId turned = scene.add("turned", props::block(Vec3(0.4), 0), pose);
        Bench bench(std::move(scene));
        bench.document().select({turned});
        COMPARE_NEAR(bench.gizmo().frame.position, Vec3(0, 0.2, 2), 1e-6);
        bench.tap(Qt::Key_L);
        bench.trigger("about-pivot");
        COMPARE_NEAR(bench.gizmo().frame.position, pose.position, 1e-9);
        const Vec3 grip = bench.pointOn(HandleKind::Arrow, 0);
        bench.dragTo(grip, grip + pose.rotation * Vec3(1, 0, 0));
        bench.release();
        const Vec3 shift = pose.inverse() * bench.committed(turned);
        COMPARE_NEAR(shift.x, 1, pixel);
        COMPARE_NEAR(shift * Vec3(0, 1, 1), Vec3(0), 1e-8);
        bench.editor().session.undo();
        bench.restart();
        QVERIFY(bench.child<QAction>("local-axes").isChecked());
    }

    void controlSnapsToTheWorldsGridWhoseSizeIsOneClickAway()
    {
        Builder scene = yardScene();
        const NodeId odd = scene.box("odd", Vec3(0.4), {0.2885, 0, 2.0311});
        Bench bench(std::move(scene));
        bench.document().select({odd});
        auto& bar = bench.child<QWidget>("move-options");
        for (const double expected : {0.7, 1.0}) {
            const Vec3 grip = bench.pointOn(HandleKind::Arrow, 0);
            bench.dragTo(grip, grip + Vec3(0.39, 0, 0), Qt::ControlModifier);
            bench.release();
            QCOMPARE(bench.committed(odd), Vec3(expected, 0, 2.0311));
            for (QToolButton* button : bar.findChildren<QToolButton*>())
                if (button->defaultAction() == &bench.child<QAction>("grid-coarser"))
                    QTest::mouseClick(button, Qt::LeftButton);
        }
    }

    void piecesAndCornersSnapTogether()
    {
        Builder scene;
        scene.floor();
        scene.box("left", Vec3(1), {-1.013, 0, 0.027});
        const NodeId right = scene.box("right", Vec3(1), {1.5, 0, 0.5});
        Bench bench(std::move(scene));
        bench.dragTo({1.5, 1, 0.5}, {0.05, 1, 0.08}, Qt::ShiftModifier);
        QVERIFY(!bench.editor().drags.drag()->feedback().guides.empty());
        bench.release();
        COMPARE_NEAR(bench.committed(right), Vec3(-0.013, 0, 0.027), 1e-6);
        bench.document().select({});
        bench.keyDown(Qt::Key_V);
        bench.dragTo({0.44, 0.05, 0.527}, {-1.47, 1, 0.48});
        bench.release();
        bench.keyUp(Qt::Key_V);
        COMPARE_NEAR(bench.committed(right), Vec3(-2.013, 1, 0.027), 1e-6);
    }

    void aShiftDragKeepsItsOffset()
    {
        Builder scene;
        scene.floor();
        const NodeId house = scene.box("house", {4, 7, 4}, {-2, 0, -6});
        Bench bench(std::move(scene));
        bench.editor().camera = {{0, 2, 6}};
        const QPoint roof = bench.pixelOf({-0.5, 6.5, -4});
        bench.press(roof, Qt::ShiftModifier);
        bench.moveTo(roof + QPoint(5, 0), Qt::ShiftModifier);
        COMPARE_NEAR(bench.shown(house), Vec3(-2 + 5 * bench.editor().view().metresPerPixel({-2, 0, -6}), 0, -6), 0.01);
    }

    void whatRestsOnItRidesAlongUnlessThatIsOff()
    {
        Bench bench;
        bench.dragTo({2, 0.3, 0.3}, {2, 0.3, 2.3}, Qt::ShiftModifier);
        COMPARE_NEAR(bench.shown(yard::top) - bench.shown(yard::base), up * 0.6, 1e-8);
        bench.release();
        QVERIFY(bench.settle());
        QVERIFY(bench.committed(yard::top).z > 1.5);
        COMPARE_NEAR(bench.committed(yard::top).y, 0.6, 1e-6);
        auto& field = bench.child<NumberField>("inspector-position-x");
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "2+2*(1-0.5)\r");
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.committed(yard::top).x, 3, 1e-8);
        QCOMPARE(bench.steps(), 2);
        auto& even = bench.child<NumberField>("inspector-scale");
        even.setFocus();
        even.selectAll();
        QTest::keyClicks(&even, "4/2\r");
        QVERIFY(bench.settle());
        QCOMPARE(bench.editor().scene().state(yard::base).local.scale, Vec3(2));
        COMPARE_NEAR(bench.committed(yard::top).y, 1.2, 1e-6);
    }

    void aDragOnALockedObjectSaysWhy()
    {
        Bench bench;
        bench.dragTo({0, 0, 2}, {1, 0, 2.5});
        bench.release();
        VERIFY_CONTAINS(bench.messages(), "is locked");
        bench.window().messages().findChild<QPushButton*>()->click();
        QCOMPARE(bench.editor().placed().object(yard::floor).role, Role::Fixed);
    }

    void duplicateRepeatsTheLastOffset()
    {
        Bench bench;
        bench.click(yard::boxFront);
        bench.tap(Qt::Key_D, Qt::ControlModifier);
        const Vec3 grip = bench.pointOn(HandleKind::Arrow, 2);
        bench.dragTo(grip, grip + Vec3(0, 0, 1));
        bench.release();
        const Vec3 offset = bench.committed(bench.document().selection().at(0));
        for (const double times : {2.0, 3.0}) {
            bench.tap(Qt::Key_D, Qt::ControlModifier);
            COMPARE_NEAR(bench.committed(bench.document().selection().at(0)), offset * times, 1e-8);
        }
    }

    void theRightClickMenuLinesUpAndSelects()
    {
        Builder scene;
        scene.floor();
        const std::vector boxes{scene.box("a", Vec3(0.5), {-1, 0, 0}), scene.box("b", Vec3(0.5), {0, 0, 1}),
                                scene.box("c", Vec3(0.5), {3, 0, -1})};
        scene.box("other", Vec3(0.3), {1, 0, 2});
        Bench bench(std::move(scene));
        const auto onFirst = [&] { return bench.committed(boxes[0]) + up * 0.5; };
        choose(bench, onFirst(), {"Select Same"});
        QCOMPARE(bench.document().selection(), boxes);
        choose(bench, onFirst(), {"Align", "Z: Middles"});
        choose(bench, onFirst(), {"Distribute", "Along X"});
        QCOMPARE(bench.committed(boxes[1]), Vec3(1, 0, 0));
        choose(bench, onFirst(), {"Mirror", "Along X"});
        QCOMPARE(bench.committed(boxes[0]), Vec3(3, 0, 0));
        QCOMPARE(bench.steps(), 3);
    }

    void repeatShowsItsResultUntilItIsCancelled()
    {
        Bench bench;
        const auto shownCount = [&] {
            const auto picture = bench.editor().session.proposal().over(bench.editor().placed());
            return picture ? picture->placed.shownCount() : bench.editor().placed().shownCount();
        };
        for (const auto& [command, added] :
             {std::pair("Repeat in a Line", 5), {"Repeat in a Grid", 17}, {"Repeat in a Circle", 5}}) {
            for (const bool cancels : {true, false}) {
                int previewed = 0;
                bench.onDialog([&](QDialog& dialog) {
                    dialog.findChild<QSpinBox*>("repeat-count")->setValue(6);
                    previewed = shownCount();
                    QTest::keyClick(&dialog, cancels ? Qt::Key_Escape : Qt::Key_Return);
                });
                choose(bench, {0, 0.5, 0}, {command});
                QCOMPARE(previewed, 5 + added);
                QCOMPARE(shownCount(), cancels ? 5 : 5 + added);
            }
            bench.editor().session.undo();
            QVERIFY(!bench.document().isModified());
        }
    }

    void aRightOrMiddleDragHoldsFly()
    {
        Bench bench;
        for (const InteractionMode mode : {Move, Grab}) {
            for (const Qt::MouseButton button : {Qt::RightButton, Qt::MiddleButton}) {
                bench.editor().mode.setInteractionMode(mode);
                const Camera before = bench.editor().camera;
                const QPoint start = bench.pixelOf(Vec3(0));
                bench.press(start, {}, button);
                QCOMPARE(bench.editor().mode.interactionMode(), mode);
                bench.moveTo(start + QPoint(20, 0));
                QVERIFY(bench.child<QToolButton>("sandbox-toolbar-mode-flight").isChecked());
                QVERIFY(bench.editor().camera != before);
                bench.release(button);
                QCOMPARE(bench.editor().mode.interactionMode(), mode);
                QVERIFY(!QApplication::activePopupWidget());
            }
        }
    }

    void flyOrbitsAndLooksAlongAxes()
    {
        Bench bench;
        bench.click(yard::boxFront);
        bench.tap(Qt::Key_1);
        const Vec3 centre(0, 0.25, 0);
        const Camera before = bench.editor().camera;
        const QPoint seen = bench.pixelOf(centre);
        bench.press(seen + QPoint(60, 60), Qt::ControlModifier);
        bench.moveTo(seen + QPoint(160, 80), Qt::ControlModifier);
        bench.release();
        QCOMPARE(bench.pixelOf(centre), seen);
        QVERIFY(gap(bench.editor().camera.position, before.position) > 1);
        COMPARE_NEAR(gap(bench.editor().camera.position, centre), gap(before.position, centre), 1e-6);
        for (const auto& [key, way] : {std::pair(Qt::Key_7, -up), {Qt::Key_9, {-1, 0, 0}}, {Qt::Key_8, {0, 0, -1}}}) {
            bench.tap(key);
            QVERIFY(bench.settle());
            COMPARE_NEAR(bench.editor().camera.forward(), way, 1e-9);
            QVERIFY(bench.editor().camera.isOrthographic());
        }
        auto& axes = bench.child<QWidget>("axis-indicator");
        bench.press(axes.mapTo(&bench.window(), axes.rect().center() - QPoint(27, 0)));
        bench.release();
        QVERIFY(bench.settle());
        COMPARE_NEAR(bench.editor().camera.forward(), Vec3(1, 0, 0), 1e-9);
        bench.hold(Qt::Key_Left, 60);
        QVERIFY(!bench.editor().camera.isOrthographic());
    }

    void aLightIsAddedMovedEditedAndSaved()
    {
        Bench bench;
        choose(bench, {0, 0, 2}, {"Add Light", "Spot"});
        const NodeId spot = bench.document().selection().at(0);
        COMPARE_NEAR(bench.committed(spot), Vec3(0, 2, 2), pixel);
        bench.click(yard::boxFront);
        const Vec3 target = bench.committed(spot) + bench.editor().camera.right();
        for (const bool cancels : {true, false}) {
            bench.dragTo(bench.committed(spot), target);
            QVERIFY(bench.settle());
            const PlacedObjects shown =
                bench.editor().session.proposal().over(bench.editor().placed()).value_or(Proposal::Picture{}).placed;
            COMPARE_NEAR(shown.attachments()->lights.at(0).at.frame.position, target, pixel);
            if (cancels)
                bench.tap(Qt::Key_Escape);
            bench.release();
            QCOMPARE(bench.steps(), cancels ? 1 : 2);
        }
        QVERIFY(bench.settle());
        auto& cone = bench.child<NumberField>("inspector-light-cone");
        cone.setFocus();
        cone.selectAll();
        QTest::keyClicks(&cone, "30\r");
        bench.trigger("save");
        QVERIFY(bench.settle());
        const Json light = jsonOf(bench.path("scene.gltf"))["extensions"]["KHR_lights_punctual"]["lights"][0];
        COMPARE_NEAR(light["spot"]["outerConeAngle"].get<double>(), glm::radians(15.0), 1e-9);
        QVERIFY(light["spot"]["innerConeAngle"] < light["spot"]["outerConeAngle"]);
        COMPARE_NEAR(read(bench.path("scene.gltf"))->scene.worldPose(spot).position, target, pixel);
    }

    void aColourChangesOnlyTheSelection()
    {
        Builder scene = yardScene();
        const NodeId twin = scene.place("twin", scene.node(yard::box)["mesh"].get<int>(), {{0, 0, 2}});
        Bench bench(std::move(scene));
        const Json before = jsonOf(bench.path("scene.gltf"));
        for (const NodeId node : {twin, yard::top}) {
            bench.document().select({node});
            QVERIFY(bench.settle());
            bench.onDialog([](QDialog& dialog) {
                static_cast<QColorDialog&>(dialog).setCurrentColor(Qt::blue);
                dialog.accept();
            });
            bench.child<QToolButton>("inspector-colour-0").click();
        }
        bench.trigger("save");
        QVERIFY(bench.settle());
        QCOMPARE(bench.committed(yard::top), Vec3(2, 0.6, 0));
        const Scene saved = read(bench.path("scene.gltf"))->scene;
        const auto colourOf = [&](NodeId node) {
            return Vec3(saved.nodes[node].mesh->geometry().primitives[0].material->baseColour);
        };
        QCOMPARE(colourOf(twin), Vec3(0, 0, 1));
        QCOMPARE(colourOf(yard::top), Vec3(0, 0, 1));
        QVERIFY(colourOf(yard::box).r > 0.5 && colourOf(yard::base).r > 0.5);
        const Json after = jsonOf(bench.path("scene.gltf"));
        QCOMPARE(after["meshes"].size(), before["meshes"].size() + 1); // the top's was its own
        QCOMPARE(after["accessors"], before["accessors"]);
    }

    void aBadEnvironmentIsNamed()
    {
        Bench bench;
        bench.editor().settings.changePreferences(
            [&](Preferences& p) { p.environment = writeBytes(bench.path("sky.hdr"), "#?RADIANCE"); });
        QTRY_VERIFY(bench.messages().contains("sky.hdr: "));
    }

    void walkOffersHumanScaleInARoom()
    {
        Bench bench;
        bench.tap(Qt::Key_2);
        QTest::mouseClick(bench.window().messages().findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(bench.editor().settings.preferences().walk, WalkOptions::humanScale());
    }
};

QTEST_MAIN(TestHandles)
#include "TestHandles.moc"
