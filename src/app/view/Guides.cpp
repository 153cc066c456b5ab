#include "app/view/Guides.h"

#include <QLocale>

namespace sandbox {
namespace {

const QColor accent(255, 158, 31);
const QColor strain(255, 70, 60);
const std::array axisColours{QColor(240, 82, 82), QColor(120, 210, 80), QColor(80, 150, 255)};

} // namespace

QString formatLength(double metres)
{
    const QLocale locale;
    return std::abs(metres) < 0.0995 ? locale.toString(metres * 1000, 'f', 1) + " mm"
                                     : locale.toString(metres, 'f', 3) + " m";
}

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
        const auto& [from, axis] = *feedback.shift;
        const Vec3& to = feedback.hold->point;
        if (axis) {
            const Vec3 reach = Mat3(1)[*axis] * (glm::distance(from, to) + std::abs(view.metresPerPixel(from)) * 160);
            overlay.lines.push_back({{from - reach, from + reach}, axisColours.at(*axis), 1.5});
        }
        overlay.lines.push_back({{from, to}, Qt::white, 2, true});
        overlay.dots.push_back({from, Qt::white, 3});
        overlay.labels.push_back({to, axis ? QString("XYZ"[*axis]) + ' ' + formatLength((to - from)[*axis])
                                           : formatLength(glm::distance(from, to))});
    }
    if (feedback.turn) {
        const auto& [centre, axis, radius, angle] = *feedback.turn;
        const Vec3 normal = Mat3(1)[axis];
        const Vec3 toEye = view.camera.position - centre;
        const Vec3 spoke = unitOr(toEye - normal * glm::dot(toEye, normal), perpendicularTo(normal)) * radius;
        const Vec3 tip = centre + glm::angleAxis(angle, normal) * spoke;
        overlay.addRing(centre, normal, radius, axisColours.at(axis), 2.5);
        overlay.lines.push_back({{centre + spoke * 0.85, centre + spoke * 1.15}, Qt::white, 1.5});
        overlay.dots.push_back({tip, Qt::white, 5});
        overlay.labels.push_back(
            {tip, QString("XYZ"[axis]) + ' ' + QLocale().toString(glm::degrees(angle), 'g', 5) + QChar(0xB0)});
    }
}

void addTurnHandle(Overlay& overlay, const TurnHandle& handle, bool isHovered)
{
    overlay.addRing(handle.centre, up, handle.radius, isHovered ? accent : QColor(255, 255, 255, 210),
                    isHovered ? 2.5 : 1.5);
    overlay.dots.push_back({handle.knob, accent, isHovered ? 7.0 : 5.5});
}

} // namespace sandbox
