#pragma once

#include "physics/Queries.h"

namespace sandbox::physics {

struct Body;

/// Which props are attached to the scenery, like a picture, a wall shelf or a door, and so stay where they are.
class Mounting {
public:
    explicit Mounting(Bodies& bodies) : m_bodies(bodies), m_queries(bodies) {}

    bool isMounted(ObjectId id);

private:
    std::vector<ObjectId> holdersOf(Body& body);

    Bodies& m_bodies;
    Queries m_queries;
};

} // namespace sandbox::physics
