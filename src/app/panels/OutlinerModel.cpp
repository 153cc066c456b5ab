#include "app/panels/OutlinerModel.h"

#include "state/Text.h"
#include "toolbar/Icons.h"

#include <QGuiApplication>
#include <QPalette>

namespace sandbox {

OutlinerModel::OutlinerModel(Editor& editor, QObject* parent)
    : QAbstractItemModel(parent), m_editor(editor), m_listing(list())
{
    connect(&editor.document, &Document::replaced, this, [this] {
        beginResetModel();
        m_listing = list();
        endResetModel();
    });
    connect(&editor.document, &Document::edited, this, [this](const Document::Change& change) {
        if (std::ranges::any_of(change.before, [this](const NodeEdit& old) {
                const NodeState& now = m_editor.scene().nodes[old.node].state;
                return now.present != old.state.present || now.name != old.state.name ||
                       now.settings != old.state.settings || now.physics != old.state.physics;
            }))
            follow();
    });
}

QString OutlinerModel::roleName(Role role)
{
    return std::array{tr("Prop"), tr("Fixed"), tr("Locked")}.at(static_cast<int>(role));
}

OutlinerModel::Listing OutlinerModel::list() const
{
    const Scene& scene = m_editor.scene();
    Listing listing{{}, std::vector<IndexRange>(scene.nodes.size() + 1), std::vector<int>(scene.nodes.size(), -1)};
    const auto addRun = [&](const std::vector<NodeId>& nodes, IndexRange& run) {
        run.first = static_cast<std::uint32_t>(listing.order.size());
        for (const NodeId node : nodes) {
            if (scene.nodes[node].state.present) {
                listing.row[node] = static_cast<int>(run.count++);
                listing.order.push_back(node);
            }
        }
    };
    if (!m_search.isEmpty()) {
        std::vector<NodeId> matches = scene.subtrees(scene.roots);
        std::erase_if(matches, [&](NodeId node) {
            return !QString::fromStdString(scene.nodes[node].state.name).contains(m_search, Qt::CaseInsensitive);
        });
        addRun(matches, listing.children.back());
        return listing;
    }
    addRun(scene.roots, listing.children.back());
    for (std::size_t i = 0; i < listing.order.size(); ++i) // NOLINT(modernize-loop-convert): it grows meanwhile
        addRun(scene.nodes[listing.order[i]].children, listing.children[listing.order[i]]);
    return listing;
}

void OutlinerModel::follow()
{
    Listing listing = list();
    if (listing.order == m_listing.order && listing.row == m_listing.row) {
        if (const int rows = rowCount({}); rows > 0) // a view repaints all for any range
            Q_EMIT dataChanged(index(0, Name, {}), index(rows - 1, Visibility, {}));
        return;
    }
    beginResetModel();
    m_listing = std::move(listing);
    endResetModel();
}

void OutlinerModel::setSearch(const QString& text)
{
    beginResetModel();
    m_search = text.trimmed();
    m_listing = list();
    endResetModel();
}

IndexRange OutlinerModel::childrenOf(const QModelIndex& parent) const
{
    return parent.isValid() ? m_listing.children[nodeOf(parent)] : m_listing.children.back();
}

QModelIndex OutlinerModel::indexOf(NodeId node) const
{
    const bool isListed = node >= 0 && node < std::ssize(m_listing.row) && m_listing.row[node] >= 0;
    return isListed ? createIndex(m_listing.row[node], Name, idOf(node)) : QModelIndex();
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const
{
    if (row < 0 || row >= rowCount(parent) || column < 0 || column >= ColumnCount)
        return {};
    return createIndex(row, column, idOf(m_listing.order[childrenOf(parent).first + row]));
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const
{
    const bool isNested = child.isValid() && m_search.isEmpty() && nodeOf(child) < std::ssize(m_editor.scene().nodes);
    return isNested ? indexOf(m_editor.scene().nodes[nodeOf(child)].parent) : QModelIndex();
}

int OutlinerModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(parent).count);
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return flags.setFlag(Qt::ItemIsEditable, index.column() == Name)
        .setFlag(Qt::ItemNeverHasChildren, childrenOf(index).count == 0);
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    const NodeId id = nodeOf(index);
    if (id == noNode || id >= std::ssize(m_editor.scene().nodes))
        return {};
    const Node& node = m_editor.scene().nodes[id];
    const bool hidden = node.state.settings.hidden;
    if (index.column() == Visibility) {
        if (role == Qt::DecorationRole)
            return themedIcon(hidden ? "hidden" : "shown");
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? (hidden ? tr("Hidden") : tr("Shown"))
                                                                         : QVariant();
    }
    const ObjectId owner = m_editor.live.layout().objectOf(id);
    const Object* object = owner != noObject && m_editor.live.layout().objects[owner].node == id
                               ? &m_editor.live.layout().objects[owner]
                               : nullptr;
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
        return themedIcon(node.children.empty() ? "part" : "group", IconUse::PlainButton);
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
    if (role != Qt::EditRole || !index.isValid() || value == data(index, role))
        return false;
    m_editor.changeNodes(tr("Rename %1").arg(displayName(m_editor.scene(), nodeOf(index))), {nodeOf(index)},
                         [&](NodeState& state) { state.name = value.toString().toStdString(); });
    return true;
}

} // namespace sandbox
