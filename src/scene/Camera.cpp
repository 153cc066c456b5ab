#include "scene/Camera.h"

#include <algorithm>
#include <cmath>

namespace sandbox {

Quat Camera::rotation() const
{
    return glm::angleAxis(yaw, up) * glm::angleAxis(pitch, Vec3(1, 0, 0));
}

double Camera::heightAt(double depth) const
{
    return isOrthographic() ? orthoHeight : depth * 2 * std::tan(fieldOfView / 2);
}

void Camera::lookAlong(const Vec3& direction)
{
    yaw = std::atan2(-direction.x, -direction.z) + 0.0; // adding zero turns -0 into 0
    pitch = std::atan2(direction.y, std::hypot(direction.x, direction.z)) + 0.0;
}

Camera Camera::framing(const Bounds& bounds, double aspect) const
{
    if (bounds.isEmpty())
        return *this;
    constexpr double fill = 0.85;
    const double slope = std::tan(fieldOfView / 2) * fill;
    const Quat toCamera = glm::conjugate(rotation());
    double distance = std::max(bounds.radius() * 1.5, 0.01);
    double height = 1e-3;
    for (const Vec3& corner : bounds.corners()) {
        const Vec3 seen = toCamera * (corner - bounds.centre());
        const double aside = std::max(std::abs(seen.x) / aspect, std::abs(seen.y));
        distance = std::max(distance, seen.z + aside / slope);
        height = std::max(height, 2 * aside / fill);
    }
    Camera result = *this;
    result.position = bounds.centre() - forward() * distance;
    result.orthoHeight = isOrthographic() ? height : 0;
    return result;
}

Ray View::rayThrough(const Vec2& pixel) const
{
    const Vec2 aside = (pixel - size * 0.5) / size.y * camera.heightAt(1);
    if (camera.isOrthographic())
        return {camera.position + camera.rotation() * Vec3(aside.x, -aside.y, 0), camera.forward()};
    return {camera.position, camera.rotation() * glm::normalize(Vec3(aside.x, -aside.y, -1))};
}

std::optional<Vec2> View::project(const Vec3& point) const
{
    const Vec3 seen = glm::conjugate(camera.rotation()) * (point - camera.position);
    if (seen.z > -1e-6)
        return std::nullopt;
    return Vec2(seen.x, -seen.y) / camera.heightAt(-seen.z) * size.y + size * 0.5;
}

double View::metresPerPixel(const Vec3& point) const
{
    return camera.heightAt(glm::dot(point - camera.position, camera.forward())) / size.y;
}

} // namespace sandbox
