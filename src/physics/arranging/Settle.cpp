#include "physics/arranging/Settle.h"

#include "physics/arranging/Clearance.h"
#include "physics/dynamics/Body.h"

#include <algorithm>

namespace sandbox::physics {

WorldOptions unattended(const PlacedObjects& placed, std::span<const ObjectId> moving)
{
    double smallest = infinity;
    for (const ObjectId id : moving)
        smallest = std::min(smallest, placed.object(id).size());
    const double fallTime = std::sqrt(smallest / gravity); // about how long it takes to fall by its own size
    return {Purpose::Arrange, std::clamp(fallTime / 20, 1.0 / 480, 1.0 / 60), false};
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
        const Object& prop = world.placed().object(id);
        return world.travelSince(id, world.placed().pose(id)) >
               slack * std::max(prop.tolerance() * 3, prop.size() * 0.05);
    });
    return shifted;
}

void stepTowardRest(World& world, double elapsed)
{
    constexpr double patience = 4;    // s
    constexpr double thickestAir = 3; // of every velocity, lost in a second
    world.setDrag(std::clamp(elapsed - patience, 0.0, thickestAir));
    world.step();
    world.setDrag(0);
}

void runToRest(World& world, std::span<const ObjectId> objects, Task& task, double from, double to)
{
    constexpr int mostTrials = 12;
    double time = 0;
    std::vector<ObjectId> loose(objects.begin(), objects.end());
    std::ranges::sort(loose);
    const auto dropLost = [&] { std::erase_if(loose, [&](ObjectId id) { return world.hasLost(id); }); };
    for (int trials = 0;; ++trials) {
        for (const ObjectId id : loose)
            world.wake(id, 0);
        for (const double start = time; world.awakeCount() > 0 && time < longestRunToRest; time += world.stepLength()) {
            task.report(glm::mix(from, to, time / (time + 2)));
            stepTowardRest(world, time - start);
        }
        dropLost();
        if (loose.size() < 2 || time >= longestRunToRest || trials == mostTrials)
            return;
        const std::unique_ptr<World> afresh = world.restarted();
        const auto shifted = letGo(*afresh, loose, 0.6, [&](double) { task.checkCancelled(); });
        if (shifted.empty())
            return;
        for (const ObjectId id : loose)
            if (afresh->pose(id).position.y > world.placed().bounds().min.y) // else it is lost from where it lay
                world.place(id, afresh->pose(id));
    }
}

Arrangement arrangementOf(World& world)
{
    Arrangement result;
    for (const ObjectId id : world.placed().all())
        if (world.pose(id) != world.placed().pose(id))
            result.poses.push_back({id, world.pose(id)});
    for (const ObjectId id : world.takeLost())
        if (std::ranges::count(result.lost, id) == 0)
            result.lost.push_back(id);
    result.restless = world.awakeObjects();
    return result;
}

Arrangement settle(PlacedObjects placed, std::span<const ObjectId> falling, const std::shared_ptr<SolidCache>& solids,
                   Task& task)
{
    std::vector<bool> falls(placed.idLimit());
    for (const ObjectId id : falling) {
        falls[id] = true;
        if (placed.object(id).role == Role::Locked && !placed.ground()) // it may have been the floor
            placed.setGround(placed.bounds().min.y);
        placed.setRole(id, Role::Prop);
    }
    WorldOptions options = unattended(placed, falling);
    options.startsPinned = true;
    World world(std::move(placed), solids, options);
    world.buildShapes(falling, [&](double) { task.checkCancelled(); });
    for (const ObjectId id : falling)
        world.setPinned(id, false);
    const auto isScenery = [&](ObjectId id) { return !falls[id]; };
    std::vector<ObjectId> free;
    std::vector<ObjectId> stuck;
    for (const ObjectId id : falling) {
        task.checkCancelled();
        const std::optional<Vec3> shift = world.isJointed(id) ? Vec3(0) : shiftToClear(world, id, isScenery);
        (shift ? free : stuck).push_back(id);
        if (!shift)
            world.setPinned(id, true);
        else if (*shift != Vec3(0))
            world.place(id, {world.pose(id).position + *shift, world.pose(id).rotation});
    }
    runToRest(world, free, task);
    Arrangement result = arrangementOf(world);
    result.stuck = std::move(stuck);
    return result;
}

std::vector<ObjectId> looseProps(const PlacedObjects& placed, const std::shared_ptr<SolidCache>& solids, Task& task)
{
    World world(placed, solids);
    std::vector<ObjectId> props = placed.props();
    std::erase_if(props, [&](ObjectId id) {
        task.checkCancelled();
        return placed.object(id).settings.frozen || world.isMounted(id);
    });
    return props;
}

Arrangement simulate(const PlacedObjects& placed, double seconds, const std::shared_ptr<SolidCache>& solids, Task& task)
{
    World world(placed, solids, {Purpose::Simulate});
    world.start();
    const std::int64_t steps = std::llround(seconds / world.stepLength());
    for (std::int64_t step = 0; step < steps && world.awakeCount() > 0; ++step) {
        task.report(static_cast<double>(step) / static_cast<double>(steps));
        world.step();
    }
    return {arrangementOf(world).poses};
}

} // namespace sandbox::physics
