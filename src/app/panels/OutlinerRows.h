#pragma once

#include "scene/Scene.h"

#include <functional>

namespace sandbox {

/// Which row of the Outliner holds what. A long list is cut into pages, since a tree view lays out every row that is
/// unfolded again whenever one comes or goes.
class OutlinerRows {
public:
    /// A node, a page (below `root`), or the root.
    using Item = int;
    static constexpr Item root = noNode;
    static constexpr std::size_t pageLength = 1000;
    static constexpr std::size_t mostUnpaged = 2 * pageLength;

    /// Where an item is listed.
    struct Seat {
        Item holder = root;
        int row = -1; ///< -1 if it is not.
    };
    /// Where set, the nodes that it passes are listed flat, in place of the tree.
    using Filter = std::function<bool(NodeId)>;

    explicit OutlinerRows(const Scene& scene, Filter filter = {});

    static bool isPage(Item item) { return item < root; }
    bool isFiltered() const { return static_cast<bool>(m_filter); }
    std::span<const Item> rowsOf(Item holder) const;
    Seat seatOf(Item item) const;

    /// Where a node that is not listed belongs, if anywhere.
    std::optional<Seat> seatFor(NodeId node) const;
    /// With all that it holds.
    void insert(NodeId node, const Seat& seat);
    void remove(Item item);
    /// A list has outgrown its pages, and all should be listed afresh.
    bool isOverfull() const { return m_isOverfull; }

private:
    Seat& editableSeat(Item item);
    void renumber(Item holder, int from);
    void fill(Item holder, std::vector<NodeId> nodes);
    void listChildren(NodeId top);

    const Scene* m_scene;
    Filter m_filter;
    std::unordered_map<Item, std::vector<Item>> m_rows;
    std::vector<Seat> m_nodeSeats;
    std::vector<Seat> m_pageSeats;
    bool m_isOverfull = false;
};

} // namespace sandbox
