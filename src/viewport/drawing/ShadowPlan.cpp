#include "viewport/drawing/ShadowPlan.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace sandbox {

bool ShadowPlan::follow(const Camera& camera, double nearest, double farthest, const PlacedObjects& placed,
                        const Vec3& towardSun)
{
    const Vec3 across = perpendicularTo(towardSun);
    const Mat3 axes(across, glm::cross(towardSun, across), towardSun);
    const Bounds scene = (placed.extent().isEmpty() ? Bounds{Vec3(-1), Vec3(1)} : placed.extent())
                             .transformed(Mat4(glm::transpose(axes)));
    if (axes != m_axes || m_cascades.empty() || !m_covered.contains(scene)) {
        m_axes = axes;
        m_covered = scene.grown(std::max(scene.radius() * 0.1, 1e-3)); // room for things to be lifted
        m_cascades.clear();
    }

    const Cascade whole{m_covered.centre(), std::max(m_covered.size().x, m_covered.size().y) / 2, {}};
    const double finest = std::clamp(whole.halfWidth / 4, 0.25, 4.0);
    double halfWidth = std::max(finest, nearest * 1.5);
    // Keeps the present size over a range of distances, so that hovering near a threshold redraws nothing.
    const double present = m_cascades.empty() ? 0 : m_cascades.front().halfWidth;
    halfWidth = present >= halfWidth * 0.8 && present <= halfWidth * 2.5 && present < whole.halfWidth
                    ? present
                    : finest * std::exp2(std::ceil(std::log2(halfWidth / finest)));
    std::vector<Cascade> wanted;
    for (; wanted.size() < 4; halfWidth *= 4) {
        if (halfWidth * 1.7 >= whole.halfWidth) {
            wanted.push_back(whole);
            break;
        }
        Cascade cascade{Vec2((camera.position + camera.forward() * (halfWidth * 0.55)) * axes), halfWidth, {}};
        cascade.centre = glm::round(cascade.centre / cascade.texel()) * cascade.texel(); // or edges would crawl
        wanted.push_back(cascade);
        if (halfWidth > farthest * 2)
            break;
    }

    m_lastHoldsAll = wanted.back().halfWidth == whole.halfWidth;
    bool moved = wanted.size() != m_cascades.size();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const bool isKept = i < m_cascades.size() && m_cascades[i].halfWidth == wanted[i].halfWidth &&
                            glm::distance(m_cascades[i].centre, wanted[i].centre) < wanted[i].halfWidth * 0.4;
        if (isKept)
            wanted[i] = m_cascades[i];
        else
            wanted[i].stale = {0, 0, resolution, resolution};
        moved = moved || !isKept;
    }
    m_cascades = std::move(wanted);
    return moved;
}

void ShadowPlan::invalidate(const Bounds& box)
{
    const Bounds across = box.transformed(Mat4(glm::transpose(m_axes)));
    for (Cascade& cascade : m_cascades) {
        const auto texelOf = [&](double x, double y) {
            const Vec2 at =
                glm::clamp(Vec2(x - cascade.centre.x, cascade.centre.y - y) / cascade.texel() + resolution / 2.0, -9.0,
                           resolution + 9.0);
            return QPoint(static_cast<int>(at.x), static_cast<int>(at.y));
        };
        const QRect texels(texelOf(across.min.x, across.max.y), texelOf(across.max.x, across.min.y));
        cascade.stale |= texels.adjusted(-2, -2, 2, 2) & QRect(0, 0, resolution, resolution);
    }
}

std::optional<int> ShadowPlan::cascadeHolding(const Vec3& centre, double radius, double coarsest) const
{
    constexpr double used = 0.99; // of a square's width, as in shadow.glsl
    const Vec2 across(centre * m_axes);
    for (int i = 0; i < std::ssize(m_cascades); ++i) {
        const Vec2 apart = glm::abs(across - m_cascades[i].centre);
        const double inside = m_cascades[i].halfWidth * used - std::max(apart.x, apart.y);
        if (inside > radius || (m_lastHoldsAll && i + 1 == std::ssize(m_cascades)))
            return i;
        if (inside > -radius && i + 1 < std::ssize(m_cascades) && m_cascades[i + 1].texel() > coarsest)
            break;
    }
    return std::nullopt;
}

Mat4 ShadowPlan::toSun(const Vec3& eye) const
{
    const double depth = m_covered.size().z;
    return glm::scale(Mat4(1), Vec3(1, 1, -1 / depth)) *
           glm::translate(Mat4(1), eye * m_axes - Vec3(0, 0, m_covered.max.z)) * Mat4(glm::transpose(m_axes));
}

Bounds ShadowPlan::staleArea(const Cascade& cascade)
{
    const Vec2 corner =
        cascade.centre + Vec2(cascade.stale.x() - resolution / 2, resolution / 2 - cascade.stale.y()) * cascade.texel();
    const Vec2 size = Vec2(cascade.stale.width(), cascade.stale.height()) * cascade.texel();
    return {{corner.x, corner.y - size.y, 0}, {corner.x + size.x, corner.y, 1}};
}

Mat4 ShadowPlan::staleToClip(const Cascade& cascade)
{
    const Bounds area = staleArea(cascade);
    return glm::scale(Mat4(1), 2.0 / area.size()) * glm::translate(Mat4(1), -area.centre());
}

Frustum ShadowPlan::staleFrustum(const Cascade& cascade) const
{
    const Bounds area = staleArea(cascade);
    return {{Vec4(m_axes[0], -area.min.x), Vec4(-m_axes[0], area.max.x), Vec4(m_axes[1], -area.min.y),
             Vec4(-m_axes[1], area.max.y), Vec4(0, 0, 0, 1)}};
}

} // namespace sandbox
