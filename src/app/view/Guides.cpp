#include "app/view/Guides.h"

#include "app/Theme.h"
#include "base/Text.h"

namespace sandbox {
namespace {

const QColor highlight(255, 226, 70);
const QColor selected(255, 158, 31);
const QColor strain(255, 70, 60);
const QColor snapped(90, 230, 255);

void addTurn(Overlay& overlay, const DragFeedback::Turn& turn)
{
    constexpr double step = pi / 48;
    const auto& [centre, axis, normal, spoke, angle] = turn;
    const Vec3 tip = centre + glm::angleAxis(angle, normal) * spoke;
    Overlay::Patch sector{{centre}, axisColour(axis)};
    sector.colour.setAlpha(90);
    const double shown = std::fmod(angle, 2 * pi);
    for (int i = 0; i * step < std::abs(shown); ++i)
        sector.corners.push_back(centre + glm::angleAxis(std::copysign(i * step, shown), normal) * spoke);
    sector.corners.push_back(tip);
    overlay.patches.push_back(std::move(sector));
    overlay.addRing(centre, normal, glm::length(spoke), axisColour(axis), 2.5);
    overlay.dots.push_back({tip, Qt::white, 5});
    overlay.labels.push_back({tip, QString("XYZ"[axis]) + ' ' + formatAngle(angle)});
}

} // namespace

void addDragGuides(Overlay& overlay, const DragFeedback& feedback, const View& view)
{
    overlay.band = feedback.band;
    if (feedback.dropLine) {
        const auto& [underside, landing] = *feedback.dropLine;
        // Guides are drawn over everything, so a ring behind a table would seem to lie on it.
        overlay.lines.push_back(
            {{underside, landing}, QColor(255, 255, 255, feedback.isLandingInSight ? 255 : 110), 2, true});
        if (feedback.isLandingInSight)
            overlay.addRing(landing, up, std::abs(view.metresPerPixel(landing)) * 9, Qt::white, 1.5);
    }
    if (const auto& hold = feedback.hold; hold && hold->isPhysical) {
        constexpr double strainShowsAt = 10; // pixels
        if (glm::distance(hold->point, hold->target) > std::abs(view.metresPerPixel(hold->point)) * strainShowsAt) {
            overlay.lines.push_back({{hold->point, hold->target}, strain, 2.5});
            overlay.dots.push_back({hold->target, strain, 3.5});
        }
        overlay.dots.push_back({hold->point, Qt::white, 5});
    }
    if (feedback.shift && feedback.hold) {
        const auto& [from, axis, along] = *feedback.shift;
        const Vec3& to = feedback.hold->point;
        if (axis) {
            const Vec3 reach = along * (glm::distance(from, to) + std::abs(view.metresPerPixel(from)) * 160);
            overlay.lines.push_back({{from - reach, from + reach}, axisColour(*axis), 1.5});
        }
        overlay.lines.push_back({{from, to}, Qt::white, 2, true});
        overlay.dots.push_back({from, Qt::white, 3});
        overlay.labels.push_back({to, axis ? QString("XYZ"[*axis]) + ' ' + formatLength(glm::dot(to - from, along))
                                           : formatLength(glm::distance(from, to))});
    }
    if (feedback.turn)
        addTurn(overlay, *feedback.turn);
    if (const auto& stretch = feedback.stretch) {
        overlay.lines.push_back({{stretch->from, stretch->to}, axisColour(stretch->axis), 2.5});
        overlay.dots.push_back({stretch->to, axisColour(stretch->axis), 6});
    }
    if (!feedback.guides.empty())
        overlay.lines.push_back({feedback.guides, snapped, 1.5});
    if (feedback.vertex)
        overlay.dots.push_back({*feedback.vertex, snapped, 5});
    if (feedback.caption)
        overlay.labels.push_back({feedback.caption->at, feedback.caption->text});
}

void addLightMarker(Overlay& overlay, const LightMarker& marker, const View& view, bool isSelected)
{
    constexpr int rays = 8;
    constexpr double beamPixels = 150;
    const Vec3& centre = marker.pose.position;
    const double pixel = view.metresPerPixel(centre);
    Overlay::Lines lines{{}, isSelected ? selected : QColor(Qt::white), 1.5};
    for (int i = 0; i < rays; ++i) {
        const Vec3 outward = glm::angleAxis(2 * pi * i / rays, view.camera.forward()) * view.camera.right() *
                             (pixel * LightMarker::radius);
        lines.ends.insert(lines.ends.end(), {centre + outward * 0.7, centre + outward});
    }
    const Vec3 beam =
        marker.pose.rotation * Vec3(0, 0, -1) * (pixel * (isSelected ? beamPixels : 2.5 * LightMarker::radius));
    if (marker.light.type == Light::Type::Spot && isSelected) {
        const double spread = glm::length(beam) * std::sin(marker.light.outerCone);
        const Vec3 mouth = centre + beam * std::cos(marker.light.outerCone);
        overlay.addRing(mouth, glm::normalize(beam), spread, selected, 1.5);
        for (const Vec3& side : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0)})
            lines.ends.insert(lines.ends.end(), {centre, mouth + marker.pose.rotation * side * spread});
    } else if (marker.light.type != Light::Type::Point) {
        lines.ends.insert(lines.ends.end(), {centre, centre + beam});
    }
    overlay.lines.push_back(std::move(lines));
    overlay.dots.push_back({centre, displayColour(marker.light.colour), 5.5});
}

void addGizmo(Overlay& overlay, const Gizmo& gizmo, const View& view, std::optional<Gizmo::Handle> hovered)
{
    using Kind = Gizmo::Handle::Kind;
    for (const auto& [handle, line, patch] : gizmo.shapes(view)) {
        QColor colour = handle == hovered             ? highlight
                        : handle.kind == Kind::Middle ? Qt::white
                                                      : axisColour(handle.axis);
        Overlay::Lines& lines = overlay.lines.emplace_back(Overlay::Lines{{}, colour, handle == hovered ? 3.5 : 2.5});
        for (std::size_t i = 0; i + 1 < line.size(); ++i)
            lines.ends.insert(lines.ends.end(), {line[i], line[i + 1]});
        if (handle.kind == Kind::Square)
            colour.setAlpha(170);
        if (!patch.empty())
            overlay.patches.push_back({patch, colour});
    }
    if (gizmo.tool != Gizmo::Tool::Scale)
        overlay.dots.push_back({gizmo.frame.position, Qt::white, 2.5});
}

} // namespace sandbox
