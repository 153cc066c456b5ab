#include "physics/policy/Disturbances.h"

#include "scene/guessing/Rules.h"

#include <algorithm>
#include <utility>

namespace sandbox::physics {

bool Disturbances::wakes(Pair& pair, const Body& mover, Body& parked)
{
    return !parked.isPinned && isNoticeable(pair, mover, parked) && mayBeDisturbed(parked);
}

bool Disturbances::isNoticeable(Pair& pair, const Body& mover, const Body& parked) const
{
    const Awake& awake = *mover.awake;
    const double step = m_bodies.stepLength();
    double approach = -infinity;
    double load = 0;
    for (const Manifold& manifold : pair.manifolds) {
        const Vec3 toward = pair.b->pose.rotation * manifold.normalInB() * (&mover == pair.a ? -1.0 : 1.0);
        load += manifold.totalImpulse() / step;
        for (const Manifold::Point& point : manifold.points()) {
            const Vec3 arm = pair.a->pose * point.inA - awake.centre.position;
            const double speed = glm::dot(awake.velocity() + glm::cross(awake.spin(), arm), toward);
            if (point.distance < speed * step + settings::touchingGap)
                approach = std::max(approach, speed);
        }
    }
    if (!m_bodies.isArranging())
        return approach > -infinity;
    const bool cameToRestUnderIt = pair.wasResting && !mover.isHeld();
    const bool isLeantOn = m_bodies.options().leaningWakes && !cameToRestUnderIt &&
                           load > parked.shape->mass * settings::gravity * settings::noticeableLoad;
    pair.loadedSteps = isLeantOn ? pair.loadedSteps + 1 : 0;
    const double moverMass = awake.rigid.getMass();
    const double kick = approach * moverMass / (moverMass + parked.shape->mass);
    return kick > settings::noticeableKick || pair.loadedSteps >= settings::stepsOfLoad;
}

bool Disturbances::mayBeDisturbed(Body& body)
{
    if (!m_bodies.isDynamic(body.id) || body.isPinned || m_mounting.isMounted(body.id))
        return false;
    if (!m_bodies.isArranging() || !body.object->roleIsGuessed || !body.joints.empty())
        return true;
    // A guessed prop in mid-air was put there, and a bump should not bring it down.
    if (!body.isSupported)
        body.isSupported =
            std::ranges::any_of(m_queries.surfaceTouches(body.id, body.pose, rules::mountingGap(body.object->size())),
                                [](const Touch& touch) { return touch.normal.y > settings::supportSlope; });
    return *body.isSupported;
}

std::vector<ObjectId> Disturbances::riders(ObjectId id, const Pose& pose)
{
    const double margin = std::max(settings::riderGap, m_bodies.bodyOf(id).object->size() * settings::riderGapShare);
    const auto isCandidate = [&](ObjectId other) {
        return other != id && m_bodies.isDynamic(other) && m_bodies.isParked(other) && !m_bodies.bodyOf(other).isPinned;
    };
    std::vector<ObjectId> result;
    for (const Touch& touch : m_queries.surfaceTouches(id, pose, margin, isCandidate)) {
        if (!result.empty() && result.back() == touch.other)
            continue;
        const bool restsOnIt = touch.normal.y < -settings::supportSlope && !m_mounting.isMounted(touch.other);
        if (restsOnIt || (touch.normal.y < settings::steepestFooting && mayBeDisturbed(m_bodies.bodyOf(touch.other))))
            result.push_back(touch.other);
    }
    return result;
}

std::vector<ObjectId> Disturbances::ridersOfAll(std::span<const ObjectId> ids)
{
    m_bodies.load(ids);
    std::vector<bool> wasPinned; // pinned ones are passed over before any contact is sought
    for (const ObjectId id : ids)
        wasPinned.push_back(std::exchange(m_bodies.bodyOf(id).isPinned, true));
    std::vector<ObjectId> result;
    for (const ObjectId id : ids)
        std::ranges::copy(riders(id, m_bodies.pose(id)), std::back_inserter(result));
    for (std::size_t i = 0; i < ids.size(); ++i)
        m_bodies.bodyOf(ids[i]).isPinned = wasPinned[i];
    return result;
}

} // namespace sandbox::physics
