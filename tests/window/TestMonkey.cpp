#include "support/Workbench.h"

#include <QDrag>
#include <QMessageBox>
#include <QWindow>

using namespace sandbox;
using namespace sandbox::test;

/// MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.
class TestMonkey : public QObject {
    Q_OBJECT

    static Builder playground()
    {
        Builder b = yardScene();
        const NodeId bowl = b.add("bowl", props::bowl(), {{1, 0, 2}}, 1);
        b.add("apple", props::apple(0), {up * 0.012}, 0.1, bowl);
        const NodeId door = b.box("door", {1, 1.5, 0.05}, {-1, 0.1, 1}, 10);
        b.addJoint(b.place("post", {}, {{-1.5, 1, 1}}), b.place("hinge", {}, {{-0.5, 0.9, 0}}, door),
                   Json::parse(R"([{"linearAxes": [0, 1, 2], "max": 0}])"));
        return b;
    }

    static void verifyInvariants(Workbench& bench, const QSet<Qt::Key>& keysDown)
    {
        Editor& editor = bench.editor();
        if (const QWidget* toolbar = bench.window().findChild<QWidget*>("sandbox-toolbar")) {
            QCOMPARE(std::ranges::count_if(toolbar->actions(), &QAction::isChecked), 1);
            QVERIFY(toolbar->actions()[static_cast<int>(editor.mode.interactionMode())]->isChecked());
        }
        const Drag* drag = editor.drags.drag();
        const auto hold = drag ? drag->feedback().hold : std::nullopt;
        QCOMPARE(bench.constraintCount() > 0, hold && hold->isPhysical);
        QVERIFY(!editor.session.proposal().isShown() || drag || editor.placing.isHolding());
        QVERIFY(!keysDown.isEmpty() || !editor.controls.isAnyKeyHeld());
        QVERIFY(isFinite(editor.camera.position + editor.camera.forward()));
        for (const ObjectId id : editor.placed().all()) {
            const Pose& pose = editor.placed().pose(id);
            QVERIFY(isFinite(pose * Vec3(1)) && isFinite(editor.scene().worldPose(id) * Vec3(1)));
        }
    }

    /// Saves, and compares the file with the window. Then undoes everything, saves again, and redoes it.
    static void verifySaving(Workbench& bench)
    {
        QVERIFY(QTest::qWaitFor([&] { return !bench.editor().jobs.isBusy(); }, 60'000)); // another scene may be opening
        bench.trigger("activity-sandbox");
        const QString saved = bench.path("saved.glb");
        bench.files().saveTo(saved);
        QVERIFY(bench.settle());
        QVERIFY2(!bench.document().isModified(), qPrintable(bench.messages()));
        QCOMPARE(appearance(read(saved)->scene), appearance(bench.editor().scene(), bench.editor().placed()));
        QUndoStack& history = bench.document().history();
        const int done = history.index();
        history.setIndex(0);
        bench.files().saveTo(saved);
        QVERIFY(bench.settle());
        QVERIFY(readBytes(saved) == readBytes(bench.path("opened.glb")));
        history.setIndex(done);
    }

private Q_SLOTS:
    void survivesRandomUse()
    {
        const int actions =
            qEnvironmentVariableIsSet("MONKEY_ACTIONS") ? qEnvironmentVariableIntValue("MONKEY_ACTIONS") : 2000;
        Random random(qEnvironmentVariableIntValue("MONKEY_SEED"));
        Workbench bench(playground());
        const auto open = [&](const QString& source) { // a copy, since the monkey saves over what is open
            for (const char* name : {"opened.glb", "working.glb"})
                writeBytes(bench.path(name), readBytes(source));
            bench.files().open(bench.path("working.glb"));
        };
        const QString fresh = playground().save(bench.path("fresh.glb"));
        open(fresh);
        QTimer answerer;
        answerer.callOnTimeout([answers = Random(1)]() mutable {
            QDrag::cancel(); // dragging selected text starts a loop that only a real pointer would end
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                question->done(QMessageBox::Discard);
            else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->done(answers.below(3) > 0 ? QDialog::Accepted : QDialog::Rejected);
        });
        answerer.start(5);
        const Camera home = bench.editor().camera;
        QSet<Qt::Key> keysDown;
        const auto anyOf = [&]<typename T>(std::initializer_list<T> choices) {
            return choices.begin()[random.below(choices.size())];
        };
        const auto anyPixel = [&] {
            const PlacedObjects& placed = bench.editor().placed();
            const QRect view(bench.window().viewport().mapTo(&bench.window(), QPoint()),
                             bench.window().viewport().size() - QSize(0, 120));
            const std::vector<ObjectId> objects = placed.all();
            const QPoint onObject =
                objects.empty() ? QPoint()
                                : bench.pixelOf(placed.boundsOf(objects[random.below(objects.size())]).centre());
            return view.contains(onObject) && random.below(3) > 0
                       ? onObject
                       : view.topLeft() + QPoint(random.below(view.width()), random.below(view.height()));
        };
        const auto anyModifier = [&] {
            return anyOf({Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier,
                          Qt::AltModifier});
        };
        bool isButtonDown = false;
        const std::vector<std::pair<int, std::function<void()>>> choices{
            {14,
             [&] {
                 std::exchange(isButtonDown, !isButtonDown) ? bench.release() : bench.press(anyPixel(), anyModifier());
             }},
            {30, [&] { bench.moveTo(anyPixel(), anyModifier()); }},
            {4, [&] { bench.wheel(random.below(480) - 240); }},
            {3,
             [&] {
                 const Qt::MouseButton button = anyOf({Qt::RightButton, Qt::RightButton, Qt::MiddleButton});
                 bench.press(anyPixel(), anyModifier(), button);
                 if (random.below(2) == 0)
                     bench.moveTo(anyPixel());
                 bench.release(button);
                 if (QWidget* menu = QApplication::activePopupWidget())
                     menu->close();
             }},
            {4,
             [&] {
                 const std::optional<Gizmo> gizmo = bench.editor().drags.gizmo(bench.editor().view());
                 const auto shapes = gizmo ? gizmo->shapes(bench.editor().view()) : std::vector<Gizmo::Shape>();
                 if (shapes.empty() || isButtonDown)
                     return;
                 const Gizmo::Shape& shape = shapes[random.below(shapes.size())];
                 const QPoint grip =
                     bench.pixelOf(shape.line.empty() ? (shape.patch[0] + shape.patch[2]) / 2.0 : shape.line.back());
                 if (bench.window().childAt(grip) == &bench.window().viewport()) {
                     bench.press(grip, anyModifier());
                     isButtonDown = true;
                 }
             }},
            {1,
             [&] {
                 bench.window().placingInput().pick(
                     anyOf({"builtin:floor", "builtin:wall", "builtin:picture", "builtin:chair"}));
             }},
            {2, [&] { bench.window().placingInput().putAway(); }},
            {3,
             [&] {
                 bench.trigger(anyOf({"gizmo-move",    "gizmo-turn",
                                      "gizmo-scale",   "local-axes",
                                      "about-pivot",   "carry",
                                      "grid",          "grid-coarser",
                                      "grid-finer",    "select-same",
                                      "align-x-low",   "distribute-z",
                                      "mirror-x",      "mirror-y",
                                      "replace",       "replace-all",
                                      "repeat-line",   "repeat-grid",
                                      "repeat-circle", "view-top",
                                      "view-side",     "update-from-source",
                                      "add-lamp",      "add-spot",
                                      "brighter",      "darker"}));
                 std::ignore = QTest::qWaitForWindowActive(&bench.window());
             }},
            {6,
             [&] {
                 bench.tap(anyOf({Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_3, Qt::Key_4, Qt::Key_4, Qt::Key_4,
                                  Qt::Key_Escape, Qt::Key_F5, Qt::Key_F4}));
             }},
            {8,
             [&] {
                 const Qt::Key key =
                     keysDown.isEmpty() || random.below(3) == 0
                         ? anyOf({Qt::Key_W, Qt::Key_Left, Qt::Key_Space, Qt::Key_R, Qt::Key_X, Qt::Key_V, Qt::Key_3})
                         : *keysDown.begin();
                 keysDown.remove(key) ? bench.keyUp(key) : (keysDown << key, bench.keyDown(key));
             }},
            {7,
             [&] {
                 bench.trigger(anyOf({"undo", "undo", "redo", "duplicate", "delete", "copy", "paste", "hide",
                                      "show-all", "drop", "group", "ungroup"}));
             }},
            {1,
             [&] {
                 bench.trigger(anyOf(
                     {"save", "select-all", "frame", "settle-all", "check-scene", "write-physics", "show-colliders"}));
             }},
            {1,
             [&] {
                 bench.editor().setRole(bench.document().selection(), anyOf({Role::Prop, Role::Fixed}));
             }},
            {1, [&] { bench.window().previewActions()[random.below(4)]->trigger(); }},
            {2, [&] { bench.editor().camera = home, bench.window().viewport().setFocus(); }},
            {1,
             [&] {
                 if (!bench.editor().jobs.isBusy() && (random.below(4) == 0 || bench.editor().placed().count() > 25))
                     open(random.below(2) == 0 ? fresh : bench.path("working.glb"));
             }},
        };
        std::vector<const std::function<void()>*> weighted;
        for (const auto& [weight, act] : choices)
            weighted.insert(weighted.end(), weight, &act);

        int engaged = 0;
        for (int done = 0; done < actions && !QTest::currentTestFailed(); ++done) {
            (*weighted[random.below(weighted.size())])();
            if (random.below(4) == 0)
                QTest::qWait(1);
            engaged += bench.editor().drags.drag() ? 1 : 0;
            verifyInvariants(bench, keysDown);
            if (done % 100 == 99) {
                for (const Qt::Key key : std::exchange(keysDown, {}))
                    bench.keyUp(key);
                verifySaving(bench);
            }
        }
        QVERIFY2(engaged > actions / 50, qPrintable(QString::number(engaged)));
    }
};

QTEST_MAIN(TestMonkey)
#include "TestMonkey.moc"
