#include "viewport/Shot.h"

namespace sandbox {

QRect screenRectOf(const View& view, std::span<const Vec3> points)
{
    constexpr double nearest = 1e-4; // m in front of the eye
    const Vec3 forward = view.camera.forward();
    const auto depthOf = [&](const Vec3& point) { return glm::dot(point - view.camera.position, forward) - nearest; };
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

Frustum Frustum::of(const View& view, const QRect& region)
{
    const Vec2 low(region.x(), region.y());
    const Vec2 high = low + Vec2(region.width(), region.height());
    const std::array<Vec2, 4> corners{low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)};
    Frustum frustum;
    for (std::size_t i = 0; i < 5; ++i) {
        const Vec3 normal =
            i == 4 ? view.camera.forward()
                   : glm::cross(view.rayThrough(corners[i]).direction, view.rayThrough(corners[(i + 1) % 4]).direction);
        frustum.planes[i] = Vec4(normal, -glm::dot(normal, view.camera.position));
    }
    return frustum;
}

} // namespace sandbox
