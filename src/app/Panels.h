#pragma once

#include "app/commands/ArrangeCommands.h"
#include "app/library/LibraryModel.h"

class QDockWidget;
class QMainWindow;
class QToolBar;

namespace sandbox {

class CheckPanel;
class Inspector;
class Library;
class Outliner;

/// The two full-height rails and the docked panels beside them. The window owns the widgets.
class Panels {
    Q_DECLARE_TR_FUNCTIONS(Panels)

public:
    Panels(QMainWindow& window, Editor& editor, ArrangeCommands& arrange);
    ~Panels();
    Panels(const Panels&) = delete;
    Panels& operator=(const Panels&) = delete;

    /// At the top of the left rail.
    void addActivityActions(const QList<QAction*>& actions);
    const QList<QAction*>& toggles() const { return m_toggles; }
    const QList<QDockWidget*>& docks() const { return m_docks; }
    /// Shows the dock that holds this panel.
    static void reveal(QWidget& panel);
    void resetLayout();

    LibraryModel libraryModel;
    Outliner* outliner;
    Library* library;
    Inspector* inspector;
    CheckPanel* check;

private:
    QToolBar* addRail(const char* name, const QString& title, Qt::ToolBarArea area);
    void addDock(QWidget* panel, const char* name, const QString& title, QToolBar& rail, const QKeySequence& shortcut);

    QMainWindow& m_window;
    QToolBar* m_leftRail;
    QToolBar* m_rightRail;
    QList<QDockWidget*> m_docks;
    QList<QAction*> m_toggles;
};

} // namespace sandbox
