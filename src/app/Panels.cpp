#include "app/Panels.h"

#include "app/library/Library.h"
#include "app/panels/CheckPanel.h"
#include "app/panels/Form.h"
#include "app/panels/HistoryPanel.h"
#include "app/panels/Inspector.h"
#include "app/panels/Outliner.h"
#include "toolbar/Icons.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QToolBar>
#include <QToolButton>

namespace sandbox {

namespace {

/// The style's own buttons are too small to hit, and vanish in the dark theme.
QWidget* titleBarFor(QDockWidget& dock)
{
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 5, 4, 3);
    row->addWidget(styledLabel(dock.windowTitle(), "title"), 1);
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setIconSize({14, 14});
    close->setFocusPolicy(Qt::NoFocus);
    close->setAccessibleName(Panels::tr("Close %1").arg(dock.windowTitle()));
    QObject::connect(close, &QToolButton::clicked, &dock, &QWidget::close);
    row->addWidget(close);
    return bar;
}

} // namespace

Panels::Panels(QMainWindow& window, Editor& editor, ArrangeCommands& arrange)
    : libraryModel(editor.settings), outliner(new Outliner(editor)),
      library(new Library(editor.settings, libraryModel)), inspector(new Inspector(editor, arrange)),
      check(new CheckPanel(editor, arrange)), m_window(window),
      m_leftRail(addRail("left-rail", tr("Left rail"), Qt::LeftToolBarArea)),
      m_rightRail(addRail("right-rail", tr("Right rail"), Qt::RightToolBarArea))
{
    addDock(outliner, "outliner", tr("Outliner"), *m_leftRail, Qt::CTRL | Qt::Key_1);
    addDock(library, "library", tr("Library"), *m_leftRail, Qt::CTRL | Qt::Key_2);
    addDock(inspector, "inspector", tr("Inspector"), *m_rightRail, Qt::CTRL | Qt::Key_3);
    addDock(check, "check", tr("Check"), *m_rightRail, Qt::CTRL | Qt::Key_4);
    addDock(new HistoryPanel(editor), "history", tr("History"), *m_rightRail, Qt::CTRL | Qt::Key_5);
    resetLayout();
}

/// The panels refer to this object's model, so they go before it does.
Panels::~Panels()
{
    qDeleteAll(m_docks);
}

QToolBar* Panels::addRail(const char* name, const QString& title, Qt::ToolBarArea area)
{
    auto* rail = new QToolBar(title, &m_window);
    rail->setObjectName(name);
    rail->setAccessibleName(title);
    rail->setMovable(false);
    rail->setIconSize({22, 22});
    rail->toggleViewAction()->setVisible(false);
    m_window.addToolBar(area, rail);
    return rail;
}

void Panels::addDock(QWidget* panel, const char* name, const QString& title, QToolBar& rail,
                     const QKeySequence& shortcut)
{
    auto* dock = m_docks.emplace_back(new QDockWidget(title, &m_window));
    dock->setObjectName(name);
    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    dock->setWidget(panel);
    dock->setTitleBarWidget(titleBarFor(*dock));
    QAction* toggle = m_toggles.emplace_back(dock->toggleViewAction());
    toggle->setIcon(themedIcon(name, IconUse::PlainButton));
    toggle->setIconVisibleInMenu(false);
    toggle->setShortcut(shortcut);
    toggle->setToolTip(title + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
    QObject::connect(toggle, &QAction::triggered, dock,
                     [dock](bool shown) { shown ? reveal(*dock->widget()) : void(); });
    rail.addAction(toggle);
    rail.widgetForAction(toggle)->setProperty("panel", true);
    rail.widgetForAction(toggle)->setFocusPolicy(Qt::NoFocus);
}

void Panels::addActivityActions(const QList<QAction*>& actions)
{
    m_leftRail->insertActions(m_leftRail->insertSeparator(m_toggles.first()), actions);
    for (QAction* action : actions)
        m_leftRail->widgetForAction(action)->setFocusPolicy(Qt::NoFocus);
}

void Panels::reveal(QWidget& panel)
{
    auto* dock = static_cast<QDockWidget*>(panel.parentWidget());
    dock->show();
    dock->raise();
    // Beside another panel it would get only the least that it can live with.
    if (auto* window = static_cast<QMainWindow*>(dock->parentWidget()); dock->height() < window->height() / 3) {
        window->layout()->activate();
        window->resizeDocks({dock}, {window->height() / 2}, Qt::Vertical);
    }
}

void Panels::resetLayout()
{
    for (QDockWidget* dock : m_docks) {
        const bool isLeft = dock->widget() == outliner || dock->widget() == library;
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
        m_window.addDockWidget(isLeft ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);
        dock->setVisible(dock->widget() == outliner || dock->widget() == inspector);
        m_window.resizeDocks({dock}, {isLeft ? 246 : 320}, Qt::Horizontal);
    }
    m_leftRail->show();
    m_rightRail->show();
}

} // namespace sandbox
