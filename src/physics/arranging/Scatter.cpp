#include "physics/arranging/Scatter.h"

#include "physics/Settings.h"
#include "physics/arranging/Check.h"

#include <algorithm>
#include <set>

namespace sandbox::physics {
namespace {

constexpr double overhangCost = 1000; // radii of height: more than any heap

std::vector<ObjectId> partsOf(const std::vector<ScatterCopy>& copies)
{
    std::vector<ObjectId> parts;
    for (const ScatterCopy& copy : copies)
        parts.insert(parts.end(), copy.begin(), copy.end());
    return parts;
}

WorldOptions allPinned(WorldOptions options)
{
    options.startsPinned = options.seeksFirmRest = true;
    return options;
}

class Scatterer {
public:
    Scatterer(const PlacedObjects& placed, std::vector<ScatterCopy> copies, std::vector<ObjectId> target,
              const ScatterOptions& options, Dice& dice, const std::shared_ptr<SolidCache>& solids)
        : m_placed(placed), m_options(options), m_dice(dice), m_copies(std::move(copies)), m_parts(partsOf(m_copies)),
          m_world(placed, solids, allPinned(unattended(placed, m_parts))), m_target(std::move(target)),
          m_area(placed.boundsOf(m_target))
    {
        for (const ObjectId part : m_parts) {
            m_world.setPinned(part, false);
            m_world.withdraw(part);
        }
    }

    Arrangement run(Task& task)
    {
        constexpr int rounds = settings::scatterRounds;
        m_world.buildShapes(m_parts, [&](double) { task.checkCancelled(); });
        std::vector<ScatterCopy> pending = m_copies;
        std::vector<ObjectId> lost;
        for (int round = 0; round < rounds && !pending.empty(); ++round) {
            for (const ScatterCopy& copy : pending)
                for (const ObjectId part : copy)
                    m_world.withdraw(part);
            for (const ScatterCopy& copy : pending) {
                task.checkCancelled();
                place(copy);
            }
            // All of them, so that none is left lying on one that was taken away.
            runToRest(m_world, m_parts, task, 1 - std::pow(0.3, round), 1 - std::pow(0.3, round + 1));
            lost = m_world.takeLost();
            pending.clear();
            std::ranges::copy_if(m_copies, std::back_inserter(pending), [&](const ScatterCopy& copy) {
                return std::ranges::count(lost, copy.front()) > 0 || !isOnTarget(copy.front());
            });
            if (pending.empty() && round + 1 < rounds)
                pending = copiesThatUpsetOthers(task);
        }
        Arrangement result = arrangementOf(m_world);
        for (const ScatterCopy& copy : pending)
            (std::ranges::count(lost, copy.front()) > 0 ? result.lost : result.spilled).push_back(copy.front());
        return result;
    }

private:
    /// The height of the target's surface: its top, or in a room's shell its floor.
    std::optional<double> surfaceAt(double x, double z) const
    {
        std::optional<double> best;
        for (const ObjectId id : m_target) {
            const bool isShell = m_placed.object(id).role == Role::Locked;
            std::optional<double> height;
            Ray ray{{x, m_area.max.y + 1, z}, -up};
            while (const auto hit = m_placed.pickObject(ray, id, !isShell)) {
                height = hit->point.y;
                ray.origin = hit->point - up * std::max(1e-4, std::abs(hit->point.y) * 1e-9);
                if (!isShell)
                    break;
            }
            if (height && (!best || *height > *best))
                best = height;
        }
        return best;
    }

    struct Spot {
        Vec3 position; ///< On the surface.
        double cost;
    };

    /// Prefers spots where the whole footprint is over the target and level, which leaves out rims and edges.
    std::optional<Spot> trySpot(double radius)
    {
        const double x = m_dice.between(m_area.min.x, m_area.max.x);
        const double z = m_dice.between(m_area.min.z, m_area.max.z);
        const std::optional<double> middle = surfaceAt(x, z);
        if (!middle)
            return std::nullopt;
        const double reach = radius * settings::footprintMargin;
        Spot spot{{x, *middle, z}, 0};
        for (int i = 0; i < 8; ++i) {
            const auto around = surfaceAt(x + reach * std::cos(i * pi / 4), z + reach * std::sin(i * pi / 4));
            spot.cost += around ? std::max(std::abs(*around - *middle) - reach, 0.0) : radius * overhangCost;
        }
        return spot;
    }

    void place(const ScatterCopy& copy)
    {
        const Object& top = m_placed.object(copy.front());
        const double lean = m_dice.between(0, m_options.tilt);
        const double leanDirection = m_dice.between(-pi, pi);
        const Quat turn = glm::angleAxis(lean, Vec3(std::cos(leanDirection), 0, std::sin(leanDirection))) *
                          glm::angleAxis(m_dice.between(-m_options.yaw, m_options.yaw), up);
        const auto poseOf = [&](ObjectId part, const Vec3& shift) { return Pose{shift, turn} * m_placed.pose(part); };
        Bounds bounds;
        for (const ObjectId part : copy)
            bounds.add(m_placed.object(part).bounds.transformed(poseOf(part, Vec3(0)).matrix()));
        if (bounds.isEmpty())
            bounds.add(turn * m_placed.pose(copy.front()).position);
        const Vec3 foot(bounds.centre().x, bounds.min.y, bounds.centre().z);
        const double radius = std::max({bounds.size().x, bounds.size().z, 1e-3}) / 2;
        const double rung = std::max(bounds.size().y, radius) / 2;
        const auto isClear = [&](const Vec3& position) {
            return std::ranges::all_of(copy, [&](ObjectId part) {
                return m_world.queries().isClear(part, poseOf(part, position - foot), top.tolerance());
            });
        };

        // Of a few spots, the one where it starts lowest: a layer fills before the next begins.
        std::optional<Spot> best;
        const auto isSatisfied = [&](int tries, int found) {
            const bool overhangs = best && best->cost >= radius * overhangCost;
            return found >= settings::spotsCompared && (!overhangs || tries >= settings::triesForWholeFootprint);
        };
        for (int tries = 0, found = 0; tries < settings::triesForAnySpot && !isSatisfied(tries, found); ++tries) {
            std::optional<Spot> spot = trySpot(radius);
            if (!spot)
                continue;
            ++found;
            spot->position.y += top.tolerance() * 2;
            for (; (!best || spot->cost < best->cost) && !isClear(spot->position); spot->cost += rung)
                spot->position.y += rung;
            if (!best || spot->cost < best->cost)
                best = spot;
            if (best->cost == 0)
                break;
        }
        if (!best)
            throw NowhereToScatter();
        for (const ObjectId part : copy)
            m_world.place(part, poseOf(part, best->position - foot));
    }

    std::vector<ObjectId> propsTouching(ObjectId id)
    {
        std::vector<ObjectId> props;
        const auto isFree = [this](ObjectId other) {
            return m_world.isDynamic(other) && !m_world.isMounted(other) && !m_placed.object(other).settings.frozen;
        };
        for (const Touch& touch :
             m_world.queries().surfaceTouches(id, m_world.pose(id), m_placed.object(id).tolerance(), isFree))
            props.push_back(touch.other);
        return props;
    }

    /// The props that were there are held still, so a copy may lean on one that would give way.
    std::vector<ScatterCopy> copiesThatUpsetOthers(Task& task)
    {
        const auto isTarget = [this](ObjectId id) { return std::ranges::binary_search(m_target, id); };
        std::set<ObjectId> heap(m_parts.begin(), m_parts.end());
        for (std::vector<ObjectId> open = m_parts; !open.empty();) {
            const ObjectId id = open.back();
            open.pop_back();
            for (const ObjectId other : propsTouching(id))
                if (heap.insert(other).second && !isTarget(other))
                    open.push_back(other);
        }
        if (heap.size() == m_parts.size())
            return {};
        std::set<ObjectId> culprits;
        for (const auto& [id, metres] :
             findUnstable(m_world, std::vector(heap.begin(), heap.end()), [&](double) { task.checkCancelled(); })) {
            if (isTarget(id)) // no other place for a copy would mend that
                return {};
            culprits.insert(id);
            if (std::ranges::count(m_parts, id) == 0)
                std::ranges::copy(propsTouching(id), std::inserter(culprits, culprits.end()));
        }
        std::vector<ScatterCopy> copies;
        std::ranges::copy_if(m_copies, std::back_inserter(copies),
                             [&](const ScatterCopy& copy) { return culprits.contains(copy.front()); });
        return copies;
    }

    bool isOnTarget(ObjectId id)
    {
        const Vec3 centre = m_world.pose(id) * m_world.shape(id).centreOfMass;
        const std::optional<double> surface = surfaceAt(centre.x, centre.z);
        return surface && centre.y > *surface;
    }

    const PlacedObjects& m_placed;
    const ScatterOptions& m_options;
    Dice& m_dice;
    std::vector<ScatterCopy> m_copies;
    std::vector<ObjectId> m_parts; ///< Of all copies.
    World m_world;
    std::vector<ObjectId> m_target;
    Bounds m_area;
};

} // namespace

Arrangement scatter(const PlacedObjects& placed, std::vector<ScatterCopy> copies, std::vector<ObjectId> target,
                    const ScatterOptions& options, Dice& dice, const std::shared_ptr<SolidCache>& solids, Task& task)
{
    return Scatterer(placed, std::move(copies), std::move(target), options, dice, solids).run(task);
}

} // namespace sandbox::physics
