#include "session/LivePhysics.h"
#include <utility>

namespace sandbox {

using physics::Cause;
using physics::GrabManager;
using physics::World;

void LivePhysics::reset(const std::shared_ptr<physics::SolidCache>& solids, physics::Purpose purpose)
{
    m_uncommitted.clear();
    m_status = {};
    m_runner.reset(m_shown, solids, purpose);
    if (purpose == physics::Purpose::Simulate)
        m_runner.post([](World& world, GrabManager&) { world.start(); });
    m_isAtRest = true;
}

void LivePhysics::post(physics::Runner::Command command)
{
    m_runner.post(std::move(command));
    m_isAtRest = false;
}

void LivePhysics::advance(std::chrono::duration<double> elapsed)
{
    // So that the frame shows the hand where the pointer is now, unless physics is overloaded.
    constexpr std::chrono::milliseconds longestWait(5);
    m_runner.advance(elapsed);
    m_runner.wait(longestWait);
}

void LivePhysics::absorb(std::span<const ObjectPose> ignored)
{
    constexpr double tremble = 1e-6; // m: a prop held still moves by less, which is not worth a frame
    m_status = m_runner.takeReport();
    std::unordered_map<ObjectId, physics::Moved> latest;
    for (const physics::Moved& moved : std::exchange(m_status.moved, {}))
        if (m_shown.contains(moved.object) &&
            !std::ranges::binary_search(ignored, moved.object, {}, &ObjectPose::object))
            latest.insert_or_assign(moved.object, moved);
    std::vector<ObjectPose> poses;
    for (const auto& [id, moved] : latest) {
        m_uncommitted.insert_or_assign(id, Motion{moved.cause, moved.isAwake});
        if (!moved.isAwake || travel(m_shown.pose(id), moved.pose, m_shown.object(id).size()) > tremble)
            poses.push_back({id, moved.pose});
    }
    m_shown.setPoses(poses);
    m_isAtRest = m_status.isUpToDate && m_status.awake == 0;
}

std::vector<ObjectPose> LivePhysics::take(Cause upTo)
{
    std::vector<ObjectPose> poses;
    for (const auto& [id, motion] : m_uncommitted)
        if (motion.cause <= upTo)
            poses.push_back({id, m_shown.pose(id), motion.isAwake});
    std::erase_if(m_uncommitted,
                  [upTo](const auto& entry) { return entry.second.cause <= upTo && !entry.second.isAwake; });
    return poses;
}

void LivePhysics::wake(std::vector<std::pair<ObjectId, Cause>> objects)
{
    post([objects = std::move(objects)](World& world, GrabManager&) {
        for (const auto& [id, cause] : objects)
            world.wake(id, cause);
    });
}

void LivePhysics::follow(const Scene& scene, const ObjectChanges& changes, Cause cause, bool ridersFall)
{
    std::vector<std::pair<ObjectId, Cause>> falling;
    const auto handOver = [&](ObjectId id, bool carriesOn) {
        const auto moving = m_uncommitted.extract(id);
        if (m_shown.contains(id) && scene.state(id).isFalling && !scene.state(id).settings.frozen)
            falling.emplace_back(id, moving && carriesOn ? moving.mapped().cause : cause);
    };
    for (const ObjectId id : changes.displaced)
        handOver(id, false);
    for (const ObjectId id : changes.remade)
        handOver(id, true);
    m_runner.follow(m_shown, changes, ridersFall ? std::optional(cause) : std::nullopt);
    wake(std::move(falling));
}

std::vector<ObjectId> LivePhysics::revert(const Scene& scene, Cause since, std::span<const ObjectPose> placedByHand)
{
    std::vector<ObjectId> putBack;
    std::vector<std::pair<ObjectId, Cause>> stillFalling; // a later cause may have reached them, unreported as yet
    for (const auto& [id, motion] : m_uncommitted) {
        if (motion.cause >= since)
            putBack.push_back(id);
        else if (motion.isAwake)
            stillFalling.emplace_back(id, motion.cause);
    }
    for (const ObjectPose& entry : placedByHand)
        putBack.push_back(entry.object);
    std::vector<ObjectPose> poses;
    Inheritance inherited(scene);
    for (const ObjectId id : putBack)
        if (m_shown.contains(id))
            poses.push_back({id, inherited.worldPose(id)});
    m_shown.setPoses(poses);
    m_runner.revert(m_shown, since);
    std::erase_if(m_uncommitted, [since](const auto& entry) { return entry.second.cause >= since; });
    wake(std::move(stillFalling));
    return putBack;
}

void LivePhysics::letGoOf(std::span<const ObjectPose> objects)
{
    ObjectChanges stopped;
    for (const ObjectPose& entry : objects)
        if (m_uncommitted.erase(entry.object) > 0)
            stopped.displaced.push_back(entry.object);
    if (!stopped.displaced.empty())
        m_runner.follow(m_shown, std::move(stopped), std::nullopt);
}

void LivePhysics::askOverlaps(std::vector<ObjectPose> poses)
{
    m_runner.askOverlaps(std::move(poses));
    m_isAtRest = false;
}

} // namespace sandbox
