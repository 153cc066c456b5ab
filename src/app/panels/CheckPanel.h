#pragma once

#include "app/commands/ArrangeCommands.h"
#include "physics/arranging/Check.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace sandbox {

/// Lists the props that are not at rest. A click frames one, and Fix settles it.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    CheckPanel(Editor& editor, ArrangeCommands& arrange);

    void check();

private:
    void showProblems(std::vector<physics::Problem> problems, qulonglong checked = 0);
    void fix(std::vector<NodeId> nodes);
    std::vector<NodeId> chosenNodes() const;

    Editor& m_editor;
    ArrangeCommands& m_arrange;
    std::vector<physics::Problem> m_problems;
    QLabel* m_summary;
    QTreeWidget* m_list;
    QPushButton* m_fix;
    QPushButton* m_fixAll;
};

} // namespace sandbox
