#include "scene/Guess.h"

#include "scene/PlacedObjects.h"

#include <algorithm>
#include <cctype>
#include <string_view>

namespace sandbox {
namespace {

constexpr double longestProp = 6;  // m: a plank or a van
constexpr double widestProp = 3.2; // m, for the second side: a long table or a couch

Vec3 ascending(const Vec3& size)
{
    return {shortest(size), size.x + size.y + size.z - shortest(size) - longest(size), longest(size)};
}

bool isPropSized(const Vec3& size)
{
    return ascending(size).z <= longestProp && ascending(size).y <= widestProp;
}

using Kind = Guess::Kind;

bool isSolid(const Node& node)
{
    return node.mesh || node.state.hasCollider();
}

bool isDeclaredObject(const NodeState& state)
{
    return state.settings.role || state.motion();
}

Vec3 worldSize(const Bounds& bounds, const Mat4& world)
{
    return bounds.size() * Vec3(glm::length(Vec3(world[0])), glm::length(Vec3(world[1])), glm::length(Vec3(world[2])));
}

bool coversFootprint(const Bounds& object, const Bounds& scene, double share)
{
    return object.size().x >= scene.size().x * share && object.size().z >= scene.size().z * share;
}

/// What the guess of an object's role goes by, besides its top node.
struct Outline {
    Vec3 size;     ///< Its sides, the shortest first.
    Bounds placed; ///< In the world.
    bool hasColliders;
    bool hasTriangles;
};

Guess guessRole(const Node& node, const Outline& object, const Surroundings& all)
{
    const auto asObject = [](Role role, bool isFloor = false) { return Guess{Kind::Object, isFloor, role}; };
    if (const Motion* motion = node.state.motion())
        return asObject(motion->kinematic ? Role::Fixed : Role::Prop);
    const Vec3& size = object.size;
    const Bounds& placed = object.placed;
    const bool alone = all.objectCount == 1;
    const bool slab = size.x <= size.y * 0.2;
    const bool lying = placed.size().y <= std::min(placed.size().x, placed.size().z) * 0.25;
    const bool named = isNamedAsShell(node.state.name);
    const bool large = !isPropSized(size);
    const bool underAll = placed.min.y <= all.bounds.min.y + all.bounds.size().y * 0.05;
    const bool spansScene = !alone && ((large && coversFootprint(placed, all.bounds, 0.6)) ||
                                       (slab && lying && underAll && coversFootprint(placed, all.bounds, 0.9)));
    if (spansScene || (lying && (named || (size.y > widestProp && slab) || size.y > 40)))
        return asObject(Role::Locked, true);
    if (node.markedStatic || object.hasColliders)
        return asObject(Role::Fixed);
    if (!alone && ((named && size.z >= 1.5) || (slab && size.y > widestProp)))
        return asObject(Role::Locked);
    const bool flat = size.x <= size.z * 1e-6;
    return asObject(large || flat || !object.hasTriangles || node.instances ? Role::Fixed : Role::Prop);
}

class Guesser {
public:
    Guesser(const Scene& scene, std::span<const NodeId> tops) : m_scene(scene), m_inherited(scene)
    {
        std::vector<int> ancestors;
        for (const NodeId id : scene.subtrees(tops)) {
            while (!ancestors.empty() && m_subtrees[ancestors.back()].node != scene.parentOf(id))
                ancestors.pop_back();
            m_subtrees.push_back({.node = id, .parent = ancestors.empty() ? none : ancestors.back()});
            ancestors.push_back(static_cast<int>(m_subtrees.size()) - 1);
        }
    }

    std::vector<NodeGuess> guess(Surroundings all)
    {
        for (int at = static_cast<int>(m_subtrees.size()) - 1; at >= 0; --at)
            sumUp(at);
        std::vector<NodeGuess> guesses;
        guesses.reserve(m_subtrees.size());
        for (int at = 0; at < std::ssize(m_subtrees); ++at)
            guesses.push_back({m_subtrees[at].node, {.kind = assignOwner(at)}});

        std::vector<std::pair<int, Outline>> objects;
        for (int at = 0; at < std::ssize(m_subtrees); ++at) {
            if (m_subtrees[at].owner == at) {
                all.bounds.add(objects.emplace_back(at, outlineOf(at)).second.placed);
                ++all.objectCount;
            }
        }
        for (const auto& [at, outline] : objects)
            guesses[at].guess = guessRole(m_scene.nodes[guesses[at].node], outline, all);
        return guesses;
    }

private:
    static constexpr int none = -1;

    /// As its own top node sees it. Places are in m_subtrees, where each comes right before its descendants.
    struct Subtree {
        NodeId node;
        int parent;
        int owner = none;
        int length = 1; ///< In nodes.
        Bounds bounds;
        bool solid = false;
        bool hasCamera = false;
        bool hasDeclared = false;
        bool whole = false; ///< It is one thing, not a collection.
    };

    /// Exporters split one thing into touching parts that share their group's origin.
    bool isAssembly(int at)
    {
        const Subtree& group = m_subtrees[at];
        if (!group.solid || group.hasCamera || group.hasDeclared || m_scene.state(group.node).settings.isGroup)
            return false;
        std::vector<Bounds> parts;
        bool offset = false;
        bool named = false;
        for (int next = at + 1; next < at + group.length; next += m_subtrees[next].length) {
            const Subtree& child = m_subtrees[next];
            const NodeState& state = m_scene.state(child.node);
            if (!child.solid)
                continue;
            if (!child.whole || isNamedAsShell(state.name) || parts.size() == mostAssembledParts)
                return false;
            offset = offset || state.local.translation != Vec3(0);
            named = named || !state.name.empty();
            parts.push_back(child.bounds.transformed(state.local.matrix()).grown(group.bounds.radius() * 0.01));
        }
        if (parts.size() == 1)
            return !offset || !named;
        if (offset || !isPropSized(worldSize(group.bounds, m_inherited.worldMatrix(group.node))))
            return false;
        return std::ranges::all_of(parts, [&](const Bounds& part) {
            return std::ranges::count_if(parts, [&](const Bounds& other) { return part.overlaps(other); }) > 1;
        });
    }

    /// After its descendants.
    void sumUp(int at)
    {
        Subtree& subtree = m_subtrees[at];
        const Node& node = m_scene.nodes[subtree.node];
        const bool hasSolidsBelow = subtree.solid;
        const bool isDeclared = isDeclaredObject(node.state);
        if (node.mesh)
            subtree.bounds.add(node.mesh->bounds());
        subtree.solid = hasSolidsBelow || isSolid(node);
        if (isDeclared || (isSolid(node) && (!node.mesh || !hasSolidsBelow)))
            subtree.whole = true;
        else if (node.mesh)
            subtree.whole = isPropSized(worldSize(subtree.bounds, m_inherited.worldMatrix(subtree.node))) &&
                            !isNamedAsShell(node.state.name);
        else
            subtree.whole = isAssembly(at);
        if (subtree.parent == none)
            return;
        Subtree& above = m_subtrees[subtree.parent];
        if (!isDeclared)
            above.bounds.add(subtree.bounds.transformed(node.state.local.matrix()));
        above.length += subtree.length;
        above.solid = above.solid || subtree.solid;
        above.hasCamera = above.hasCamera || subtree.hasCamera || node.cameraFieldOfView.has_value();
        above.hasDeclared = above.hasDeclared || subtree.hasDeclared || isDeclared;
    }

    /// After its ancestors.
    Kind assignOwner(int at)
    {
        Subtree& subtree = m_subtrees[at];
        const Node& node = m_scene.nodes[subtree.node];
        const int above = subtree.parent == none ? none : m_subtrees[subtree.parent].owner;
        const bool standsApart = isDeclaredObject(node.state) || node.state.settings.isGroup;
        if (!standsApart && (!subtree.solid || (above != none && m_subtrees[above].whole))) {
            subtree.owner = above;
            return Kind::Part;
        }
        if (!subtree.whole && !isSolid(node))
            return Kind::Holder;
        subtree.owner = at;
        return Kind::Object;
    }

    Outline outlineOf(int top)
    {
        m_members.clear();
        for (int at = top; at < top + m_subtrees[top].length;) {
            const bool isMember = m_subtrees[at].owner == top;
            if (isMember)
                m_members.push_back(m_subtrees[at].node);
            at += isMember ? 1 : m_subtrees[at].length;
        }
        const auto [object, pose] = Object::of(m_scene, m_members, m_inherited);
        return {
            ascending(object.bounds.size()), object.bounds.transformed(pose.matrix()), !object.colliders.empty(),
            std::ranges::any_of(object.meshes, [](const PlacedMesh& part) { return part.mesh->triangleCount() > 0; })};
    }

    const Scene& m_scene;
    Inheritance m_inherited;
    std::vector<Subtree> m_subtrees;
    std::vector<NodeId> m_members;
};

bool holdsSolids(const Scene& scene, NodeId top)
{
    return std::ranges::any_of(scene.subtrees(std::span(&top, 1)), [&](NodeId id) { return isSolid(scene.nodes[id]); });
}

/// The objects that need a role of their own, for the scene to be guessed as `held` has it.
std::vector<ObjectId> misguessed(const Scene& held, const Scene& stored)
{
    std::vector<ObjectId> objects;
    for (const auto& [node, guess] : guessObjects(stored, stored.roots)) {
        const NodeState& state = held.state(node);
        const bool differs = guess.kind != state.guess.kind;
        NodeId top = node;
        if (differs && state.guess.kind == Kind::Part) // it would split off, unless its top is declared whole
            while (top != noNode && held.state(top).guess.kind == Kind::Part)
                top = held.parentOf(top);
        if (!objects.empty() && objects.back() == top)
            continue;
        if (top != noNode && held.state(top).guess.kind == Kind::Object && !stored.state(top).settings.role &&
            (differs || (guess.kind == Kind::Object && guess.role != state.guess.role)) && holdsSolids(held, top))
            objects.push_back(top);
    }
    return objects;
}

} // namespace

bool isNamedAsShell(std::string_view name)
{
    const auto isLetter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; };
    constexpr std::size_t longestShell = 7; // letters
    std::string word;
    auto at = std::find_if(name.rbegin(), name.rend(), isLetter);
    for (; at != name.rend() && isLetter(*at) && word.size() <= longestShell; ++at) {
        const bool startsWord = std::isupper(static_cast<unsigned char>(*at)) != 0 && at + 1 != name.rend() &&
                                std::islower(static_cast<unsigned char>(at[1])) != 0;
        word.insert(word.begin(), static_cast<char>(std::tolower(static_cast<unsigned char>(*at))));
        if (startsWord)
            break;
    }
    constexpr std::array<std::string_view, 8> shells{"floor", "ground",  "terrain", "wall",
                                                     "walls", "ceiling", "roof",    "room"};
    return std::ranges::find(shells, word) != shells.end();
}

std::vector<NodeGuess> guessObjects(const Scene& scene, std::span<const NodeId> tops, const Surroundings& others)
{
    return Guesser(scene, tops).guess(others);
}

void guessWholeScene(Scene& scene)
{
    bool hasFloor = false;
    for (const auto& [node, guess] : guessObjects(scene, scene.roots)) {
        NodeState& state = scene.nodes.edit(node).state;
        state.guess = guess;
        hasFloor = hasFloor || (guess.isFloor && state.settings.role != Role::Prop);
    }
    scene.ground = hasFloor ? std::nullopt : std::optional(PlacedObjects(scene).lowestPoint());
}

Scene withGuessesStored(const Scene& scene)
{
    // Declaring one object can swallow or split its neighbours, which then need declaring too.
    Scene stored = scene;
    for (std::vector<ObjectId> objects; !(objects = misguessed(scene, stored)).empty();)
        for (const ObjectId id : objects)
            stored.nodes.edit(id).state.settings.role = scene.state(id).guess.role;
    return stored;
}

} // namespace sandbox
