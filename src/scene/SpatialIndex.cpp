#include "scene/SpatialIndex.h"

namespace sandbox {
namespace {

/// The place of a point, from 0 to 1 on each axis, along a curve on which neighbours are near each other in space.
std::uint64_t mortonCode(const Vec3& point)
{
    constexpr unsigned bits = 21;
    const glm::u64vec3 cell(glm::clamp(point, 0.0, 1.0) * double((1U << bits) - 1));
    std::uint64_t code = 0;
    for (unsigned bit = 0; bit < bits; ++bit)
        for (int axis = 0; axis < 3; ++axis)
            code |= (cell[axis] >> bit & 1U) << (bit * 3 + axis);
    return code;
}

} // namespace

void SpatialIndex::addLeaves(std::span<const Entry> entries)
{
    std::vector<const Entry*> arrivals;
    Bounds centres;
    for (const Entry& entry : entries) {
        m_leafOfObject.growTo(entry.object + 1);
        if (m_leafOfObject[entry.object].index < 0 && !entry.bounds.isEmpty()) {
            arrivals.push_back(&entry);
            centres.add(entry.bounds.centre());
        }
    }
    const double side = std::max(longest(centres.size()), roundingNoise);
    std::vector<std::pair<std::uint64_t, ObjectId>> ordered;
    ordered.reserve(arrivals.size());
    for (const Entry* entry : arrivals)
        ordered.emplace_back(mortonCode((entry->bounds.centre() - centres.min) / side), entry->object);
    std::ranges::sort(ordered);
    for (const auto& [code, object] : ordered) {
        m_leafOfObject.edit(object).index = static_cast<int>(m_objectOfLeaf.size());
        m_objectOfLeaf.push_back(object);
    }
}

void SpatialIndex::update(std::span<const Entry> entries)
{
    addLeaves(entries);
    if (m_objectOfLeaf.empty())
        return;
    m_levels.resize(std::max<std::size_t>(m_levels.size(), 1));
    m_levels[0].growTo(m_objectOfLeaf.size());
    std::vector<std::size_t> stale;
    for (const auto& [object, bounds] : entries) {
        if (const int leaf = m_leafOfObject[object].index; leaf >= 0) {
            m_levels[0].edit(leaf) = bounds;
            stale.push_back(leaf);
        }
    }
    std::ranges::sort(stale);
    for (std::size_t level = 0; m_levels[level].size() > 1; ++level) {
        for (std::size_t& index : stale)
            index /= fanOut;
        if (level + 1 == m_levels.size()) {
            m_levels.emplace_back();
            stale.insert(stale.begin(), 0); // over what was the top
        }
        stale.erase(std::unique(stale.begin(), stale.end()), stale.end());
        m_levels[level + 1].growTo((m_levels[level].size() + fanOut - 1) / fanOut);
        for (const std::size_t index : stale) {
            Bounds around;
            for (const Bounds& box : siblings(level, index * fanOut))
                around.add(box);
            m_levels[level + 1].edit(index) = around;
        }
    }
}

} // namespace sandbox
