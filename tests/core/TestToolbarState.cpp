#include "state/Settings.h"
#include "support/Scenes.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QUuid>

using namespace sandbox;
using namespace sandbox::test;

using enum InteractionMode;

class TestToolbarState : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString ini(const QByteArray& text)
    {
        return writeBytes(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".ini"), text);
    }

private Q_SLOTS:
    void startsInFlight() { QCOMPARE(SandboxToolbarState().interactionMode(), Flight); }

    void derivesNavigationAndDragModes()
    {
        for (const InteractionMode mode : allModes) {
            const SandboxToolbarState state(mode);
            const bool navigates = mode == Flight || mode == Walk;
            QCOMPARE(state.navigationMode(), navigates ? std::optional(mode) : std::nullopt);
            QCOMPARE(state.objectDragMode(), navigates ? std::nullopt : std::optional(mode));
        }
    }

    void signalsOnlyRealChanges()
    {
        SandboxToolbarState state;
        const QSignalSpy spy(&state, &SandboxToolbarState::changed);
        state.setInteractionMode(Flight);
        state.setInteractionMode(Grab);
        state.setInteractionMode(Grab);
        QCOMPARE(spy.size(), 1);
        QCOMPARE(spy[0][0].value<InteractionMode>(), Grab);
    }

    void refusesAnInvalidMode()
    {
        SandboxToolbarState state(Move);
        VERIFY_CONTAINS(errorOf([&] { state.setInteractionMode(static_cast<InteractionMode>(9)); }), "\"9\"");
        QCOMPARE(state.interactionMode(), Move);
        QVERIFY_THROWS_EXCEPTION(InvalidMode, SandboxToolbarState{static_cast<InteractionMode>(-1)});
    }

    void capturesAndRestores()
    {
        for (const auto& [mode, keyword] :
             {std::pair(Flight, "flight"), {Walk, "walk"}, {Move, "move"}, {Grab, "grab"}}) {
            const QVariantMap payload = SandboxToolbarState(mode).captureState();
            QCOMPARE(payload, QVariantMap({{"interaction-mode", keyword}}));
            SandboxToolbarState other(mode == Walk ? Move : Walk);
            other.restoreState(payload);
            other.restoreState(std::nullopt);
            QCOMPARE(other.interactionMode(), mode);
        }
    }

    void migrates_data()
    {
        QTest::addColumn<QVariantMap>("payload");
        QTest::addColumn<InteractionMode>("mode");
        const QString moves = "object-move-enabled?";
        QTest::newRow("empty") << QVariantMap() << Flight;
        QTest::newRow("anchor") << QVariantMap{{moves, true},
                                               {"drag-attachment", "anchor"},
                                               {"camera-mode", "grounded"}}
                                << Grab;
        QTest::newRow("center") << QVariantMap{{moves, "true"}, {"drag-attachment", "center"}} << Move;
        QTest::newRow("move alone") << QVariantMap{{moves, true}, {"camera-mode", "grounded"}} << Move;
        QTest::newRow("grounded") << QVariantMap{{moves, "false"},
                                                 {"drag-attachment", "anchor"},
                                                 {"camera-mode", "grounded"}}
                                  << Walk;
        QTest::newRow("anchor alone") << QVariantMap{{"drag-attachment", "anchor"}} << Flight;
        QTest::newRow("new wins") << QVariantMap{{"interaction-mode", "walk"}, {moves, true}} << Walk;
    }

    void migrates()
    {
        QFETCH(QVariantMap, payload);
        SandboxToolbarState state(payload.isEmpty() ? Grab : Flight);
        state.restoreState(payload);
        QTEST(state.interactionMode(), "mode");
        QCOMPARE(state.captureState().keys(), QStringList{"interaction-mode"});
    }

    void namesTheBadKeyAndValue()
    {
        for (const QString& key : SandboxToolbarState::legacyKeys() + QStringList{"interaction-mode"}) {
            SandboxToolbarState state(Walk);
            VERIFY_CONTAINS(errorOf([&] {
                                state.restoreState(QVariantMap{{key, "sideways"}});
                            }),
                            key + " cannot be \"sideways\"");
            QCOMPARE(state.interactionMode(), Walk);
        }
    }

    void storesOnlyTheNewFormAfterMigrating()
    {
        const QString path =
            ini("[SandboxToolbar]\ncamera-mode=grounded\nobject-move-enabled?=true\ndrag-attachment=anchor\n");
        SandboxToolbarState state;
        Settings(path).bind(state);
        QCOMPARE(state.interactionMode(), Grab);
        QCOMPARE(readBytes(path), "[SandboxToolbar]\ninteraction-mode=grab\n");
    }

    void leavesBadEntriesUntilAModeIsPicked()
    {
        const QString path = ini("[SandboxToolbar]\ncamera-mode=orbit\n");
        for (const bool picks : {false, true}) {
            SandboxToolbarState state;
            {
                Settings settings(path);
                settings.bind(state);
                VERIFY_CONTAINS(settings.takeProblems().join(' '), "camera-mode cannot be \"orbit\"");
                QCOMPARE(state.interactionMode(), Flight);
                if (picks)
                    state.setInteractionMode(Move);
            }
            QCOMPARE(readBytes(path),
                     picks ? "[SandboxToolbar]\ninteraction-mode=move\n" : "[SandboxToolbar]\ncamera-mode=orbit\n");
        }
    }

    void readsAFileSavedOnWindows()
    {
        SandboxToolbarState state;
        Settings settings(ini("\xEF\xBB\xBF[SandboxToolbar]\r\ninteraction-mode = walk \r\n"));
        settings.bind(state);
        QCOMPARE(state.interactionMode(), Walk);
        QCOMPARE(settings.takeProblems(), QStringList());
    }

    void reportsBadPreferencesAndKeepsADamagedFile()
    {
        const QString path = ini("[Walk]\neye-height=tall\nnot a setting\n");
        Settings settings(path);
        const QString problems = settings.takeProblems().join(' ');
        VERIFY_CONTAINS(problems, "Walk/eye-height cannot be \"tall\"");
        VERIFY_CONTAINS(problems, "not in INI form");
        QCOMPARE(settings.preferences().walk, WalkOptions{});
        QVERIFY(readBytes(path + ".damaged").contains("not a setting"));
    }
};

QTEST_GUILESS_MAIN(TestToolbarState)
#include "TestToolbarState.moc"
