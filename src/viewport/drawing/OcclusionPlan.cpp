#include "viewport/drawing/OcclusionPlan.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr double shadeRadius = 0.7;     // m around a point, but kept within the next
constexpr Vec2 shadeReach(0.012, 0.11); // as shares of the picture's height
constexpr int largestDepthMap = 4096;   // pixels a side
constexpr double endlessFarPlane = 1e9; // times the near one

double powerOfFourBelow(double value)
{
    return std::exp2(2 * std::floor(std::log2(value) / 2));
}

void cutOut(QRegion& region, const QRect& pixels)
{
    constexpr int mostRects = 32;
    region -= pixels;
    if (region.rectCount() > mostRects)
        region -= (QRegion(region.boundingRect()) - region).boundingRect();
}

/// Adds to `done` a rectangle that holds all that it lacks of `wanted`, and returns that.
QRect complete(QRegion& done, const QRect& wanted)
{
    const QRect lacking = (QRegion(wanted) - done).boundingRect();
    done += lacking;
    return lacking;
}

} // namespace

void OcclusionPlan::follow(const View& view, double nearest, double farthest)
{
    farthest = std::isfinite(farthest) ? std::max(farthest, 1e-3) : 1;
    const bool isParallel = view.camera.isOrthographic();
    const double nearPlane =
        isParallel
            ? 0
            : powerOfFourBelow(std::clamp(nearest * 0.5, farthest * 2e-5 + std::min(farthest * 0.005, 0.02), farthest));
    const double farPlane = isParallel ? powerOfFourBelow(farthest) * 8 : nearPlane * endlessFarPlane;
    if (view.camera != m_view.camera || view.size != m_view.size || nearPlane != m_nearPlane || farPlane != m_farPlane)
        invalidateAll();
    m_view = view;
    m_nearPlane = nearPlane;
    m_farPlane = farPlane;
}

void OcclusionPlan::invalidate(const Bounds& box)
{
    const QRect pixels = m_depths.isEmpty() ? QRect() : screenRectOf(m_view, box.corners());
    if (pixels.isEmpty())
        return;
    cutOut(m_depths, pixels + (QMargins() + 1));
    cutOut(m_shade, shadedBy(box));
}

Vec2 OcclusionPlan::reach() const
{
    return glm::max(shadeReach * m_view.size.y, 4.0);
}

QRect OcclusionPlan::withReach(const QRect& pixels) const
{
    return (pixels + (QMargins() + (qCeil(reach().y) + blur + 1))) &
           QRect(0, 0, static_cast<int>(m_view.size.x), static_cast<int>(m_view.size.y));
}

QRect OcclusionPlan::shadedBy(const Bounds& box) const
{
    const QRect pixels = screenRectOf(m_view, box.corners());
    if (pixels.isEmpty())
        return {};
    const Camera& camera = m_view.camera;
    const double depth = glm::dot(box.centre() - camera.position, camera.forward()) - box.radius() - shadeRadius;
    const double radius = shadeRadius * m_view.size.y / camera.heightAt(std::max(depth, 1e-6));
    return pixels + (QMargins() + (qCeil(std::clamp(radius, reach().x, reach().y)) + blur + 1));
}

void OcclusionPlan::aimAt(const QRect& pixels)
{
    const QRect whole(0, 0, static_cast<int>(m_view.size.x), static_cast<int>(m_view.size.y));
    const QRect area = std::max(whole.width(), whole.height()) <= largestDepthMap ? whole : withReach(pixels);
    if (std::exchange(m_area, area) != area)
        invalidateAll();
}

OcclusionPlan::Stale OcclusionPlan::takeStale(const QRect& pixels)
{
    const QRect shade = complete(m_shade, pixels & m_area);
    return {shade.isEmpty() ? QRect() : complete(m_depths, withReach(shade)), shade};
}

Vec2 OcclusionPlan::fromDepth() const
{
    return m_view.camera.isOrthographic() ? Vec2(m_farPlane, 0) : Vec2(-1, 1) / m_nearPlane;
}

Vec3 OcclusionPlan::depthOfPlane(double height) const
{
    const auto depthAt = [&](int column, int row) {
        const Ray ray = m_view.rayThrough(Vec2(m_area.x() + column, m_area.y() + row));
        const double inverse =
            ray.direction.y / (height - ray.origin.y) / glm::dot(ray.direction, m_view.camera.forward());
        return ((m_view.camera.isOrthographic() ? 1 / inverse : inverse) - fromDepth().y) / fromDepth().x;
    };
    const Vec3 factors(depthAt(1, 0) - depthAt(0, 0), depthAt(0, 1) - depthAt(0, 0), depthAt(0, 0));
    return isFinite(factors) ? factors : Vec3(0, 0, 1);
}

Mat4 OcclusionPlan::lens() const
{
    const double pixel = m_view.camera.heightAt(1) / m_view.size.y;
    const Vec2 corner(m_area.x(), m_area.y());
    return {Vec4((corner - m_view.size / 2.0) * pixel, pixel, m_view.camera.isOrthographic() ? 0 : 1),
            Vec4(fromDepth(), m_area.width() - 1, m_area.height() - 1), Vec4(reach(), shadeRadius, 0),
            Vec4(corner, 0, 0)};
}

} // namespace sandbox
