#pragma once

#include "scene/Object.h"

#include <functional>

namespace sandbox::physics {

class Bodies;

struct Touch {
    ObjectId other;  ///< noObject for the ground.
    double distance; ///< Negative for an overlap.
    Vec3 normal;     ///< Away from the other.
};

/// Questions about where bodies are, or could be. None of them moves anything.
class Queries {
public:
    using Filter = std::function<bool(ObjectId)>;

    explicit Queries(Bodies& bodies) : m_bodies(bodies) {}

    /// What the object would touch at a pose, or come within `margin` of, among those that `accept` passes.
    std::vector<Touch> touches(ObjectId id, const Pose& pose, double margin, const Filter& accept = {});
    /// The same, but a deep overlap of meshes gets no true depth or normal, which spares fitting their convex pieces.
    std::vector<Touch> surfaceTouches(ObjectId id, const Pose& pose, double margin, const Filter& accept = {});
    /// Whether it would touch nothing.
    bool isClear(ObjectId id, const Pose& pose, double margin);
    /// An upper bound on how far any point of the object has come from an earlier pose.
    double travelSince(ObjectId id, const Pose& earlier);

private:
    Bodies& m_bodies;
};

} // namespace sandbox::physics
