#include "interaction/PlacingTool.h"

#include "base/Text.h"
#include "interaction/Aiming.h"

namespace sandbox {

PlacingTool::PlacingTool(Session& session, const Preferences& preferences)
    : m_session(session), m_preferences(preferences)
{
    connect(&session, &Session::objectsChanged, this, [this] { m_shownFrom.reset(); });
}

void PlacingTool::take(gltf::SharedAsset model, const QString& name)
{
    m_model = std::move(model);
    m_name = name;
    m_notches = 0;
    cancelPress();
    Q_EMIT changed();
}

void PlacingTool::putAway()
{
    leave();
    if (std::exchange(m_model, nullptr))
        Q_EMIT changed();
}

void PlacingTool::point(const Pointer& pointer)
{
    m_pointer = pointer;
    m_isDragging = m_press && (m_isDragging || glm::distance(pointer.pixel, m_press->pixel) >= dragThreshold);
    m_shownFrom.reset();
}

void PlacingTool::leave()
{
    cancelPress();
    m_feedback = {};
    if (std::exchange(m_pointer, std::nullopt) && m_model)
        m_session.withdrawProposal();
}

void PlacingTool::wheel(double notches)
{
    m_notches += notches;
    m_shownFrom.reset();
}

void PlacingTool::press(const Pointer& pointer)
{
    m_press = pointer;
    point(pointer);
}

void PlacingTool::cancelPress()
{
    m_press.reset();
    m_isDragging = false;
    m_shownFrom.reset();
}

Aim PlacingTool::aim(const View& view, const Pointer& pointer) const
{
    Aim result = aimAt(m_session.placed(), view, {m_press.value_or(pointer).pixel, pointer.modifiers}, m_preferences);
    result.turns = static_cast<int>(m_notches);
    if (m_isDragging)
        result.dragEnd = view.rayThrough(pointer.pixel);
    return result;
}

void PlacingTool::place(const View& view, commands::Arrival arrival)
{
    if (!m_model || !m_pointer)
        return;
    const Aim chosen = aim(view, *m_pointer);
    cancelPress();
    m_session.edit(tr("Add %1").arg(m_name), [model = m_model, chosen, arrival](Transaction& edit) {
        commands::addModel(edit, model, chosen, arrival);
    });
}

void PlacingTool::refresh(const View& view)
{
    if (!m_model || !m_pointer || std::exchange(m_shownFrom, view.camera) == view.camera)
        return;
    const Aim chosen = aim(view, *m_pointer);
    Landing landing;
    m_session.propose([&](Transaction& edit) { landing = commands::addModel(edit, m_model, chosen); });
    m_feedback = {.guides = landing.guides};
    const Vec3 atPointer = view.rayThrough(m_pointer->pixel).at(1);
    if (landing.frames.empty())
        m_feedback.caption = {atPointer, tr("There is one here already")};
    else if (landing.frames.size() > 1)
        m_feedback.caption = {atPointer, QString("× %1").arg(landing.frames.size())};
    else if (chosen.turns != 0 && !landing.isMounted)
        m_feedback.caption = {atPointer, formatAngle(headingOf(landing.frames.front().rotation))};
}

} // namespace sandbox
