#include "scene/Roles.h"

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

/// By its last word, so that "Floor.003" counts and "floor_lamp" does not.
bool isNamedAsShell(std::string_view name)
{
    const auto isLetter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; };
    std::string word;
    auto at = std::find_if(name.rbegin(), name.rend(), isLetter);
    for (; at != name.rend() && isLetter(*at); ++at) {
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

bool isSolid(const Node& node)
{
    return node.mesh || (node.state.physics && (node.state.physics->collider || node.state.physics->trigger));
}

bool isDeclaredObject(const Node& node)
{
    return node.state.settings.role || (node.state.physics && node.state.physics->motion);
}

/// A subtree as its own top node sees it. Nothing here depends on where that node stands, so moving an object never
/// changes what it consists of.
struct Subtree {
    Bounds bounds;
    bool solid = false;
    bool hasCamera = false;
    bool hasDeclared = false;
    bool whole = false; ///< It is one thing, not a collection.
};

Vec3 worldSize(const Bounds& bounds, const Mat4& world)
{
    return bounds.size() * Vec3(glm::length(Vec3(world[0])), glm::length(Vec3(world[1])), glm::length(Vec3(world[2])));
}

/// Exporters split one thing into touching parts that share their group's origin.
bool isAssembly(const Scene& scene, NodeId id, std::span<const Subtree> subtrees, const Mat4& world)
{
    const Subtree& group = subtrees[id];
    if (!group.solid || group.hasCamera || group.hasDeclared)
        return false;
    std::vector<Bounds> parts;
    bool offset = false;
    bool named = false;
    for (const NodeId child : scene.nodes[id].children) {
        const NodeState& state = scene.nodes[child].state;
        if (!state.present || !subtrees[child].solid)
            continue;
        if (!subtrees[child].whole || isNamedAsShell(state.name))
            return false;
        offset = offset || state.local.translation != Vec3(0);
        named = named || !state.name.empty();
        parts.push_back(subtrees[child].bounds.transformed(state.local.matrix()).grown(group.bounds.radius() * 0.01));
    }
    if (parts.size() == 1)
        return !offset || !named;
    constexpr std::size_t mostParts = 256;
    if (offset || parts.size() > mostParts || !isPropSized(worldSize(group.bounds, world)))
        return false;
    return std::ranges::all_of(parts, [&](const Bounds& part) {
        return std::ranges::count_if(parts, [&](const Bounds& other) { return part.overlaps(other); }) > 1;
    });
}

bool coversFootprint(const Bounds& object, const Bounds& scene, double share)
{
    return object.size().x >= scene.size().x * share && object.size().z >= scene.size().z * share;
}

struct Guess {
    Role role;
    bool isFloor;
};

Guess guessRole(const Node& node, const Object& object, const Layout& layout)
{
    if (object.motion())
        return {object.motion()->kinematic ? Role::Fixed : Role::Prop, false};
    const Vec3 size = ascending(object.bounds.size());
    const Bounds placed = object.bounds.transformed(object.pose.matrix());
    const bool alone = layout.objects.size() == 1;
    const bool slab = size.x <= size.y * 0.2;
    const bool lying = placed.size().y <= std::min(placed.size().x, placed.size().z) * 0.25;
    const bool named = isNamedAsShell(node.state.name);
    const bool large = !isPropSized(size);
    const bool underAll = placed.min.y <= layout.bounds.min.y + layout.bounds.size().y * 0.05;
    const bool spansScene = !alone && ((large && coversFootprint(placed, layout.bounds, 0.6)) ||
                                       (slab && lying && underAll && coversFootprint(placed, layout.bounds, 0.9)));
    const bool isFloor = spansScene || (lying && (named || (size.y > widestProp && slab) || size.y > 40));
    const bool markedStatic = node.markedStatic || object.colliders.count > 0;

    if (isFloor)
        return {Role::Locked, true};
    if (markedStatic)
        return {Role::Fixed, false};
    if (!alone && ((named && size.z >= 1.5) || (slab && size.y > widestProp)))
        return {Role::Locked, false};
    const bool hasTriangles = std::ranges::any_of(
        layout.meshesOf(object), [](const PlacedMesh& part) { return part.mesh->triangleCount() > 0; });
    const bool flat = size.x <= size.z * 1e-6;
    return {large || flat || !hasTriangles || node.instances ? Role::Fixed : Role::Prop, false};
}

/// From the vertices, because the corner of a turned box can lie below all of them.
double lowestPoint(const Layout& layout)
{
    double lowest = infinity;
    for (const Object& object : layout.objects) {
        const Mat4 pose = object.pose.matrix();
        const double bottom = object.bounds.transformed(pose).min.y;
        if (bottom >= lowest)
            continue;
        if (object.meshes.count == 0)
            lowest = bottom;
        for (const PlacedMesh& part : layout.meshesOf(object)) {
            const Mat4 world = pose * part.toObject;
            for (const Vertex& vertex : part.mesh->geometry().vertices)
                lowest = std::min(lowest, transformPoint(world, vertex.position).y);
        }
    }
    return lowest < infinity ? lowest : 0;
}

} // namespace

std::vector<NodeId> findObjectTops(const Scene& scene, std::span<const NodeId> order,
                                   const std::function<Mat4(NodeId)>& worldOf)
{
    std::vector<Subtree> subtrees(scene.nodes.size());
    // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile this library's views
    for (auto at = order.rbegin(); at != order.rend(); ++at) {
        const Node& node = scene.nodes[*at];
        Subtree& subtree = subtrees[*at];
        const bool holdsSolids = subtree.solid;
        if (node.mesh)
            subtree.bounds.add(node.mesh->bounds());
        subtree.solid = holdsSolids || isSolid(node);
        if (isDeclaredObject(node) || (isSolid(node) && (!node.mesh || !holdsSolids)))
            subtree.whole = true;
        else if (node.mesh)
            subtree.whole = isPropSized(worldSize(subtree.bounds, worldOf(*at))) && !isNamedAsShell(node.state.name);
        else
            subtree.whole = isAssembly(scene, *at, subtrees, worldOf(*at));
        if (node.parent == noNode)
            continue;
        Subtree& above = subtrees[node.parent];
        if (!isDeclaredObject(node))
            above.bounds.add(subtree.bounds.transformed(node.state.local.matrix()));
        above.solid = above.solid || subtree.solid;
        above.hasCamera = above.hasCamera || subtree.hasCamera || node.cameraFieldOfView.has_value();
        above.hasDeclared = above.hasDeclared || subtree.hasDeclared || isDeclaredObject(node);
    }

    std::vector<NodeId> tops(scene.nodes.size(), noNode);
    for (const NodeId id : order) {
        const Node& node = scene.nodes[id];
        const NodeId above = node.parent == noNode ? noNode : tops[node.parent];
        if (!isDeclaredObject(node) && above != noNode && (subtrees[above].whole || !subtrees[id].solid))
            tops[id] = above;
        else if (subtrees[id].whole || isSolid(node))
            tops[id] = id;
    }
    return tops;
}

bool guessesAlike(std::string_view name, std::string_view other)
{
    return name.empty() == other.empty() && isNamedAsShell(name) == isNamedAsShell(other);
}

void assignRoles(const Scene& scene, Layout& layout)
{
    bool hasFloor = false;
    for (Object& object : layout.objects) {
        const Guess guess = guessRole(scene.nodes[object.node], object, layout);
        object.role = object.settings.role.value_or(guess.role);
        object.roleIsGuessed = !object.settings.role && !object.motion();
        hasFloor = hasFloor || (guess.isFloor && object.role != Role::Prop);
    }
    if (!hasFloor)
        layout.ground = scene.groundLevel ? *scene.groundLevel : lowestPoint(layout);
}

} // namespace sandbox
