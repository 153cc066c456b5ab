#include "scene/guessing/Roles.h"

#include "scene/SpatialIndex.h"
#include "scene/guessing/NameHints.h"
#include "scene/guessing/Rules.h"

#include <functional>

namespace sandbox {
namespace {

using Reason = Guess::Reason;

Guess asObject(Role role, Reason reason)
{
    return {Guess::Kind::Object, reason == Reason::Floor, role, reason};
}

bool coversFootprint(const Bounds& object, const Bounds& scene, double share)
{
    return object.size().x >= scene.size().x * share && object.size().z >= scene.size().z * share;
}

bool isWallShaped(const Outline& object)
{
    return rules::isSlab(object.size) && !rules::lies(object.placed) && object.placed.size().y >= rules::lowestWall &&
           rules::ascending(object.size).y >= rules::narrowestWall;
}

bool isTileShaped(const Outline& object)
{
    return rules::lies(object.placed) && rules::ascending(object.size).y >= rules::narrowestTile;
}

bool isFloor(const Outline& object, const Surroundings& all)
{
    const Bounds& placed = object.placed;
    const double width = rules::ascending(object.size).y;
    const bool isLyingSlab = rules::lies(placed) && rules::isSlab(object.size);
    const bool isUnderAll = placed.min.y <= all.bounds.min.y + all.bounds.size().y * rules::moduleSlack;
    if (all.objectCount > 1 &&
        ((!rules::isPropSized(object.size) && coversFootprint(placed, all.bounds, rules::sceneryFootprint)) ||
         (isLyingSlab && isUnderAll && coversFootprint(placed, all.bounds, rules::slabFootprint))))
        return true;
    const std::string& name = object.top->state.name;
    return rules::lies(placed) &&
           (names::endsInShellWord(name) || (width >= rules::shortestNamed && names::hintsAtShell(name)) ||
            (isLyingSlab && width > rules::widestProp) || width > rules::widestTerrain);
}

bool isWall(const Outline& object)
{
    const std::string& name = object.top->state.name;
    const Vec3 size = rules::ascending(object.size);
    return (size.z >= rules::shortestNamed && names::endsInShellWord(name)) ||
           (size.y >= rules::narrowestWall && object.placed.size().y >= rules::lowestWall &&
            names::hintsAtShell(name)) ||
           (rules::isSlab(size) && size.y > rules::widestProp) ||
           (isWallShaped(object) && object.placed.size().y < size.z && size.z > rules::widestProp);
}

/// By itself.
Guess guessRole(const Outline& object, const Surroundings& all)
{
    if (const Motion* motion = object.top->state.motion())
        return asObject(motion->kinematic ? Role::Fixed : Role::Prop, Reason::Body);
    if (isFloor(object, all))
        return asObject(Role::Locked, Reason::Floor);
    if (object.top->markedStatic || object.hasColliders)
        return asObject(Role::Fixed, Reason::Body);
    if (isWall(object))
        return asObject(all.objectCount > 1 ? Role::Locked : Role::Fixed, Reason::Wall);
    if (!rules::isPropSized(object.size) || object.placed.size().y > rules::widestProp)
        return asObject(Role::Fixed, Reason::Large);
    if (!object.hasTriangles || object.top->instances ||
        (rules::isFlat(object.size) && longest(object.size) > rules::longestSheet))
        return asObject(Role::Fixed, Reason::NotSolid);
    return asObject(Role::Prop, Reason::PropSized);
}

/// Finds floors and walls that are built of modules, none of which is large enough to tell by itself.
class ShellFinder {
public:
    ShellFinder(std::span<const Outline> objects, std::span<Guess> guesses) : m_objects(objects), m_guesses(guesses) {}

    void lockModules()
    {
        std::vector<int> seeds;
        for (int id = 0; id < std::ssize(m_objects); ++id)
            if (isFree(id) && (isTileShaped(m_objects[id]) || isWallShaped(m_objects[id])))
                seeds.push_back(id);
        if (seeds.empty())
            return;
        std::vector<SpatialIndex::Entry> entries;
        for (const Outline& object : m_objects)
            entries.push_back({static_cast<int>(entries.size()), object.placed});
        m_index.update(entries);
        m_isVisited.resize(m_objects.size());
        for (const int seed : seeds)
            if (!m_isVisited[seed])
                isTileShaped(m_objects[seed]) ? lockFloorFrom(seed) : lockWallFrom(seed);
    }

private:
    bool isFree(int id) const { return m_guesses[id].reason != Reason::Body; }
    const Bounds& boxOf(int id) const { return m_objects[id].placed; }

    /// All that `fits` and can be reached from the seed by going from one to another that it abuts.
    std::vector<int> runFrom(int seed, const std::function<bool(int)>& fits)
    {
        std::vector run{seed};
        m_isVisited[seed] = true;
        for (std::size_t next = 0; next < run.size(); ++next) {
            const Bounds& box = boxOf(run[next]);
            m_index.forEach(
                [&](const Bounds& other) {
                    return other.overlaps(box.grown(longest(box.size()) * rules::touchingGap));
                },
                [&](int other) {
                    if (m_isVisited[other] || !isFree(other) || !fits(other))
                        return;
                    m_isVisited[other] = true;
                    run.push_back(other);
                });
        }
        return run;
    }

    bool restsOnSomething(int id) const
    {
        const Bounds& box = boxOf(id);
        const Vec3 below(box.centre().x, box.min.y - rules::mountingGap(box.size().y), box.centre().z);
        bool found = false;
        m_index.forEach([&](const Bounds& other) { return other.distanceTo(below) == 0; }, [&](int) { found = true; });
        return found;
    }

    void lockFloorFrom(int seed)
    {
        const double slack = rules::mountingGap(boxOf(seed).size().y);
        const std::vector<int> tiles = runFrom(seed, [&](int id) {
            return isTileShaped(m_objects[id]) && std::abs(boxOf(id).max.y - boxOf(seed).max.y) <= slack;
        });
        double area = 0;
        for (const int tile : tiles)
            area += boxOf(tile).size().x * boxOf(tile).size().z;
        const bool isBorne = std::ranges::any_of(tiles, [this](int tile) { return restsOnSomething(tile); });
        if (tiles.size() >= (isBorne ? rules::tilesOnGround : 2) && area >= rules::leastTiledArea)
            for (const int tile : tiles)
                m_guesses[tile] = asObject(Role::Locked, Reason::Floor);
    }

    void lockWallFrom(int seed)
    {
        const double slack = boxOf(seed).size().y * rules::moduleSlack;
        const std::vector<int> pieces = runFrom(seed, [&](int id) {
            return std::abs(boxOf(id).min.y - boxOf(seed).min.y) <= slack &&
                   std::abs(boxOf(id).max.y - boxOf(seed).max.y) <= slack;
        });
        if (std::ranges::count_if(pieces, [this](int id) { return isWallShaped(m_objects[id]); }) < 2)
            return;
        for (const int piece : pieces)
            if (m_guesses[piece].role != Role::Locked)
                m_guesses[piece] = asObject(Role::Locked, Reason::Wall);
    }

    std::span<const Outline> m_objects;
    std::span<Guess> m_guesses;
    SpatialIndex m_index;
    std::vector<bool> m_isVisited;
};

} // namespace

std::vector<Guess> guessRoles(std::span<const Outline> objects, const Surroundings& all)
{
    std::vector<Guess> guesses(objects.size());
    std::ranges::transform(objects, guesses.begin(), [&](const Outline& object) { return guessRole(object, all); });
    ShellFinder(objects, guesses).lockModules();
    return guesses;
}

} // namespace sandbox
