#pragma once

#include "physics/World.h"

#include <stdexcept>

namespace sandbox::physics {

/// A grab was asked for that cannot be made. Nothing has changed.
struct GrabError : std::logic_error {
    using std::logic_error::logic_error;
};

/// The hand: holds one point of one body with a btPoint2PointConstraint, and owns that constraint.
/// Its strength is in proportion to the mass, so 10 g and a tonne follow alike. Must not outlive its world.
class GrabManager {
public:
    explicit GrabManager(World& world);
    ~GrabManager();
    GrabManager(const GrabManager&) = delete;
    GrabManager& operator=(const GrabManager&) = delete;

    /// Holds the point of the body that is now at `hitPoint`. Throws GrabError if the object has no dynamic body.
    void grab(ObjectId id, const Vec3& hitPoint, Cause cause);
    /// Where the held point is to be at the end of the next advance(). Throws GrabError if nothing is held.
    void setTarget(const Vec3& target);
    /// Holds the body at an orientation from now on, instead of letting it swing.
    void setOrientation(const Quat& orientation);
    /// Removes the constraint. A slow hand sets the body down; a fast one throws it.
    void release();
    /// Steps the world, spreading the way to the target over the steps, whatever the pointer's report rate.
    void advance(int steps);

    bool isHolding() const { return m_hold != nullptr; }
    ObjectId heldObject() const;
    Vec3 heldPoint() const;
    /// The constraint's two pivots: in the frame of the centre of mass, and in the world.
    std::pair<Vec3, Vec3> pivots() const;

private:
    struct Hold;

    Hold& hold() const;
    void steer(double secondsLeft);
    void steerTurning();

    World& m_world;
    std::unique_ptr<Hold> m_hold;
};

} // namespace sandbox::physics
