#include "commands/Repeat.h"

#include "commands/Objects.h"
#include "commands/Placing.h"
#include "commands/Transforms.h"
#include "scene/building/Snapping.h"

namespace sandbox::commands {
namespace {

Vec3 levelled(const Vec3& v)
{
    return {v.x, 0, v.z};
}

std::vector<Pose> gridMotions(const GridPattern& grid)
{
    std::vector<Pose> motions;
    for (int row = 0; row < grid.rows; ++row)
        for (int column = 0; column < grid.columns; ++column)
            motions.push_back({grid.columnStep * double(column) + grid.rowStep * double(row)});
    return motions;
}

std::vector<Pose> circleMotions(const CirclePattern& circle, const Footprint& thing, const Site& site)
{
    constexpr double squaringReach = pi / 8; // rad: so near a table's axis, a chair was meant to be on it
    const Vec3 middle = thing.frame * thing.box.centre();
    const double heading = headingOf(thing.frame.rotation);
    const bool hasHub = site.placed.contains(circle.hub);
    Vec3 centre = middle + thing.frame.rotation * Vec3(0, 0, circle.radius);
    double bearing = heading + pi; // of the original, seen from the centre
    if (hasHub) {
        const Footprint hub = site.footprintOf(circle.hub);
        centre = levelled(hub.frame * hub.box.centre()) + up * middle.y;
        bearing = std::atan2(middle.x - centre.x, middle.z - centre.z);
        const double offAxis = std::remainder(bearing - headingOf(hub.frame.rotation), pi / 2);
        bearing -= circle.facesCentre && std::abs(offAxis) < squaringReach ? offAxis : 0;
    }
    const auto outward = [&](double angle) { return turnTo(bearing + angle) * Vec3(0, 0, 1); };
    const auto edgeAt = [&](double angle) {
        const double reach = hasHub ? site.placed.reach(std::span(&circle.hub, 1), outward(angle)) : -infinity;
        return std::isfinite(reach) ? reach - glm::dot(centre, outward(angle)) : 0;
    };
    const bool isClosed = std::abs(circle.sweep) > 2 * pi - roundingNoise;
    const double firstTurn = circle.facesCentre ? bearing + pi - heading : 0;
    const double gap = circle.radius - edgeAt(0);
    std::vector<Pose> motions;
    for (int i = 0; i < circle.count; ++i) {
        const double angle = circle.sweep * i / std::max(isClosed ? circle.count : circle.count - 1, 1);
        motions.push_back(Pose{centre + outward(angle) * (edgeAt(angle) + gap), turnTo(firstTurn + angle)} *
                          Pose{-middle});
    }
    return motions;
}

} // namespace

Vec3 stepBeside(const Footprint& footprint, const Vec3& side)
{
    constexpr double looseSpacing = 1.1; // of the width, so that the two can be told apart
    const Vec3 local = glm::conjugate(footprint.frame.rotation) * side;
    const Vec3 share = glm::abs(local);
    const int nearest = share.x == longest(share) ? 0 : share.y == longest(share) ? 1 : 2;
    const int axis = nearest == 2 && footprint.kind == Footprint::Kind::Wall ? 0 : nearest;
    const double width = footprint.box.size()[axis] * (footprint.kind == Footprint::Kind::Loose ? looseSpacing : 1);
    return tidied(footprint.frame.rotation * Mat3(local[axis] < -roundingNoise ? -width : width)[axis]);
}

std::vector<NodeId> duplicate(Transaction& edit, std::span<const NodeId> nodes, const Vec3& side)
{
    const std::vector<NodeId> tops = separable(edit.scene(), nodes);
    if (tops.empty())
        return {};
    return duplicateBy(edit, tops, {stepBeside(Footprint::of(edit.scene(), edit.placed(), tops), side)});
}

std::vector<NodeId> duplicateBy(Transaction& edit, std::span<const NodeId> nodes, const Pose& motion)
{
    std::vector<NodeId> copies = edit.appendCopies(separable(edit.scene(), nodes));
    edit.numberNames(copies);
    move(edit, copies, motion);
    edit.select(copies);
    return copies;
}

ObjectId hubBeside(const Scene& scene, const PlacedObjects& placed, std::span<const NodeId> tops)
{
    constexpr double farthest = 2;  // of the thing's size, from the hub's box
    constexpr double lowest = 0.25; // of its height, that the hub rises above its foot
    const std::vector<ObjectId> own = placed.objectsUnder(scene, tops);
    const Bounds box = placed.boundsOf(own);
    if (box.isEmpty())
        return noObject;
    const Site site{scene, placed, [&](ObjectId id) { return !std::ranges::binary_search(own, id); }};
    ObjectId hub = noObject;
    double least = longest(box.size()) * farthest;
    for (const ObjectId id : site.objectsIn(box.grown(least))) {
        const Bounds other = placed.boundsOf(id);
        const bool isWider = glm::length(levelled(other.size())) > glm::length(levelled(box.size()));
        const bool standsBeside = other.min.y < box.max.y && other.max.y > box.min.y + box.size().y * lowest;
        const double distance = other.distanceTo(box.centre());
        if (placed.object(id).role != Role::Locked && isWider && standsBeside && distance < least) {
            least = distance;
            hub = id;
        }
    }
    return hub;
}

void repeat(Transaction& edit, std::span<const NodeId> nodes, const Pattern& pattern)
{
    const std::vector<NodeId> tops = separable(edit.scene(), nodes);
    if (tops.empty())
        return;
    const auto* grid = std::get_if<GridPattern>(&pattern);
    const double count = grid ? double(grid->columns) * grid->rows : std::get<CirclePattern>(pattern).count;
    if ((count - 1) * double(tops.size()) > mostRepeated)
        throw Error(Command::tr("That would add more than %L1 copies.").arg(mostRepeated));
    const Site site{edit.scene(), edit.placed()};
    const Footprint footprint = Footprint::of(site.scene, site.placed, tops);
    std::vector<NodeId> all;
    std::vector<NodeMotion> motions;
    for (const Pose& motion :
         grid ? gridMotions(*grid) : circleMotions(std::get<CirclePattern>(pattern), footprint, site)) {
        for (const NodeId top : all.empty() ? tops : edit.appendCopies(tops)) {
            all.push_back(top);
            if (!isSamePose(motion, {}))
                motions.push_back({top, motion});
        }
    }
    edit.numberNames(std::span(all).subspan(std::min(tops.size(), all.size())));
    move(edit, motions);
    if (footprint.isModule())
        guessInPlace(edit, all);
    edit.select(all);
}

} // namespace sandbox::commands
