#include "physics/dynamics/Bodies.h"

#include <numeric>

namespace sandbox::physics {

Bodies::Bodies(PlacedObjects placed, std::shared_ptr<SolidCache> solids, const WorldOptions& options)
    : m_placed(std::move(placed)), m_solids(std::move(solids)), m_shapes(options.purpose, *m_solids),
      m_options(options), m_bodies(m_placed.idLimit() + 1), m_graph([this](const Bounds& box) { loadNear(box); })
{
    m_bodies.front() = std::make_unique<Body>();
    placeGround();
    linkJoints();
}

void Bodies::placeGround()
{
    Body& ground = bodyOf(noObject);
    m_graph.remove(ground);
    m_graph.dropStalePairs();
    if (!isArranging() || !m_placed.ground())
        return;
    ground.pose.position = m_placed.bounds().isEmpty() ? Vec3(0) : m_placed.bounds().centre();
    ground.pose.position.y = m_placed.ground().value_or(0);
    ground.shape = std::make_shared<const BodyShape>(BodyShape::ground());
    ground.bounds = ground.shape->bounds;
    m_graph.reindex(ground);
}

void Bodies::linkJoints()
{
    for (const auto& entry : m_jointsOf)
        if (find(entry.first))
            bodyOf(entry.first).joints = {};
    m_jointsOf.clear();
    m_graph.allowAllPairs();
    for (int index = 0; index < std::ssize(joints()); ++index) {
        const PlacedJoint& joint = joints()[index];
        const auto [a, b] = std::pair(joint.ends[0].object, joint.ends[1].object);
        if (a == b)
            continue;
        for (const ObjectId end : {a, b})
            if (end != noObject)
                m_jointsOf[end].push_back(index);
        if (a != noObject && b != noObject && !joint.endsCollide)
            m_graph.neverPair(a, b);
    }
    for (const auto& [id, own] : m_jointsOf)
        if (find(id))
            bodyOf(id).joints = own;
}

Body& Bodies::bodyOf(ObjectId id)
{
    std::unique_ptr<Body>& body = m_bodies[id + 1];
    if (body)
        return *body;
    const Object& object = m_placed.object(id);
    body = std::make_unique<Body>();
    ++m_count;
    body->id = id;
    body->object = m_placed.sharedObject(id);
    body->pose = m_placed.pose(id);
    body->isPinned = m_options.startsPinned || (isArranging() && object.settings.frozen);
    if (const auto own = m_jointsOf.find(id); own != m_jointsOf.end())
        body->joints = own->second;
    if (isArranging() || !object.colliders.empty() || object.motion()) {
        body->bounds = object.reach;
        m_graph.reindex(*body);
    }
    return *body;
}

void Bodies::load(std::span<const ObjectId> ids)
{
    // Files list things row by row, and in that order Bullet's tree grows as deep as a row is long.
    auto stride = static_cast<std::size_t>(static_cast<double>(ids.size()) / std::numbers::phi);
    while (std::gcd(stride, ids.size()) > 1)
        ++stride;
    for (std::size_t i = 0; i < ids.size(); ++i)
        bodyOf(ids[i * stride % ids.size()]);
}

void Bodies::loadNear(const Bounds& box)
{
    if (m_count == m_placed.count())
        return;
    std::vector<ObjectId> missing;
    m_placed.forEachObject([&](const Bounds& other) { return other.overlaps(box); },
                           [&](ObjectId id) {
                               if (!find(id))
                                   missing.push_back(id);
                           });
    load(missing);
}

std::vector<std::unique_ptr<Body>> Bodies::unload(std::span<const ObjectId> ids)
{
    std::vector<std::unique_ptr<Body>> leaving;
    for (const ObjectId id : ids) {
        if (!find(id))
            continue;
        Body& body = *leaving.emplace_back(std::move(m_bodies[id + 1]));
        body.awake.reset();
        body.isListed = false;
        m_graph.remove(body);
        --m_count;
    }
    m_graph.dropStalePairs();
    return leaving;
}

void Bodies::follow(PlacedObjects placed, const ObjectChanges& changes)
{
    const bool hasNewGround = placed.ground() != m_placed.ground();
    const bool hasNewJoints = placed.attachments() != m_placed.attachments();
    m_placed = std::move(placed);
    m_bodies.resize(m_placed.idLimit() + 1);
    for (const std::vector<ObjectId>* ids : {&changes.displaced, &changes.remade})
        for (const ObjectId id : *ids)
            if (find(id) && find(id)->object != m_placed.sharedObject(id))
                m_shapes.forget(*find(id)->object);
    if (hasNewGround)
        placeGround();
    if (hasNewJoints)
        linkJoints();
}

const BodyShape& Bodies::shapeOf(Body& body)
{
    if (!body.shape)
        body.shape = m_shapes.of(body.object);
    return *body.shape;
}

std::vector<ObjectId> Bodies::loaded() const
{
    std::vector<ObjectId> ids;
    for (const std::unique_ptr<Body>& body : std::span(m_bodies).subspan(1))
        if (body)
            ids.push_back(body->id);
    return ids;
}

bool Bodies::isDynamic(ObjectId id) const
{
    return m_placed.contains(id) && physics::isDynamic(m_placed.object(id), m_options.purpose);
}

} // namespace sandbox::physics
