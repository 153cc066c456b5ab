#include "app/dialogs/ConflictsDialog.h"

#include "app/panels/Form.h"
#include "document/Names.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace sandbox {

ConflictsDialog::ConflictsDialog(Editor& editor, std::vector<commands::Conflict> conflicts, QWidget* parent)
    : QDialog(parent), m_conflicts(std::move(conflicts)), m_list(new QListWidget)
{
    setWindowTitle(tr("Conflicts"));
    const std::array sentences{tr("%1 was moved on both sides. It is where you put it."),
                               tr("%1 was renamed on both sides. It has your name."),
                               tr("%1 has other settings on each side. It has yours."),
                               tr("%1 was deleted here, but changed in the file. It is kept."),
                               tr("%1 was changed here, but deleted in the file. It is kept.")};
    m_list->setObjectName("conflicts-list");
    m_list->setAccessibleName(windowTitle());
    m_list->setUniformItemSizes(true);
    for (const commands::Conflict& conflict : m_conflicts) {
        const QString& sentence = sentences.at(static_cast<std::size_t>(conflict.kind));
        (new QListWidgetItem(sentence.arg(displayName(editor.scene(), conflict.node)), m_list))
            ->setCheckState(Qt::Unchecked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* settle = buttons->addButton(tr("Take the Other Side"), QDialogButtonBox::AcceptRole);
    settle->setEnabled(false);
    connect(m_list, &QListWidget::itemChanged, this, [this, settle] { settle->setEnabled(!ticked().empty()); });
    connect(m_list, &QListWidget::itemClicked, this, [this, &editor](const QListWidgetItem* item) {
        if (const NodeId node = m_conflicts[m_list->row(item)].node; editor.placed().isInScene(node)) {
            editor.document.select({node});
            editor.frameSelection();
        }
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(faintNote(tr("Tick those that should take the file's change, or be deleted after all.")));
    column->addWidget(m_list, 1);
    column->addWidget(buttons);
    resize(560, 300);
}

std::vector<commands::Conflict> ConflictsDialog::ticked() const
{
    std::vector<commands::Conflict> chosen;
    for (int row = 0; row < m_list->count(); ++row)
        if (m_list->item(row)->checkState() == Qt::Checked)
            chosen.push_back(m_conflicts[row]);
    return chosen;
}

} // namespace sandbox
