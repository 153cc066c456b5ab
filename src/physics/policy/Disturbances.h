#pragma once

#include "physics/dynamics/Simulation.h"
#include "physics/policy/Mounting.h"

namespace sandbox::physics {

/// What it takes to wake a parked prop. In a simulation any touch does. While arranging, a light thing set down on a
/// table leaves the table, and so its place in the file, exactly as it was.
class Disturbances final : public WakePolicy {
public:
    Disturbances(Bodies& bodies, Mounting& mounting) : m_bodies(bodies), m_mounting(mounting), m_queries(bodies) {}

    bool wakes(Pair& pair, const Body& mover, Body& parked) override;
    std::vector<ObjectId> riders(ObjectId id, const Pose& pose) override;
    /// Those that rest on any of the objects where they are, and are not among them.
    std::vector<ObjectId> ridersOfAll(std::span<const ObjectId> ids);

private:
    bool isNoticeable(Pair& pair, const Body& mover, const Body& parked) const;
    bool mayBeDisturbed(Body& body);

    Bodies& m_bodies;
    Mounting& m_mounting;
    Queries m_queries;
};

} // namespace sandbox::physics
