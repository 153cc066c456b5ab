#pragma once

#include "app/Editor.h"

#include <QAction>
#include <QMenu>

class QToolBar;

namespace sandbox {

/// The gizmo's tools and the options of Move, for the menu and the toolbar alike. They show the settings and set them.
class MoveActions : public QObject {
    Q_OBJECT

public:
    explicit MoveActions(Editor& editor);

    void addTo(QMenu& menu);
    /// It is shown only in Move.
    QToolBar* newToolBar();

private:
    QAction* add(const char* name, const QString& text, const QKeySequence& shortcut, const std::function<void()>& run);
    QAction* addSwitch(const char* name, const QString& text, const QKeySequence& shortcut, bool MoveOptions::*option);
    void stepGrid(int steps);
    void show();

    Editor& m_editor;
    QList<QAction*> m_tools;
    std::vector<std::pair<QAction*, bool MoveOptions::*>> m_switches;
    QAction* m_localAxes;
    QAction* m_aboutPivot;
    QAction* m_carry;
    QAction* m_grid;
    QAction* m_finer;
    QAction* m_coarser;
    QMenu m_magnets;
    QMenu m_pitches;
};

} // namespace sandbox
