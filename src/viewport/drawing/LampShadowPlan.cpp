#include "viewport/drawing/LampShadowPlan.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr QRect wholeLampView(0, 0, LampShadowPlan::resolution, LampShadowPlan::resolution);
constexpr int lampBlur = 3;            // texels
constexpr double largestFitting = 0.6; // m of radius

bool isRowOf(const LampShadowPlan::Row& row, const Lamp& lamp)
{
    return lamp.position == row.position && lamp.range == row.range;
}

} // namespace

View LampShadowPlan::Row::view(int index) const
{
    // Along +X, -X, +Y, -Y, +Z and -Z.
    constexpr std::array<Vec2, viewCount> turns{
        {{-pi / 2, 0}, {pi / 2, 0}, {0, pi / 2}, {0, -pi / 2}, {pi, 0}, {0, 0}}};
    return {{position, turns.at(index).x, turns.at(index).y, 2 * std::atan(slope)}, Vec2(resolution)};
}

bool LampShadowPlan::Row::isFitting(const Bounds& box) const
{
    return box.distanceTo(position) <= nearPlane && box.radius() < largestFitting;
}

void LampShadowPlan::follow(std::span<const Lamp> lamps)
{
    std::vector<Lamp> wanted;
    for (const Lamp& lamp : lamps)
        if (lamp.position && wanted.size() < mostRows)
            wanted.push_back(lamp);
    const auto isSpare = [&](const Row& row) {
        return std::ranges::none_of(wanted, [&](const Lamp& lamp) { return isRowOf(row, lamp); });
    };
    for (const Lamp& lamp : wanted) {
        if (rowOf(lamp) >= 0)
            continue;
        const auto spare = std::ranges::find_if(m_rows, isSpare);
        Row& row = spare == m_rows.end() ? m_rows.emplace_back() : *spare;
        row = {lamp.position.value_or(Vec3(0)), lamp.range, {}};
        row.stale.fill(wholeLampView);
    }
    if (std::erase_if(m_rows, isSpare) > 0)
        invalidateAll();
}

void LampShadowPlan::invalidate(const Bounds& box)
{
    for (Row& row : m_rows) {
        for (int i = 0; i < viewCount && box.distanceTo(row.position) < row.range; ++i)
            if (const QRect texels = screenRectOf(row.view(i), box.corners()); !texels.isEmpty())
                row.stale.at(i) |= (texels + (QMargins() + lampBlur)) & wholeLampView;
    }
}

void LampShadowPlan::invalidateAll()
{
    for (Row& row : m_rows)
        row.stale.fill(wholeLampView);
}

QRect LampShadowPlan::shadedBy(const Bounds& box, const Bounds& scene, const View& view) const
{
    QRect pixels;
    for (const Row& row : m_rows) {
        const Vec3& lamp = row.position;
        const Bounds blurred = box.grown((box.distanceTo(lamp) + 2 * box.radius()) * 2 * slope / resolution * lampBlur);
        if (blurred.distanceTo(lamp) >= row.range)
            continue;
        // How far the box must swell from the lamp before all of it has left the scene, or the lamp's range.
        double swell = row.range / blurred.distanceTo(lamp);
        for (int axis = 0; axis < 3; ++axis) {
            if (blurred.min[axis] > lamp[axis])
                swell = std::min(swell, (scene.max[axis] - lamp[axis]) / (blurred.min[axis] - lamp[axis]));
            if (blurred.max[axis] < lamp[axis])
                swell = std::min(swell, (scene.min[axis] - lamp[axis]) / (blurred.max[axis] - lamp[axis]));
        }
        if (std::isinf(swell))
            return {0, 0, static_cast<int>(view.size.x), static_cast<int>(view.size.y)};
        std::vector<Vec3> hull;
        for (const Vec3& corner : blurred.corners())
            hull.insert(hull.end(), {corner, glm::mix(lamp, corner, std::max(swell, 1.0))});
        pixels |= screenRectOf(view, hull);
    }
    return pixels;
}

int LampShadowPlan::rowOf(const Lamp& lamp) const
{
    const auto row = std::ranges::find_if(m_rows, [&](const Row& other) { return isRowOf(other, lamp); });
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

} // namespace sandbox
