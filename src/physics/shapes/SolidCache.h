#pragma once

#include "physics/shapes/FitStore.h"
#include "scene/Object.h"

#include <list>
#include <map>

namespace sandbox::physics {

class Solid;

struct ScaledSolid {
    std::shared_ptr<const Solid> solid;
    double scale = 1;
};

/// Fits each distinct shape once, whatever its file, node or uniform scale. Any thread may ask. A result depends
/// only on the question, never on what was asked before, so caching cannot change a simulation.
class SolidCache {
public:
    static constexpr std::size_t defaultBudget = std::size_t{512} << 20U; ///< Bytes.

    /// Beyond its budget it forgets the shapes that were asked for longest ago.
    explicit SolidCache(std::shared_ptr<FitStore> store = {}, std::size_t budget = defaultBudget)
        : m_store(std::move(store)), m_budget(budget)
    {
    }

    /// `wantsHull` asks for one hull even around a concave shape. Null if the meshes have no extent.
    ScaledSolid solidOf(std::span<const PlacedMesh> meshes, bool wantsHull);

private:
    using Key = std::string;
    struct Entry {
        std::once_flag built;
        std::shared_ptr<const Solid> solid;
        std::size_t bytes = 0; ///< Zero until it is built. This and the next are under the mutex.
        std::list<Key>::iterator inRecent;
    };

    std::shared_ptr<Entry> entryFor(const Key& key);
    void charge(Entry& entry);

    std::shared_ptr<FitStore> m_store;
    std::size_t m_budget;
    std::mutex m_mutex;
    std::map<Key, std::shared_ptr<Entry>> m_entries;
    std::list<Key> m_recent; ///< The latest last.
    std::size_t m_bytes = 0;
};

} // namespace sandbox::physics
