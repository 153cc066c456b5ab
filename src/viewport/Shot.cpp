#include "viewport/Shot.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandbox {
namespace {

constexpr double nearestSeen = 1e-5; // m in front of the eye

} // namespace

QRect screenRectOf(const View& view, std::span<const Vec3> points)
{
    const Vec3 forward = view.camera.forward();
    const auto depthOf = [&](const Vec3& point) {
        return glm::dot(point - view.camera.position, forward) - nearestSeen;
    };
    Vec2 low(infinity);
    Vec2 high(-infinity);
    const auto add = [&](const Vec3& point) {
        if (const std::optional<Vec2> pixel = view.project(point)) {
            low = glm::min(low, *pixel);
            high = glm::max(high, *pixel);
        }
    };
    for (const Vec3& point : points) {
        const double depth = depthOf(point);
        if (depth >= 0) {
            add(point);
            continue;
        }
        for (const Vec3& other : points) // the hull is cut where it passes the eye
            if (const double otherDepth = depthOf(other); otherDepth > 0)
                add(glm::mix(point, other, depth / (depth - otherDepth)));
    }
    low = glm::floor(glm::max(low, Vec2(0)));
    high = glm::ceil(glm::min(high, view.size));
    if (!(low.x <= high.x && low.y <= high.y))
        return {};
    return {QPoint(static_cast<int>(low.x), static_cast<int>(low.y)),
            QPoint(static_cast<int>(high.x), static_cast<int>(high.y))};
}

Mat4 regionToClip(const View& view, const QRect& region, double nearPlane, double farPlane)
{
    const double pixel = view.camera.heightAt(nearPlane) / view.size.y;
    const Vec2 low = Vec2(region.x() - view.size.x / 2, view.size.y / 2 - region.y() - region.height()) * pixel;
    const Vec2 high = low + Vec2(region.width(), region.height()) * pixel;
    return (view.camera.isOrthographic() ? glm::ortho(low.x, high.x, low.y, high.y, nearPlane, farPlane)
                                         : glm::frustum(low.x, high.x, low.y, high.y, nearPlane, farPlane)) *
           glm::mat4_cast(glm::conjugate(view.camera.rotation()));
}

Frustum Frustum::of(const View& view, const QRect& region)
{
    const Vec2 low(region.x(), region.y());
    const Vec2 high = low + Vec2(region.width(), region.height());
    const std::array<Vec2, 4> corners{low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)};
    Frustum frustum;
    View fromOrigin = view; // which keeps the normals exact far out in the world
    fromOrigin.camera.position = Vec3(0);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Ray edge = fromOrigin.rayThrough(corners[i]);
        const Vec3 normal = glm::cross(edge.direction, fromOrigin.rayThrough(corners[(i + 1) % 4]).at(1) - edge.origin);
        frustum.planes[i] = Vec4(normal, -glm::dot(normal, view.camera.position + edge.origin));
    }
    const Vec3 forward = view.camera.forward();
    frustum.planes[4] = Vec4(forward, -glm::dot(forward, view.camera.position) - nearestSeen);
    return frustum;
}

} // namespace sandbox
