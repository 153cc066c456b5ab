#pragma once

#include "app/commands/ArrangeCommands.h"

#include <QKeySequence>

class QAction;
class QMenu;

namespace sandbox {

class FileFlow;
class MainWindow;

/// The menu bar. Every command is in it, and so can be reached by keyboard and from the command palette.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, Editor& editor, FileFlow& files);

    void showContextMenu(const QPoint& onScreen);

private:
    /// `Idle` is no slow job running. Other commands wait their turn behind one.
    enum class Needs { Nothing, Idle, Selection };

    QAction* add(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut, Needs needs,
                 const std::function<void()>& run);
    void addFileMenu(QMenu& menu);
    void addEditMenu(QMenu& menu);
    void addBuildMenu(QMenu& menu);
    void addLiningUpMenus(QMenu& menu);
    void addArrangeMenu(QMenu& menu);
    void addViewMenu(QMenu& menu);
    void addLightingMenu(QMenu& menu);
    void addHelpMenu(QMenu& menu);
    void chooseAndAdd();
    void askAndScatter();
    void askAndReplace(bool allOfTheKind);
    void askAndSaveModel();
    void updateEnabled();

    MainWindow& m_window;
    Editor& m_editor;
    FileFlow& m_files;
    std::vector<std::pair<QAction*, Needs>> m_actions;
    QList<QAction*> m_buildActions;
    std::optional<Vec2> m_menuPixel; ///< Of the view, while a right click's menu is open.
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    ScatterRequest m_lastScatter{.count = 20};
};

} // namespace sandbox
