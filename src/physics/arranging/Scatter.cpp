#include "physics/arranging/Scatter.h"

#include "physics/arranging/Check.h"
#include "scene/Stage.h"

#include <algorithm>
#include <random>
#include <set>

namespace sandbox::physics {
namespace {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}
    /// Not std::uniform_real_distribution, whose values differ between standard libraries.
    double between(double low, double high)
    {
        return glm::mix(low, high, static_cast<double>(m_engine() >> 11U) * 0x1p-53);
    }

private:
    std::mt19937_64 m_engine;
};

/// Sizes the copies, and makes each one a prop.
void prepareCopies(Scene& scene, std::span<const NodeId> copies, const ScatterOptions& options, Dice& dice)
{
    const std::vector<NodeId> shown = std::exchange(scene.roots, {copies.begin(), copies.end()});
    for (const NodeId copy : copies) {
        scene.nodes[copy].state.settings.role = Role::Prop;
        scene.nodes[copy].state.settings.frozen = false;
    }
    const Layout alone = Layout::of(scene);
    scene.roots = shown;
    for (const NodeId copy : copies) {
        Bounds bounds;
        const Pose toCopy = alone.objects[alone.objectOf(copy)].pose.inverse();
        for (const ObjectId part : alone.objectsUnder(scene, std::span(&copy, 1)))
            bounds.add(alone.objects[part].bounds.transformed((toCopy * alone.objects[part].pose).matrix()));
        const double size = longest(bounds.size());
        const double factor =
            (options.size && size > 0 ? *options.size / size : 1) * dice.between(options.scale.x, options.scale.y);
        scene.nodes[copy].state.local.scale *= factor;
        scene.nodes[copy].state.local.shear *= factor;
    }
}

class Scatterer {
public:
    Scatterer(const Scene& scene, std::span<const NodeId> copies, NodeId target, const ScatterOptions& options,
              const std::shared_ptr<SolidCache>& solids, Dice& dice)
        : m_scene(scene), m_options(options), m_dice(dice), m_layout(layoutFor(scene, copies)), m_stage(m_layout),
          m_world(m_layout, solids, unattended(*m_layout, m_layout->objectsUnder(scene, copies))),
          m_target(m_layout->objectsUnder(scene, std::span(&target, 1))), m_area(m_stage.boundsOf(m_target))
    {
        for (ObjectId id = 0; id < std::ssize(m_layout->objects); ++id)
            m_world.setPinned(id, true);
        for (const NodeId node : copies) {
            m_copies.push_back(m_layout->objectsUnder(scene, std::span(&node, 1)));
            for (const ObjectId part : m_copies.back()) {
                m_parts.push_back(part);
                m_world.setPinned(part, false);
                m_world.withdraw(part);
            }
        }
    }

    Arrangement run(Task& task)
    {
        constexpr int rounds = 6;
        m_world.buildShapes(m_parts, [&](double) { task.checkCancelled(); });
        std::vector<Copy> pending = m_copies;
        std::vector<ObjectId> lost;
        for (int round = 0; round < rounds && !pending.empty(); ++round) {
            for (const Copy& copy : pending)
                for (const ObjectId part : copy)
                    m_world.withdraw(part);
            for (const Copy& copy : pending) {
                task.checkCancelled();
                place(copy);
            }
            // All of them, so that none is left lying on one that was taken away.
            runToRest(m_world, m_parts, task, 1 - std::pow(0.3, round), 1 - std::pow(0.3, round + 1));
            lost = m_world.takeLost();
            pending.clear();
            std::ranges::copy_if(m_copies, std::back_inserter(pending), [&](const Copy& copy) {
                return std::ranges::count(lost, copy.front()) > 0 || !isOnTarget(copy.front());
            });
            if (pending.empty() && round + 1 < rounds)
                pending = copiesThatUpsetOthers(task);
        }
        Arrangement result = arrangementOf(m_scene, m_world);
        for (const Copy& copy : pending)
            (std::ranges::count(lost, copy.front()) > 0 ? result.lost : result.spilled)
                .push_back(m_layout->objects[copy.front()].node);
        return result;
    }

private:
    using Copy = std::vector<ObjectId>; ///< Its top object first.

    /// The roles and the ground are those of the scene without the copies, which do not stand anywhere yet.
    static std::shared_ptr<const Layout> layoutFor(const Scene& scene, std::span<const NodeId> copies)
    {
        Scene bare = scene;
        for (const NodeId copy : copies)
            bare.nodes[copy].state.present = false;
        const Layout before = Layout::of(bare);
        auto layout = std::make_shared<Layout>(Layout::of(scene));
        layout->ground = before.ground;
        layout->bounds = before.bounds;
        for (Object& object : layout->objects)
            if (const ObjectId old = before.objectOf(object.node); old != noObject)
                object.role = before.objects[old].role;
        return layout;
    }

    /// The height of the target's surface: its top, or in a room's shell its floor.
    std::optional<double> surfaceAt(double x, double z) const
    {
        std::optional<double> best;
        for (const ObjectId id : m_target) {
            const bool isShell = m_stage.object(id).role == Role::Locked;
            std::optional<double> height;
            Ray ray{{x, m_area.max.y + 1, z}, -up};
            while (const auto hit = m_stage.pickObject(ray, id, !isShell)) {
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
        Spot spot{{x, *middle, z}, 0};
        for (int i = 0; i < 8; ++i) {
            const auto around =
                surfaceAt(x + radius * 1.2 * std::cos(i * pi / 4), z + radius * 1.2 * std::sin(i * pi / 4));
            spot.cost += around ? std::max(std::abs(*around - *middle) - radius * 1.2, 0.0) : 1000 * radius;
        }
        return spot;
    }

    void place(const Copy& copy)
    {
        const Object& top = m_layout->objects[copy.front()];
        const double lean = m_dice.between(0, m_options.tilt);
        const double leanDirection = m_dice.between(-pi, pi);
        const Quat turn = glm::angleAxis(lean, Vec3(std::cos(leanDirection), 0, std::sin(leanDirection))) *
                          glm::angleAxis(m_dice.between(-m_options.yaw, m_options.yaw), up);
        const auto poseOf = [&](ObjectId part, const Vec3& shift) {
            return Pose{shift, turn} * m_layout->objects[part].pose;
        };
        Bounds bounds;
        for (const ObjectId part : copy)
            bounds.add(m_layout->objects[part].bounds.transformed(poseOf(part, Vec3(0)).matrix()));
        if (bounds.isEmpty())
            bounds.add(turn * top.pose.position);
        const Vec3 foot(bounds.centre().x, bounds.min.y, bounds.centre().z);
        const double radius = std::max({bounds.size().x, bounds.size().z, 1e-3}) / 2;
        const double rung = std::max(bounds.size().y, radius) / 2;
        const auto isClear = [&](const Vec3& position) {
            return std::ranges::all_of(copy, [&](ObjectId part) {
                return m_world.isClear(part, poseOf(part, position - foot), top.tolerance());
            });
        };

        // Of a few spots, the one where it starts lowest: a layer fills before the next begins.
        constexpr int wantedSpots = 8;
        std::optional<Spot> best;
        for (int tries = 0, found = 0;
             tries < 2000 && (found < wantedSpots || (best->cost > 500 * radius && tries < 200)); ++tries) {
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
            return m_world.isDynamic(other) && !m_layout->objects[other].settings.frozen;
        };
        for (const Touch& touch : m_world.touches(id, m_world.pose(id), m_layout->objects[id].tolerance(), isFree))
            props.push_back(touch.other);
        return props;
    }

    /// The props that were there are held still, so a copy may lean on one that would give way.
    std::vector<Copy> copiesThatUpsetOthers(Task& task)
    {
        std::set<ObjectId> heap(m_parts.begin(), m_parts.end());
        for (std::vector<ObjectId> open = m_parts; !open.empty();) {
            const ObjectId id = open.back();
            open.pop_back();
            for (const ObjectId other : propsTouching(id))
                if (!std::ranges::binary_search(m_target, other) && heap.insert(other).second)
                    open.push_back(other);
        }
        if (heap.size() == m_parts.size())
            return {};
        std::set<ObjectId> culprits;
        for (const auto& [id, metres] :
             findUnstable(m_world, {heap.begin(), heap.end()}, [&](double) { task.checkCancelled(); })) {
            culprits.insert(id);
            if (std::ranges::count(m_parts, id) == 0)
                std::ranges::copy(propsTouching(id), std::inserter(culprits, culprits.end()));
        }
        std::vector<Copy> copies;
        std::ranges::copy_if(m_copies, std::back_inserter(copies),
                             [&](const Copy& copy) { return culprits.contains(copy.front()); });
        return copies;
    }

    bool isOnTarget(ObjectId id)
    {
        const Vec3 centre = m_world.pose(id) * m_world.shape(id).centreOfMass;
        const std::optional<double> surface = surfaceAt(centre.x, centre.z);
        return surface && centre.y > *surface;
    }

    const Scene& m_scene;
    const ScatterOptions& m_options;
    Dice& m_dice;
    std::shared_ptr<const Layout> m_layout;
    Stage m_stage;
    World m_world;
    std::vector<ObjectId> m_target;
    Bounds m_area;
    std::vector<Copy> m_copies;
    std::vector<ObjectId> m_parts; ///< Of all copies.
};

} // namespace

Arrangement scatter(Scene scene, std::span<const NodeId> copies, NodeId target, const ScatterOptions& options,
                    const std::shared_ptr<SolidCache>& solids, Task& task)
{
    std::vector<std::optional<Role>> givenRoles;
    for (const NodeId copy : copies)
        givenRoles.push_back(scene.nodes[copy].state.settings.role);
    Dice dice(options.seed);
    prepareCopies(scene, copies, options, dice);
    Arrangement result = Scatterer(scene, copies, target, options, solids, dice).run(task);
    scene.swapStates(result.edits);

    // A role is stored only where the guess would be another.
    for (std::size_t i = 0; i < copies.size(); ++i)
        scene.nodes[copies[i]].state.settings.role = givenRoles[i];
    const Layout guessed = Layout::of(scene);
    for (const NodeId copy : copies)
        if (const ObjectId id = guessed.objectOf(copy); id == noObject || guessed.objects[id].role != Role::Prop)
            scene.nodes[copy].state.settings.role = Role::Prop;
    result.edits.clear();
    for (const NodeId node : scene.subtrees(copies))
        result.edits.push_back({node, scene.nodes[node].state});
    return result;
}

} // namespace sandbox::physics
