#include "app/panels/CheckPanel.h"

#include "app/panels/Form.h"
#include "base/Text.h"
#include "document/Names.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace sandbox {

CheckPanel::CheckPanel(Editor& editor, ArrangeCommands& arrange)
    : m_editor(editor), m_arrange(arrange), m_summary(faintNote({})), m_list(new QTreeWidget),
      m_fix(new QPushButton(tr("Fix"))), m_fixAll(new QPushButton(tr("Fix All")))
{
    auto* run = new QPushButton(tr("Check"));
    run->setObjectName("check-run");
    m_fix->setObjectName("check-fix");
    m_fixAll->setObjectName("check-fix-all");
    m_list->setObjectName("check-list");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setHeaderLabels({tr("Prop"), tr("Problem"), tr("By")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 8);
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);
    column->addWidget(sideBySide({run, m_fix, m_fixAll}));

    connect(run, &QPushButton::clicked, this, &CheckPanel::check);
    connect(m_fix, &QPushButton::clicked, this, [this] { fix(chosenNodes()); });
    connect(m_fixAll, &QPushButton::clicked, this, [this] {
        std::vector<NodeId> nodes(m_problems.size());
        std::ranges::transform(m_problems, nodes.begin(), &physics::Problem::node);
        fix(nodes);
    });
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        m_fix->setEnabled(!chosenNodes().empty());
        if (chosenNodes().empty())
            return;
        m_editor.document.select(chosenNodes());
        m_editor.frameSelection();
    });
    const auto forget = [this] {
        showProblems({});
        m_summary->setText(
            tr("Check finds props that float, are sunk, overlap, would topple, or are out of the world."));
    };
    connect(&editor.document, &Document::replaced, this, forget);
    connect(&editor.document, &Document::changed, this,
            [this] { m_summary->setText(tr("The scene has changed since any check.")); });
    connect(&editor.jobs, &Jobs::slowChanged, run->parentWidget(), &QWidget::setDisabled);
    forget();
}

std::vector<NodeId> CheckPanel::chosenNodes() const
{
    std::vector<NodeId> nodes;
    for (const QTreeWidgetItem* item : m_list->selectedItems())
        if (const NodeId node = item->data(0, Qt::UserRole).toInt(); m_editor.scene().isPresent(node))
            nodes.push_back(node);
    return nodes;
}

void CheckPanel::check()
{
    m_editor.session.runOnScene(tr("Checking"),
                                [this, solids = m_editor.session.solids()](Transaction& scene, Task& task) {
                                    return [this, found = physics::check(scene.placed(), solids, task),
                                            checked = scene.placed().props().size()] { showProblems(found, checked); };
                                });
}

void CheckPanel::showProblems(std::vector<physics::Problem> problems, qulonglong checked)
{
    constexpr std::size_t mostListed = 2000;
    const std::array kinds{tr("Floating"), tr("Sunk"), tr("Overlapping"), tr("Unstable"), tr("Out of the world")};
    m_problems = std::move(problems);
    m_list->clear();
    QList<QTreeWidgetItem*> items;
    for (const auto& [node, kind, metres] : std::span(m_problems).first(std::min(m_problems.size(), mostListed))) {
        items << new QTreeWidgetItem(
            {displayName(m_editor.scene(), node), kinds.at(static_cast<int>(kind)), formatLength(metres)});
        items.last()->setData(0, Qt::UserRole, node);
        items.last()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->addTopLevelItems(items);
    const QString found = m_problems.empty()
                              ? tr("No problems found.")
                              : tr("Problems found: %1").arg(locale().toString(qulonglong{m_problems.size()}));
    m_summary->setText(found + '\n' + tr("Props checked: %1").arg(locale().toString(checked)));
    m_fix->setEnabled(false);
    m_fixAll->setEnabled(!m_problems.empty());
}

void CheckPanel::fix(std::vector<NodeId> nodes)
{
    std::erase_if(nodes, [this](NodeId node) { return !m_editor.scene().isPresent(node); });
    m_arrange.drop(nodes, [this] { check(); });
}

} // namespace sandbox
