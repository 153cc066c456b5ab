#include "interaction/Gizmo.h"

namespace sandbox {
namespace {

using Kind = Gizmo::Handle::Kind;

constexpr double arrowPixels = 88; // logical
constexpr double gripPixels = 7;
// In arrow lengths. The middle is left free, so that a press there takes the object itself.
constexpr double shaftStart = 0.24;
constexpr double headLength = 0.19;
constexpr double headRadius = 0.065;
constexpr double squareFrom = 0.36;
constexpr double squareTo = 0.54;
constexpr double leastSlant = 0.2; // the sine of the angle under which a handle can still be used

std::vector<Vec3> squareAround(const Vec3& centre, const Vec3& u, const Vec3& v)
{
    return {centre - u - v, centre + u - v, centre + u + v, centre - u + v};
}

std::vector<Vec3> arc(const Vec3& centre, const Vec3& normal, const Vec3& middle, double halfAngle)
{
    constexpr double step = pi / 48;
    const int steps = static_cast<int>(std::round(halfAngle / step));
    std::vector<Vec3> points;
    for (int i = -steps; i <= steps; ++i)
        points.push_back(centre + glm::angleAxis(i * step, normal) * middle);
    return points;
}

/// In logical pixels, with the point of the line that is nearest.
std::pair<double, Vec3> distanceToLine(std::span<const Vec3> line, const View& view, const Vec2& pixel)
{
    std::pair nearest(infinity, Vec3(0));
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const std::optional<Vec2> a = view.project(line[i]);
        const std::optional<Vec2> b = view.project(line[i + 1]);
        if (!a || !b)
            continue;
        const double share =
            std::clamp(glm::dot(pixel - *a, *b - *a) / std::max(glm::dot(*b - *a, *b - *a), roundingNoise), 0.0, 1.0);
        if (const double distance = glm::distance(glm::mix(*a, *b, share), pixel); distance < nearest.first)
            nearest = {distance, glm::mix(line[i], line[i + 1], share)};
    }
    return nearest;
}

std::optional<Vec3> pointOnPatch(std::span<const Vec3> patch, const View& view, const Vec2& pixel)
{
    if (patch.empty())
        return std::nullopt;
    const Vec3 normal = glm::cross(patch[1] - patch[0], patch[2] - patch[1]);
    const std::optional<Vec3> point = view.rayThrough(pixel).hitPlane(patch[0], normal);
    for (std::size_t i = 0; point && i < patch.size(); ++i)
        if (glm::dot(glm::cross(patch[(i + 1) % patch.size()] - patch[i], *point - patch[i]), normal) < 0)
            return std::nullopt;
    return point;
}

} // namespace

std::optional<Gizmo> Gizmo::of(const Session& session, const Movable& movable, Tool tool, const MoveOptions& options,
                               const View& view)
{
    if (movable.bounds.isEmpty())
        return std::nullopt;
    const PlacedObjects& placed = session.placed();
    const NodeId lead = movable.handles.front();
    const Pose own = session.poseOf(lead);
    const Vec3 centre = movable.objects.size() == 1 && !movable.hasFreeLights
                            ? placed.pose(movable.objects[0]) * placed.object(movable.objects[0]).bounds.centre()
                            : movable.bounds.centre();
    // A thing can only be stretched along its own axes, so those are shown unless they are the world's.
    const auto isSquare = [&](int axis) { return longest(glm::abs(own.rotation * Mat3(1)[axis])) > 1 - roundingNoise; };
    const bool isLocal = options.localAxes || (tool == Tool::Scale && !(isSquare(0) && isSquare(1)));
    const Pose frame{options.aboutPivot ? own.position : centre, isLocal ? own.rotation : unturned};
    if (!view.project(frame.position))
        return std::nullopt;
    return Gizmo{tool, frame, view.metresPerPixel(frame.position) * arrowPixels};
}

std::vector<Gizmo::Shape> Gizmo::shapes(const View& view) const
{
    const Vec3& centre = frame.position;
    const Vec3 toEye = -view.rayThrough(view.project(centre).value_or(view.size / 2.0)).direction;
    const Vec3 right = view.camera.right() * (length * headRadius);
    const Vec3 above = view.camera.rotation() * up * (length * headRadius);
    const Vec3 favoured = toEye + (view.camera.right() + up) * 0.1; // so that an axis seen square on does not flicker
    const auto towardEye = [&](int axis) {
        return direction(axis) * std::copysign(length, glm::dot(direction(axis), favoured));
    };
    std::vector<Shape> result;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 along = direction(axis);
        const Vec3 tip = centre + along * length;
        const double facing = std::abs(glm::dot(along, toEye));
        const bool showsLength = glm::length(glm::cross(along, toEye)) > leastSlant;
        const std::vector shaft{centre + along * (length * shaftStart), tip};
        const Vec3 u = towardEye((axis + 1) % 3);
        const Vec3 v = towardEye((axis + 2) % 3);
        if (tool == Tool::Turn) {
            const bool isOpen = facing > 1 - leastSlant; // otherwise its far half would cross the other rings
            const Vec3 nearest = unitOr(toEye - along * glm::dot(toEye, along), perpendicularTo(along)) * length;
            result.push_back({{Kind::Ring, axis}, arc(centre, along, nearest, isOpen ? pi : pi * 0.55), {}});
        } else if (tool == Tool::Scale && showsLength) {
            result.push_back({{Kind::Stretch, axis}, shaft, squareAround(tip, right, above)});
        } else if (tool == Tool::Move) {
            const Vec3 neck = tip - along * (length * headLength);
            const Vec3 wing = unitOr(glm::cross(along, toEye), up) * (length * headRadius);
            const double half = (squareTo - squareFrom) / 2;
            if (showsLength)
                result.push_back({{Kind::Arrow, axis}, {shaft[0], neck}, {neck - wing, tip, neck + wing}});
            if (facing > leastSlant)
                result.push_back({{Kind::Square, axis},
                                  {},
                                  squareAround(centre + (u + v) * (squareFrom + half), u * half, v * half)});
        }
    }
    if (tool == Tool::Scale)
        result.push_back({{Kind::Middle, 0}, {}, squareAround(centre, right * 1.4, above * 1.4)});
    if (tool == Tool::Move) { // the commonest turn needs no other tool
        const std::array heights{std::abs(direction(0).y), std::abs(direction(1).y), std::abs(direction(2).y)};
        const int axis = static_cast<int>(std::ranges::max_element(heights) - heights.begin());
        const Vec3 between = glm::normalize(towardEye((axis + 1) % 3) + towardEye((axis + 2) % 3)) * length;
        if (std::abs(glm::dot(direction(axis), toEye)) > leastSlant)
            result.push_back({{Kind::Ring, axis}, arc(centre, direction(axis), between, pi / 6), {}});
    }
    return result;
}

std::optional<Gizmo::Grip> Gizmo::gripAt(const View& view, const Vec2& pixel) const
{
    std::optional<Grip> grip;
    double least = gripPixels;
    for (const Shape& shape : shapes(view)) {
        if (const std::optional<Vec3> point = pointOnPatch(shape.patch, view, pixel))
            return Grip{shape.handle, *point};
        if (const auto [distance, point] = distanceToLine(shape.line, view, pixel); distance < least) {
            least = distance;
            grip = Grip{shape.handle, point};
        }
    }
    return grip;
}

} // namespace sandbox
