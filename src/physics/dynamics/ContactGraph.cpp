#include "physics/dynamics/ContactGraph.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

constexpr double nearness = 5e-4; // m: contacts are sought at least this far out

btDbvtVolume volumeOf(const Bounds& box)
{
    return btDbvtVolume::FromMM(toBullet(box.min), toBullet(box.max));
}

} // namespace

void Pair::update(double step)
{
    const double margin = nearness + (a->awake ? a->awake->reach : 0) + (b->awake ? b->awake->reach : 0);
    const Pose relative = b->pose.inverse() * a->pose;
    // The smaller body's points are the ones that can have come into play.
    const Body& smaller = a->shape->radius < b->shape->radius || !b->object ? *a : *b;
    const Pose centred{smaller.shape->centreOfMass};
    const double moved = &smaller == a
                             ? travel(foundAt * centred, relative * centred, smaller.shape->radius)
                             : travel(foundAt.inverse() * centred, relative.inverse() * centred, smaller.shape->radius);
    const double leeway = std::min(nearness, smaller.shape->radius * 0.005);
    if (moved < leeway && margin + moved <= foundWithin) {
        for (Manifold& manifold : manifolds)
            for (Manifold::Point& point : manifold.points())
                point.distance = glm::dot(relative * point.inA - point.inB, manifold.normalInB);
        return;
    }
    foundAt = relative;
    foundWithin = margin + nearness;
    const Vec3 velocity = (a->awake ? a->awake->velocity() : Vec3(0)) - (b->awake ? b->awake->velocity() : Vec3(0));
    triggers.clear();
    updateManifolds({*a->shape, a->pose, a->id}, {*b->shape, b->pose, b->id}, {foundWithin, velocity * step}, manifolds,
                    &triggers);
}

std::uint64_t ContactGraph::keyOf(ObjectId a, ObjectId b)
{
    return std::uint64_t{static_cast<std::uint32_t>(std::min(a, b))} << 32U |
           static_cast<std::uint32_t>(std::max(a, b));
}

void ContactGraph::setBox(Body& body, const Bounds& box)
{
    body.indexed = box;
    btDbvtVolume volume = volumeOf(box);
    if (body.leaf)
        m_tree.update(body.leaf, volume);
    else
        body.leaf = m_tree.insert(volume, &body);
}

void ContactGraph::reindex(Body& body)
{
    setBox(body, body.worldBounds());
}

void ContactGraph::remove(Body& body)
{
    if (body.leaf)
        m_tree.remove(body.leaf);
    body.leaf = nullptr;
    body.indexed = {};
}

void ContactGraph::track(Body& body, bool always)
{
    const Bounds needed = body.worldBounds().grown(body.awake->reach + 2 * nearness);
    const double room = body.awake->reach * 2 + shortest(body.bounds.size()) * 0.05;
    if (!always && body.indexed.contains(needed) && needed.grown(room * 3).contains(body.indexed))
        return;
    setBox(body, needed.grown(room));
    for (Body* other : bodiesNear(body.indexed))
        if (mayPair(body, *other) && m_paired.insert(keyOf(body.id, other->id)).second)
            m_pairs.push_back(std::make_unique<Pair>(Pair{&body, other}));
}

void ContactGraph::dropStalePairs()
{
    std::erase_if(m_pairs, [this](const std::unique_ptr<Pair>& pair) {
        const bool stale = (!pair->a->awake && !pair->b->awake) || !pair->a->indexed.overlaps(pair->b->indexed);
        if (stale)
            m_paired.erase(keyOf(pair->a->id, pair->b->id));
        return stale;
    });
}

std::vector<Body*> ContactGraph::bodiesNear(const Bounds& box)
{
    struct Collector : btDbvt::ICollide {
        using ICollide::Process;
        void Process(const btDbvtNode* leaf) override { bodies.push_back(static_cast<Body*>(leaf->data)); }
        std::vector<Body*> bodies;
    } collector;
    m_load(box);
    m_tree.collideTV(m_tree.m_root, volumeOf(box), collector);
    std::ranges::sort(collector.bodies, {}, &Body::id);
    return std::move(collector.bodies);
}

} // namespace sandbox::physics
