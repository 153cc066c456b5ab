#include "physics/arranging/Settle.h"

#include "physics/Settings.h"
#include "physics/arranging/Clearance.h"

#include <algorithm>

namespace sandbox::physics {
namespace {

bool hasShifted(World& trial, ObjectId id)
{
    return trial.queries().travelSince(id, trial.placed().pose(id)) >
           trial.placed().object(id).tolerance() * settings::trialShift;
}

/// Those of the objects, which are in ascending order, that have shifted in a trial, with all of them that these touch
/// directly or through others.
std::vector<ObjectId> heapsThatShifted(World& trial, std::span<const ObjectId> objects)
{
    std::vector<bool> isTaken(trial.placed().idLimit());
    std::vector<ObjectId> heaps;
    const auto take = [&](ObjectId id) {
        if (!isTaken[id])
            heaps.push_back(id);
        isTaken[id] = true;
    };
    for (const ObjectId id : objects)
        if (hasShifted(trial, id))
            take(id);
    const auto isLeft = [&](ObjectId id) { return std::ranges::binary_search(objects, id) && !isTaken[id]; };
    for (std::size_t next = 0; next < heaps.size();) {
        const ObjectId id = heaps[next++];
        for (const Pose& pose : {trial.pose(id), trial.placed().pose(id)})
            for (const Touch& touch :
                 trial.queries().surfaceTouches(id, pose, trial.placed().object(id).tolerance(), isLeft))
                take(touch.other);
    }
    std::ranges::sort(heaps);
    return heaps;
}

} // namespace

WorldOptions unattended(const PlacedObjects& placed, std::span<const ObjectId> moving)
{
    double smallest = infinity;
    for (const ObjectId id : moving)
        smallest = std::min(smallest, placed.object(id).size());
    const double fallTime = std::sqrt(smallest / settings::gravity); // about how long it takes to fall by its own size
    return {Purpose::Arrange,
            std::clamp(fallTime / settings::stepsPerFall, settings::shortestStep, settings::longestStep), false};
}

void letGo(World& world, std::span<const ObjectId> objects, const std::function<void(double)>& report)
{
    for (const ObjectId id : objects)
        world.wake(id, 0);
    for (double time = 0; time < settings::trialLength && world.awakeCount() > 0; time += world.stepLength()) {
        report(time / settings::trialLength);
        world.step();
    }
}

void stepTowardRest(World& world, double elapsed)
{
    world.step(std::clamp(elapsed - settings::patience, 0.0, settings::thickestAir));
}

void runToRest(World& world, std::span<const ObjectId> objects, Task& task, double from, double to)
{
    double time = 0;
    std::vector<ObjectId> loose(objects.begin(), objects.end());
    std::ranges::sort(loose);
    std::vector<ObjectId> moving = loose;
    bool isGoodEnough = false;
    for (int trials = 0;; ++trials) {
        for (const ObjectId id : moving)
            world.wake(id, 0);
        for (const double start = time; world.awakeCount() > 0 && time < settings::longestRunToRest;
             time += world.stepLength()) {
            task.report(glm::mix(from, to, time / (time + 2)));
            stepTowardRest(world, time - start);
        }
        std::erase_if(loose, [&](ObjectId id) { return world.hasLost(id); });
        if (world.awakeCount() > 0 || trials == settings::mostTrials || isGoodEnough)
            return;
        const std::unique_ptr<World> trial = world.plainCopy();
        letGo(*trial, loose, [&](double) { task.checkCancelled(); });
        loose = heapsThatShifted(*trial, loose);
        if (loose.empty())
            return;
        for (const ObjectId id : loose)
            if (trial->pose(id).position.y > world.placed().bounds().min.y) // else it is lost from where it lay
                world.place(id, trial->pose(id));
        const auto shifted = std::ranges::count_if(loose, [&](ObjectId id) { return hasShifted(*trial, id); });
        isGoodEnough = trials > 0 && loose.size() > settings::largeHeap &&
                       static_cast<double>(shifted) <= static_cast<double>(loose.size()) * settings::slippingShare;
        moving = trial->awakeObjects();
        std::erase_if(moving, [&](ObjectId id) { return !std::ranges::binary_search(loose, id); });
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
    options.seeksFirmRest = true;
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
