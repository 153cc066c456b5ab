#pragma once

#include "scene/Object.h"

namespace sandbox {

/// A frame on an object or, with noObject, in the world.
struct Attachment {
    ObjectId object = noObject;
    Pose frame;
};

struct PlacedJoint {
    std::shared_ptr<const Joint> joint;
    std::array<Attachment, 2> ends;
    bool endsCollide;
};

struct PlacedLight {
    Light light;
    Attachment at;
    NodeId node = noNode;
};

/// A scene's joints and lights. They are held relative to their objects, so moving an object leaves them as they are.
struct Attachments {
    std::vector<PlacedJoint> joints;
    std::vector<PlacedLight> lights;
    std::vector<NodeId> nodes; ///< Ascending: each that has had a light or the end of a joint.
};

} // namespace sandbox
