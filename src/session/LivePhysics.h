#pragma once

#include "physics/Runner.h"

#include <map>

namespace sandbox {

/// The GUI thread's end of physics. It puts reported poses on the objects that are shown, and knows which of those
/// the document does not have yet, and what set each moving. It never waits for longer than a part of a frame.
class LivePhysics {
public:
    struct Motion {
        physics::Cause cause;
        bool isAwake;
    };

    explicit LivePhysics(PlacedObjects& shown) : m_shown(shown) {}

    physics::Runner& runner() { return m_runner; }
    /// The latest report, without its poses.
    const physics::Runner::Report& status() const { return m_status; }
    /// Nothing moves, and physics has nothing left to do or to tell.
    bool isAtRest() const { return m_isAtRest; }
    const std::map<ObjectId, Motion>& uncommitted() const { return m_uncommitted; }

    void reset(const std::shared_ptr<physics::SolidCache>& solids, physics::Purpose purpose);
    void post(physics::Runner::Command command);
    void advance(std::chrono::duration<double> elapsed);
    /// Takes in what has been reported, except about objects that `ignored`, in ascending order, places by hand.
    void absorb(std::span<const ObjectPose> ignored);
    /// The poses from causes up to this one. Those at rest count as committed from now on.
    std::vector<ObjectPose> take(physics::Cause upTo);

    /// Tells physics of a change in what is shown. Objects that the scene marks as falling go on falling; those that
    /// were not yet moving do so by `cause`.
    void follow(const Scene& scene, const ObjectChanges& changes, physics::Cause cause, bool ridersFall);
    /// Puts all that was moved from this cause on back where the scene has it, and the `placedByHand` too. Returns
    /// those, which follow() must be given as displaced.
    std::vector<ObjectId> revert(const Scene& scene, physics::Cause since, std::span<const ObjectPose> placedByHand);
    /// Stops those of the objects that are moving, where they are shown.
    void letGoOf(std::span<const ObjectPose> objects);
    void askOverlaps(std::vector<ObjectPose> poses);

private:
    void wake(std::vector<std::pair<ObjectId, physics::Cause>> objects);

    PlacedObjects& m_shown;
    physics::Runner m_runner;
    physics::Runner::Report m_status;
    std::map<ObjectId, Motion> m_uncommitted;
    bool m_isAtRest = true;
};

} // namespace sandbox
