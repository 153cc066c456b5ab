#pragma once

#include "app/Editor.h"
#include "app/panels/OutlinerRows.h"

#include <QAbstractItemModel>

namespace sandbox {

/// The scene's nodes as a tree or, while searching, as a flat list of those whose names match.
/// Dropping rows on another makes the selection its children.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Visibility, ColumnCount };

    explicit OutlinerModel(Editor& editor, QObject* parent = nullptr);

    void setSearch(const QString& text);
    bool isSearching() const { return m_rows.isFiltered(); }
    /// Rows come and go, so what a view does with its selection is not the user's doing.
    bool isFollowing() const { return m_isFollowing; }
    /// noNode for a page, or for an invalid index.
    static NodeId nodeOf(const QModelIndex& index) { return std::max(itemOf(index), noNode); }
    /// Appends the row's node, or those on its page. An invalid index stands for all the top rows.
    void collectNodes(const QModelIndex& index, std::vector<NodeId>& nodes) const { collect(itemOf(index), nodes); }
    /// Invalid for a node that is not listed.
    QModelIndex indexOf(OutlinerRows::Item item) const;
    OutlinerRows::Seat seatOf(NodeId node) const { return m_rows.seatOf(node); }
    static QString roleName(Role role);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override { return {"application/x-sandbox-editor-selection"}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

Q_SIGNALS:
    /// After rows have come or gone.
    void followed();

private:
    using Item = OutlinerRows::Item;

    static Item itemOf(const QModelIndex& index);
    static quintptr idOf(Item item);
    void collect(Item item, std::vector<NodeId>& nodes) const;
    QVariant pageData(Item page, int role) const;
    void relist();
    void follow(const ChangeSet& changes);
    void removeRowOf(Item item);

    Editor& m_editor;
    QString m_search;
    OutlinerRows m_rows;
    bool m_isFollowing = false;
};

} // namespace sandbox
