#include "interaction/ScaleDrag.h"

#include "base/Text.h"
#include "commands/Transforms.h"
#include "document/Names.h"

#include <QLocale>

namespace sandbox {

ScaleDrag::ScaleDrag(const DragStart& start, const Preferences& preferences, const Gizmo& gizmo, Gizmo::Handle handle)
    : m_start(start), m_preferences(preferences), m_gizmo(gizmo), m_handle(handle),
      m_movable(Movable::of(start.session)), m_pointer(start.press.pixel)
{
    const PlacedObjects& placed = start.session.placed();
    const Vec3 along = gizmo.direction(handle.axis);
    m_width = std::max(placed.reach(m_movable.objects, along) + placed.reach(m_movable.objects, -along), 0.0);
}

QString ScaleDrag::text() const
{
    return tr("Scale %1").arg(displayNames(m_start.session.scene(), m_movable.handles, 1));
}

void ScaleDrag::update(const Pointer& pointer)
{
    constexpr double pixelsToDouble = 120;
    constexpr double fineStep = 0.01;
    constexpr double coarseStep = 0.1;
    m_pointer = pointer.pixel;
    const View& view = m_start.view;
    const Vec2& press = m_start.press.pixel;
    const Vec2 centre = view.project(m_gizmo.frame.position).value_or(press);
    const Vec2 tip =
        view.project(m_gizmo.frame.position + m_gizmo.direction(m_handle.axis) * m_gizmo.length).value_or(press);
    const double factor = isEven()
                              ? std::exp2(glm::dot(m_pointer - press, Vec2(1, -1)) / pixelsToDouble)
                              : glm::dot(m_pointer - centre, tip - centre) / glm::dot(press - centre, tip - centre);
    double step = fineStep;
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) // along one axis, its size goes to the grid
        step = isEven() || m_width == 0 ? coarseStep : m_preferences.snapDistance / m_width;
    if (std::isfinite(factor))
        m_factor = std::max(std::round(factor / step), 1.0) * step;
}

void ScaleDrag::refresh()
{
    if (std::exchange(m_shownFactor, m_factor) != m_factor)
        m_start.session.propose([this](Transaction& edit) { conclude(edit); });
}

void ScaleDrag::conclude(Transaction& edit)
{
    const Vec3 factors = isEven() ? Vec3(m_factor) : 1.0 + Mat3(m_factor - 1)[m_handle.axis];
    commands::changeWithRiders(edit, m_movable.handles, m_preferences.move.carriesRiders, [&](Transaction& scaled) {
        commands::scale(scaled, m_movable.handles, m_gizmo.frame, factors);
    });
    edit.select(m_start.session.document().selection());
}

DragFeedback ScaleDrag::feedback() const
{
    const Vec3& centre = m_gizmo.frame.position;
    const QString times = "× " + QLocale().toString(m_factor, 'f', 2);
    if (isEven())
        return {.caption = {{m_start.view.rayThrough(m_pointer).at(1), times}}};
    const Vec3 tip = centre + m_gizmo.direction(m_handle.axis) * (m_gizmo.length * m_factor);
    return {
        .stretch = {{centre, tip, m_handle.axis}},
        .caption = {
            {tip, QString("%1 %2   %3").arg(QChar("XYZ"[m_handle.axis]), times, formatLength(m_width * m_factor))}}};
}

} // namespace sandbox
