#include "scene/guessing/LikelyUnits.h"

#include "scene/guessing/Neighbours.h"
#include "scene/guessing/Rules.h"

#include <algorithm>
#include <utility>

namespace sandbox {
namespace {

/// Of the meshes, in the world. Empty if the file has physics of its own, whose author has minded the units.
std::vector<Bounds> boxesOf(const Scene& scene)
{
    std::vector<Bounds> boxes;
    Inheritance inherited(scene);
    for (const NodeId id : scene.subtrees(scene.roots)) {
        const Node& node = scene.nodes[id];
        if (node.state.motion())
            return {};
        if (node.mesh)
            boxes.push_back(node.mesh->bounds().transformed(inherited.worldMatrix(id)));
    }
    return boxes;
}

std::optional<Units::Length> likelyLength(std::span<const Bounds> boxes, bool isImport)
{
    std::vector<double> sizes(boxes.size());
    std::ranges::transform(boxes, sizes.begin(), [](const Bounds& box) { return longest(box.size()); });
    const auto middle = sizes.begin() + (std::ssize(sizes) - 1) / 2;
    std::ranges::nth_element(sizes, middle);
    const double median = *middle;
    const double largest = std::ranges::max(sizes);
    const bool isBareTerrain =
        !isImport && std::ranges::all_of(boxes, [](const Bounds& box) { return rules::lies(box); });
    const bool isHuge = median > rules::suspiciousMedian || std::ranges::min(sizes) > rules::longestProp;
    if (!isHuge || (!isImport && largest < rules::suspiciousSize) || isBareTerrain)
        return std::nullopt;
    const bool isMachinePart = isImport && boxes.size() == 1;
    return isMachinePart || median > rules::largestTypicalInCm || largest > rules::largestSceneInCm
               ? Units::Length::Millimetre
               : Units::Length::Centimetre;
}

Bounds around(std::span<const Bounds> boxes)
{
    Bounds all;
    for (const Bounds& box : boxes)
        all.add(box);
    return all;
}

double areaAcross(int axis, const Bounds& box)
{
    return box.size()[(axis + 1) % 3] * box.size()[(axis + 2) % 3];
}

/// The top of the slabs that would be the floor, were this axis up.
std::optional<double> floorAlong(int axis, std::span<const Bounds> boxes, const Bounds& all)
{
    double area = 0;
    double level = -infinity;
    for (const Bounds& box : boxes) {
        if (rules::lies(box, axis) && box.min[axis] <= all.min[axis] + all.size()[axis] * rules::moduleSlack) {
            area += areaAcross(axis, box);
            level = std::max(level, box.max[axis]);
        }
    }
    return area < areaAcross(axis, all) * rules::floorShare ? std::nullopt : std::optional(level);
}

std::size_t standingAt(double level, int axis, std::span<const Bounds> boxes, const Bounds& all)
{
    return std::ranges::count_if(boxes, [&](const Bounds& box) {
        return !rules::isSlab(box.size()) && std::abs(box.min[axis] - level) <= all.size()[axis] * rules::moduleSlack;
    });
}

/// The most things that have their feet at one low level, as on the floor of a room that is all one mesh, or on a
/// floor that was left out. Zero if they are too few to tell.
std::size_t standingLevel(int axis, std::span<const Bounds> boxes, const Bounds& all)
{
    const double height = all.size()[axis];
    std::vector<double> feet;
    for (const Bounds& box : boxes)
        if (!rules::isSlab(box.size()) && longest(box.size()) >= longest(all.size()) * rules::smallestFurniture &&
            box.min[axis] <= all.min[axis] + height * rules::highestLevel)
            feet.push_back(box.min[axis]);
    std::ranges::sort(feet);
    std::ptrdiff_t most = 0;
    for (auto foot = feet.begin(); foot != feet.end(); ++foot)
        most = std::max(most, std::upper_bound(foot, feet.end(), *foot + height * rules::levelSlack) - foot);
    return std::cmp_less(most, rules::leastOnALevel) ? 0 : most;
}

/// How many have another right under them, on whichever storey or table, were this axis up.
std::size_t borneAlong(int axis, std::span<const Bounds> boxes, const Neighbours& neighbours)
{
    return std::ranges::count_if(boxes, [&](const Bounds& box) {
        Vec3 foot = box.centre();
        foot[axis] = box.min[axis];
        const double gap = longest(box.size()) * rules::touchingGap;
        return !rules::isSlab(box.size()) &&
               std::ranges::any_of(neighbours.of(Bounds{foot, foot}.grown(gap)),
                                   [&](int other) { return std::abs(boxes[other].max[axis] - foot[axis]) <= gap; });
    });
}

/// `length` is the boxes' unit.
bool seemsZUp(std::span<const Bounds> boxes, std::optional<Units::Length> length, bool isImport)
{
    const Bounds all = around(boxes);
    const bool needsNoFloor = isImport && !rules::isPropSized(all.transformed(Units{length}.toWorld()).size());
    const auto standingAlong = [&](int axis) {
        const std::optional<double> floor = floorAlong(axis, boxes, all);
        const bool isBelieved = floor || axis == 1; // Y needs no floor
        return std::max(isBelieved ? standingAt(floor.value_or(all.min.y), axis, boxes, all) : 0,
                        needsNoFloor && !floor ? standingLevel(axis, boxes, all) : 0);
    };
    const std::size_t withZ = standingAlong(2);
    const std::size_t withY = standingAlong(1);
    if (withZ <= withY && (withZ == 0 || !isImport))
        return false;
    // A wall with much against it looks like a floor too.
    const Neighbours neighbours(boxes);
    const std::size_t borneWithZ = borneAlong(2, boxes, neighbours);
    const std::size_t borneWithY = borneAlong(1, boxes, neighbours);
    const std::size_t margin = needsNoFloor && !floorAlong(1, boxes, all) ? 1 : 2;
    return (withZ > margin * withY && borneWithZ >= borneWithY) ||
           (borneWithZ > 2 * borneWithY && borneWithZ >= rules::leastOnALevel);
}

} // namespace

Units likelyUnits(const Scene& scene, bool isImport)
{
    const std::vector<Bounds> boxes = boxesOf(scene);
    if (boxes.empty())
        return {};
    Units likely;
    if (!scene.units.length)
        likely.length = likelyLength(boxes, isImport);
    if (!scene.units.up && seemsZUp(boxes, likely.length, isImport))
        likely.up = Units::Axis::Z;
    return likely;
}

Units unitsAsAScene(std::span<const Bounds> pieces, const Units& chosen)
{
    Units units = chosen;
    if (!units.length) {
        const Bounds all = around(pieces);
        const auto isTooWide = [&] { return longest(all.transformed(units.toWorld()).size()) > rules::widestTerrain; };
        units.length = likelyLength(pieces, true);
        if (!units.length && isTooWide())
            units.length = Units::Length::Centimetre;
        if (isTooWide())
            units.length = Units::Length::Millimetre;
    }
    if (!units.up && seemsZUp(pieces, units.length, true))
        units.up = Units::Axis::Z;
    return units;
}

bool isFurnished(std::span<const Bounds> boxes)
{
    const Bounds all = around(boxes);
    if (const std::optional<double> floor = floorAlong(1, boxes, all))
        return areaAcross(1, all) >= rules::leastTiledArea && standingAt(*floor, 1, boxes, all) >= rules::leastOnAFloor;
    return !rules::isPropSized(all.size()) && standingLevel(1, boxes, all) > 0;
}

} // namespace sandbox
