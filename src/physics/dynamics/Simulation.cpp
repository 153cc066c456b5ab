#include "physics/dynamics/Simulation.h"

#include <algorithm>
#include <utility>

namespace sandbox::physics {

Simulation::Simulation(Bodies& bodies, WakePolicy& policy)
    : m_bodies(bodies), m_policy(policy), m_queries(bodies), m_step(bodies.stepLength()),
      m_pacing(bodies.isArranging() && bodies.options().isAided ? settings::aidedPacing : settings::plainPacing),
      m_islands(bodies)
{
}

void Simulation::wake(ObjectId id, Cause cause)
{
    if (!m_bodies.isDynamic(id) && (m_bodies.isArranging() || !m_bodies.placed().object(id).motion()))
        return;
    for (std::vector<ObjectId> pending{id}; !pending.empty();) {
        Body& body = m_bodies.bodyOf(pending.back());
        pending.pop_back();
        if (body.awake) {
            body.awake->cause = std::max(body.awake->cause, cause);
            body.awake->stillFor = 0;
            continue;
        }
        body.awake =
            std::make_unique<Awake>(*body.object, m_bodies.shapeOf(body), m_bodies.options().purpose, body.pose);
        body.awake->cause = cause;
        body.isMounted = false;
        m_awake.push_back(&body);
        prepare(body, 0, true);
        for (const int joint : body.joints)
            for (const Attachment& end : m_bodies.joints()[joint].ends)
                if (m_bodies.isDynamic(end.object) && !m_bodies.bodyOf(end.object).isPinned &&
                    m_bodies.bodyOf(end.object).leaf)
                    pending.push_back(end.object);
    }
}

void Simulation::place(ObjectId id, const Pose& pose)
{
    Body& body = m_bodies.bodyOf(id);
    if (body.awake) {
        std::erase(m_awake, &body);
        std::erase_if(m_constraints, [id](const HeldBy& entry) { return entry.object == id; });
    }
    body.awake.reset();
    body.pose = pose;
    body.isSupported.reset();
    body.isListed = false;
    ContactGraph& graph = m_bodies.graph();
    if (!body.bounds.isEmpty())
        graph.reindex(body);
    for (Body* neighbour : m_awake.empty() ? std::vector<Body*>() : graph.bodiesNear(body.indexed))
        if (neighbour->awake)
            graph.track(*neighbour, true);
}

void Simulation::park(Body& body, const Pose& pose)
{
    noteMoved(body);
    body.pose = pose;
    body.awake.reset();
    body.isSupported = true;
    m_bodies.graph().reindex(body);
}

void Simulation::parkAll()
{
    for (Body* body : std::exchange(m_awake, {}))
        park(*body, body->pose);
}

void Simulation::noteMoved(Body& body)
{
    if (!std::exchange(body.lastCause, body.awake->cause))
        m_disturbed.push_back(body.id);
    if (!std::exchange(body.isListed, true))
        m_moved.push_back(&body);
}

std::vector<Moved> Simulation::takeMoved()
{
    std::vector<Moved> result;
    for (Body* body : std::exchange(m_moved, {}))
        if (std::exchange(body->isListed, false))
            result.push_back({body->id, body->pose, body->lastCause.value_or(0), body->awake != nullptr});
    return result;
}

std::vector<ObjectId> Simulation::disturbedSince(Cause since)
{
    std::vector<ObjectId> ids;
    for (const Body* body : m_awake)
        if (body->awake->cause >= since)
            ids.push_back(body->id);
    std::erase_if(m_disturbed, [this](ObjectId id) { return !m_bodies.find(id) || !m_bodies.find(id)->lastCause; });
    std::ranges::copy_if(m_disturbed, std::back_inserter(ids),
                         [&](ObjectId id) { return m_bodies.find(id)->lastCause >= since; });
    return ids;
}

void Simulation::unload(std::span<const ObjectId> ids)
{
    const std::vector<std::unique_ptr<Body>> leaving = m_bodies.unload(ids);
    std::erase_if(m_awake, [](const Body* body) { return !body->awake; });
    std::erase_if(m_moved, [](const Body* body) { return !body->isListed; });
    std::erase_if(m_constraints, [this](const HeldBy& entry) { return !m_bodies.find(entry.object); });
}

void Simulation::findNeighbours()
{
    for (Body* body : m_awake)
        m_bodies.graph().track(*body, true);
}

void Simulation::removeConstraint(const btTypedConstraint& constraint)
{
    std::erase_if(m_constraints, [&](const HeldBy& entry) { return entry.constraint == &constraint; });
}

} // namespace sandbox::physics
