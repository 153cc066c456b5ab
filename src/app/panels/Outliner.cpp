#include "app/panels/Outliner.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace sandbox {
namespace {

constexpr int hoverToUnfold = 700; // ms, while rows are dragged

/// Qt works out the exact area of a changed selection row by row, which takes seconds for a large one.
class Tree final : public QTreeView {
public:
    using QTreeView::QTreeView;

private:
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return viewport()->rect(); }
};

} // namespace

Outliner::Outliner(Editor& editor)
    : m_editor(editor), m_model(new OutlinerModel(editor, this)), m_search(new QLineEdit), m_tree(new Tree)
{
    m_search->setObjectName("outliner-search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the scene"));
    m_search->setClearButtonEnabled(true);
    m_tree->setObjectName("outliner-tree");
    m_tree->setAccessibleName(tr("Scene hierarchy"));
    m_tree->setModel(m_model);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(16);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setDragDropMode(QAbstractItemView::InternalMove);
    m_tree->setAutoExpandDelay(hoverToUnfold);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(24);
    m_tree->header()->setSectionResizeMode(OutlinerModel::Name, QHeaderView::Stretch);
    m_tree->header()->resizeSection(OutlinerModel::Visibility, 28);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 6);
    column->addWidget(m_search);
    column->addWidget(m_tree);

    connect(m_search, &QLineEdit::textChanged, m_model, &OutlinerModel::setSearch);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_tree->setFocus();
        selectMatches();
    });
    connect(&editor.document, &Document::selectionChanged, this, [this] { showSelection(true); });
    connect(&editor.document, &Document::replaced, this, [this] {
        m_expanded.clear();
        m_tree->collapseAll();
        m_search->clear();
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::takeSelection);
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_expanded.insert(OutlinerModel::nodeOf(index)); });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_expanded.erase(OutlinerModel::nodeOf(index)); });
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_scroll = m_tree->verticalScrollBar()->value(); });
    connect(m_model, &QAbstractItemModel::modelReset, this, &Outliner::restoreAfterReset);
    connect(m_model, &OutlinerModel::followed, this, [this] {
        restoreExpanded();
        showSelection(false);
    });
    connect(m_tree, &QTreeView::customContextMenuRequested, this, &Outliner::showMenu);
    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == OutlinerModel::Visibility && OutlinerModel::nodeOf(index) != noNode)
            m_editor.toggleHidden({OutlinerModel::nodeOf(index)});
    });
}

void Outliner::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void Outliner::renameCurrent()
{
    if (const QModelIndex index =
            m_editor.document.selection().empty() ? QModelIndex() : m_model->indexOf(m_editor.document.selection()[0]);
        index.isValid())
        m_tree->edit(index);
}

bool Outliner::selectMatches()
{
    if (!isVisible() || !m_model->isSearching())
        return false;
    std::vector<NodeId> matches;
    m_model->collectNodes({}, matches);
    m_editor.document.select(std::move(matches));
    return true;
}

void Outliner::restoreExpanded()
{
    for (const NodeId node : std::set(m_expanded))
        if (const QModelIndex index = m_model->indexOf(node); index.isValid() && !m_tree->isExpanded(index))
            m_tree->expand(index);
}

void Outliner::restoreAfterReset()
{
    restoreExpanded();
    showSelection(false);
    if (m_scroll > 0) {
        m_tree->doItemsLayout();
        m_tree->verticalScrollBar()->setValue(m_scroll);
    }
}

void Outliner::showSelection(bool reveal)
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    // Neighbouring rows go into one range, so that selecting everything makes few.
    std::vector<std::tuple<OutlinerRows::Item, int, NodeId>> rows;
    for (const NodeId node : m_editor.document.selection())
        if (const OutlinerRows::Seat seat = m_model->seatOf(node); seat.row >= 0)
            rows.emplace_back(seat.holder, seat.row, node);
    std::ranges::sort(rows);
    QItemSelection selection;
    for (std::size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && get<0>(rows[last + 1]) == get<0>(rows[last]) &&
               get<1>(rows[last + 1]) == get<1>(rows[last]) + 1)
            ++last;
        selection.append({m_model->indexOf(get<2>(rows[first])),
                          m_model->indexOf(get<2>(rows[last])).siblingAtColumn(OutlinerModel::Visibility)});
    }
    // Qt compares the old ranges with the new ones pair by pair, so the old ones go first.
    m_tree->selectionModel()->reset();
    m_tree->selectionModel()->select(selection, QItemSelectionModel::Select);
    m_tree->viewport()->update();
    if (reveal && rows.size() == 1)
        m_tree->selectionModel()->setCurrentIndex(m_model->indexOf(get<2>(rows[0])), QItemSelectionModel::NoUpdate);
}

void Outliner::takeSelection()
{
    if (m_isSyncing || m_model->isFollowing())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    std::vector<NodeId> nodes;
    for (const QItemSelectionRange& range : m_tree->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            m_model->collectNodes(m_model->index(row, OutlinerModel::Name, range.parent()), nodes);
    m_editor.document.select(std::move(nodes));
}

void Outliner::showMenu(const QPoint& position)
{
    if (m_editor.document.selection().empty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QMenu* roles = menu->addMenu(tr("Role"));
    for (const Role role : {Role::Prop, Role::Fixed, Role::Locked})
        roles->addAction(OutlinerModel::roleName(role), this,
                         [this, role] { m_editor.setRole(m_editor.document.selection(), role); });
    roles->addAction(tr("Automatic"), this, [this] { m_editor.setRole(m_editor.document.selection(), std::nullopt); });
    menu->addActions(m_menuActions);
    menu->popup(m_tree->viewport()->mapToGlobal(position));
}

} // namespace sandbox
