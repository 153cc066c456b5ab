#include "physics/arranging/Settle.h"

#include "physics/dynamics/Body.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

/// The height of the surface above, if the prop is wholly inside one solid.
std::optional<double> coverOf(const Stage& stage, ObjectId id, const Stage::Filter& isScenery)
{
    const Vec3 middle = stage.boundsOf(id).centre();
    const auto backToward = [&](const Vec3& direction) {
        const auto any = stage.pick({middle, direction}, isScenery, true);
        const auto front = any ? stage.pickObject({middle, direction}, any->object) : std::nullopt;
        return front && front->distance <= any->distance + 1e-6 ? std::nullopt : any;
    };
    const auto above = backToward(up);
    const auto below = above ? backToward(-up) : std::nullopt;
    return below && below->object == above->object ? std::optional(above->point.y) : std::nullopt;
}

} // namespace

WorldOptions unattended(const Layout& layout, std::span<const ObjectId> moving)
{
    double smallest = infinity;
    for (const ObjectId id : moving)
        smallest = std::min(smallest, layout.objects[id].size());
    const double fallTime = std::sqrt(smallest / gravity); // about how long it takes to fall by its own size
    return {Purpose::Arrange, std::clamp(fallTime / 20, 1.0 / 480, 1.0 / 60), false};
}

std::optional<double> riseToClear(World& world, const Stage& stage, ObjectId id,
                                  const std::function<bool(ObjectId)>& isScenery)
{
    const double tolerance = stage.object(id).tolerance();
    const Pose pose = world.pose(id);
    const auto touchesAt = [&](double rise, double margin) {
        return world.touches(id, {pose.position + up * rise, pose.rotation}, margin);
    };
    const auto isSunk = [&](const std::vector<Touch>& touches, double depth) {
        return std::ranges::any_of(touches, [&](const Touch& touch) {
            return (touch.other == noObject || isScenery(touch.other)) && touch.distance < -depth;
        });
    };
    const Bounds box = stage.boundsOf(id);
    const std::vector<Touch> now = touchesAt(0, tolerance);
    const std::optional<double> cover = now.empty() ? coverOf(stage, id, isScenery) : std::nullopt;
    if (!cover && !isSunk(now, tolerance))
        return 0;
    double low = cover ? *cover - box.centre().y : 0;
    for (int sixteenths = 1; sixteenths <= 24; ++sixteenths) {
        double high = low + box.size().y / 16;
        if (isSunk(touchesAt(high, 0), 0)) {
            low = high;
            continue;
        }
        while (high - low > tolerance / 20)
            (isSunk(touchesAt((low + high) / 2, 0), 0) ? low : high) = (low + high) / 2;
        return high;
    }
    return std::nullopt;
}

std::vector<ObjectId> letGo(World& world, std::span<const ObjectId> objects, double slack,
                            const std::function<void(double)>& report)
{
    constexpr double trial = 1.5; // s: long enough for anything that tips to show it
    for (const ObjectId id : objects)
        world.wake(id, 0);
    for (double time = 0; time < trial && world.awakeCount() > 0; time += world.stepLength()) {
        report(time / trial);
        world.step();
    }
    std::vector<ObjectId> shifted;
    std::ranges::copy_if(objects, std::back_inserter(shifted), [&](ObjectId id) {
        const Object& prop = world.layout().objects[id];
        return world.travelSince(id, prop.pose) > slack * std::max(prop.tolerance() * 3, prop.size() * 0.05);
    });
    return shifted;
}

void runToRest(World& world, std::span<const ObjectId> objects, Task& task, double from, double to)
{
    constexpr double longestRun = 60; // s
    constexpr double patience = 4;    // s, after which the air thickens, so that what rocks or swings comes to rest
    constexpr int mostTrials = 12;
    double time = 0;
    std::vector<ObjectId> loose(objects.begin(), objects.end());
    std::ranges::sort(loose);
    const auto dropLost = [&] { std::erase_if(loose, [&](ObjectId id) { return world.hasLost(id); }); };
    for (int trials = 0;; ++trials) {
        for (const ObjectId id : loose)
            world.wake(id, 0);
        for (const double start = time; world.awakeCount() > 0 && time < longestRun; time += world.stepLength()) {
            task.report(glm::mix(from, to, time / (time + 2)));
            world.setDrag(std::clamp(time - start - patience, 0.0, 3.0));
            world.step();
        }
        world.setDrag(0);
        dropLost();
        if (loose.size() < 2 || time >= longestRun || trials == mostTrials)
            return;
        const std::unique_ptr<World> afresh = world.restarted();
        const auto shifted = letGo(*afresh, loose, 0.6, [&](double) { task.checkCancelled(); });
        if (shifted.empty())
            return;
        for (const ObjectId id : loose)
            if (afresh->pose(id).position.y > world.layout().bounds.min.y) // else it is lost from where it lay
                world.place(id, afresh->pose(id));
    }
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
    World world(layout, solids, unattended(*layout, falling));
    world.buildShapes(falling, [&](double) { task.checkCancelled(); });
    const Stage stage(layout);
    for (ObjectId id = 0; id < std::ssize(falls); ++id)
        world.setPinned(id, !falls[id]);
    for (const ObjectId id : falling) {
        task.checkCancelled();
        const double rise = world.isJointed(id) ? 0 : riseToClear(world, stage, id, [&](ObjectId other) {
                                                          return !falls[other];
                                                      }).value_or(0);
        if (rise > 0)
            world.place(id, {world.pose(id).position + up * rise, world.pose(id).rotation});
    }
    runToRest(world, falling, task);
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
