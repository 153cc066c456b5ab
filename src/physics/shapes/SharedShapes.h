#pragma once

#include "physics/shapes/BodyShape.h"

#include <unordered_map>

namespace sandbox::physics {

/// Builds one shape for all the objects that are alike. Any thread may ask.
class SharedShapes {
public:
    /// The cache must outlive it.
    SharedShapes(Purpose purpose, SolidCache& solids) : m_purpose(purpose), m_solids(solids) {}

    std::shared_ptr<const BodyShape> of(const std::shared_ptr<const Object>& object);
    /// For an object that is no more.
    void forget(const Object& object);

private:
    struct Entry {
        std::shared_ptr<const Object> object;
        std::shared_ptr<const BodyShape> shape;
    };

    Purpose m_purpose;
    SolidCache& m_solids;
    std::mutex m_mutex;
    std::unordered_map<std::size_t, Entry> m_latest; ///< For each hash, so that a look-up is never a search.
};

} // namespace sandbox::physics
