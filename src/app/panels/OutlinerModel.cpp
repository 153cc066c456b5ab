#include "app/panels/OutlinerModel.h"

#include "commands/Hierarchy.h"
#include "document/Names.h"
#include "toolbar/Icons.h"

#include <QGuiApplication>
#include <QMimeData>
#include <QPalette>

namespace sandbox {

namespace {

/// Qt hashes an index by adding its id to its column, so neighbouring ids make a large selection quadratic.
constexpr qintptr idSpacing = 37;

} // namespace

OutlinerModel::OutlinerModel(Editor& editor, QObject* parent)
    : QAbstractItemModel(parent), m_editor(editor), m_rows(editor.scene())
{
    connect(&editor.document, &Document::replaced, this, &OutlinerModel::relist);
    connect(&editor.document, &Document::changed, this, &OutlinerModel::follow);
}

QString OutlinerModel::roleName(Role role)
{
    return std::array{tr("Prop"), tr("Fixed"), tr("Locked")}.at(static_cast<int>(role));
}

OutlinerModel::Item OutlinerModel::itemOf(const QModelIndex& index)
{
    return index.isValid() ? static_cast<Item>(static_cast<qintptr>(index.internalId()) / idSpacing)
                           : OutlinerRows::root;
}

quintptr OutlinerModel::idOf(Item item)
{
    return static_cast<quintptr>(item * idSpacing);
}

void OutlinerModel::relist()
{
    const auto matches = [&scene = m_editor.scene(), search = m_search](NodeId node) {
        return QString::fromStdString(scene.state(node).name).contains(search, Qt::CaseInsensitive);
    };
    beginResetModel();
    m_rows = OutlinerRows(m_editor.scene(), m_search.isEmpty() ? OutlinerRows::Filter() : matches);
    endResetModel();
}

void OutlinerModel::removeRowOf(Item item)
{
    const auto [holder, row] = m_rows.seatOf(item);
    if (row < 0)
        return;
    if (OutlinerRows::isPage(holder) && m_rows.rowsOf(holder).size() == 1)
        return removeRowOf(holder);
    beginRemoveRows(indexOf(holder), row, row);
    m_rows.remove(item);
    endRemoveRows();
}

void OutlinerModel::follow(const ChangeSet& changes)
{
    constexpr std::size_t mostFollowed = 100; // rows; a view takes more of them quicker all at once
    const Scene& scene = m_editor.scene();
    std::vector<NodeId> stale;
    for (const auto* list : {&changes.added, &changes.removed, &changes.reparented})
        stale.insert(stale.end(), list->begin(), list->end());
    if (isSearching()) {
        stale = scene.subtrees(scene.outermost(stale), true);
        stale.insert(stale.end(), changes.renamed.begin(), changes.renamed.end());
    }
    sortUnique(stale);
    if (stale.size() > mostFollowed)
        return relist();
    if (!stale.empty()) {
        const QScopedValueRollback following(m_isFollowing, true);
        for (const NodeId node : stale)
            removeRowOf(node);
        for (const NodeId node : isSearching() ? stale : scene.outermost(stale)) {
            if (const std::optional<OutlinerRows::Seat> seat = m_rows.seatFor(node)) {
                beginInsertRows(indexOf(seat->holder), seat->row, seat->row);
                m_rows.insert(node, *seat);
                endInsertRows();
            }
        }
    }
    if (m_rows.isOverfull())
        return relist();
    if (!stale.empty())
        Q_EMIT followed();
    const bool looksOtherwise = !changes.reshaped.empty() || !changes.restyled.empty() || !changes.renamed.empty();
    if (looksOtherwise && rowCount({}) > 0) // a view repaints all for any range
        Q_EMIT dataChanged(index(0, Name, {}), index(0, Visibility, {}));
}

void OutlinerModel::setSearch(const QString& text)
{
    m_search = text.trimmed();
    relist();
}

void OutlinerModel::collect(Item item, std::vector<NodeId>& nodes) const
{
    if (item > OutlinerRows::root)
        return nodes.push_back(item);
    for (const Item row : m_rows.rowsOf(item))
        collect(row, nodes);
}

QModelIndex OutlinerModel::indexOf(Item item) const
{
    const int row = m_rows.seatOf(item).row;
    return row < 0 ? QModelIndex() : createIndex(row, Name, idOf(item));
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const
{
    if (row < 0 || row >= rowCount(parent) || column < 0 || column >= ColumnCount)
        return {};
    return createIndex(row, column, idOf(m_rows.rowsOf(itemOf(parent))[row]));
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const
{
    return indexOf(m_rows.seatOf(itemOf(child)).holder);
}

int OutlinerModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(m_rows.rowsOf(itemOf(parent)).size());
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const
{
    const bool isNode = nodeOf(index) != noNode;
    Qt::ItemFlags flags = index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
    return flags.setFlag(Qt::ItemIsEditable, isNode && index.column() == Name)
        .setFlag(Qt::ItemIsDragEnabled, isNode)
        .setFlag(Qt::ItemIsDropEnabled, isNode || !isSearching());
}

QMimeData* OutlinerModel::mimeData(const QModelIndexList& /*indexes*/) const
{
    auto* data = new QMimeData; // the rows that are dragged are the selection, so it need hold nothing
    data->setData(mimeTypes().first(), {});
    return data;
}

bool OutlinerModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                                 const QModelIndex& parent)
{
    const Item holder = itemOf(parent);
    const std::span<const Item> rows = m_rows.rowsOf(holder);
    Item before = row >= 0 && row < std::ssize(rows) ? rows[row] : noNode;
    if (OutlinerRows::isPage(before))
        before = m_rows.rowsOf(before).front();
    const NodeId target = OutlinerRows::isPage(holder) ? m_rows.seatOf(holder).holder : holder;
    const std::vector<NodeId>& nodes = m_editor.document.selection();
    m_editor.session.edit(
        tr("Reparent %1").arg(displayNames(m_editor.scene(), nodes, 1)),
        [nodes, target, before](Transaction& edit) { commands::reparent(edit, nodes, target, before); });
    return false; // or the view would remove the dragged rows itself
}

QVariant OutlinerModel::pageData(Item page, int role) const
{
    const std::span<const Item> rows = m_rows.rowsOf(page);
    if (role == Qt::DisplayRole && !rows.empty())
        return displayName(m_editor.scene(), rows.front()) + " … " + displayName(m_editor.scene(), rows.back());
    return role == Qt::ForegroundRole ? QGuiApplication::palette().placeholderText() : QVariant();
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    if (OutlinerRows::isPage(itemOf(index)))
        return index.column() == Name ? pageData(itemOf(index), role) : QVariant();
    const NodeId id = nodeOf(index);
    if (id == noNode || id >= m_editor.scene().size())
        return {};
    const Node& node = m_editor.scene().nodes[id];
    const bool hidden = node.state.settings.hidden;
    if (index.column() == Visibility) {
        if (role == Qt::DecorationRole)
            return themedIcon(hidden ? "hidden" : "shown");
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? (hidden ? tr("Hidden") : tr("Shown"))
                                                                         : QVariant();
    }
    const Object* object = m_editor.placed().contains(id) ? &m_editor.placed().object(id) : nullptr;
    switch (role) {
    case Qt::DisplayRole:
        return displayName(m_editor.scene(), id);
    case Qt::EditRole:
        return QString::fromStdString(node.state.name);
    case Qt::DecorationRole:
        if (object)
            return themedIcon(object->role == Role::Prop && object->settings.frozen
                                  ? "frozen"
                                  : std::array{"sandbox", "fixed", "locked"}.at(static_cast<int>(object->role)),
                              IconUse::PlainButton);
        if (node.state.light)
            return themedIcon("light", IconUse::PlainButton);
        return themedIcon(m_rows.rowsOf(id).empty() && !node.state.settings.isGroup ? "part" : "group",
                          IconUse::PlainButton);
    case Qt::ForegroundRole:
        return hidden ? QGuiApplication::palette().placeholderText() : QVariant();
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return object ? roleName(object->role) : QVariant();
    default:
        return {};
    }
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || nodeOf(index) == noNode || value == data(index, role))
        return false;
    m_editor.changeNodes(tr("Rename %1").arg(displayName(m_editor.scene(), nodeOf(index))), {nodeOf(index)},
                         [name = value.toString().toStdString()](NodeState& state) { state.name = name; });
    return true;
}

} // namespace sandbox
