#include "physics/World.h"

#include "physics/dynamics/Simulation.h"
#include "physics/policy/Disturbances.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace sandbox::physics {

World::World(PlacedObjects placed, std::shared_ptr<SolidCache> solids, const WorldOptions& options)
    : m_bodies(std::make_unique<Bodies>(std::move(placed), std::move(solids), options)), m_queries(*m_bodies),
      m_mounting(std::make_unique<Mounting>(*m_bodies)),
      m_disturbances(std::make_unique<Disturbances>(*m_bodies, *m_mounting)),
      m_simulation(std::make_unique<Simulation>(*m_bodies, *m_disturbances))
{
}

World::~World() = default;

void World::follow(PlacedObjects placed, const ObjectChanges& changes, std::optional<Cause> ridersFall)
{
    std::vector<ObjectId> displaced = changes.displaced;
    sortUnique(displaced);
    std::erase_if(displaced, [this](ObjectId id) { return !m_bodies->placed().contains(id); });
    const std::vector<ObjectId> riders = ridersFall ? m_disturbances->ridersOfAll(displaced) : std::vector<ObjectId>();
    m_bodies->follow(std::move(placed), changes);
    m_simulation->unload(displaced);

    std::vector<std::pair<ObjectId, std::unique_ptr<Awake>>> interrupted;
    for (const ObjectId id : changes.remade)
        if (!m_bodies->isParked(id) && isDynamic(id) && !m_bodies->placed().object(id).settings.frozen)
            interrupted.emplace_back(id, std::move(m_bodies->bodyOf(id).awake));
    m_simulation->unload(changes.remade);
    for (const auto& [id, was] : interrupted)
        place(id, was->centre * was->objectInCentre);
    for (const auto& [id, was] : interrupted) {
        wake(id, was->cause);
        setVelocity(id, was->velocity(), was->spin());
        m_bodies->bodyOf(id).awake->wokenAt = was->wokenAt;
    }
    m_simulation->findNeighbours();
    for (const ObjectId rider : riders)
        wake(rider, ridersFall.value_or(0));
}

void World::revert(Cause since)
{
    m_simulation->unload(m_simulation->disturbedSince(since));
    m_simulation->findNeighbours();
}

std::unique_ptr<World> World::plainCopy() const
{
    const std::vector<ObjectId> loaded = m_bodies->loaded();
    std::vector<ObjectPose> poses;
    poses.reserve(loaded.size());
    for (const ObjectId id : loaded)
        poses.push_back({id, pose(id)});
    PlacedObjects moved = placed();
    moved.setPoses(poses);
    WorldOptions options = m_bodies->options();
    options.isAided = false;
    auto world = std::make_unique<World>(std::move(moved), m_bodies->solids(), options);
    world->m_bodies->load(loaded);
    for (const ObjectId id : loaded) {
        const Body& original = *m_bodies->find(id);
        Body& copy = world->m_bodies->bodyOf(id);
        copy.isPinned = original.isPinned;
        copy.isMounted = original.isMounted;
        copy.shape = original.shape;
        copy.grip = original.grip < 1 ? settings::trialGrip : 1;
    }
    return world;
}

const PlacedObjects& World::placed() const
{
    return m_bodies->placed();
}

const Pose& World::pose(ObjectId id) const
{
    return m_bodies->pose(id);
}

const BodyShape& World::shape(ObjectId id)
{
    return m_bodies->shapeOf(m_bodies->bodyOf(id));
}

void World::buildShapes(std::span<const ObjectId> ids, const std::function<void(double)>& report)
{
    m_bodies->load(ids);
    std::atomic<std::size_t> done = 0;
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t i) {
        report(static_cast<double>(done++) / static_cast<double>(ids.size()));
        shape(ids[i]);
    });
}

bool World::isDynamic(ObjectId id) const
{
    return m_bodies->isDynamic(id);
}

bool World::isJointed(ObjectId id) const
{
    return m_bodies->isJointed(id);
}

bool World::isMounted(ObjectId id)
{
    return m_mounting->isMounted(id);
}

int World::bodyCount() const
{
    return m_bodies->count();
}

double World::stepLength() const
{
    return m_bodies->stepLength();
}

void World::start()
{
    std::vector<ObjectId> moving = placed().all();
    std::erase_if(moving, [this](ObjectId id) {
        const Motion* motion = placed().object(id).motion();
        return !motion ||
               (motion->kinematic && motion->linearVelocity == Vec3(0) && motion->angularVelocity == Vec3(0));
    });
    m_bodies->load(moving);
    for (const ObjectId id : moving) {
        const Object& object = placed().object(id);
        const Motion* motion = object.motion();
        const auto inWorld = [&](const Vec3& v) {
            return pose(id).rotation * unitOr(object.stretch * v, v) * glm::length(v);
        };
        wake(id, 0);
        setVelocity(id, inWorld(motion->linearVelocity), inWorld(motion->angularVelocity));
    }
}

void World::step(double drag)
{
    m_simulation->step(drag);
}

void World::wake(ObjectId id, Cause cause)
{
    m_simulation->wake(id, cause);
}

void World::setVelocity(ObjectId id, const Vec3& linear, const Vec3& angular)
{
    if (const auto& awake = m_bodies->bodyOf(id).awake)
        awake->setVelocity(linear, angular);
}

void World::place(ObjectId id, const Pose& pose)
{
    m_simulation->place(id, pose);
}

void World::parkAll()
{
    m_simulation->parkAll();
}

void World::withdraw(ObjectId id)
{
    place(id, pose(id));
    m_bodies->graph().remove(m_bodies->bodyOf(id));
}

void World::setPinned(ObjectId id, bool pinned)
{
    m_bodies->bodyOf(id).isPinned = pinned;
}

int World::awakeCount() const
{
    return static_cast<int>(m_simulation->awake().size());
}

int World::constraintCount() const
{
    return m_simulation->constraintCount();
}

std::vector<ObjectId> World::awakeObjects() const
{
    std::vector<ObjectId> ids(m_simulation->awake().size());
    std::ranges::transform(m_simulation->awake(), ids.begin(), &Body::id);
    return ids;
}

std::vector<NodeId> World::enteredTriggers() const
{
    std::vector<NodeId> result;
    for (const auto& pair : m_bodies->graph().pairs())
        result.insert(result.end(), pair->triggers.begin(), pair->triggers.end());
    sortUnique(result);
    return result;
}

std::vector<Moved> World::takeMoved()
{
    return m_simulation->takeMoved();
}

std::vector<ObjectId> World::takeLost()
{
    return std::exchange(m_simulation->lost(), {});
}

bool World::hasLost(ObjectId id) const
{
    return std::ranges::count(m_simulation->lost(), id) > 0;
}

} // namespace sandbox::physics
