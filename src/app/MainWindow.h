#pragma once

#include "app/CommandGate.h"
#include "app/FileFlow.h"
#include "app/Panels.h"
#include "app/activities/PreviewActivity.h"
#include "app/activities/SandboxActivity.h"
#include "app/commands/BuildCommands.h"
#include "app/commands/ObjectCommands.h"
#include "app/commands/ViewCommands.h"
#include "app/input/ModeKeys.h"
#include "app/input/ViewportInput.h"

#include <QMainWindow>

namespace sandbox {

class Gamepad;
class Menus;
class MessageBar;
class StatusLine;
class WindowPlacement;

struct WindowOptions {
    QString backend;
    std::optional<QSize> viewportSize;
    std::unique_ptr<Trace> trace;
};

/// Rails and panels on either side; between them the activity's toolbar slot, above the viewport.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive it.
    MainWindow(Editor& editor, FileFlow& files, WindowOptions options);
    ~MainWindow() override;

    Viewport& viewport() { return *m_viewport; }
    ToolbarSlot& toolbarSlot() { return *m_slot; }
    MessageBar& messages() { return *m_messages; }
    FrameLoop& frames() { return m_frames; }
    CommandGate& gate() { return m_gate; }
    Panels& panels() { return m_panels; }
    ObjectCommands& objects() { return m_objects; }
    ModelCommands& models() { return m_models; }
    BuildCommands& build() { return m_build; }
    ViewCommands& views() { return m_views; }
    MoveActions& moveActions() { return m_moveActions; }
    PlacingInput& placingInput() { return m_input.placing(); }
    ArrangeCommands& arrange() { return m_arrange; }
    /// Null until the window is up.
    Gamepad* gamepad() { return m_gamepad.get(); }
    /// Those that switch to Sandbox and to Preview.
    QList<QAction*> activityActions() const;
    QList<QAction*> previewActions() { return m_preview->actions(); }
    QAction& writePhysicsAction() { return m_writePhysics; }
    /// Puts into the document all that is typed, being worked on or still falling. Blocks, and asks nothing.
    void finishEdits();

private:
    void addActivities();
    void connectEditor();
    void connectLibrary();
    void connectReloading();
    void showTitle();
    void showHint();
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;

    Editor& m_editor;
    FileFlow& m_files;
    ToolbarSlot* m_slot;
    Viewport* m_viewport;
    MessageBar* m_messages;
    StatusLine* m_status;
    FrameLoop m_frames;
    ModelCommands m_models;
    ViewportInput m_input;
    ModeKeys m_modeKeys;
    ObjectCommands m_objects;
    BuildCommands m_build;
    ViewCommands m_views;
    MoveActions m_moveActions;
    ArrangeCommands m_arrange;
    CommandGate m_gate;
    Panels m_panels;
    QAction m_writePhysics;
    QActionGroup* m_activityGroup;
    SandboxActivity m_sandbox;
    std::unique_ptr<PreviewActivity> m_preview;
    ActivityHost m_activities;
    std::unique_ptr<Menus> m_menus;
    std::unique_ptr<WindowPlacement> m_placement;
    std::unique_ptr<Gamepad> m_gamepad;
    bool m_mayClose = false;
    bool m_isInCloseEvent = false;
};

} // namespace sandbox
