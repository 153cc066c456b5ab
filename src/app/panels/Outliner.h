#pragma once

#include "app/panels/OutlinerModel.h"

#include <QWidget>

#include <set>

class QLineEdit;
class QTreeView;

namespace sandbox {

/// The hierarchy, with search, rename, hide, and rows that drag onto a new parent. Its selection is the document's.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Editor& editor);

    /// Offered in the context menu, after Role.
    void setMenuActions(const QList<QAction*>& actions) { m_menuActions = actions; }
    void focusSearch();
    void renameCurrent();
    /// If it is showing the matches of a search, selects just those, and returns true.
    bool selectMatches();

private:
    void showSelection(bool reveal);
    void takeSelection();
    void restoreAfterReset();
    void restoreExpanded();
    void showMenu(const QPoint& position);

    Editor& m_editor;
    OutlinerModel* m_model;
    QLineEdit* m_search;
    QTreeView* m_tree;
    QList<QAction*> m_menuActions;
    std::set<NodeId> m_expanded;
    int m_scroll = 0;
    bool m_isSyncing = false;
};

} // namespace sandbox
