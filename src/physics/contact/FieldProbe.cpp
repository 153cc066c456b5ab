#include "physics/contact/FieldProbe.h"

#include "physics/Settings.h"

#include <algorithm>
#include <utility>

namespace sandbox::physics {
namespace {

/// Where the tangents of the distance at the two ends of an edge meet.
struct Dip {
    double share; ///< Of the way along.
    double distance;
    Vec3 normal; ///< Square to the edge. Short where the ends' normals are far apart, as on two sides of a ridge.
};

std::optional<Dip> dipBetween(const DistanceField::Sample& from, const DistanceField::Sample& to, const Vec3& along)
{
    const double descent = glm::dot(from.normal, along);
    const double ascent = glm::dot(to.normal, along);
    if (descent > -settings::levelSlop || ascent < settings::levelSlop)
        return std::nullopt;
    const double share = std::clamp((to.distance - ascent - from.distance) / (descent - ascent), 0.0, 1.0);
    return Dip{share, std::min(from.distance + descent * share, to.distance - ascent * (1 - share)),
               glm::mix(to.normal, from.normal, ascent / (ascent - descent))};
}

} // namespace

FieldProbe::FieldProbe(const ScaledSolid& solid, const ContactQuery& query, MeshContacts& found)
    : m_solid(*solid.solid), m_scale(solid.scale), m_inverseScale(1 / m_scale), m_margin(query.margin),
      m_roughness(query.roughness.value_or(0)),
      m_roughFrom(query.roughness ? std::max(query.exactWithin, settings::detailGap) : infinity),
      m_anyWillDo(query.anyWillDo), m_deep(m_scale * settings::deepOverlapShare), m_found(found)
{
}

/// A contact that is still some way off will be found again before it bears.
double FieldProbe::accuracyAt(double distance) const
{
    constexpr double share = 0.2;
    return std::max(settings::levelSlop, std::max(m_roughness, std::abs(distance)) * share);
}

inline FieldProbe::Sample FieldProbe::lowerBound(const Vec3& point) const
{
    const Sample sample = m_solid.field().lowerBound(point * m_inverseScale);
    return {sample.distance * m_scale - m_radius, sample.normal};
}

FieldProbe::End FieldProbe::measure(const Corner& corner) const
{
    const Vec3 point = corner.position / m_scale;
    const auto close = m_solid.field().nearestWithin(point, m_solid.field().closeRange());
    return endAt(corner, close ? *close : m_solid.field().nearest(point));
}

FieldProbe::End FieldProbe::endAt(const Corner& corner, const DistanceField::Nearest& nearest) const
{
    const double distance = nearest.distance * m_scale;
    // An open surface has no inside, but a corner that points away from it so close by has just come through.
    const bool isThrough =
        !nearest.isClosed && distance < settings::speculativeGap &&
        (glm::dot(nearest.normal, nearest.front) < 0
             ? m_radius == 0 && glm::dot(corner.outward, nearest.front) < settings::leastSupportSlope
             : distance < settings::touchingGap && glm::dot(corner.outward, nearest.front) > settings::averted);
    const double sign = isThrough ? -1 : 1;
    return {corner, {distance * sign - m_radius, nearest.normal * sign}};
}

void FieldProbe::add(const End& end)
{
    const auto& [distance, normal] = end.sample;
    if (distance < -m_deep && m_radius == 0)
        m_found.overlaps.push_back(end.corner.position);
    if (distance <= m_margin)
        m_found.points.push_back({end.corner.position - normal * (distance + m_radius), normal, distance});
}

void FieldProbe::addBound(const End& end)
{
    if (end.sample.distance <= m_margin && glm::dot(end.corner.outward, end.sample.normal) < settings::averted)
        add({end.corner, {end.sample.distance, glm::normalize(end.sample.normal)}});
}

void FieldProbe::addCorner(const End& end)
{
    const auto& [position, outward] = end.corner;
    const double facing = glm::dot(outward, end.sample.normal);
    if (end.sample.distance < settings::linearSlop && facing > settings::flushAlignment) {
        m_found.overlaps.push_back(position);
        return;
    }
    // On a can that stands exactly on another, the nearest side of that is its wall, which bears nothing.
    if (std::abs(end.sample.distance) < settings::touchingGap && facing > -settings::averted && outward != Vec3(0)) {
        if (const auto side =
                m_solid.field().nearestFacing(position / m_scale, outward, settings::detailGap / m_scale)) {
            add({end.corner, {side->distance * m_scale, side->normal}});
            return;
        }
    }
    if (facing < settings::averted || end.sample.distance < -settings::touchingGap)
        add(end);
}

/// Adds the place where the edge comes nearest, if that is not at an end.
void FieldProbe::searchBetween(End from, End to, double limit)
{
    constexpr int mostRounds = 6;
    constexpr double opposed = 0.1; // the length of a dip's normal
    const double atEnds = std::min(from.sample.distance, to.sample.distance);
    for (int round = 0;; ++round) {
        const Vec3 along = to.corner.position - from.corner.position;
        const std::optional<Dip> dip = dipBetween(from.sample, to.sample, along);
        if (!dip && round > 0)
            add(from.sample.distance < to.sample.distance ? from : to);
        if (!dip || dip->distance > std::min(limit, atEnds - accuracyAt(atEnds)))
            return;
        const End middle = measure(
            {from.corner.position + along * dip->share, unitOr(from.corner.outward + to.corner.outward, Vec3(0))});
        const double excess = middle.sample.distance - dip->distance;
        if (excess > accuracyAt(middle.sample.distance) && round < mostRounds) {
            (glm::dot(middle.sample.normal, along) < 0 ? from : to) = middle;
            continue;
        }
        const double sharpness = glm::length(dip->normal);
        if (middle.sample.distance > settings::touchingGap || excess < -settings::levelSlop ||
            (sharpness < opposed && atEnds < settings::touchingGap))
            add(middle);
        else if (sharpness < opposed) // it runs through a wall
            m_found.overlaps.push_back(middle.corner.position);
        else // inside a ridge, the nearest face is not the way out
            add({middle.corner,
                 {middle.sample.distance / (middle.sample.distance < 0 ? sharpness : 1), dip->normal / sharpness}});
        return;
    }
}

void FieldProbe::probeLeaf(std::span<const Corner> corners, std::span<const EdgeTree::Edge> edges, double edgeLength)
{
    constexpr std::size_t most = EdgeTree::mostLeafEdges * 2;
    std::array<End, most> ends;
    ends[0] = {};
    std::array<bool, most> isExact{};
    std::size_t nearest = 0;
    double least = infinity;
    for (std::size_t i = 0; i < corners.size(); ++i)
        ends[i] = {corners[i], lowerBound(corners[i].position)};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (ends[i].sample.distance < least) {
            least = ends[i].sample.distance;
            nearest = i;
        }
    }
    const auto exact = [&](std::size_t i) -> const End& {
        if (!std::exchange(isExact[i], true)) {
            ends[i] = measure(corners[i]);
            addCorner(ends[i]);
        }
        return ends[i];
    };
    // Raises the corner's bound instead, if it is not within the limit.
    const auto exactWithin = [&](std::size_t i, double limit) {
        double& bound = ends[i].sample.distance;
        const double range = std::max(limit + m_radius, -bound - m_radius);
        const auto found = m_solid.field().nearestWithin(corners[i].position / m_scale, range / m_scale);
        isExact[i] = found.has_value();
        if (found)
            addCorner(ends[i] = endAt(corners[i], *found));
        else
            bound = range - m_radius;
    };
    const bool isFar = least > m_roughFrom;
    if (!isFar && least > 0 && m_roughFrom == settings::detailGap) // so its normal is sound
        exactWithin(nearest, m_roughFrom);
    else if (!isFar && least <= m_margin)
        exact(nearest);
    if (!isExact[nearest])
        addBound(ends[nearest]);
    // What is much farther off than the nearest corner cannot be the first of this patch to touch.
    const double limit = std::min({m_margin, std::max(ends[nearest].sample.distance, 0.0) + settings::detailGap,
                                   m_roughFrom - settings::detailGap / 2});
    for (std::size_t i = 0; i < corners.size() && !isFar; ++i)
        if (ends[i].sample.distance <= limit && !isExact[i])
            exactWithin(i, limit);
    for (const auto& [from, to] : edges) {
        if (std::min(ends[from].sample.distance, ends[to].sample.distance) > limit + edgeLength / 2)
            continue;
        const Vec3 along = corners[to].position - corners[from].position;
        if (const auto dip = dipBetween(ends[from].sample, ends[to].sample, along); dip && dip->distance <= limit) {
            if (dip->distance > std::min(ends[from].sample.distance, ends[to].sample.distance) - accuracyAt(0) &&
                m_roughness > 0)
                continue; // its ends stand for it
            const End& start = exact(from);
            searchBetween(start, exact(to), m_margin);
        }
    }
}

void FieldProbe::probeMesh(const ScaledSolid& other, const Pose& otherInSolid)
{
    m_radius = 0;
    m_deep = std::min(m_scale, other.scale) * settings::deepOverlapShare;
    const Mat3 rotation = glm::mat3_cast(otherInSolid.rotation);
    const auto place = [&](const Vec3& point) { return rotation * point * other.scale + otherInSolid.position; };
    const auto placeCorner = [&](const Corner& corner) {
        return Corner{place(corner.position), rotation * corner.outward};
    };
    const EdgeTree& tree = other.solid->edges(m_roughness / other.scale);
    const bool hasLongEdges = other.scale > m_scale * 2;
    const auto enter = [&](const EdgeTree::Node& node) {
        if (m_anyWillDo && !m_found.points.empty())
            return false;
        const Sample sample = lowerBound(place(node.centre));
        const double clearance = sample.distance - node.radius * other.scale;
        if (clearance > m_margin)
            return false;
        if (clearance < settings::detailGap || hasLongEdges || m_anyWillDo)
            return true;
        const Corner corner = placeCorner(tree.cornerToward(node, -sample.normal * rotation));
        const Sample bound = lowerBound(corner.position);
        if (bound.distance <= m_margin)
            bound.distance > m_roughFrom ? addBound({corner, bound}) : addCorner(measure(corner));
        return false;
    };
    tree.walk(enter, [&](const EdgeTree::Node& leaf) {
        std::array<Corner, EdgeTree::mostLeafEdges * 2> corners;
        std::ranges::transform(tree.cornersOf(leaf), corners.begin(), placeCorner);
        if (!hasLongEdges)
            return probeLeaf({corners.data(), leaf.cornerCount}, tree.edgesOf(leaf), leaf.longestEdge * other.scale);
        for (const auto& [from, to] : tree.edgesOf(leaf))
            halve(corners[from], corners[to]);
    });
}

void FieldProbe::halve(const Corner& from, const Corner& to)
{
    const Corner middle{(from.position + to.position) / 2.0, unitOr(from.outward + to.outward, Vec3(0))};
    const double length = glm::distance(from.position, to.position);
    if (lowerBound(middle.position).distance - length / 2 > m_margin)
        return;
    if (length > m_scale * settings::longestEdgeShare * 2) {
        halve(from, middle);
        halve(middle, to);
        return;
    }
    constexpr std::array<EdgeTree::Edge, 2> edges{{{0, 1}, {1, 2}}};
    probeLeaf(std::array{from, middle, to}, edges, length / 2);
}

double FieldProbe::clearanceAt(const Vec3& point) const
{
    return lowerBound(point).distance;
}

void FieldProbe::probeEdge(const Vec3& from, const Vec3& to, const Vec3& outward, double radius)
{
    m_radius = radius;
    const Bounds& bounds = m_solid.bounds();
    const Bounds reach = Bounds{bounds.min * m_scale, bounds.max * m_scale}.grown(m_margin + radius);
    const Vec3 inverse = inverseDirection(to - from);
    const Vec3 first = (reach.min - from) * inverse;
    const Vec3 second = (reach.max - from) * inverse;
    const double entry = std::max(longest(glm::min(first, second)), 0.0);
    const double exit = std::min(shortest(glm::max(first, second)), 1.0);
    if (from == to)
        add(measure({from, outward}));
    else if (entry <= exit)
        halve({glm::mix(from, to, entry), outward}, {glm::mix(from, to, exit), outward});
    m_radius = 0;
}

} // namespace sandbox::physics
