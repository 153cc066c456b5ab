#include "app/panels/OutlinerRows.h"

namespace sandbox {
namespace {

std::size_t pageNumber(OutlinerRows::Item page)
{
    return OutlinerRows::root - 1 - page;
}

} // namespace

OutlinerRows::OutlinerRows(const Scene& scene, Filter filter) : m_scene(&scene), m_filter(std::move(filter))
{
    m_nodeSeats.reserve(scene.nodes.size() * 2); // or the first node added would move all the others
    m_nodeSeats.resize(scene.nodes.size());
    if (!m_filter) {
        listChildren(root);
        return;
    }
    std::vector<NodeId> matches = scene.subtrees(scene.roots);
    std::erase_if(matches, std::not_fn(m_filter));
    sortUnique(matches);
    fill(root, std::move(matches));
}

std::span<const OutlinerRows::Item> OutlinerRows::rowsOf(Item holder) const
{
    const auto found = m_rows.find(holder);
    return found == m_rows.end() ? std::span<const Item>() : found->second;
}

OutlinerRows::Seat OutlinerRows::seatOf(Item item) const
{
    if (isPage(item))
        return m_pageSeats[pageNumber(item)];
    return item != root && item < std::ssize(m_nodeSeats) ? m_nodeSeats[item] : Seat();
}

OutlinerRows::Seat& OutlinerRows::editableSeat(Item item)
{
    return isPage(item) ? m_pageSeats[pageNumber(item)] : m_nodeSeats[item];
}

void OutlinerRows::renumber(Item holder, int from)
{
    const std::span<const Item> rows = rowsOf(holder);
    for (int row = from; row < std::ssize(rows); ++row)
        editableSeat(rows[row]) = {holder, row};
}

void OutlinerRows::fill(Item holder, std::vector<NodeId> nodes)
{
    if (nodes.size() > mostUnpaged) {
        std::vector<Item> pages;
        for (std::size_t first = 0; first < nodes.size(); first += pageLength) {
            const auto onPage = std::span(nodes).subspan(first, std::min(pageLength, nodes.size() - first));
            m_pageSeats.emplace_back();
            fill(pages.emplace_back(root - static_cast<int>(m_pageSeats.size())), {onPage.begin(), onPage.end()});
        }
        nodes = std::move(pages);
    }
    m_rows[holder] = std::move(nodes);
    renumber(holder, 0);
}

void OutlinerRows::listChildren(NodeId top)
{
    for (std::vector<NodeId> open{top}; !open.empty();) {
        const NodeId parent = open.back();
        open.pop_back();
        std::vector<NodeId> present;
        for (const NodeId child : m_scene->childrenOf(parent)) {
            const Node& node = m_scene->nodes[child];
            if (node.state.present)
                present.push_back(child);
            if (node.state.present && !node.children.empty())
                open.push_back(child);
        }
        if (!present.empty())
            fill(parent, std::move(present));
    }
}

std::optional<OutlinerRows::Seat> OutlinerRows::seatFor(NodeId node) const
{
    if (!m_scene->isPresent(node) || (m_filter && !m_filter(node)))
        return std::nullopt;
    Item holder = m_filter ? root : m_scene->parentOf(node);
    const auto rowsInFront = [&](Item within) {
        const auto isInFront = [&](Item item) {
            const NodeId other = isPage(item) ? rowsOf(item).front() : item;
            return m_filter ? other < node : m_scene->comesBefore(other, node);
        };
        return static_cast<int>(std::ranges::partition_point(rowsOf(within), isInFront) - rowsOf(within).begin());
    };
    if (const std::span<const Item> rows = rowsOf(holder); !rows.empty() && isPage(rows.front()))
        holder = rows[std::max(rowsInFront(holder) - 1, 0)];
    return Seat{holder, rowsInFront(holder)};
}

void OutlinerRows::insert(NodeId node, const Seat& seat)
{
    m_nodeSeats.resize(m_scene->nodes.size());
    std::vector<Item>& rows = m_rows[seat.holder];
    rows.insert(rows.begin() + seat.row, node);
    m_isOverfull = m_isOverfull || rows.size() > 2 * mostUnpaged;
    renumber(seat.holder, seat.row);
    if (!m_filter)
        listChildren(node);
}

void OutlinerRows::remove(Item item)
{
    const Seat seat = seatOf(item);
    std::vector<Item>& rows = m_rows.at(seat.holder);
    rows.erase(rows.begin() + seat.row);
    renumber(seat.holder, seat.row);
    for (std::vector<Item> open{item}; !open.empty();) {
        const Item gone = open.back();
        open.pop_back();
        editableSeat(gone) = {};
        if (const auto held = m_rows.extract(gone))
            open.insert(open.end(), held.mapped().begin(), held.mapped().end());
    }
}

} // namespace sandbox
