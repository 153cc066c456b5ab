#include "physics/dynamics/ContactGraph.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

using settings::speculativeGap;

btDbvtVolume volumeOf(const Bounds& box)
{
    return btDbvtVolume::FromMM(toBullet(box.min), toBullet(box.max));
}

} // namespace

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
    const Bounds needed = body.worldBounds().grown(body.awake->reach + 2 * speculativeGap);
    const double room = body.awake->reach * 2 + shortest(body.bounds.size()) * settings::broadPhaseRoomShare;
    if (!always && body.indexed.contains(needed) && needed.grown(room * 3).contains(body.indexed))
        return;
    setBox(body, needed.grown(room));
    for (Body* other : bodiesNear(body.indexed))
        if (mayPair(body, *other) && m_paired.insert(keyOf(body.id, other->id)).second)
            m_pairs.push_back(std::make_unique<Pair>(body, *other));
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
