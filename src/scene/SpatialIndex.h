#pragma once

#include "scene/Object.h"

namespace sandbox {

/// A bounding volume hierarchy over objects, for picking, culling, and finding what physics has come near.
/// An object keeps its leaf for good, and a change refits only the boxes above it. A copy is a cheap snapshot.
class SpatialIndex {
public:
    struct Entry {
        ObjectId object;
        Bounds bounds; ///< Empty takes the object out.
    };

    void update(std::span<const Entry> entries);
    /// Around all entries.
    Bounds bounds() const { return m_levels.empty() ? Bounds() : m_levels.back()[0]; }

    /// Calls `visit(object)` for each entry whose box passes `test`, which must also pass any larger box.
    template <typename Test, typename Visit>
    void forEach(Test&& test, Visit&& visit) const
    {
        if (!m_levels.empty())
            descend(m_levels.size() - 1, 0, test, visit);
    }

private:
    static constexpr std::size_t fanOut = 16;
    static_assert(SharedVector<Bounds>::runLength % fanOut == 0);

    struct Leaf {
        int index = -1;
    };

    void addLeaves(std::span<const Entry> entries);
    /// The boxes of a level from `first`, a multiple of the fan-out, that have one box above them.
    std::span<const Bounds> siblings(std::size_t level, std::size_t first) const
    {
        return {&m_levels[level][first], std::min(fanOut, m_levels[level].size() - first)};
    }

    template <typename Test, typename Visit>
    void descend(std::size_t level, std::size_t first, Test& test, Visit& visit) const
    {
        for (std::size_t index = first; const Bounds& box : siblings(level, first)) {
            if (!box.isEmpty() && test(box)) {
                if (level == 0)
                    visit(m_objectOfLeaf[index]);
                else
                    descend(level - 1, index * fanOut, test, visit);
            }
            ++index;
        }
    }

    std::vector<SharedVector<Bounds>> m_levels; ///< The leaves first; the last has one box.
    SharedVector<ObjectId> m_objectOfLeaf;
    SharedVector<Leaf> m_leafOfObject;
};

} // namespace sandbox
