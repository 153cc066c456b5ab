#include "app/Menus.h"

#include "app/MainWindow.h"
#include "app/dialogs/CommandPalette.h"
#include "app/dialogs/ControlsSheet.h"
#include "app/dialogs/PreferencesDialog.h"
#include "app/dialogs/ScatterDialog.h"
#include "app/library/Library.h"
#include "app/panels/CheckPanel.h"
#include "app/panels/Outliner.h"
#include "app/panels/UnitsFields.h"
#include "base/Text.h"
#include "content/BuiltIn.h"
#include "gltf/reading/ForeignModel.h"
#include "toolbar/SandboxToolbarView.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QRandomGenerator>

namespace sandbox {

Menus::Menus(MainWindow& window, Editor& editor, FileFlow& files) : m_window(window), m_editor(editor), m_files(files)
{
    QMenuBar& bar = *window.menuBar();
    addFileMenu(*bar.addMenu(tr("&File")));
    addEditMenu(*bar.addMenu(tr("&Edit")));
    addBuildMenu(*bar.addMenu(tr("&Build")));
    addArrangeMenu(*bar.addMenu(tr("&Arrange")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addHelpMenu(*bar.addMenu(tr("&Help")));
    QList<QAction*> forOutliner;
    for (const char* name :
         {"rename", "hide", "frame", "duplicate", "group", "ungroup", "join", "split", "drop", "scatter", "delete"})
        forOutliner << window.findChild<QAction*>(name);
    window.panels().outliner->setMenuActions(forOutliner);

    connect(&editor.jobs, &Jobs::slowChanged, this, &Menus::updateEnabled);
    connect(&editor.document, &Document::selectionChanged, this, &Menus::updateEnabled);
    connect(&editor.document.history(), &QUndoStack::indexChanged, this, &Menus::updateEnabled);
    connect(&editor.session, &Session::gestureChanged, this, &Menus::updateEnabled);
    connect(&editor.document, &Document::replaced, this, [this] { m_lastScatter.nodes.clear(); });
    updateEnabled();
}

QAction* Menus::add(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut, Needs needs,
                    const std::function<void()>& run)
{
    QAction* action = menu.addAction(text, shortcut, this, [this, run] { m_window.gate().run(run); });
    action->setObjectName(name);
    action->setAutoRepeat(false);
    m_actions.emplace_back(action, needs);
    return action;
}

void Menus::updateEnabled()
{
    const bool isIdle = !m_editor.jobs.isSlow();
    for (const auto& [action, needs] : m_actions)
        action->setEnabled(needs == Needs::Nothing ||
                           (needs == Needs::Idle ? isIdle : !m_editor.document.selection().empty()));
    const QUndoStack& history = m_editor.document.history();
    m_undo->setEnabled(isIdle && (history.canUndo() || m_editor.drags.drag()));
    m_redo->setEnabled(isIdle && history.canRedo());
    m_undo->setText(history.canUndo() ? tr("&Undo: %1").arg(menuText(history.undoText())) : tr("&Undo"));
    m_redo->setText(history.canRedo() ? tr("&Redo: %1").arg(menuText(history.redoText())) : tr("&Redo"));
}

void Menus::addFileMenu(QMenu& menu)
{
    QMenu& fresh = *menu.addMenu(tr("&New"));
    add(fresh, "new-flat", tr("&Flat Ground"), Qt::CTRL | Qt::Key_N, Needs::Idle,
        [this] { m_files.openNew(content::flatScene); });
    add(fresh, "new-terrain", tr("&Terrain"), {}, Needs::Idle,
        [this] { m_files.openNew([] { return content::terrainScene(QRandomGenerator::global()->generate()); }); });
    add(fresh, "new-demo", tr("&Demo Scene"), {}, Needs::Idle, [this] { m_files.openDemo(); });
    add(menu, "open", tr("&Open…"), Qt::CTRL | Qt::Key_O, Needs::Idle, [this] { m_files.chooseAndOpen(); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent-files");
    m_actions.emplace_back(recent->menuAction(), Needs::Idle);
    const auto listRecent = [this, recent] {
        recent->clear();
        for (const QString& path : m_editor.settings.recentFiles().mid(0, 12))
            connect(
                recent->addAction(menuText(QDir::toNativeSeparators(path))), &QAction::triggered, this,
                [this, path] { m_window.gate().run([this, path] { m_files.open(path); }); }, Qt::QueuedConnection);
        recent->menuAction()->setVisible(!recent->isEmpty());
    };
    connect(&menu, &QMenu::aboutToShow, this, listRecent);
    listRecent();
    add(menu, "add-model", tr("Add &Model…"), Qt::CTRL | Qt::Key_I, Needs::Idle, [this] { chooseAndAdd(); });
    add(menu, "units", tr("&Units…"), {}, Needs::Idle, [this] {
        const QString note =
            tr("How to read this scene. Its file keeps its own numbers and axes, and remembers the choice.");
        if (const auto units = UnitsFields::ask(&m_window, tr("Units of the Scene"), note, m_editor.scene().units))
            m_editor.setUnits(*units);
    });
    menu.addSeparator();
    add(menu, "save", tr("&Save"), Qt::CTRL | Qt::Key_S, Needs::Nothing, [this] { m_files.save(); });
    add(menu, "save-as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, Needs::Nothing,
        [this] { m_files.saveAs(); });
    menu.addSeparator();
    add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, Needs::Nothing, [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu(QMenu& menu)
{
    ObjectCommands& objects = m_window.objects();
    Outliner& outliner = *m_window.panels().outliner;
    m_undo = add(menu, "undo", {}, Qt::CTRL | Qt::Key_Z, Needs::Idle, [this] { m_editor.session.undo(); });
    m_redo = add(menu, "redo", {}, {}, Needs::Idle, [this] { m_editor.session.redo(); });
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_undo->setAutoRepeat(true);
    m_redo->setAutoRepeat(true);
    menu.addSeparator();
    add(menu, "copy", tr("&Copy"), Qt::CTRL | Qt::Key_C, Needs::Selection, [&] { objects.copy(); });
    add(menu, "paste", tr("&Paste"), Qt::CTRL | Qt::Key_V, Needs::Idle,
        [&] { objects.paste(m_window.frames().pointer()); });
    add(menu, "duplicate", tr("Dup&licate"), Qt::CTRL | Qt::Key_D, Needs::Selection,
        [this] { m_window.build().duplicate(); });
    add(menu, "delete", tr("&Delete"), Qt::Key_Delete, Needs::Selection, [&] { objects.remove(); });
    add(menu, "rename", tr("Re&name"), Qt::Key_F2, Needs::Selection, [&] {
        Panels::reveal(outliner);
        outliner.renameCurrent();
    });
    menu.addSeparator();
    add(menu, "group", tr("&Group"), Qt::CTRL | Qt::Key_G, Needs::Selection, [&] { objects.group(); });
    add(menu, "ungroup", tr("Ungr&oup"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, Needs::Selection,
        [&] { objects.ungroup(); });
    add(menu, "join", tr("&Join"), Qt::CTRL | Qt::Key_J, Needs::Selection, [&] { objects.join(); });
    add(menu, "split", tr("Spli&t"), Qt::CTRL | Qt::SHIFT | Qt::Key_J, Needs::Selection, [&] { objects.split(); });
    menu.addSeparator();
    add(menu, "select-all", tr("Select &All"), Qt::CTRL | Qt::Key_A, Needs::Nothing, [&] {
        if (!outliner.selectMatches())
            objects.selectAll();
    });
    add(menu, "find", tr("&Find"), Qt::CTRL | Qt::Key_F, Needs::Nothing, [&] {
        Panels::reveal(outliner);
        outliner.focusSearch();
    });
    add(menu, "hide", tr("&Hide or Show"), Qt::Key_H, Needs::Selection,
        [this] { m_editor.toggleHidden(m_editor.document.selection()); });
    add(menu, "show-all", tr("&Show All"), Qt::SHIFT | Qt::Key_H, Needs::Idle, [&] { objects.showAll(); });
    menu.addSeparator();
    add(menu, "preferences", tr("Pr&eferences…"), Qt::CTRL | Qt::Key_Comma, Needs::Nothing, [this] {
        PreferencesDialog(m_editor.settings, &m_window).exec();
    })->setMenuRole(QAction::PreferencesRole);
}

void Menus::addArrangeMenu(QMenu& menu)
{
    ArrangeCommands& arrange = m_window.arrange();
    add(menu, "drop", tr("Dr&op"), Qt::Key_End, Needs::Selection, [&] { arrange.drop(m_editor.document.selection()); });
    add(menu, "settle-all", tr("Settle &All"), Qt::CTRL | Qt::Key_End, Needs::Idle, [&] { arrange.settleAll(); });
    add(menu, "scatter", tr("&Scatter…"), Qt::CTRL | Qt::Key_R, Needs::Idle, [this] { askAndScatter(); });
    menu.addSeparator();
    add(menu, "check-scene", tr("&Check Scene"), Qt::Key_F7, Needs::Idle, [this] {
        Panels::reveal(*m_window.panels().check);
        m_window.panels().check->check();
    });
    const QAction* write =
        add(menu, "write-physics", tr("&Write Physics"), {}, Needs::Idle, [&] { arrange.writePhysics(); });
    connect(&m_window.writePhysicsAction(), &QAction::triggered, write, &QAction::trigger);
}

void Menus::addViewMenu(QMenu& menu)
{
    menu.addActions(m_window.activityActions());
    QMenu& modes = *menu.addMenu(tr("&Mode"));
    for (const InteractionMode mode : allModes) {
        // The key is only shown, since ModeKeys takes it by its position and also needs its release.
        modes.addAction(QString("%1\t%2").arg(SandboxToolbarView::labelOf(mode)).arg(static_cast<int>(mode) + 1), this,
                        [this, mode] {
                            m_window.activityActions().first()->setChecked(true);
                            m_editor.mode.setInteractionMode(mode);
                        });
    }
    menu.addMenu(tr("&Playback"))->addActions(m_window.previewActions());
    menu.addSeparator();
    add(menu, "frame", tr("&Frame Selection"), Qt::Key_F, Needs::Nothing, [this] { m_editor.frameSelection(); });
    add(menu, "view-top", tr("From the &Top"), Qt::Key_7, Needs::Nothing, [this] { m_window.views().lookFrom(up); });
    add(menu, "view-front", tr("From the Fr&ont"), Qt::Key_8, Needs::Nothing, [this] {
        m_window.views().lookFrom({0, 0, 1});
    });
    add(menu, "view-side", tr("From the S&ide"), Qt::Key_9, Needs::Nothing, [this] {
        m_window.views().lookFrom({1, 0, 0});
    });
    QAction* colliders = add(menu, "show-colliders", tr("Show &Colliders"), Qt::Key_F3, Needs::Nothing, [] {});
    colliders->setCheckable(true);
    connect(colliders, &QAction::toggled, &m_window.frames(), &FrameLoop::setShowingPhysics);
    addLightingMenu(*menu.addMenu(tr("&Lighting")));
    menu.addSeparator();
    menu.addActions(m_window.panels().toggles());
    add(menu, "focus-view", tr("Focus the 3D &View"), Qt::Key_F6, Needs::Nothing, [this] {
        m_window.activateWindow();
        m_window.viewport().setFocus();
    });
    add(menu, "reset-layout", tr("&Reset Layout"), {}, Needs::Nothing, [this] { m_window.panels().resetLayout(); });
}

void Menus::addLightingMenu(QMenu& menu)
{
    const auto expose = [this](double stops) {
        m_editor.settings.changePreferences([stops](Preferences& p) {
            p.exposure = std::clamp(p.exposure + stops, -Ambience::mostStops, Ambience::mostStops);
        });
        m_editor.tell(Message::Kind::Hint, tr("Exposure: %L1 EV").arg(m_editor.settings.preferences().exposure));
    };
    const auto useEnvironment = [this](const QString& path) {
        m_editor.settings.changePreferences([&](Preferences& p) { p.environment = path; });
    };
    add(menu, "brighter", tr("&Brighter"), {}, Needs::Nothing, [expose] {
        expose(0.5);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add(menu, "darker", tr("&Darker"), Qt::CTRL | Qt::Key_Minus, Needs::Nothing, [expose] { expose(-0.5); });
    menu.addSeparator();
    add(menu, "environment", tr("Choose an &Environment…"), {}, Needs::Nothing, [this, useEnvironment] {
        const QString path =
            QFileDialog::getOpenFileName(&m_window, tr("Choose an Environment"), m_files.folderToBrowse(),
                                         tr("Radiance panoramas") + " (*.hdr *.HDR)");
        if (!path.isEmpty())
            useEnvironment(path);
    });
    add(menu, "own-sky", tr("Use the Built-in &Sky"), {}, Needs::Nothing, [useEnvironment] { useEnvironment({}); });
}

void Menus::addHelpMenu(QMenu& menu)
{
    add(menu, "controls", tr("&Controls"), Qt::Key_F1, Needs::Nothing, [this] { ControlsSheet(&m_window).exec(); });
    add(menu, "palette", tr("&Find a Command…"), Qt::CTRL | Qt::Key_K, Needs::Nothing, [this] {
        CommandPalette palette(*m_window.menuBar(), &m_window);
        palette.exec();
        if (QAction* action = palette.chosen())
            QTimer::singleShot(0, action, &QAction::trigger);
    });
    menu.addSeparator();
    add(menu, "about", tr("&About Sandbox Editor"), {}, Needs::Nothing, [this] {
        QMessageBox::about(&m_window, "Sandbox Editor",
                           "Sandbox Editor " SANDBOX_VERSION "\n\n" +
                               tr("Arrange glTF scenes by hand, with real physics. Free software under the MIT "
                                  "licence, built on Qt and Bullet. "
                                  "The German and Japanese texts are model-translated."));
    })->setMenuRole(QAction::AboutRole);
}

void Menus::chooseAndAdd()
{
    const std::optional<Vec2> pointer = m_window.frames().pointer();
    const QString patterns = gltf::modelNameFilters().join(' ');
    QFileDialog dialog(&m_window, tr("Add Models"), m_files.folderToBrowse(),
                       tr("Models") + " (" + patterns + ' ' + patterns.toUpper() + ')');
    dialog.setOption(QFileDialog::DontUseNativeDialog); // a native one has no room for the units
    dialog.setFileMode(QFileDialog::ExistingFiles);
    auto* fields = new UnitsFields({});
    auto* grid = static_cast<QGridLayout*>(dialog.layout());
    grid->addWidget(fields, grid->rowCount(), 0, 1, -1);
    if (dialog.exec() == QDialog::Accepted)
        m_window.models().add(dialog.selectedFiles(), pointer, fields->units());
}

void Menus::askAndScatter()
{
    // Of several selected objects, the largest is the surface, and the others are what goes on it.
    const PlacedObjects& placed = m_editor.placed();
    const std::vector<ObjectId>& selected = m_editor.selectedObjects();
    if (selected.empty())
        return m_editor.tell(Message::Kind::Hint,
                             tr("Select the surface or container to scatter over, and then choose Scatter."));
    ScatterRequest request = m_lastScatter;
    request.target = m_editor.document.selection()[0];

    if (m_editor.document.selection().size() > 1) {
        request.target = std::ranges::max(m_editor.document.selection(), {}, [&](NodeId node) {
            const std::vector<ObjectId> objects = placed.objectsUnder(m_editor.scene(), std::span(&node, 1));
            return objects.size() == 1 ? placed.object(objects[0]).size() : longest(placed.boundsOf(objects).size());
        });
        request.nodes = m_editor.document.selection();
        request.models.clear();
        std::erase(request.nodes, request.target);
    }
    ScatterDialog dialog(m_editor, m_window.panels().libraryModel, request, &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_lastScatter = dialog.request();
    m_window.arrange().scatter(m_lastScatter);
}

} // namespace sandbox
