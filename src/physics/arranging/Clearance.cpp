#include "physics/arranging/Clearance.h"

#include "physics/Settings.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

/// The height of the surface above, if the prop is wholly inside one solid.
std::optional<double> coverOf(const PlacedObjects& placed, ObjectId id, const PlacedObjects::Filter& isScenery)
{
    const Vec3 middle = placed.boundsOf(id).centre();
    const auto backToward = [&](const Vec3& direction) {
        const auto any = placed.pick({middle, direction}, isScenery, true);
        const auto front = any ? placed.pickObject({middle, direction}, any->object) : std::nullopt;
        return front && front->distance <= any->distance + 1e-6 ? std::nullopt : any;
    };
    const auto above = backToward(up);
    const auto below = above ? backToward(-up) : std::nullopt;
    return below && below->object == above->object ? std::optional(above->point.y) : std::nullopt;
}

class Probe {
public:
    Probe(World& world, ObjectId id, const Queries::Filter& isScenery)
        : m_world(world), m_id(id), m_isScenery(isScenery), m_tolerance(world.placed().object(id).tolerance()),
          m_box(world.placed().boundsOf(id)), m_sunk(world.queries().touches(id, world.pose(id), m_tolerance))
    {
        if (m_sunk.empty())
            m_cover = coverOf(world.placed(), id, isScenery);
        std::erase_if(m_sunk, [this](const Touch& touch) { return !isSunk(touch, m_tolerance); });
    }

    bool isFree() const { return !m_cover && m_sunk.empty(); }

    std::optional<double> rise(double most) const
    {
        return distanceAlong(up, m_cover ? *m_cover - m_box.centre().y : 0, m_box.size().y * most, 0);
    }

    std::optional<Vec3> smallestShift() const
    {
        const auto isLevel = [](const Touch& touch) { return std::abs(touch.normal.y) > settings::levelSlope; };
        const bool isInAFloor = m_cover || std::ranges::any_of(m_sunk, isLevel);
        std::optional<Vec3> best;
        if (const std::optional<double> height = rise(isInAFloor ? settings::highestRise : settings::highestHop))
            best = up * *height;
        std::vector<Vec3> ways;
        for (const Touch& touch : m_sunk)
            if (const Vec3 way = unitOr(touch.normal * Vec3(1, 0, 1), up); !isLevel(touch))
                ways.insert(ways.end(), {way, -way});
        if (ways.size() >= 4) // out of a corner
            ways.push_back(unitOr(ways.front() + ways[ways.size() - 2], ways.front()));
        for (const Vec3& way : ways) {
            const double width = glm::dot(m_box.size(), glm::abs(way));
            // It goes on standing on the floor, so touching that is no obstacle.
            const auto distance =
                distanceAlong(way, 0, best ? glm::length(*best) : width * settings::farthestSidestep, m_tolerance / 2);
            if (distance && (!best || *distance < glm::length(*best)) && !passesIntoScenery(way, *distance))
                best = way * *distance;
        }
        return best;
    }

private:
    /// Inside a solid, or beyond a thin wall, it would touch nothing either.
    bool passesIntoScenery(const Vec3& way, double distance) const
    {
        const auto hit = m_world.placed().pick({m_box.centre(), way}, m_isScenery);
        return hit && hit->distance < distance;
    }

    bool isSunk(const Touch& touch, double depth) const
    {
        return (touch.other == noObject || m_isScenery(touch.other)) && touch.distance < -depth;
    }

    /// The least distance, within `range` beyond `low`, at which it is no deeper in than `depth`.
    std::optional<double> distanceAlong(const Vec3& way, double low, double range, double depth) const
    {
        constexpr int strides = 24;
        const Pose pose = m_world.pose(m_id);
        const auto isSunkAt = [&](double distance) {
            return std::ranges::any_of(
                m_world.queries().touches(m_id, {pose.position + way * distance, pose.rotation}, 0),
                [&](const Touch& touch) { return isSunk(touch, depth); });
        };
        for (int stride = 0; stride < strides; ++stride) {
            double high = low + range / strides;
            if (isSunkAt(high)) {
                low = high;
                continue;
            }
            while (high - low > m_tolerance * settings::searchAccuracy) {
                const double middle = (low + high) / 2;
                if (isSunkAt(middle))
                    low = middle;
                else
                    high = middle;
            }
            return high;
        }
        return std::nullopt;
    }

    World& m_world;
    ObjectId m_id;
    const Queries::Filter& m_isScenery;
    double m_tolerance;
    Bounds m_box;
    std::vector<Touch> m_sunk;
    std::optional<double> m_cover;
};

} // namespace

std::optional<double> riseToClear(World& world, ObjectId id, const Queries::Filter& isScenery)
{
    const Probe probe(world, id, isScenery);
    return probe.isFree() ? 0 : probe.rise(settings::highestRise);
}

std::optional<Vec3> shiftToClear(World& world, ObjectId id, const Queries::Filter& isScenery)
{
    const Probe probe(world, id, isScenery);
    return probe.isFree() ? Vec3(0) : probe.smallestShift();
}

} // namespace sandbox::physics
