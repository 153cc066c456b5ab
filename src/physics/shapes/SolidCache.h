#pragma once

#include "physics/shapes/Convex.h"
#include "physics/shapes/MassMoments.h"
#include "scene/Object.h"

#include <list>
#include <map>

namespace sandbox::physics {

/// What a prop's meshes are to physics, at a size of about 1.
struct Solid {
    std::vector<Convex> pieces;
    std::optional<Surface> surface; ///< Only for a concave one: its exact triangles, which keep its cavities true.
    bool isClosed = false;          ///< That surface has no back that anything can reach.
    MassMoments moments;
    double hullVolume = 0;
};

struct ScaledSolid {
    std::shared_ptr<const Solid> solid;
    double scale;
};

/// Fits each distinct shape once, whatever its file, node or uniform scale. Any thread may ask. A result depends
/// only on the question, never on what was asked before, so caching cannot change a simulation.
class SolidCache {
public:
    static constexpr std::size_t defaultBudget = std::size_t{256} << 20U; ///< Bytes.

    /// Beyond its budget it forgets the shapes that were asked for longest ago.
    explicit SolidCache(std::size_t budget = defaultBudget) : m_budget(budget) {}

    /// `convex` asks for one hull even around a concave shape. Null if the meshes have no extent.
    ScaledSolid solidOf(std::span<const PlacedMesh> meshes, bool convex);

private:
    using Key = std::vector<double>;
    struct Entry {
        std::once_flag built;
        Solid solid;
        std::size_t bytes = 0; ///< Zero until it is built. This and the next are under the mutex.
        std::list<Key>::iterator inRecent;
    };

    std::shared_ptr<Entry> entryFor(const Key& key);
    void charge(Entry& entry);

    std::size_t m_budget;
    std::mutex m_mutex;
    std::map<Key, std::shared_ptr<Entry>> m_entries;
    std::list<Key> m_recent; ///< The latest last.
    std::size_t m_bytes = 0;
};

} // namespace sandbox::physics
