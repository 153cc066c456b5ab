#include "app/dialogs/ModelDialog.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace sandbox {

ModelDialog::ModelDialog(const QString& title, const QString& verb, Settings& settings, LibraryModel& model,
                         QWidget* parent)
    : QDialog(parent), m_view(new LibraryView(settings, model))
{
    setWindowTitle(title);
    model.rescan();
    ModelList& list = m_view->list();
    list.setSelectionMode(QAbstractItemView::SingleSelection);
    list.setDragEnabled(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    go->setDefault(true);
    // So that a search and Enter are enough.
    const auto keepOneCurrent = [this, go, &list] {
        if (!list.currentIndex().isValid() || list.selectedSources().isEmpty())
            list.setCurrentIndex(list.model()->index(0, 0));
        go->setEnabled(!source().isEmpty());
    };
    keepOneCurrent();
    connect(list.model(), &QAbstractItemModel::layoutChanged, this, keepOneCurrent);
    connect(&list, &ModelList::chosen, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_view, 1);
    column->addWidget(buttons);
    resize(670, 600);
}

} // namespace sandbox
