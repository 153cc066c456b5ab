#pragma once

#include "session/Session.h"

#include <unordered_set>

namespace sandbox {

/// What pointing at an object selects: the outermost group around it that the selection is not inside of.
class Selector {
public:
    /// With `goesInside`, as for a double click, selected groups are entered too.
    explicit Selector(const Document& document, bool goesInside = false);

    NodeId nodeFor(ObjectId object) const;

private:
    const Scene& m_scene;
    std::unordered_set<NodeId> m_entered;
};

/// What moving the selection moves. What has just been added moves even if it is locked.
struct Movable {
    std::vector<NodeId> handles;   ///< The outermost groups, lights and unlocked objects. The rest is in these.
    std::vector<ObjectId> objects; ///< In ascending order.
    Bounds bounds;
    bool hasFreeLights = false; ///< That are on no object.

    static Movable of(const Session& session);
};

/// Every shown object that is not locked, or the group that it is in.
std::vector<NodeId> everythingSelectable(const Session& session);

} // namespace sandbox
