// The bodies of a world, and questions about them. WorldStep.cpp advances it.

#include "physics/World.h"

#include "physics/dynamics/ContactGraph.h"
#include "physics/dynamics/RowConstraint.h"
#include "physics/dynamics/Solver.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace sandbox::physics {

World::World(std::shared_ptr<const Layout> layout, std::shared_ptr<SolidCache> solids, const WorldOptions& options)
    : m_layout(std::move(layout)), m_solids(std::move(solids)), m_shapes(*m_layout, options.purpose, *m_solids),
      m_options(options), m_bodies(m_layout->objects.size() + 1), m_graph(std::make_unique<ContactGraph>()),
      m_fixedBody(std::make_unique<btRigidBody>(0, nullptr, nullptr))
{
    const bool arranging = options.purpose == Purpose::Arrange;
    for (ObjectId id = 0; id < std::ssize(m_layout->objects); ++id) {
        const Object& object = m_layout->objects[id];
        Body& body = m_bodies[id];
        body.id = id;
        body.object = &object;
        body.pose = object.pose;
        body.isPinned = arranging && object.settings.frozen;
        if (arranging || object.colliders.count > 0 || object.motion())
            body.bounds = shapeBounds(*m_layout, object);
    }
    m_graph->insertAll(m_bodies);
    if (Body& ground = m_bodies.back(); arranging && m_layout->ground) {
        ground.pose.position =
            Vec3(1, 0, 1) * (m_layout->bounds.isEmpty() ? Vec3(0) : m_layout->bounds.centre()) + up * *m_layout->ground;
        ground.shape = std::make_shared<const BodyShape>(BodyShape::ground());
        ground.bounds = ground.shape->bounds;
        m_graph->reindex(ground);
    }
    for (int index = 0; index < std::ssize(m_layout->joints); ++index) {
        const PlacedJoint& joint = m_layout->joints[index];
        const auto [a, b] = std::pair(joint.ends[0].object, joint.ends[1].object);
        if (a == b)
            continue;
        for (const ObjectId end : {a, b})
            if (end != noObject)
                m_bodies[end].joints.push_back(index);
        if (a != noObject && b != noObject && !joint.endsCollide)
            m_graph->neverPair(m_bodies[a], m_bodies[b]);
    }
}

World::~World() = default;

const Pose& World::pose(ObjectId id) const
{
    return m_bodies[id].pose;
}

const BodyShape& World::shape(ObjectId id)
{
    return shapeOf(m_bodies[id]);
}

const BodyShape& World::shapeOf(Body& body)
{
    if (!body.shape)
        body.shape = m_shapes.of(*body.object);
    return *body.shape;
}

void World::buildShapes(std::span<const ObjectId> ids, const std::function<void(double)>& report)
{
    std::atomic<std::size_t> done = 0;
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t i) {
        report(static_cast<double>(done++) / static_cast<double>(ids.size()));
        shape(ids[i]);
    });
}

bool World::isParked(ObjectId id) const
{
    return id == noObject || !m_bodies[id].awake;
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
    return id != noObject && physics::isDynamic(m_layout->objects[id], m_options.purpose);
}

bool World::isJointed(ObjectId id) const
{
    return !m_bodies[id].joints.empty();
}

std::vector<ObjectId> World::awakeObjects() const
{
    std::vector<ObjectId> ids(m_awake.size());
    std::ranges::transform(m_awake, ids.begin(), &Body::id);
    return ids;
}

Awake* World::awakeState(ObjectId id)
{
    return m_bodies[id].awake.get();
}

void World::start()
{
    for (ObjectId id = 0; id < std::ssize(m_layout->objects); ++id) {
        const Object& object = m_layout->objects[id];
        const Motion* motion = object.motion();
        if (!motion || (motion->kinematic && motion->linearVelocity == Vec3(0) && motion->angularVelocity == Vec3(0)))
            continue;
        const auto inWorld = [&](const Vec3& v) {
            return object.pose.rotation * unitOr(object.stretch * v, v) * glm::length(v);
        };
        wake(id, 0);
        setVelocity(id, inWorld(motion->linearVelocity), inWorld(motion->angularVelocity));
    }
}

void World::wake(ObjectId id, Cause cause)
{
    if (!isDynamic(id) && (m_options.purpose == Purpose::Arrange || !m_layout->objects[id].motion()))
        return;
    for (std::vector<ObjectId> pending{id}; !pending.empty();) {
        Body& body = m_bodies[pending.back()];
        pending.pop_back();
        if (body.awake) {
            body.awake->cause = std::max(body.awake->cause, cause);
            body.awake->stillFor = 0;
            continue;
        }
        body.awake = std::make_unique<Awake>(*body.object, shapeOf(body), m_options.purpose, body.pose);
        body.awake->cause = cause;
        m_awake.push_back(&body);
        prepare(body, true);
        for (const int joint : body.joints)
            for (const Attachment& end : m_layout->joints[joint].ends)
                if (isDynamic(end.object) && !m_bodies[end.object].isPinned && m_bodies[end.object].leaf)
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
    Body& body = m_bodies[id];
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
    for (const Body* near : m_awake.empty() ? std::vector<Body*>() : m_graph->bodiesNear(body.indexed))
        if (near->awake)
            m_graph->track(m_bodies[near->id], true);
}

void World::park(ObjectId id)
{
    if (Body& body = m_bodies[id]; body.awake) {
        park(body, body.pose);
        std::erase(m_awake, &body);
    }
}

void World::stop(Cause since)
{
    for (Body* body : m_awake)
        if (body->awake->cause >= since)
            park(*body, body->pose);
    std::erase_if(m_awake, [](const Body* body) { return !body->awake; });
}

void World::withdraw(ObjectId id)
{
    place(id, pose(id));
    m_graph->remove(m_bodies[id]);
}

void World::setPinned(ObjectId id, bool pinned)
{
    m_bodies[id].isPinned = pinned;
}

std::unique_ptr<World> World::restarted() const
{
    auto layout = std::make_shared<Layout>(*m_layout);
    for (ObjectId id = 0; id < std::ssize(layout->objects); ++id)
        layout->objects[id].pose = pose(id);
    auto world = std::make_unique<World>(layout, m_solids, m_options);
    for (ObjectId id = 0; id < std::ssize(layout->objects); ++id) {
        world->setPinned(id, m_bodies[id].isPinned);
        world->m_bodies[id].shape = m_bodies[id].shape;
    }
    return world;
}

void World::continueFrom(const World& earlier, std::span<const NodeId> displaced)
{
    for (const Body* old : earlier.m_awake) {
        const ObjectId id = m_layout->objectOf(old->object->node);
        if (!isDynamic(id) || m_bodies[id].object->node != old->object->node || m_bodies[id].isPinned ||
            std::ranges::binary_search(displaced, old->object->node))
            continue;
        place(id, old->pose);
        wake(id, old->awake->cause);
        setVelocity(id, old->awake->velocity(), old->awake->spin());
        m_bodies[id].awake->wokenAt = old->awake->wokenAt;
    }
}

std::vector<Touch> World::touches(ObjectId id, const Pose& pose, double margin, const Filter& accept)
{
    Body& body = m_bodies[id];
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
        m_graph->bodiesNear(m_bodies[id].bounds.transformed(pose.matrix()).grown(margin)), [&](const Body* near) {
            return touches(id, pose, margin, [near](ObjectId other) { return other == near->id; }).empty();
        });
}

/// Scenes are often set a little loosely.
static double mountingGap(const Object& object)
{
    return std::max(0.01, object.size() * 0.03);
}

bool World::mayBeDisturbed(Body& body)
{
    if (!isDynamic(body.id) || body.isPinned)
        return false;
    if (m_options.purpose == Purpose::Simulate || !body.object->roleIsGuessed || !body.joints.empty())
        return true;
    // A guessed prop with nothing under it is mounted, like a picture or a wall shelf. A bump should not bring it down.
    if (!body.isSupported)
        body.isSupported = std::ranges::any_of(touches(body.id, body.pose, mountingGap(*body.object)),
                                               [](const Touch& touch) { return touch.normal.y > 0.3; });
    return *body.isSupported;
}

bool World::hangsOnScenery(ObjectId id)
{
    Body& body = m_bodies[id];
    return isDynamic(id) && !mayBeDisturbed(body) &&
           std::ranges::any_of(touches(id, body.pose, mountingGap(*body.object)),
                               [this](const Touch& touch) { return !isDynamic(touch.other); });
}

std::vector<ObjectId> World::riders(ObjectId id, const Pose& pose)
{
    const double margin = std::max(0.005, m_bodies[id].object->size() * 0.01); // scenes are often set a little loosely

    const auto isCandidate = [&](ObjectId other) {
        return other != id && isDynamic(other) && !m_bodies[other].awake && !m_bodies[other].isPinned;
    };
    std::vector<ObjectId> result;

    for (const Touch& touch : touches(id, pose, margin, isCandidate))
        if ((result.empty() || result.back() != touch.other) &&
            (touch.normal.y < -0.2 || (touch.normal.y < 0.5 && mayBeDisturbed(m_bodies[touch.other]))))
            result.push_back(touch.other);
    return result;
}

std::vector<ObjectId> World::ridersOfAll(std::span<const ObjectId> ids)
{
    std::vector<bool> wasPinned; // pinned ones are passed over before any contact is sought
    for (const ObjectId id : ids)
        wasPinned.push_back(std::exchange(m_bodies[id].isPinned, true));
    std::vector<ObjectId> result;
    for (const ObjectId id : ids)
        std::ranges::copy(riders(id, pose(id)), std::back_inserter(result));
    for (std::size_t i = 0; i < ids.size(); ++i)
        m_bodies[ids[i]].isPinned = wasPinned[i];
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
    body.lastCause = body.awake->cause;
    if (!std::exchange(body.isListed, true))
        m_moved.push_back(&body);
}

std::vector<Moved> World::takeMoved()
{
    std::vector<Moved> result;
    for (Body* body : std::exchange(m_moved, {}))
        if (std::exchange(body->isListed, false))
            result.push_back({body->id, body->pose, body->lastCause, body->awake != nullptr});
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
