#include "scene/guessing/LikelyUnits.h"

#include "scene/guessing/Rules.h"

#include <algorithm>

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

/// How many things stand on a floor, were this axis up.
std::size_t standingAlong(int axis, std::span<const Bounds> boxes, const Bounds& all)
{
    const auto areaOf = [axis](const Bounds& box) { return box.size()[(axis + 1) % 3] * box.size()[(axis + 2) % 3]; };
    const double slack = all.size()[axis] * rules::moduleSlack;
    double area = 0;
    double level = -infinity;
    for (const Bounds& box : boxes) {
        if (rules::lies(box, axis) && box.min[axis] <= all.min[axis] + slack) {
            area += areaOf(box);
            level = std::max(level, box.max[axis]);
        }
    }
    if (area < areaOf(all) * rules::floorShare)
        level = axis == 1 ? all.min.y : -infinity; // Y needs no floor to be believed
    return std::ranges::count_if(boxes, [&](const Bounds& box) {
        return !rules::isSlab(box.size()) && std::abs(box.min[axis] - level) <= slack;
    });
}

} // namespace

Units likelyUnits(const Scene& scene, bool isImport)
{
    const std::vector<Bounds> boxes = boxesOf(scene);
    if (boxes.empty())
        return {};
    Bounds all;
    for (const Bounds& box : boxes)
        all.add(box);
    Units likely;
    if (!scene.units.length)
        likely.length = likelyLength(boxes, isImport);
    if (!scene.units.up && standingAlong(2, boxes, all) > 2 * standingAlong(1, boxes, all))
        likely.up = Units::Axis::Z;
    return likely;
}

} // namespace sandbox
