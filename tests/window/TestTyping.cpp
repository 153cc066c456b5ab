#include "support/Workbench.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSemaphore>

using namespace sandbox;
using namespace sandbox::test;

namespace {

void typeKeys(const QString& text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
}

/// Leaves the text unconfirmed, in a field that shows the box.
void startTyping(Workbench& bench, const char* field, const QString& text)
{
    bench.document().select({yard::box});
    QVERIFY(bench.settle());
    if (QByteArray(field) == "outliner") {
        bench.tap(Qt::Key_F2);
    } else {
        QTRY_VERIFY(bench.child<QLineEdit>(field).isVisible());
        bench.child<QLineEdit>(field).setFocus(Qt::TabFocusReason);
    }
    QTRY_VERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
    typeKeys(text);
}

void saveFromTheMenu(Workbench& bench)
{
    bench.tap(Qt::Key_F, Qt::AltModifier);
    QTRY_VERIFY(QApplication::activePopupWidget());
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_S);
}

void pressButton(QDialog& question, QMessageBox::StandardButton button)
{
    static_cast<QMessageBox&>(question).button(button)->click();
}

const NodeState& stateOf(Workbench& bench, NodeId node)
{
    return bench.editor().scene().nodes[node].state;
}

Json boxInFile(const QString& path, const QString& pointer)
{
    return jsonOf(path)["nodes"][yard::box].value(Json::json_pointer(pointer.toStdString()), Json());
}

void addEachKindOfField()
{
    QTest::addColumn<QByteArray>("field");
    QTest::addColumn<QString>("pointer");
    QTest::addColumn<bool>("isText");
    QTest::newRow("name") << QByteArray("inspector-name") << "/name" << true;
    QTest::newRow("position") << QByteArray("inspector-position-z") << "/translation/2" << false;
    QTest::newRow("mass") << QByteArray("inspector-mass") << "/extras/sandboxEditor/mass" << false;
    QTest::newRow("outliner") << QByteArray("outliner") << "/name" << true;
}

bool holdsSeven(const QString& path)
{
    QFETCH(QString, pointer);
    QFETCH(bool, isText);
    return QFileInfo::exists(path) && boxInFile(path, pointer) == (isText ? Json("7") : Json(7));
}

} // namespace

class TestTyping : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saveTakesUnconfirmedText_data() { addEachKindOfField(); }
    void saveTakesUnconfirmedText()
    {
        QFETCH(QByteArray, field);
        for (const bool fromMenu : {false, true}) {
            Workbench bench;
            startTyping(bench, field, "7");
            if (fromMenu)
                saveFromTheMenu(bench);
            else
                bench.tap(Qt::Key_S, Qt::ControlModifier);
            QTRY_VERIFY_WITH_TIMEOUT(holdsSeven(bench.path("scene.gltf")), 30'000);
            QVERIFY(bench.settle());
            QVERIFY(!bench.document().isModified());
            QCOMPARE(bench.document().history().count(), 1);
        }
    }

    void closingAsksAboutUnconfirmedText_data() { addEachKindOfField(); }
    void closingAsksAboutUnconfirmedText()
    {
        QFETCH(QByteArray, field);
        Workbench bench;
        startTyping(bench, field, "7");
        bench.onDialog([](QDialog& dialog) { pressButton(dialog, QMessageBox::Save); });
        bench.window().close();
        QTRY_VERIFY(!bench.window().isVisible());
        QVERIFY(holdsSeven(bench.path("scene.gltf")));
    }

    void otherCommandsTakeItToo()
    {
        for (const char* command : {"new-flat", "quit"}) {
            Workbench bench;
            startTyping(bench, "inspector-name", "crate");
            bool wasAsked = false;
            bench.onDialog([&](QDialog& dialog) {
                wasAsked = true;
                pressButton(dialog, QMessageBox::Cancel);
            });
            bench.trigger(command);
            QTRY_VERIFY(wasAsked);
            QCOMPARE(stateOf(bench, yard::box).name, "crate");
        }
        Workbench bench;
        startTyping(bench, "inspector-name", "crate");
        bench.trigger("duplicate");
        QVERIFY(bench.settle());
        QCOMPARE(stateOf(bench, bench.document().selection().at(0)).name, "crate 2");
    }

    void itGoesToTheObjectThatItWasTypedFor_data() { addEachKindOfField(); }
    void itGoesToTheObjectThatItWasTypedFor()
    {
        QFETCH(QByteArray, field);
        Workbench bench;
        const NodeState pillar = stateOf(bench, yard::pillar);
        startTyping(bench, field, "7");
        bench.document().select({yard::pillar});
        QVERIFY(bench.settle());
        bench.trigger("save");
        QTRY_VERIFY_WITH_TIMEOUT(holdsSeven(bench.path("scene.gltf")), 30'000);
        QVERIFY(stateOf(bench, yard::pillar) == pillar);
        QCOMPARE(bench.document().selection(), std::vector{yard::pillar});
    }

    void aRefusedValueStopsTheCommand()
    {
        const std::vector<std::function<void(Workbench&)>> commands{
            [](Workbench& bench) { bench.tap(Qt::Key_S, Qt::ControlModifier); }, saveFromTheMenu,
            [](Workbench& bench) { bench.window().close(); }};
        for (const auto& command : commands) {
            Workbench bench;
            startTyping(bench, "inspector-bounce", "7");
            command(bench);
            VERIFY_CONTAINS(bench.messages(), "Bounce cannot be \"7\"");
            VERIFY_CONTAINS(bench.messages(), "not carried out");
            QVERIFY(bench.settle());
            QVERIFY(!bench.messages().contains("Saved") && bench.window().isVisible());
        }
    }

    void escapeGivesItUp()
    {
        Workbench bench;
        for (const char* field : {"inspector-name", "inspector-scale-x"}) {
            startTyping(bench, field, "7");
            bench.tap(Qt::Key_Escape);
            QVERIFY(bench.window().viewport().hasFocus() && bench.child<QLineEdit>(field).text() != "7");
        }
        QVERIFY(!bench.document().isModified());
    }

    void tabSelectsTheNextField()
    {
        Workbench bench;
        startTyping(bench, "inspector-position-x", "1");
        for (const char* text : {"2", "3"}) {
            bench.tap(Qt::Key_Tab);
            QVERIFY(bench.settle());
            typeKeys(text);
        }
        bench.tap(Qt::Key_Return);
        QVERIFY(bench.settle());
        QCOMPARE(stateOf(bench, yard::box).local.translation, Vec3(1, 2, 3));
    }

    void aRefreshLeavesTheTypingAlone()
    {
        for (const char* name : {"inspector-name", "inspector-scale-x", "inspector-friction"}) {
            Workbench bench;
            startTyping(bench, name, "13");
            bench.tap(Qt::Key_Left);
            bench.editor().changeNodes("move", {yard::box}, [](NodeState& state) { state.local.translation.z = 4; });
            QTRY_COMPARE(bench.child<QLineEdit>("inspector-position-z").text(), "4");
            typeKeys("2");
            QCOMPARE(bench.child<QLineEdit>(name).text(), "123");
        }
    }

    void typingAndCommandsWaitForASlowEdit()
    {
        Workbench bench;
        const auto go = std::make_shared<QSemaphore>();
        const auto letGo = qScopeGuard([go] { go->release(); });
        startTyping(bench, "inspector-friction", "0.");
        bench.editor().jobs.run({"slow", [go](Task&) {
                                     go->acquire();
                                     return Jobs::Action();
                                 }});
        typeKeys("25");
        bench.tap(Qt::Key_Tab);
        typeKeys("0.75");
        bench.tap(Qt::Key_S, Qt::ControlModifier);
        go->release();
        const QString path = bench.path("scene.gltf");
        QTRY_COMPARE_WITH_TIMEOUT(boxInFile(path, "/extras/sandboxEditor/bounce"), Json(0.75), 30'000);
        QCOMPARE(boxInFile(path, "/extras/sandboxEditor/friction"), Json(0.25));
    }
};

QTEST_MAIN(TestTyping)
#include "TestTyping.moc"
