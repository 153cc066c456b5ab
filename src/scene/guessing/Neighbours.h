#pragma once

#include "scene/SpatialIndex.h"
#include "scene/guessing/Rules.h"

#include <functional>

namespace sandbox {

/// Finds the items of a list whose boxes touch a box.
class Neighbours {
public:
    template <typename Items, typename BoxOf = std::identity>
    explicit Neighbours(const Items& items, BoxOf boxOf = {})
    {
        std::vector<SpatialIndex::Entry> entries;
        entries.reserve(items.size());
        for (const auto& item : items)
            entries.push_back({static_cast<int>(entries.size()), std::invoke(boxOf, item)});
        m_index.update(entries);
    }

    /// Their places in the list.
    std::vector<int> of(const Bounds& box) const
    {
        std::vector<int> found;
        const Bounds reach = box.grown(longest(box.size()) * rules::touchingGap);
        m_index.forEach([&](const Bounds& other) { return other.overlaps(reach); },
                        [&](int item) { found.push_back(item); });
        return found;
    }

private:
    SpatialIndex m_index;
};

} // namespace sandbox
