#include "physics/arranging/Check.h"

#include "physics/arranging/Settle.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

using Kind = Problem::Kind;

double toleranceBetween(const Layout& layout, ObjectId prop, ObjectId other)
{
    const bool isProp = other != noObject && layout.objects[other].role == Role::Prop;
    return std::max(layout.objects[prop].tolerance(), isProp ? layout.objects[other].tolerance() : 0);
}

/// How far the prop could go straight down; nothing if there is nothing below it.
std::optional<double> dropDistance(World& world, ObjectId id)
{
    const Layout& layout = world.layout();
    const Object& object = layout.objects[id];
    const double bottom = std::min(layout.bounds.min.y, layout.ground.value_or(infinity));
    const double farthest = object.bounds.transformed(object.pose.matrix()).max.y - bottom;
    const double stride = std::max(object.size(), farthest / 200);
    for (double fallen = 0; fallen <= farthest;) {
        double free = stride;
        for (const Touch& touch : world.touches(id, {object.pose.position - up * fallen, object.pose.rotation}, stride))
            if (touch.normal.y > 0.05)
                free = std::min(free, touch.distance / touch.normal.y);
        fallen += std::max(free, 0.0);
        if (free < object.tolerance() * 0.05)
            return fallen;
    }
    return std::nullopt;
}

std::optional<Problem> inspect(World& world, ObjectId id)
{
    const Layout& layout = world.layout();
    const Object& object = layout.objects[id];
    std::optional<Problem> worst;
    bool isHeldUp = object.settings.frozen || world.isJointed(id) || world.shape(id).parts.empty();
    for (const Touch& touch : world.touches(id, object.pose, object.tolerance())) {
        isHeldUp = isHeldUp || touch.normal.y > 0.05;
        if (touch.distance < -toleranceBetween(layout, id, touch.other) && (!worst || -touch.distance > worst->metres))
            worst =
                Problem{object.node, world.isDynamic(touch.other) ? Kind::Overlapping : Kind::Sunk, -touch.distance};
    }
    if (worst || isHeldUp)
        return worst;
    if (const std::optional<double> gap = dropDistance(world, id))
        return Problem{object.node, Kind::Floating, *gap};
    double distance = infinity;
    for (const Object& other : layout.objects)
        if (other.role != Role::Prop)
            distance =
                std::min(distance, other.bounds.transformed(other.pose.matrix()).distanceTo(object.pose.position));
    return Problem{object.node, Kind::OutOfWorld, distance < infinity ? distance : 0};
}

} // namespace

std::vector<Problem> check(std::shared_ptr<const Layout> layout, const std::shared_ptr<SolidCache>& solids, Task& task)
{
    World world(layout, solids, unattended);
    const std::vector<ObjectId> props = layout->props();
    std::vector<std::optional<Problem>> found(layout->objects.size());
    std::vector<ObjectId> sound;
    for (const ObjectId id : props) {
        task.report(0.4 * id / static_cast<double>(found.size()));
        found[id] = inspect(world, id);
        if (found[id])
            world.setPinned(id, true); // so that one fault does not show up again in all that it would hit
        else if (!layout->objects[id].settings.frozen)
            sound.push_back(id);
    }

    constexpr double trial = 1.5; // s: long enough for anything that tips to show it
    for (const ObjectId id : sound)
        world.wake(id, 0);
    for (double time = 0; time < trial && world.awakeCount() > 0; time += world.stepLength()) {
        task.report(0.4 + 0.6 * time / trial);
        world.step();
    }
    for (const ObjectId id : sound) {
        const Object& object = layout->objects[id];
        const Pose centred{world.shape(id).centreOfMass};
        const double moved = travel(object.pose * centred, world.pose(id) * centred, object.size() / 2);
        if (moved > std::max(object.tolerance() * 3, object.size() * 0.05))
            found[id] = Problem{object.node, Kind::Unstable, moved};
    }

    std::vector<Problem> problems;
    for (const std::optional<Problem>& problem : found)
        if (problem)
            problems.push_back(*problem);
    return problems;
}

std::vector<ObjectId> overlapping(World& world, std::span<const ObjectPose> poses)
{
    std::vector<bool> isMoving(world.layout().objects.size());
    for (const ObjectPose& entry : poses)
        isMoving[entry.object] = true;
    std::vector<ObjectId> result;
    for (const ObjectPose& entry : poses)
        if (std::ranges::any_of(world.touches(entry.object, entry.pose, 0), [&](const Touch& touch) {
                return (touch.other == noObject || !isMoving[touch.other]) &&
                       touch.distance < -toleranceBetween(world.layout(), entry.object, touch.other);
            }))
            result.push_back(entry.object);
    return result;
}

} // namespace sandbox::physics
