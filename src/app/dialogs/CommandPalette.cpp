#include "app/dialogs/CommandPalette.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sandbox {

CommandPalette::CommandPalette(const QMenuBar& menus, QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Commands"));
    m_search->setPlaceholderText(tr("Type a command"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_list->setAccessibleName(windowTitle());
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list(menus.actions(), {});
    narrow({});
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_list);
    resize(480, 420);
    m_search->setFocus();
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::narrow);
    connect(m_search, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
}

void CommandPalette::list(const QList<QAction*>& actions, const QString& path)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        // iconText() drops the mnemonic's mark, but not the "(F)" that Japanese adds for it.
        static const QRegularExpression addedMnemonic(R"(\(&\w\))");
        const QString name = QAction(action->text().remove(addedMnemonic)).iconText();
        if (const QMenu* menu = action->menu()) {
            list(menu->actions(), path + name + " › ");
            continue;
        }
        auto* item = new QTreeWidgetItem(m_list, {path + name, action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setForeground(1, palette().placeholderText());
    }
}

void CommandPalette::narrow(const QString& text)
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    m_list->setCurrentItem(nullptr);
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setHidden(!std::ranges::all_of(
            words, [item](const QString& word) { return item->text(0).contains(word, Qt::CaseInsensitive); }));
        if (!item->isHidden() && !m_list->currentItem())
            m_list->setCurrentItem(item);
    }
}

QAction* CommandPalette::chosen() const
{
    return result() == Accepted && m_list->currentItem()
               ? m_list->currentItem()->data(0, Qt::UserRole).value<QAction*>()
               : nullptr;
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    QTreeWidgetItem* current = m_list->currentItem();
    if (!current || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return QDialog::keyPressEvent(event);
    if (QTreeWidgetItem* next = event->key() == Qt::Key_Up ? m_list->itemAbove(current) : m_list->itemBelow(current))
        m_list->setCurrentItem(next);
}

} // namespace sandbox
