#pragma once

#include "physics/shapes/BodyShape.h"

#include <unordered_map>

namespace sandbox::physics {

/// Builds one shape for all the objects of a layout that are alike. Any thread may ask.
class SharedShapes {
public:
    /// The layout and the cache must outlive it.
    SharedShapes(const Layout& layout, Purpose purpose, SolidCache& solids)
        : m_layout(layout), m_purpose(purpose), m_solids(solids)
    {
    }

    std::shared_ptr<const BodyShape> of(const Object& object);

private:
    struct Entry {
        const Object* object;
        std::shared_ptr<const BodyShape> shape;
    };

    bool areAlike(const Object& a, const Object& b) const;

    const Layout& m_layout;
    Purpose m_purpose;
    SolidCache& m_solids;
    std::mutex m_mutex;
    std::unordered_map<std::size_t, Entry> m_latest; ///< For each hash, so that a look-up is never a search.
};

} // namespace sandbox::physics
