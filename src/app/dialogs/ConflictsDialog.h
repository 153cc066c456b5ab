#pragma once

#include "app/Editor.h"
#include "commands/Merge.h"

#include <QDialog>

class QListWidget;

namespace sandbox {

/// Lists what was changed both here and in the file. It is accepted to settle the ticked ones the other way.
class ConflictsDialog : public QDialog {
    Q_OBJECT

public:
    ConflictsDialog(Editor& editor, std::vector<commands::Conflict> conflicts, QWidget* parent);

    std::vector<commands::Conflict> ticked() const;

private:
    std::vector<commands::Conflict> m_conflicts;
    QListWidget* m_list;
};

} // namespace sandbox
