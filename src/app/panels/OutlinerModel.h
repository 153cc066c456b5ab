#pragma once

#include "app/Editor.h"

#include <QAbstractItemModel>

namespace sandbox {

/// The scene's nodes as a tree or, while searching, as a flat list of those whose names match.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Visibility, ColumnCount };

    explicit OutlinerModel(Editor& editor, QObject* parent = nullptr);

    void setSearch(const QString& text);
    static NodeId nodeOf(const QModelIndex& index)
    {
        return index.isValid() ? static_cast<NodeId>(index.internalId() / idSpacing) : noNode;
    }
    /// Invalid for a node that is not listed.
    QModelIndex indexOf(NodeId node) const;
    static QString roleName(Role role);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    /// Qt hashes an index by adding its id to its column, so neighbouring ids make a large selection quadratic.
    static constexpr quintptr idSpacing = 37;
    static quintptr idOf(NodeId node) { return static_cast<quintptr>(node) * idSpacing; }
    struct Listing {
        std::vector<NodeId> order;        ///< The roots, then each node's children, each in a run.
        std::vector<IndexRange> children; ///< By node, with the roots last.
        std::vector<int> row;             ///< By node; -1 if it is not listed.
    };

    Listing list() const;
    void follow();
    IndexRange childrenOf(const QModelIndex& parent) const;

    Editor& m_editor;
    QString m_search;
    Listing m_listing;
};

} // namespace sandbox
