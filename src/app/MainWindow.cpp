#include "app/MainWindow.h"

#include "app/Application.h"
#include "app/Menus.h"
#include "app/MessageBar.h"
#include "app/StatusLine.h"
#include "app/Theme.h"
#include "app/WindowPlacement.h"
#include "app/dialogs/ConflictsDialog.h"
#include "app/input/Gamepad.h"
#include "app/library/Library.h"
#include "app/panels/Inspector.h"
#include "base/Text.h"
#include "toolbar/Icons.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace sandbox {

MainWindow::MainWindow(Editor& editor, FileFlow& files, WindowOptions options)
    : m_editor(editor), m_files(files), m_slot(new ToolbarSlot), m_viewport(new Viewport(options.backend)),
      m_messages(new MessageBar(m_viewport)), m_status(new StatusLine(editor.jobs, this)),
      m_frames(editor, *m_viewport, std::move(options.trace)), m_models(editor),
      m_input(editor, *m_viewport, m_frames, m_models), m_modeKeys(editor, *this, *m_viewport), m_objects(editor),
      m_build(editor), m_views(editor), m_moveActions(editor), m_arrange(editor), m_gate(editor, *this),
      m_panels(*this, editor, m_arrange), m_activityGroup(new QActionGroup(this)), m_sandbox(editor, m_moveActions),
      m_preview(std::make_unique<PreviewActivity>(editor, m_frames, m_writePhysics)),
      m_activities(*m_slot, editor.drags)
{
    files.setWindow(this);
    setWindowIcon(themedIcon("sandbox-editor"));
    setContextMenuPolicy(Qt::NoContextMenu);
    setStatusBar(m_status);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_slot);
    column->addWidget(m_viewport, 1);
    addActivities();
    m_menus = std::make_unique<Menus>(*this, editor, files);
    m_placement = std::make_unique<WindowPlacement>(*this, editor.settings, files, options.viewportSize);
    m_moveActions.setParent(this); // so that its actions are found by name; as a member it goes first
    connectEditor();
    connectLibrary();
    connectReloading();
    showTitle();
    m_viewport->setFocus();

    for (const Message& message : editor.takeUntold())
        m_messages->add(message);
    if (!m_viewport->failure().isEmpty())
        editor.tell(Message::Kind::Failure, m_viewport->failure());
    constexpr int afterFirstFrames = 1000; // ms: looking for controllers takes a while, and can wait
    QTimer::singleShot(afterFirstFrames, this, [this] {
        m_gamepad = std::make_unique<Gamepad>();
        connect(m_gamepad.get(), &Gamepad::changed, this, [this](const GamepadState& state) {
            m_frames.advanceCamera();
            m_editor.controls.flight().setGamepad(state);
            m_frames.request();
        });
    });
}

MainWindow::~MainWindow()
{
    m_editor.jobs.cancel();
    m_editor.jobs.waitUntilIdle(); // its result may be meant for a panel
    m_activities.setActive(nullptr);
}

QList<QAction*> MainWindow::activityActions() const
{
    return m_activityGroup->actions();
}

void MainWindow::addActivities()
{
    const auto add = [this](Activity* activity, const char* name, const QString& title, const QKeySequence& shortcut) {
        QAction* action = m_activityGroup->addAction(themedIcon(name), title);
        action->setObjectName(QString("activity-") + name);
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        action->setShortcut(shortcut);
        action->setToolTip(title + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
        connect(action, &QAction::toggled, this, [this, activity](bool isOn) {
            if (!isOn)
                return;
            m_gate.confirmTyping();
            m_activities.setActive(activity);
            m_viewport->setFocus();
            m_frames.demand();
            showHint();
        });
    };
    add(&m_sandbox, "sandbox", tr("Sandbox"), Qt::Key_F4);
    add(m_preview.get(), "preview", tr("Preview"), Qt::Key_F5);
    m_panels.addActivityActions(activityActions());
    activityActions().first()->setChecked(true);
}

void MainWindow::connectEditor()
{
    const auto focusViewport = [this] { m_viewport->setFocus(); };
    connect(&m_editor, &Editor::message, m_messages, &MessageBar::add);
    const auto fail = [this](const QString& text) { m_editor.tell(Message::Kind::Failure, text); };
    connect(m_viewport, &Viewport::failed, this, fail);
    if (const auto* application = qobject_cast<Application*>(qApp))
        connect(application, &Application::failed, this, fail);
    connect(&m_editor.document, &Document::statusChanged, this, &MainWindow::showTitle);
    connect(&m_editor.document, &Document::replaced, m_messages, &MessageBar::dropTransient);
    connect(&m_editor.mode, &SandboxToolbarState::changed, this, &MainWindow::showHint);
    connect(&m_editor.mode, &SandboxToolbarState::changed, this, focusViewport);
    connect(&m_modeKeys, &ModeKeys::modePicked, this, [this] { activityActions().first()->setChecked(true); });
    connect(&m_modeKeys, &ModeKeys::modePicked, this, focusViewport);
    connect(m_panels.inspector, &Inspector::doneTyping, this, focusViewport);
    connect(&m_editor.settings, &Settings::preferencesChanged, this,
            [this] { applyTheme(m_editor.settings.preferences().theme); });
    connect(&m_editor.placing, &PlacingTool::changed, this, &MainWindow::showHint);
    connect(&m_frames.axes(), &AxisIndicator::chosen, &m_views, &ViewCommands::lookFrom);
    connect(&m_input, &ViewportInput::menuWanted, m_menus.get(), &Menus::showContextMenu);
    connect(&m_input, &ViewportInput::escaped, this, [this] {
        if (m_editor.jobs.isBusy())
            m_editor.jobs.cancel();
        else if (!m_messages->texts().isEmpty())
            m_messages->clear();
        else
            m_editor.document.select({});
    });
}

void MainWindow::connectLibrary()
{
    const ModelList* list = &m_panels.library->list();
    PlacingInput* placing = &m_input.placing();
    connect(list, &ModelList::picked, placing, &PlacingInput::pick);
    connect(list, &ModelList::carryBegan, placing, &PlacingInput::beginCarry);
    connect(list, &ModelList::carriedTo, placing, &PlacingInput::carryTo);
    connect(list, &ModelList::carryEnded, placing, &PlacingInput::endCarry);
    connect(list, &ModelList::chosen, this, [this, placing](const QString& source) {
        placing->putAway();
        m_gate.run([&] { m_models.add({source}, std::nullopt); });
    });
    connect(m_panels.library, &Library::replacementChosen, this, [this](const QString& source, bool allOfTheKind) {
        m_gate.run([&] { m_models.replaceSelection(source, allOfTheKind); });
    });
    connect(&m_models, &ModelCommands::libraryGrew, &m_panels.libraryModel, &LibraryModel::rescan);
}

void MainWindow::connectReloading()
{
    connect(&m_files.reload(), &LiveReload::aboutToReload, this, [this] { m_gate.confirmTyping(); });
    connect(&m_files.reload(), &LiveReload::conflictsWanted, this,
            [this](const std::vector<commands::Conflict>& conflicts, const Scene& theirs) {
                if (ConflictsDialog dialog(m_editor, conflicts, this); dialog.exec() == QDialog::Accepted)
                    m_editor.session.edit(tr("Settle conflicts"),
                                          [theirs, ticked = dialog.ticked()](Transaction& edit) {
                                              commands::resolveOtherwise(edit, theirs, ticked);
                                          });
            });
}

void MainWindow::showTitle()
{
    const QString& path = m_editor.document.path();
    const QString name = path.isEmpty() ? tr("Untitled") : printable(QFileInfo(path).fileName());
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] — Sandbox Editor");
    setWindowModified(m_editor.document.isModified());
}

void MainWindow::showHint()
{
    if (const Activity* activity = m_activities.active())
        m_status->setHint(activity->hint());
}

void MainWindow::finishEdits()
{
    m_gate.confirmTyping();
    m_editor.session.finishEverything();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->ignore(); // so that an exception leaves the window open
    if (!m_mayClose && m_gate.confirmTyping()) {
        // A save runs to its end first, and the window stays alive meanwhile.
        const auto close = [this] {
            m_mayClose = true;
            if (!m_isInCloseEvent)
                this->close();
        };
        const QScopedValueRollback closing(m_isInCloseEvent, true);
        m_editor.jobs.cancel();
        m_editor.jobs.whenIdle([this, close] { m_files.confirmLeaving(close); });
    }
    if (!std::exchange(m_mayClose, false))
        return;
    event->accept();
    m_editor.recovery.discard();
    m_placement->store();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::Move)
        m_frames.demand(); // the trace says where the viewport is
    if (event->type() == QEvent::KeyboardLayoutChange || event->type() == QEvent::WindowActivate)
        showHint();
    return QMainWindow::event(event);
}

} // namespace sandbox
