#include "scene/NameIndex.h"

namespace sandbox {
namespace {

std::uint32_t hashOf(std::string_view name)
{
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
}

/// "Mug" for "Mug 12".
std::string_view stemOf(std::string_view name)
{
    std::size_t end = name.size();
    while (end > 0 && name[end - 1] >= '0' && name[end - 1] <= '9')
        --end;
    return end > 0 && end < name.size() && name[end - 1] == ' ' ? name.substr(0, end - 1) : name;
}

} // namespace

NameIndex::NameIndex(const Scene& scene)
{
    constexpr std::size_t fewestBuckets = 16384; // so that chains stay short after the largest scatter
    m_buckets.growTo(std::max(scene.nodes.size(), fewestBuckets));
    m_links.growTo(1);
    for (const NodeId node : scene.subtrees(scene.roots))
        add(node, scene.state(node).name);
}

void NameIndex::add(NodeId node, std::string_view name)
{
    if (name.empty())
        return;
    const std::uint32_t hash = hashOf(name);
    std::uint32_t& first = m_buckets.edit(hash % m_buckets.size());
    m_links.push_back({hash, node, first});
    first = static_cast<std::uint32_t>(m_links.size() - 1);
}

bool NameIndex::isTaken(std::string_view name, NodeId butBy, const Scene& scene) const
{
    const std::uint32_t hash = hashOf(name);
    for (std::uint32_t at = m_buckets[hash % m_buckets.size()]; at != 0; at = m_links[at].next) {
        const Link& link = m_links[at];
        if (link.hash == hash && link.node != butBy && scene.state(link.node).name == name &&
            scene.isPresent(link.node))
            return true;
    }
    return false;
}

std::string NameIndex::freeNameFor(NodeId node, const Scene& scene) const
{
    const std::string& name = scene.state(node).name;
    if (!isTaken(name, node, scene))
        return name;
    const auto numbered = [stem = std::string(stemOf(name))](std::int64_t number) {
        return stem + ' ' + std::to_string(number);
    };
    // By doubling and halving, since there may be a million in a row.
    std::int64_t taken = 1;
    std::int64_t free = 2;
    for (; isTaken(numbered(free), node, scene); free *= 2)
        taken = free;
    while (free - taken > 1) {
        const std::int64_t middle = (taken + free) / 2;
        if (isTaken(numbered(middle), node, scene))
            taken = middle;
        else
            free = middle;
    }
    return numbered(free);
}

} // namespace sandbox
