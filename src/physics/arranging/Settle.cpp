#include "physics/arranging/Settle.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

/// Triangles have no inside, so a prop sunk deep into scenery would not know which way is out. Up is.
void liftClear(World& world, ObjectId id, const std::vector<bool>& falls)
{
    const Object& object = world.layout().objects[id];
    const auto isSunk = [&](const Pose& pose) {
        return std::ranges::any_of(world.touches(id, pose, 0), [&](const Touch& touch) {
            return (touch.other == noObject || !falls[touch.other]) && touch.distance < -2 * object.tolerance();
        });
    };
    if (world.isJointed(id) || !isSunk(world.pose(id)))
        return;
    const double height = object.bounds.transformed(world.pose(id).matrix()).size().y;
    for (int rise = 1; rise <= 24; ++rise) {
        const Pose raised{world.pose(id).position + up * (height * rise / 16), world.pose(id).rotation};
        if (!isSunk(raised)) {
            world.place(id, raised);
            return;
        }
    }
}

} // namespace

void runToRest(World& world, Task& task, double from, double to)
{
    constexpr double longestRun = 60; // s
    constexpr double patience = 4;    // s, after which the air thickens, so that what rocks or swings comes to rest
    double time = 0;
    for (; world.awakeCount() > 0 && time < longestRun; time += world.stepLength()) {
        task.report(glm::mix(from, to, time / (time + 2)));
        world.setDrag(std::clamp(time - patience, 0.0, 3.0));
        world.step();
    }
    world.setDrag(0);
}

Arrangement arrangementOf(const Scene& scene, World& world)
{
    const Layout& layout = world.layout();
    std::vector<ObjectPose> poses;
    for (ObjectId id = 0; id < std::ssize(layout.objects); ++id)
        if (world.pose(id) != layout.objects[id].pose)
            poses.push_back({id, world.pose(id)});
    Arrangement result{editsForPoses(scene, layout, poses)};
    for (const ObjectId id : world.takeLost())
        if (std::ranges::count(result.lost, layout.objects[id].node) == 0)
            result.lost.push_back(layout.objects[id].node);
    for (const ObjectId id : world.awakeObjects())
        result.restless.push_back(layout.objects[id].node);
    return result;
}

Arrangement settle(const Scene& scene, const std::optional<std::vector<NodeId>>& only,
                   const std::shared_ptr<SolidCache>& solids, Task& task)
{
    auto layout = std::make_shared<Layout>(Layout::of(scene));
    std::vector<ObjectId> falling = only ? layout->objectsUnder(scene, *only) : layout->props();
    if (!only)
        std::erase_if(falling, [&](ObjectId id) { return layout->objects[id].settings.frozen; });
    std::vector<bool> falls(layout->objects.size());
    for (const ObjectId id : falling) {
        falls[id] = true;
        if (layout->objects[id].role == Role::Locked && !layout->ground) // it may have been the floor
            layout->ground = layout->bounds.min.y;
        layout->objects[id].role = Role::Prop;
    }
    World world(layout, solids, unattended);
    for (ObjectId id = 0; id < std::ssize(falls); ++id)
        world.setPinned(id, !falls[id]);
    for (const ObjectId id : falling) {
        task.checkCancelled();
        liftClear(world, id, falls);
    }
    for (const ObjectId id : falling)
        world.wake(id, 0);
    runToRest(world, task);
    return arrangementOf(scene, world);
}

Arrangement simulate(const Scene& scene, double seconds, const std::shared_ptr<SolidCache>& solids, Task& task)
{
    World world(std::make_shared<const Layout>(Layout::of(scene)), solids, {Purpose::Simulate});
    world.start();
    const std::int64_t steps = std::llround(seconds / world.stepLength());
    for (std::int64_t step = 0; step < steps && world.awakeCount() > 0; ++step) {
        task.report(static_cast<double>(step) / static_cast<double>(steps));
        world.step();
    }
    return {arrangementOf(scene, world).edits};
}

} // namespace sandbox::physics
