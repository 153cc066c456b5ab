#include "physics/dynamics/Pair.h"

#include <algorithm>
#include <utility>

namespace sandbox::physics {
namespace {

/// Caught in a thin wall, a mesh is pushed both ways. The way out is the one that it came in by.
void dropWrongWays(std::vector<ContactPoint>& points, std::span<const Manifold> earlier)
{
    if (earlier.empty())
        return;
    std::erase_if(points, [&](const ContactPoint& point) {
        return point.distance < -settings::planeSlop && std::ranges::none_of(earlier, [&](const Manifold& manifold) {
                   return glm::dot(manifold.normalInB(), point.normal) > settings::averted;
               });
    });
}

} // namespace

/// How old and how rough the contacts may be.
struct Pair::Demands {
    double leeway;        ///< How far the bodies may have moved against each other since the search.
    double slack;         ///< How far beyond the margin a search looks, so that it lasts.
    double roughness = 0; ///< As in ContactQuery.
    double exactWithin = 0;
};

/// A mesh's contacts are costly, so they are only as fine as the speed, the gap and the thinnest wall call for.
Pair::Demands Pair::demandsOfMeshes(Demands demands, double margin, double radius, double pace) const
{
    const double wall = std::min(a->shape->wallThickness, b->shape->wallThickness);
    const double mostError = wall * settings::roughWallShare;
    const double stride = std::min({pace * settings::stepsPerSearch, radius * settings::longestStrideShare, mostError});
    const bool isDense = a->shape->hasDenseSolid || b->shape->hasDenseSolid;
    demands.exactWithin = wall < radius * (isDense ? settings::thinScanShare : settings::thinWallShare) ? margin : 0;
    const double spareGap = m_gap - demands.exactWithin;
    demands.roughness = std::max(std::min(pace, mostError), spareGap * settings::roughGapShare);
    demands.slack = std::max(demands.slack, stride + margin / 2);
    const bool isTooRough = m_roughness > std::max(demands.roughness * settings::staleRoughness, settings::touchingGap);
    demands.leeway = isTooRough ? 0 : std::max({demands.leeway, stride, spareGap * settings::leewayGapShare});
    return demands;
}

void Pair::update(double step)
{
    // Each reach has a step's fall in it, but two bodies cannot both fall toward each other.
    const bool fallAlike =
        a->isMovedByForces() && b->isMovedByForces() && a->awake->gravityFactor == 1 && b->awake->gravityFactor == 1;
    const double margin = settings::speculativeGap + (a->awake ? a->awake->reach : 0) +
                          (b->awake ? b->awake->reach : 0) - (fallAlike ? settings::gravity * step * step : 0);
    const Pose relative = b->pose.inverse() * a->pose;
    // The smaller body's points are the ones that can have come into play.
    const Body& smaller = a->shape->radius < b->shape->radius || !b->object ? *a : *b;
    const double radius = smaller.shape->radius;
    const Pose centred{smaller.shape->centreOfMass};
    const auto travelSince = [&](const Pose& earlier) {
        return &smaller == a ? travel(earlier * centred, relative * centred, radius)
                             : travel(earlier.inverse() * centred, relative.inverse() * centred, radius);
    };
    Demands demands{std::min(settings::contactLeeway, radius * settings::contactLeewayShare), settings::speculativeGap};
    if (a->shape->hasSolid || b->shape->hasSolid)
        demands = demandsOfMeshes(demands, margin, radius, isNew() ? 0 : travelSince(m_lastAt));
    m_lastAt = relative;
    if (const double moved = travelSince(m_foundAt); moved < demands.leeway && margin + moved <= m_foundWithin) {
        const Mat3 rotation = glm::mat3_cast(relative.rotation);
        for (Manifold& manifold : manifolds)
            for (Manifold::Point& point : manifold.points())
                point.distance = glm::dot(rotation * point.inA + relative.position - point.inB, point.normalInB);
        return;
    }
    const Vec3 velocity = (a->awake ? a->awake->velocity() : Vec3(0)) - (b->awake ? b->awake->velocity() : Vec3(0));
    m_foundAt = relative;
    m_roughness = demands.roughness;
    search({.margin = margin + demands.slack,
            .motion = velocity * step,
            .roughness = demands.roughness,
            .exactWithin = demands.exactWithin});
}

void Pair::search(ContactQuery query)
{
    thread_local Contacts contacts;
    const PosedShape first{*a->shape, a->pose};
    const PosedShape second{*b->shape, b->pose};
    if (isNew()) // it has no way in to go by
        m_deepSearches = settings::mostDeepSearches;
    query.partsDeepOverlaps = m_deepSearches >= settings::mostDeepSearches;
    findContacts(first, second, query, contacts);
    if (contacts.hasDeepOverlap && !query.partsDeepOverlaps)
        dropWrongWays(contacts.points, manifolds);
    m_deepSearches = contacts.hasDeepOverlap ? m_deepSearches + 1 : 0;
    triggers = contacts.triggers;
    updateManifolds(first, second, query.motion, contacts, manifolds);
    m_gap = m_foundWithin = query.margin;
    for (const Manifold& manifold : manifolds)
        m_gap = std::min(m_gap, manifold.leastDistance());
}

} // namespace sandbox::physics
