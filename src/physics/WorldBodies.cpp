// Which objects of a world have bodies. One is made when physics first comes near it, and goes when an edit changes it.

#include "physics/World.h"

#include "physics/dynamics/ContactGraph.h"
#include "physics/dynamics/RowConstraint.h"
#include "physics/dynamics/Solver.h"

#include <numeric>

namespace sandbox::physics {

World::World(PlacedObjects placed, std::shared_ptr<SolidCache> solids, const WorldOptions& options)
    : m_placed(std::move(placed)), m_solids(std::move(solids)), m_shapes(options.purpose, *m_solids),
      m_options(options), m_bodies(m_placed.idLimit() + 1),
      m_graph(std::make_unique<ContactGraph>([this](const Bounds& box) { loadNear(box); })),
      m_fixedBody(std::make_unique<btRigidBody>(0, nullptr, nullptr))
{
    m_bodies.front() = std::make_unique<Body>();
    placeGround();
    linkJoints();
}

World::~World() = default;

void World::placeGround()
{
    Body& ground = bodyOf(noObject);
    m_graph->remove(ground);
    m_graph->dropStalePairs();
    if (m_options.purpose != Purpose::Arrange || !m_placed.ground())
        return;
    ground.pose.position = m_placed.bounds().isEmpty() ? Vec3(0) : m_placed.bounds().centre();
    ground.pose.position.y = m_placed.ground().value_or(0);
    ground.shape = std::make_shared<const BodyShape>(BodyShape::ground());
    ground.bounds = ground.shape->bounds;
    m_graph->reindex(ground);
}

void World::linkJoints()
{
    for (const auto& entry : m_jointsOf)
        if (find(entry.first))
            bodyOf(entry.first).joints = {};
    m_jointsOf.clear();
    m_graph->allowAllPairs();
    for (int index = 0; index < std::ssize(joints()); ++index) {
        const PlacedJoint& joint = joints()[index];
        const auto [a, b] = std::pair(joint.ends[0].object, joint.ends[1].object);
        if (a == b)
            continue;
        for (const ObjectId end : {a, b})
            if (end != noObject)
                m_jointsOf[end].push_back(index);
        if (a != noObject && b != noObject && !joint.endsCollide)
            m_graph->neverPair(a, b);
    }
    for (const auto& [id, own] : m_jointsOf)
        if (find(id))
            bodyOf(id).joints = own;
}

Body& World::bodyOf(ObjectId id)
{
    std::unique_ptr<Body>& body = m_bodies[id + 1];
    if (body)
        return *body;
    const bool arranging = m_options.purpose == Purpose::Arrange;
    const Object& object = m_placed.object(id);
    body = std::make_unique<Body>();
    ++m_bodyCount;
    body->id = id;
    body->object = m_placed.sharedObject(id);
    body->pose = m_placed.pose(id);
    body->isPinned = m_options.startsPinned || (arranging && object.settings.frozen);
    if (const auto own = m_jointsOf.find(id); own != m_jointsOf.end())
        body->joints = own->second;
    if (arranging || !object.colliders.empty() || object.motion()) {
        body->bounds = object.reach;
        m_graph->reindex(*body);
    }
    return *body;
}

void World::load(std::span<const ObjectId> ids)
{
    // Files list things row by row, and in that order Bullet's tree grows as deep as a row is long.
    auto stride = static_cast<std::size_t>(static_cast<double>(ids.size()) / std::numbers::phi);
    while (std::gcd(stride, ids.size()) > 1)
        ++stride;
    for (std::size_t i = 0; i < ids.size(); ++i)
        bodyOf(ids[i * stride % ids.size()]);
}

void World::loadNear(const Bounds& box)
{
    if (m_bodyCount == m_placed.count())
        return;
    std::vector<ObjectId> missing;
    m_placed.forEachObject([&](const Bounds& other) { return other.overlaps(box); },
                           [&](ObjectId id) {
                               if (!find(id))
                                   missing.push_back(id);
                           });
    load(missing);
}

void World::unload(std::span<const ObjectId> ids)
{
    std::vector<std::unique_ptr<Body>> leaving;
    for (const ObjectId id : ids) {
        if (!find(id))
            continue;
        Body& body = *leaving.emplace_back(std::move(m_bodies[id + 1]));
        body.awake.reset();
        body.isListed = false;
        m_graph->remove(body);
        --m_bodyCount;
    }
    m_graph->dropStalePairs();
    std::erase_if(m_awake, [](const Body* body) { return !body->awake; });
    std::erase_if(m_moved, [](const Body* body) { return !body->isListed; });
    std::erase_if(m_constraints, [this](const auto& entry) { return !find(entry.first); });
}

void World::follow(PlacedObjects placed, const ObjectChanges& changes, std::optional<Cause> ridersFall)
{
    std::vector<ObjectId> displaced = changes.displaced;
    sortUnique(displaced);
    std::erase_if(displaced, [this](ObjectId id) { return !m_placed.contains(id); });
    const std::vector<ObjectId> riders = ridersFall ? ridersOfAll(displaced) : std::vector<ObjectId>();

    const bool hasNewGround = placed.ground() != m_placed.ground();
    const bool hasNewJoints = placed.attachments() != m_placed.attachments();
    m_placed = std::move(placed);
    m_bodies.resize(m_placed.idLimit() + 1);
    for (const std::vector<ObjectId>* ids : {&changes.displaced, &changes.remade})
        for (const ObjectId id : *ids)
            if (find(id) && find(id)->object != m_placed.sharedObject(id))
                m_shapes.forget(*find(id)->object);
    unload(displaced);

    std::vector<std::pair<ObjectId, std::unique_ptr<Awake>>> interrupted;
    for (const ObjectId id : changes.remade)
        if (!isParked(id) && isDynamic(id) && !m_placed.object(id).settings.frozen)
            interrupted.emplace_back(id, std::move(bodyOf(id).awake));
    unload(changes.remade);
    if (hasNewGround)
        placeGround();
    if (hasNewJoints)
        linkJoints();
    for (const auto& [id, was] : interrupted)
        place(id, was->centre * was->objectInCentre);
    for (const auto& [id, was] : interrupted) {
        wake(id, was->cause);
        setVelocity(id, was->velocity(), was->spin());
        awakeState(id)->wokenAt = was->wokenAt;
    }
    for (Body* body : m_awake) // something may have been put in its way
        m_graph->track(*body, true);
    for (const ObjectId rider : riders)
        wake(rider, ridersFall.value_or(0));
}

void World::revert(Cause since)
{
    std::vector<ObjectId> reverted;
    for (const Body* body : m_awake)
        if (body->awake->cause >= since)
            reverted.push_back(body->id);
    std::erase_if(m_disturbed, [this](ObjectId id) { return !find(id) || !find(id)->lastCause; });
    std::ranges::copy_if(m_disturbed, std::back_inserter(reverted),
                         [&](ObjectId id) { return find(id)->lastCause >= since; });
    unload(reverted);
    for (Body* body : m_awake)
        m_graph->track(*body, true);
}

std::unique_ptr<World> World::restarted() const
{
    std::vector<ObjectId> loaded;
    std::vector<ObjectPose> poses;
    for (const std::unique_ptr<Body>& body : std::span(m_bodies).subspan(1)) {
        if (body) {
            loaded.push_back(body->id);
            poses.push_back({body->id, body->pose});
        }
    }
    PlacedObjects placed = m_placed;
    placed.setPoses(poses);
    auto world = std::make_unique<World>(std::move(placed), m_solids, m_options);
    world->load(loaded);
    for (const ObjectId id : loaded) {
        world->setPinned(id, find(id)->isPinned);
        world->bodyOf(id).shape = find(id)->shape;
        world->bodyOf(id).isMounted = find(id)->isMounted;
    }
    return world;
}

} // namespace sandbox::physics
