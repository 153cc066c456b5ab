#include "physics/contact/Manifold.h"

#include "physics/Settings.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

/// Contacts with one material and about one normal. The nearest is first.
using Group = std::span<ContactPoint>;

void groupByNormal(std::span<ContactPoint> points, std::vector<Group>& groups)
{
    groups.clear();
    while (!points.empty()) {
        std::iter_swap(points.begin(), std::ranges::min_element(points, {}, &ContactPoint::distance));
        const ContactPoint& seed = points.front();
        const auto end = std::partition(points.begin() + 1, points.end(), [&](const ContactPoint& point) {
            return glm::dot(point.normal, seed.normal) > settings::manifoldAlignment && point.material == seed.material;
        });
        groups.emplace_back(points.begin(), end);
        points = {end, points.end()};
    }
}

/// A thin part of a body can be driven right through a sheet, which would then hold it there against the rest of
/// the body. Of two contacts with opposite sides of one sheet, this drops the one away from the body's middle.
void dropFarSides(std::vector<Group>& groups, const Vec3& middleOfA, const Vec3& middleOfB)
{
    constexpr double gap = settings::touchingGap * 2;
    const auto isFarSide = [&](const ContactPoint& point, const ContactPoint& main) {
        if (main.distance > gap || glm::dot(point.normal, main.normal) > -0.9999)
            return false;
        const auto heightsOf = [&](const ContactPoint& of) { // on A and on B
            return Vec2(glm::dot(of.onA, main.normal), glm::dot(of.onA - of.normal * of.distance, main.normal));
        };
        const Vec2 heights = heightsOf(main);
        const Vec2 apart = glm::abs(heights - heightsOf(point));
        return (apart.y < gap && glm::dot(middleOfA, main.normal) > heights.y + gap) ||
               (apart.x < gap && glm::dot(middleOfB, main.normal) < heights.x - gap);
    };
    for (std::size_t i = groups.size(); i-- > 0;)
        if (std::ranges::any_of(groups, [&](const Group& main) { return isFarSide(groups[i][0], main[0]); }))
            groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(i));
}

/// Moves to the front the points that would touch first if the body tipped about the nearest: in any direction, then
/// to each side of the line through those two, and beyond each edge of the four so far. Returns how many those are.
std::size_t reduce(Group group)
{
    const double nearest = group[0].distance;
    const auto isLevel = [&](const ContactPoint& point) { return point.distance < nearest + settings::levelSlop; };
    // The nearest may lie in the middle of a flat side, where it would be wasted.
    std::iter_swap(group.begin(), std::ranges::max_element(group, {}, [&](const ContactPoint& point) {
                       return isLevel(point) ? squaredLength(point.onA - group[0].onA) : -1;
                   }));
    std::size_t chosen = 1;
    const auto choose = [&](double leastLever, const auto& leverOf) {
        std::size_t best = 0;
        double steepest = 0;
        for (std::size_t i = chosen; i < group.size(); ++i) {
            const double lever = leverOf(group[i].onA);
            const double gap = group[i].distance - nearest + settings::levelSlop;
            if (lever > leastLever && lever > steepest * gap) {
                steepest = lever / gap;
                best = i;
            }
        }
        if (best > 0)
            std::swap(group[chosen++], group[best]);
        return best > 0;
    };
    const Vec3 start = group[0].onA;
    const Vec3 normal = group[0].normal;
    choose(settings::touchingGap, [&](const Vec3& point) { return glm::length(glm::cross(point - start, normal)); });
    if (chosen == 1)
        return chosen;
    const Vec3 end = group[1].onA;
    const Vec3 across = glm::normalize(glm::cross(end - start, normal));
    const Vec3 along = glm::cross(normal, across);
    const double leastLever = std::max(settings::touchingGap, glm::distance(start, end) * 1e-3);
    const auto chooseBeyond = [&](const Vec3& origin, const Vec3& outward, double least) {
        return choose(least, [&](const Vec3& point) { return glm::dot(point - origin, outward); });
    };
    for (const double side : {1.0, -1.0}) {
        const bool isWide = chooseBeyond(start, across * side, leastLever);
        const Vec3 apex = group[chosen - 1].onA;
        if (isWide) {
            const double least = glm::distance(start, end) * settings::manifoldBulgeShare;
            chooseBeyond(apex, glm::normalize(glm::cross(apex - start, normal)) * side, least);
            chooseBeyond(apex, glm::normalize(glm::cross(end - apex, normal)) * side, least);
        } else {
            chooseBeyond(side > 0 ? end : start, along * side, leastLever);
        }
    }
    // Propped up on those, it may fall flat in one step, and would land on its far side unseen.
    const auto farthest = std::ranges::max_element(
        group, {}, [&](const ContactPoint& point) { return squaredLength(point.onA - start); });
    const double nearby = glm::distance(farthest->onA, start) * settings::manifoldBulgeShare * 4;
    if (std::ranges::none_of(group.first(chosen), [&](const ContactPoint& point) {
            return glm::distance(point.onA, farthest->onA) <= nearby;
        })) {
        chosen = std::min(chosen + 1, Manifold::mostPoints);
        std::swap(group[chosen - 1], *farthest);
    }
    return chosen;
}

/// Warm starting: each loaded point hands its impulse, and its share of the friction, to the new one most like it.
void handOnImpulses(const Manifold& old, std::vector<Manifold>& manifolds)
{
    constexpr double gapWeight = 10; // one that does not touch is a poor heir
    const double total = old.totalImpulse();
    for (const Manifold::Point& point : old.points()) {
        Manifold* heirs = nullptr;
        Manifold::Point* heir = nullptr;
        double least = infinity;
        for (Manifold& manifold : point.impulse > 0 ? std::span(manifolds) : std::span<Manifold>()) {
            for (Manifold::Point& other : manifold.points()) {
                const double gap = std::max(other.distance - settings::touchingGap, 0.0) * gapWeight;
                const double difference = squaredLength(other.inB - point.inB) + gap * gap;
                if (difference < least && glm::dot(other.normalInB, point.normalInB) > settings::heirAlignment) {
                    least = difference;
                    heirs = &manifold;
                    heir = &other;
                }
            }
        }
        if (!heir)
            continue;
        heir->impulse += point.impulse;
        heirs->frictionImpulse += old.frictionImpulse * (point.impulse / total);
        heirs->spinImpulse += old.spinImpulse * (point.impulse / total);
    }
}

} // namespace

void updateManifolds(const PosedShape& a, const PosedShape& b, const Vec3& motion, Contacts& contacts,
                     std::vector<Manifold>& manifolds)
{
    thread_local std::vector<Group> groups;
    thread_local std::vector<Manifold> previous;
    groupByNormal(contacts.points, groups);
    const Pose toA = a.pose.inverse() * b.pose;
    if (groups.size() > 1)
        dropFarSides(groups, toA.inverse() * a.shape.centreOfMass, b.shape.centreOfMass);
    if (groups.size() > settings::mostManifolds) {
        const Vec3 motionInB = motion * b.pose.rotation;
        std::ranges::stable_sort(groups, {}, [&](const Group& group) {
            return group[0].distance + std::min(glm::dot(motionInB, group[0].normal), 0.0);
        });
        groups.resize(settings::mostManifolds);
    }
    previous.clear();
    std::ranges::copy_if(manifolds, std::back_inserter(previous),
                         [](const Manifold& old) { return old.totalImpulse() > 0; });
    manifolds.clear();
    for (const Group& group : groups) {
        Manifold& manifold = manifolds.emplace_back(contacts.materials[group[0].material]);
        manifold.count = reduce(group);
        for (std::size_t i = 0; i < manifold.count; ++i) {
            const auto& [onA, normal, distance, material] = group[i];
            manifold.slots[i] = {distance, 0, toA * onA, onA - normal * distance, normal};
        }
    }
    for (const Manifold& old : previous)
        handOnImpulses(old, manifolds);
}

} // namespace sandbox::physics
