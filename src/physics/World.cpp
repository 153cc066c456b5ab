// Commands to the bodies of a world, and questions about them. WorldBodies.cpp makes them, and WorldStep.cpp advances
// them.

#include "physics/World.h"

#include "physics/dynamics/ContactGraph.h"
#include "physics/dynamics/RowConstraint.h"
#include "physics/dynamics/Solver.h"
#include "scene/guessing/Rules.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace sandbox::physics {

const Pose& World::pose(ObjectId id) const
{
    return find(id) ? find(id)->pose : m_placed.pose(id);
}

const BodyShape& World::shape(ObjectId id)
{
    return shapeOf(bodyOf(id));
}

const BodyShape& World::shapeOf(Body& body)
{
    if (!body.shape)
        body.shape = m_shapes.of(body.object);
    return *body.shape;
}

void World::buildShapes(std::span<const ObjectId> ids, const std::function<void(double)>& report)
{
    load(ids);
    std::atomic<std::size_t> done = 0;
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t i) {
        report(static_cast<double>(done++) / static_cast<double>(ids.size()));
        shape(ids[i]);
    });
}

bool World::isParked(ObjectId id) const
{
    return !find(id) || !find(id)->awake;
}

double World::travelSince(ObjectId id, const Pose& earlier)
{
    const Pose centred{shape(id).centreOfMass};
    return travel(earlier * centred, pose(id) * centred, shape(id).radius);
}

bool World::hasLost(ObjectId id) const
{
    return std::ranges::count(m_lost, id) > 0;
}

bool World::isDynamic(ObjectId id) const
{
    return m_placed.contains(id) && physics::isDynamic(m_placed.object(id), m_options.purpose);
}

std::vector<ObjectId> World::awakeObjects() const
{
    std::vector<ObjectId> ids(m_awake.size());
    std::ranges::transform(m_awake, ids.begin(), &Body::id);
    return ids;
}

Awake* World::awakeState(ObjectId id)
{
    return bodyOf(id).awake.get();
}

void World::start()
{
    std::vector<ObjectId> moving = m_placed.all();
    std::erase_if(moving, [this](ObjectId id) {
        const Motion* motion = m_placed.object(id).motion();
        return !motion ||
               (motion->kinematic && motion->linearVelocity == Vec3(0) && motion->angularVelocity == Vec3(0));
    });
    load(moving);
    for (const ObjectId id : moving) {
        const Object& object = m_placed.object(id);
        const Motion* motion = object.motion();
        const auto inWorld = [&](const Vec3& v) {
            return pose(id).rotation * unitOr(object.stretch * v, v) * glm::length(v);
        };
        wake(id, 0);
        setVelocity(id, inWorld(motion->linearVelocity), inWorld(motion->angularVelocity));
    }
}

void World::wake(ObjectId id, Cause cause)
{
    if (!isDynamic(id) && (m_options.purpose == Purpose::Arrange || !m_placed.object(id).motion()))
        return;
    for (std::vector<ObjectId> pending{id}; !pending.empty();) {
        Body& body = bodyOf(pending.back());
        pending.pop_back();
        if (body.awake) {
            body.awake->cause = std::max(body.awake->cause, cause);
            body.awake->stillFor = 0;
            continue;
        }
        body.awake = std::make_unique<Awake>(*body.object, shapeOf(body), m_options.purpose, body.pose);
        body.awake->cause = cause;
        body.isMounted = false;
        m_awake.push_back(&body);
        prepare(body, true);
        for (const int joint : body.joints)
            for (const Attachment& end : joints()[joint].ends)
                if (isDynamic(end.object) && !bodyOf(end.object).isPinned && bodyOf(end.object).leaf)
                    pending.push_back(end.object);
    }
}

void World::setVelocity(ObjectId id, const Vec3& linear, const Vec3& angular)
{
    if (Awake* awake = awakeState(id)) {
        awake->rigid.setLinearVelocity(toBullet(linear));
        awake->rigid.setAngularVelocity(toBullet(angular));
    }
}

void World::place(ObjectId id, const Pose& pose)
{
    Body& body = bodyOf(id);
    if (body.awake) {
        std::erase(m_awake, &body);
        std::erase_if(m_constraints, [id](const auto& entry) { return entry.first == id; });
    }
    body.awake.reset();
    body.pose = pose;
    body.isSupported.reset();
    body.isListed = false;
    if (!body.bounds.isEmpty())
        m_graph->reindex(body);
    for (Body* neighbour : m_awake.empty() ? std::vector<Body*>() : m_graph->bodiesNear(body.indexed))
        if (neighbour->awake)
            m_graph->track(*neighbour, true);
}

void World::park(ObjectId id)
{
    if (Body& body = bodyOf(id); body.awake) {
        park(body, body.pose);
        std::erase(m_awake, &body);
    }
}

void World::parkAll()
{
    for (Body* body : std::exchange(m_awake, {}))
        park(*body, body->pose);
}

void World::withdraw(ObjectId id)
{
    place(id, pose(id));
    m_graph->remove(bodyOf(id));
}

void World::setPinned(ObjectId id, bool pinned)
{
    bodyOf(id).isPinned = pinned;
}

std::vector<Touch> World::touches(ObjectId id, const Pose& pose, double margin, const Filter& accept)
{
    Body& body = bodyOf(id);
    std::vector<Touch> result;
    std::vector<Manifold> manifolds;
    for (Body* other : m_graph->bodiesNear(body.bounds.transformed(pose.matrix()).grown(margin))) {
        if (!m_graph->mayPair(body, *other) || (accept && !accept(other->id)))
            continue;
        manifolds.clear();
        updateManifolds({shapeOf(body), pose, id}, {shapeOf(*other), other->pose, other->id}, {margin}, manifolds);
        for (const Manifold& manifold : manifolds)
            result.push_back({other->id, manifold.leastDistance(), other->pose.rotation * manifold.normalInB});
    }
    return result;
}

bool World::isClear(ObjectId id, const Pose& pose, double margin)
{
    // One at a time, since the first that touches settles it.
    return std::ranges::all_of(
        m_graph->bodiesNear(bodyOf(id).bounds.transformed(pose.matrix()).grown(margin)), [&](const Body* neighbour) {
            return touches(id, pose, margin, [neighbour](ObjectId other) { return other == neighbour->id; }).empty();
        });
}

bool World::mayBeDisturbed(Body& body)
{
    if (!isDynamic(body.id) || body.isPinned || isMounted(body.id))
        return false;
    if (m_options.purpose == Purpose::Simulate || !body.object->roleIsGuessed || !body.joints.empty())
        return true;
    // A guessed prop in mid-air was put there, and a bump should not bring it down.
    if (!body.isSupported)
        body.isSupported = std::ranges::any_of(touches(body.id, body.pose, rules::mountingGap(body.object->size())),
                                               [](const Touch& touch) { return touch.normal.y > 0.3; });
    return *body.isSupported;
}

std::vector<ObjectId> World::riders(ObjectId id, const Pose& pose)
{
    const double margin = std::max(0.005, bodyOf(id).object->size() * 0.01); // scenes are often set a little loosely

    const auto isCandidate = [&](ObjectId other) {
        return other != id && isDynamic(other) && !bodyOf(other).awake && !bodyOf(other).isPinned;
    };
    std::vector<ObjectId> result;

    for (const Touch& touch : touches(id, pose, margin, isCandidate))
        if ((result.empty() || result.back() != touch.other) &&
            ((touch.normal.y < -0.2 && !isMounted(touch.other)) ||
             (touch.normal.y < 0.5 && mayBeDisturbed(bodyOf(touch.other)))))
            result.push_back(touch.other);
    return result;
}

std::vector<ObjectId> World::ridersOfAll(std::span<const ObjectId> ids)
{
    load(ids);
    std::vector<bool> wasPinned; // pinned ones are passed over before any contact is sought
    for (const ObjectId id : ids)
        wasPinned.push_back(std::exchange(bodyOf(id).isPinned, true));
    std::vector<ObjectId> result;
    for (const ObjectId id : ids)
        std::ranges::copy(riders(id, pose(id)), std::back_inserter(result));
    for (std::size_t i = 0; i < ids.size(); ++i)
        bodyOf(ids[i]).isPinned = wasPinned[i];
    return result;
}

std::vector<NodeId> World::enteredTriggers() const
{
    std::vector<NodeId> result;
    for (const auto& pair : m_graph->pairs())
        result.insert(result.end(), pair->triggers.begin(), pair->triggers.end());
    std::ranges::sort(result);
    result.erase(std::unique(result.begin(), result.end()), result.end());
    return result;
}

void World::noteMoved(Body& body)
{
    if (!std::exchange(body.lastCause, body.awake->cause))
        m_disturbed.push_back(body.id);
    if (!std::exchange(body.isListed, true))
        m_moved.push_back(&body);
}

std::vector<Moved> World::takeMoved()
{
    std::vector<Moved> result;
    for (Body* body : std::exchange(m_moved, {}))
        if (std::exchange(body->isListed, false))
            result.push_back({body->id, body->pose, body->lastCause.value_or(0), body->awake != nullptr});
    return result;
}

void World::addConstraint(ObjectId id, btTypedConstraint& constraint)
{
    m_constraints.emplace_back(id, &constraint);
}

void World::removeConstraint(const btTypedConstraint& constraint)
{
    std::erase_if(m_constraints, [&](const auto& entry) { return entry.second == &constraint; });
}

} // namespace sandbox::physics
