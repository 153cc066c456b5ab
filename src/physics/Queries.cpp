#include "physics/Queries.h"

#include "physics/dynamics/Bodies.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

/// Calls `visit(other, contacts)` for each body that is touched, until that returns false. Returns whether none did.
template <typename Visit>
bool forEachTouched(Bodies& bodies, ObjectId id, const Pose& pose, const ContactQuery& query,
                    const Queries::Filter& accept, const Visit& visit)
{
    Body& body = bodies.bodyOf(id);
    Contacts contacts;
    for (Body* other : bodies.graph().bodiesNear(body.bounds.transformed(pose.matrix()).grown(query.margin))) {
        if (!bodies.graph().mayPair(body, *other) || (accept && !accept(other->id)))
            continue;
        findContacts({bodies.shapeOf(body), pose}, {bodies.shapeOf(*other), other->pose}, query, contacts);
        if ((!contacts.points.empty() || (contacts.hasDeepOverlap && !query.partsDeepOverlaps)) &&
            !visit(*other, contacts))
            return false;
    }
    return true;
}

std::vector<Touch> touchesOf(Bodies& bodies, ObjectId id, const Pose& pose, const ContactQuery& query,
                             const Queries::Filter& accept)
{
    std::vector<Touch> result;
    std::vector<Manifold> manifolds;
    forEachTouched(bodies, id, pose, query, accept, [&](const Body& other, Contacts& contacts) {
        manifolds.clear();
        updateManifolds({*bodies.bodyOf(id).shape, pose}, {*other.shape, other.pose}, Vec3(0), contacts, manifolds);
        for (const Manifold& manifold : manifolds)
            result.push_back({other.id, manifold.leastDistance(), other.pose.rotation * manifold.normalInB()});
        return true;
    });
    return result;
}

} // namespace

std::vector<Touch> Queries::touches(ObjectId id, const Pose& pose, double margin, const Filter& accept)
{
    return touchesOf(m_bodies, id, pose, {margin}, accept);
}

std::vector<Touch> Queries::surfaceTouches(ObjectId id, const Pose& pose, double margin, const Filter& accept)
{
    return touchesOf(m_bodies, id, pose, {.margin = margin, .partsDeepOverlaps = false}, accept);
}

bool Queries::isClear(ObjectId id, const Pose& pose, double margin)
{
    const ContactQuery query{.margin = margin, .roughness = margin, .partsDeepOverlaps = false, .anyWillDo = true};
    return forEachTouched(m_bodies, id, pose, query, {}, [](const Body&, const Contacts&) { return false; });
}

double Queries::travelSince(ObjectId id, const Pose& earlier)
{
    Body& body = m_bodies.bodyOf(id);
    const BodyShape& shape = m_bodies.shapeOf(body);
    const Pose centred{shape.centreOfMass};
    return travel(earlier * centred, body.pose * centred, shape.radius);
}

} // namespace sandbox::physics
