#include "scene/building/Footprint.h"

#include "scene/building/Reaches.h"
#include "scene/guessing/NameHints.h"
#include "scene/guessing/Rules.h"

namespace sandbox {
namespace {

using Kind = Footprint::Kind;

Vec3 withoutFloatNoise(Vec3 corner)
{
    constexpr double stepsPerMetre = 1e4;
    for (int axis = 0; axis < 3; ++axis) {
        const double rounded = std::round(corner[axis] * stepsPerMetre) / stepsPerMetre;
        if (std::abs(rounded - corner[axis]) <= reaches::floatNoise * std::abs(rounded))
            corner[axis] = rounded;
    }
    return corner;
}

/// `name` is nothing for several things, which are never a module.
Kind kindOf(const Bounds& box, std::optional<std::string_view> name, const Object& first)
{
    const Vec3 size = box.size();
    const auto [narrow, wide] = std::minmax(size.x, size.z);
    const bool isNamed = name && names::hintsAtShell(*name);
    if (name && rules::lies(box) && narrow >= rules::narrowestTile &&
        (isNamed || first.isFloor || narrow >= reaches::narrowestNameless))
        return Kind::Tile;
    if (name && size.y >= rules::lowestWall && wide >= rules::narrowestWall &&
        (rules::isUprightSlab(box) || (isNamed && wide >= rules::shortestNamed)))
        return Kind::Wall;
    return first.role != Role::Prop || longest(size) >= reaches::shortestPiece ? Kind::Piece : Kind::Loose;
}

void reframe(Footprint& footprint, const Pose& inner)
{
    footprint.box = footprint.box.transformed(inner.inverse().matrix());
    footprint.frame = footprint.frame * inner;
}

/// A wall's line runs through its origin, as its author meant, unless that lies outside it.
void standOnLine(Footprint& wall)
{
    Bounds& box = wall.box;
    if (box.min.z > 0 || box.max.z < 0)
        reframe(wall, {{0, 0, box.centre().z}});
    if (std::abs(box.min.x + box.max.x) < box.size().x * reaches::trim) {
        box.max.x = std::min(box.max.x, -box.min.x);
        box.min.x = -box.max.x;
    }
}

Footprint measured(const PlacedObjects& placed, std::span<const ObjectId> objects, const Pose& frame,
                   std::optional<std::string_view> name)
{
    Footprint result{frame};
    if (objects.empty()) {
        result.box.add(Vec3(0));
        return result;
    }
    for (const ObjectId id : objects)
        result.box.add(placed.object(id).bounds.transformed((frame.inverse() * placed.pose(id)).matrix()));
    result.kind = kindOf(result.box, name, placed.object(objects.front()));
    const bool hasFace = result.kind == Kind::Wall || rules::isUprightSlab(result.box);
    if (hasFace && result.box.size().x < result.box.size().z)
        reframe(result, {Vec3(0), turnTo(pi / 2)});
    if (result.kind == Kind::Wall)
        standOnLine(result);
    result.box = {withoutFloatNoise(result.box.min), withoutFloatNoise(result.box.max)};
    return result;
}

} // namespace

Footprint Footprint::of(const Scene& scene, const PlacedObjects& placed, std::span<const NodeId> tops,
                        std::optional<double> heading)
{
    const NodeId lead = tops.front();
    const Pose pose = placed.contains(lead) ? placed.pose(lead) : scene.worldPose(lead);
    const std::string_view name = scene.state(lead).name;
    return measured(placed, placed.objectsUnder(scene, tops),
                    {pose.position, turnTo(heading.value_or(headingOf(pose.rotation)))},
                    tops.size() == 1 ? std::optional(name) : std::nullopt);
}

Footprint Footprint::of(const Scene& scene, const PlacedObjects& placed, ObjectId id)
{
    const Pose& pose = placed.pose(id);
    return measured(placed, std::span(&id, 1), {pose.position, turnTo(headingOf(pose.rotation))}, scene.state(id).name);
}

bool Footprint::isParallelTo(const Pose& other) const
{
    return std::abs(std::remainder(headingOf(frame.rotation) - headingOf(other.rotation), pi / 2)) < reaches::parallel;
}

double headingOf(const Quat& rotation)
{
    const Vec3 along = rotation * Vec3(1, 0, 0);
    const Vec3 front = rotation * Vec3(0, 0, 1);
    const bool isAlongLevel = std::abs(along.y) <= std::abs(front.y) + reaches::parallel;
    return isAlongLevel ? std::atan2(-along.z, along.x) : std::atan2(front.x, front.z);
}

Quat turnTo(double heading)
{
    constexpr double noise = 1e-6; // rad that a float quaternion is off by
    const double offSquare = std::remainder(heading, pi / 2);
    const double half = std::remainder(std::abs(offSquare) < noise ? heading - offSquare : heading, 2 * pi) / 2;
    const auto clean = [](double part) { return std::abs(part) < roundingNoise ? 0 : part; };
    return {clean(std::cos(half)), 0, clean(std::sin(half)), 0};
}

Vec3 tidied(const Vec3& position)
{
    constexpr double stepsPerMetre = 1e9;
    return glm::round(position * stepsPerMetre) / stepsPerMetre + 0.0;
}

} // namespace sandbox
