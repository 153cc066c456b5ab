#pragma once

#include "physics/contact/ConvexContact.h"
#include "physics/shapes/BodyShape.h"

namespace sandbox::physics {

struct PosedShape {
    const BodyShape& shape;
    const Pose& pose;
};

/// In the second body's frame.
struct ContactPoint {
    Vec3 onA;
    Vec3 normal; ///< From B toward A.
    double distance;
    int material; ///< Among those of the result.
};

struct Contacts {
    std::vector<ContactPoint> points;
    std::vector<PhysicsMaterial> materials;
    std::vector<NodeId> triggers; ///< Those of either body that the other is inside.
    bool hasDeepOverlap = false;  ///< Of a mesh. Its surface may then point the wrong way out.
};

/// Replaces `found` with every point where two bodies touch, or nearly do. The query is in the world's frame.
void findContacts(const PosedShape& a, const PosedShape& b, const ContactQuery& query, Contacts& found);

} // namespace sandbox::physics
