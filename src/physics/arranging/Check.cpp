#include "physics/arranging/Check.h"

#include "physics/Settings.h"
#include "physics/arranging/Clearance.h"
#include "physics/arranging/Settle.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

using Kind = Problem::Kind;

double toleranceBetween(const PlacedObjects& placed, ObjectId prop, ObjectId other)
{
    const bool isProp = other != noObject && placed.object(other).role == Role::Prop;
    return std::max(placed.object(prop).tolerance(), isProp ? placed.object(other).tolerance() : 0);
}

/// How far the prop could go straight down; nothing if there is nothing below it.
std::optional<double> dropDistance(World& world, ObjectId id)
{
    const PlacedObjects& placed = world.placed();
    const Object& object = placed.object(id);
    const double bottom = std::min(placed.bounds().min.y, placed.ground().value_or(infinity));
    const double farthest = placed.boundsOf(id).max.y - bottom;
    const double stride = std::max(object.size(), farthest / 200);
    for (double fallen = 0; fallen <= farthest;) {
        double free = stride;
        for (const Touch& touch :
             world.queries().touches(id, {placed.pose(id).position - up * fallen, placed.pose(id).rotation}, stride))
            if (touch.normal.y > settings::leastSupportSlope)
                free = std::min(free, touch.distance / touch.normal.y);
        fallen += std::max(free, 0.0);
        if (free < object.tolerance() * settings::searchAccuracy)
            return fallen;
    }
    return std::nullopt;
}

std::optional<Problem> inspect(World& world, ObjectId id)
{
    const PlacedObjects& placed = world.placed();
    const Object& object = placed.object(id);
    const auto isLoose = [&](ObjectId other) { return world.isDynamic(other) && !world.isMounted(other); };
    std::optional<Problem> worst;
    bool isSunkFromAbove = false;
    bool isHeldUp = object.settings.frozen || world.isJointed(id) || world.shape(id).parts.empty();
    for (const Touch& touch : world.queries().touches(id, placed.pose(id), object.tolerance())) {
        isHeldUp = isHeldUp || touch.normal.y > settings::leastSupportSlope;
        if (touch.distance < -toleranceBetween(placed, id, touch.other) &&
            (!worst || -touch.distance > worst->metres)) {
            worst = Problem{id, isLoose(touch.other) ? Kind::Overlapping : Kind::Sunk, -touch.distance};
            isSunkFromAbove = worst->kind == Kind::Sunk && std::abs(touch.normal.y) > settings::levelSlope;
        }
    }
    if (isSunkFromAbove || (!worst && !isHeldUp))
        if (const double rise = riseToClear(world, id, std::not_fn(isLoose)).value_or(0); rise > 0)
            return Problem{id, Kind::Sunk, rise};
    if (worst || isHeldUp)
        return worst;
    if (const std::optional<double> gap = dropDistance(world, id))
        return Problem{id, Kind::Floating, *gap};
    double distance = infinity;
    const Vec3& position = placed.pose(id).position;
    placed.forEachObject([&](const Bounds& box) { return box.distanceTo(position) < distance; },
                         [&](ObjectId other) {
                             if (placed.object(other).role != Role::Prop)
                                 distance = std::min(distance, placed.boundsOf(other).distanceTo(position));
                         });
    return Problem{id, Kind::OutOfWorld, distance < infinity ? distance : 0};
}

} // namespace

std::vector<std::pair<ObjectId, double>> findUnstable(const World& world, std::span<const ObjectId> props,
                                                      const std::function<void(double)>& report)
{
    const std::unique_ptr<World> trial = world.plainCopy();
    for (const ObjectId id : props)
        trial->setPinned(id, false);
    letGo(*trial, props, report);
    std::vector<std::pair<ObjectId, double>> unstable;
    for (const ObjectId id : props) {
        const Object& prop = trial->placed().object(id);
        const double shift = trial->queries().travelSince(id, trial->placed().pose(id));
        if (shift > std::max(prop.tolerance() * settings::unstableShift, prop.size() * settings::unstableShare))
            unstable.emplace_back(id, shift);
    }
    return unstable;
}

std::vector<Problem> check(const PlacedObjects& placed, const std::shared_ptr<SolidCache>& solids, Task& task)
{
    const std::vector<ObjectId> props = placed.props();
    World world(placed, solids, unattended(placed, props));
    world.buildShapes(props, [&](double done) { task.report(0.2 * done); });
    std::vector<std::optional<Problem>> found(placed.idLimit());
    std::vector<ObjectId> sound;
    for (const ObjectId id : props) {
        task.report(0.2 + 0.2 * id / static_cast<double>(found.size()));
        if (world.isMounted(id)) {
            world.setPinned(id, true);
            continue;
        }
        found[id] = inspect(world, id);
        if (found[id])
            world.setPinned(id, true); // so that one fault does not show up again in all that it would hit
        else if (!placed.object(id).settings.frozen)
            sound.push_back(id);
    }

    for (const auto& [id, metres] : findUnstable(world, sound, [&](double done) { task.report(0.4 + 0.6 * done); }))
        found[id] = Problem{id, Kind::Unstable, metres};

    std::vector<Problem> problems;
    for (const std::optional<Problem>& problem : found)
        if (problem)
            problems.push_back(*problem);
    return problems;
}

std::vector<ObjectId> overlapping(World& world, std::span<const ObjectPose> poses, const std::atomic<bool>& giveUp)
{
    std::vector<ObjectId> result;
    const auto isStill = [&](ObjectId other) {
        return !std::ranges::binary_search(poses, other, {}, &ObjectPose::object);
    };
    for (const ObjectPose& entry : poses)
        if (!giveUp &&
            std::ranges::any_of(world.queries().touches(entry.object, entry.pose, 0, isStill), [&](const Touch& touch) {
                return touch.distance < -toleranceBetween(world.placed(), entry.object, touch.other);
            }))
            result.push_back(entry.object);
    return result;
}

} // namespace sandbox::physics
