#include "scene/building/Modules.h"

#include "scene/building/Reaches.h"
#include "scene/guessing/Rules.h"

namespace sandbox {
namespace {

using Kind = Footprint::Kind;

/// Where the drag has got to, on the level at which it began.
Vec3 endOf(const Stroke& stroke)
{
    return (stroke.end ? stroke.end->hitPlane(stroke.start.point, up) : std::nullopt).value_or(stroke.start.point);
}

int cellOf(double position)
{
    return static_cast<int>(std::floor(std::clamp<double>(position, -1e6, 1e6)));
}

/// From one to the other, both included, unless that is too many.
std::vector<int> stepsBetween(int first, int last)
{
    std::vector<int> steps{first};
    while (steps.back() != last && std::ssize(steps) < reaches::longestRun)
        steps.push_back(steps.back() + (last > first ? 1 : -1));
    return steps;
}

double levelDistance(const Vec3& a, const Vec3& b)
{
    return std::hypot(a.x - b.x, a.z - b.z);
}

/// Whether a module of the same kind already fills the middle of this one.
bool isTaken(const Footprint& thing, const Pose& frame, const Site& site)
{
    Vec3 middle = thing.box.centre();
    if (thing.kind == Kind::Wall)
        middle.z = 0;
    else
        middle.y = thing.box.max.y;
    const Vec3 point = frame * middle;
    const double slack = thing.box.size().x * reaches::trim;
    return std::ranges::any_of(site.objectsIn(Bounds{point, point}.grown(slack)), [&](ObjectId id) {
        const Footprint other = site.footprintOf(id);
        const Vec3 inOther = other.frame.inverse() * point;
        if (other.kind != thing.kind || other.box.distanceTo(inOther) > slack)
            return false;
        if (thing.kind == Kind::Tile)
            return std::abs(inOther.y - other.box.max.y) <= reaches::flush;
        const Vec3 along = other.frame.rotation * Vec3(1, 0, 0);
        return std::abs(glm::dot(along, frame.rotation * Vec3(0, 0, 1))) < reaches::trim &&
               std::abs(inOther.z) <= slack;
    });
}

// ---- Tiles

/// The nearest floor tile of about the same size that the point is on or beside.
std::optional<Footprint> neighbourTile(const Footprint& tile, const Vec3& point, const Site& site)
{
    const double width = longest(tile.box.size());
    std::optional<Footprint> nearest;
    double least = width;
    for (const ObjectId id : site.objectsIn(Bounds{point, point}.grown(width))) {
        const Footprint other = site.footprintOf(id);
        const Vec3 size = other.box.size();
        const bool isAlike = other.kind == Kind::Tile && longest(size) <= width * reaches::largestNeighbour &&
                             std::abs(size.y - tile.box.size().y) <= size.y * rules::slabThickness;
        const double distance = other.box.distanceTo(other.frame.inverse() * point);
        const bool isAbove = point.y - other.boxIn({}).max.y > rules::hoverGap; // as on a wall's top
        const bool mayBeStacked = site.placed.object(id).role == Role::Prop && distance < reaches::flush &&
                                  std::min(size.x, size.z) < reaches::narrowestNameless;
        if (isAlike && !isAbove && !mayBeStacked && distance < least) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}

/// Just outside the box, across the side that is nearest.
Vec3 outside(const Bounds& box, Vec3 point)
{
    const Vec3 depth = box.size() / 2.0 - glm::abs(point - box.centre());
    const int axis = depth.x < depth.z ? 0 : 2;
    if (depth[axis] > -reaches::flush)
        point[axis] += std::copysign(depth[axis] + reaches::flush, point[axis] - box.centre()[axis]);
    return point;
}

/// The corner of the box's top that is nearest.
Vec3 topCorner(const Bounds& box, const Vec3& point)
{
    return {point.x < box.centre().x ? box.min.x : box.max.x, box.max.y,
            point.z < box.centre().z ? box.min.z : box.max.z};
}

// ---- Walls

/// A point from which a wall may run along either axis of the frame.
using Junction = Pose;

std::vector<Junction> junctionsOf(const Footprint& other, const Vec3& point, double length, bool isOnTop)
{
    const Bounds& box = other.box;
    const Vec3 local = other.frame.inverse() * point;
    std::vector<Vec3> points;
    if (other.kind == Kind::Wall) {
        const double level = isOnTop ? box.max.y : box.min.y;
        points = {{box.min.x, level, 0}, {box.max.x, level, 0}};
    } else if (other.kind == Kind::Tile) {
        const Vec3 corner = topCorner(box, local);
        const Vec3 steps = glm::clamp(corner + glm::round((local - corner) / length) * length, box.min, box.max);
        points = {{steps.x, corner.y, corner.z}, {corner.x, corner.y, steps.z}};
    }
    std::vector<Junction> junctions;
    junctions.reserve(points.size());
    for (const Vec3& each : points)
        junctions.push_back({other.frame * each, other.frame.rotation});
    return junctions;
}

std::optional<Junction> nearestJunction(const PlacedObjects::Hit& hit, double length, const Site& site)
{
    const bool isOnTop = hit.object != noObject && hit.normal.y > reaches::steepestFooting &&
                         site.footprintOf(hit.object).kind == Kind::Wall;
    double least = length * reaches::junctionReach;
    std::optional<Junction> nearest;
    for (const ObjectId id :
         isOnTop ? std::vector{hit.object} : site.objectsIn(Bounds{hit.point, hit.point}.grown(least))) {
        for (const Junction& junction : junctionsOf(site.footprintOf(id), hit.point, length, isOnTop)) {
            const bool isOverhead = junction.position.y - hit.point.y > rules::lowestWall / 2;
            const double distance = levelDistance(junction.position, hit.point);
            // Of two in one place, the higher is the floor that the other lies under.
            const bool isHigher =
                nearest && distance < least + reaches::flush && junction.position.y > nearest->position.y;
            if (!isOverhead && (distance < least - reaches::flush || isHigher)) {
                least = distance;
                nearest = junction;
            }
        }
    }
    return nearest;
}

/// The junction, turned so that its X axis is the one that `way` runs most nearly along.
Junction alongWay(Junction junction, const Vec3& way)
{
    const Vec3 local = glm::conjugate(junction.rotation) * way;
    if (std::abs(local.z) > std::abs(local.x))
        junction.rotation = turnTo(headingOf(junction.rotation) + pi / 2);
    return junction;
}

bool hasFloorAt(const Vec3& point, const Site& site)
{
    const auto hit = site.placed.pick({point + up * rules::hoverGap, -up},
                                      [&](ObjectId id) { return site.footprintOf(id).kind == Kind::Tile; });
    return hit && std::abs(hit->point.y - point.y) < rules::hoverGap / 2;
}

} // namespace

std::vector<Pose> tileFrames(const Footprint& tile, const Stroke& stroke, const Site& site, const Snapping& snapping)
{
    const Quat turn = turnTo(stroke.quarterTurns * pi / 2);
    const Bounds box = tile.box.transformed(Pose{Vec3(0), turn}.matrix());
    const Vec3 size = box.size();
    Vec3 start = stroke.start.point;
    Pose lattice; // at a corner of the tiles' tops
    const bool joins = snapping.attracts(tile) && !snapping.toGrid;
    if (const auto neighbour = joins ? neighbourTile(tile, start, site) : std::nullopt) {
        const Vec3 local = neighbour->frame.inverse() * start;
        lattice = neighbour->frame * Pose{topCorner(neighbour->box, local)};
        if (!stroke.end)
            start = neighbour->frame * outside(neighbour->box, local);
    } else {
        lattice.position = snapping.onGrid(start - size / 2.0);
        lattice.position.y = start.y + size.y;
    }
    const Vec3 first = lattice.inverse() * start / size;
    const Vec3 last = stroke.end ? lattice.inverse() * endOf(stroke) / size : first;
    std::vector<Pose> frames;
    for (const int row : stepsBetween(cellOf(first.z), cellOf(last.z))) {
        for (const int column : stepsBetween(cellOf(first.x), cellOf(last.x))) {
            const Pose frame = lattice * Pose{Vec3(column, -1, row) * size - box.min, turn};
            if (!isTaken(tile, frame, site))
                frames.push_back(frame);
        }
    }
    return frames;
}

std::vector<Pose> wallFrames(const Footprint& wall, const Stroke& stroke, const Site& site, const Snapping& snapping)
{
    const double length = wall.box.size().x;
    const Vec3& start = stroke.start.point;
    const bool joins = snapping.attracts(wall) && !snapping.toGrid;
    const std::optional<Junction> junction = joins ? nearestJunction(stroke.start, length, site) : std::nullopt;
    Junction line = junction.value_or(Junction{snapping.onGrid(start), turnTo(stroke.quarterTurns * pi / 2)});
    if (!junction)
        line.position.y = start.y;
    if (stroke.end || junction)
        line = alongWay(line, stroke.end ? endOf(stroke) - start : start - line.position);
    else
        line = line * Pose{{-length / 2, 0, 0}};

    const Vec3 from = line.inverse() * start;
    const double to = (line.inverse() * endOf(stroke)).x;
    const double slack = stroke.end ? std::copysign(reaches::runSlack, to - from.x) : 0;
    const int first = cellOf(from.x / length + slack);
    const int reached = cellOf(to / length - slack);
    const int last = slack > 0 ? std::max(first, reached) : std::min(first, reached);

    const auto frameOf = [&](int cell) {
        const Pose middle = line * Pose{{(cell + 0.5) * length, 0, 0}};
        const Vec3 out(0, 0, length * reaches::runSlack);
        const bool hasFloorBehind = hasFloorAt(middle * -out, site);
        const bool isFloorEven = hasFloorBehind == hasFloorAt(middle * out, site);
        const bool facesBack = junction && (isFloorEven ? from.z < 0 : hasFloorBehind);
        const bool isFlipped = junction && stroke.quarterTurns % 2 != 0;
        return middle * Pose{Vec3(0), turnTo(facesBack != isFlipped ? pi : 0)} *
               Pose{{-wall.box.centre().x, -wall.box.min.y, 0}};
    };
    std::vector<Pose> frames;
    for (const int cell : stepsBetween(first, last))
        if (const Pose frame = frameOf(cell); !isTaken(wall, frame, site))
            frames.push_back(frame);
    // Pointing at a wall that is there carries it on past its nearer end.
    if (const Pose beyond = frameOf(-1 - first);
        frames.empty() && junction && !stroke.end && !isTaken(wall, beyond, site))
        frames.push_back(beyond);
    return frames;
}

std::vector<Pose> rowFrames(const Footprint& piece, const Pose& first, const Stroke& stroke)
{
    const Vec3 way = glm::conjugate(first.rotation) * (endOf(stroke) - stroke.start.point);
    const int axis = std::abs(way.z) > std::abs(way.x) ? 2 : 0;
    const double pitch = piece.box.size()[axis];
    std::vector<Pose> frames;
    for (const int step : stepsBetween(0, pitch > 0 ? cellOf(way[axis] / pitch + 0.5) : 0))
        frames.push_back(first * Pose{Mat3(step * pitch)[axis]});
    return frames;
}

} // namespace sandbox
