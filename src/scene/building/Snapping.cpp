#include "scene/building/Snapping.h"

#include "scene/building/Reaches.h"

namespace sandbox {
namespace {

using Kind = Footprint::Kind;

/// The best way found so far to line a thing up along one of its axes.
struct Alignment {
    double shift = 0;
    double level = 0; ///< Of the side that it lines up, in the thing's frame.
    double cost = infinity;

    void offer(double own, double other, double reach, double weight)
    {
        const double distance = std::abs(other - own);
        if (distance <= reach && distance * weight < cost)
            *this = {other - own, own, distance * weight};
    }
};

void offerSides(Alignment& best, int axis, const Footprint& thing, const Footprint& neighbour, double reach)
{
    const Bounds& own = thing.box;
    const Bounds other = neighbour.boxIn(thing.frame);
    best.offer(own.min[axis], other.max[axis], reach, 1);
    best.offer(own.max[axis], other.min[axis], reach, 1);
    // The top of a floor is its only level that anything but another tile can want.
    if (axis == 1 && neighbour.kind == Kind::Tile && thing.kind != Kind::Tile)
        return;
    best.offer(own.min[axis], other.min[axis], reach, reaches::facePreference);
    best.offer(own.max[axis], other.max[axis], reach, reaches::facePreference);
    if (axis != 1)
        best.offer(own.centre()[axis], other.centre()[axis], reach, reaches::facePreference);
    if (axis == 2 && thing.kind == Kind::Wall && neighbour.isModule()) {
        best.offer(0, other.min.z, reach, 1);
        best.offer(0, other.max.z, reach, 1);
    }
}

void addOutline(std::vector<Vec3>& guides, const Pose& frame, Bounds box, int axis, double level)
{
    box.min[axis] = box.max[axis] = level;
    for (const int along : {(axis + 1) % 3, (axis + 2) % 3}) {
        const Vec3 side = Mat3(1)[along] * box.size();
        guides.insert(guides.end(),
                      {frame * box.min, frame * (box.min + side), frame * box.max, frame * (box.max - side)});
    }
}

Snap toNeighbours(const Footprint& thing, const Mat3& freedom, const Site& site, const Snapping& snapping)
{
    std::array<Alignment, 3> best{};
    for (const ObjectId id : site.objectsIn(thing.boxIn({}).grown(snapping.reach))) {
        const Footprint neighbour = site.footprintOf(id);
        if (!snapping.attracts(neighbour))
            continue;
        for (int axis = 0; axis < 3; ++axis) {
            const bool isFree = glm::length(freedom * (thing.frame.rotation * Mat3(1)[axis])) > 1 - reaches::parallel;
            if (isFree && (axis == 1 || neighbour.isParallelTo(thing.frame)))
                offerSides(best.at(axis), axis, thing, neighbour, snapping.reach);
        }
    }
    Snap snap{thing.frame.rotation * Vec3(best[0].shift, best[1].shift, best[2].shift)};
    for (int axis = 0; axis < 3; ++axis)
        if (best.at(axis).cost < infinity)
            addOutline(snap.guides, Pose{snap.shift} * thing.frame, thing.box, axis, best.at(axis).level);
    return snap;
}

} // namespace

std::vector<ObjectId> Site::objectsIn(const Bounds& box) const
{
    std::vector<ObjectId> found;
    placed.forEachObject(
        [&](const Bounds& other) { return found.size() < reaches::mostNeighbours && other.overlaps(box); },
        [&](ObjectId id) {
            if (placed.object(id).isShown && (!accept || accept(id)))
                found.push_back(id);
        });
    return found;
}

Snap snapFor(const Footprint& thing, const Vec3& origin, const Mat3& freedom, const Site& site,
             const Snapping& snapping)
{
    if (snapping.toGrid)
        return {freedom * (snapping.onGrid(origin) - origin)};
    return snapping.attracts(thing) ? toNeighbours(thing, freedom, site, snapping) : Snap();
}

Vec3 nearestVertex(const PlacedObjects& placed, ObjectId id, const Vec3& point)
{
    Vec3 nearest = point;
    double least = infinity;
    const auto mayBeNearer = [&](const Bounds& box) { return box.distanceTo(point) * box.distanceTo(point) < least; };
    placed.forEachMeshOf(id, false, mayBeNearer, [&](const MeshInstance& instance) {
        for (const Vertex& vertex : instance.part.mesh->geometry().vertices) {
            const Vec3 corner = transformPoint(instance.matrix, vertex.position);
            if (squaredLength(corner - point) < least) {
                least = squaredLength(corner - point);
                nearest = corner;
            }
        }
    });
    return nearest;
}

} // namespace sandbox
