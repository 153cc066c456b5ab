#include "interaction/DragController.h"

#include "interaction/BoxSelectDrag.h"
#include "interaction/GrabDrag.h"
#include "interaction/MoveDrag.h"

namespace sandbox {

DragController::DragController(LiveScene& live, const SandboxToolbarState& state, const Preferences& preferences)
    : m_live(live), m_preferences(preferences)
{
    connect(&state, &SandboxToolbarState::changed, this, &DragController::cancel);
    connect(&live.document(), &Document::selectionChanged, this, [this] { m_movable.reset(); });
    connect(&live, &LiveScene::layoutChanged, this, [this] {
        m_movable.reset();
        m_press.reset();
    });
}

DragController::~DragController()
{
    blockSignals(true);
    cancel();
}

void DragController::setProvider(DragModeProvider provider)
{
    cancel();
    m_provider = std::move(provider);
}

std::optional<InteractionMode> DragController::dragMode() const
{
    const std::optional<InteractionMode> mode = m_provider ? m_provider() : std::nullopt;
    if (mode && mode != InteractionMode::Move && mode != InteractionMode::Grab)
        throw InvalidMode(tr("An object drag mode must be move or grab, not %1.").arg(keywordOf(*mode)));
    return mode;
}

std::optional<TurnHandle> DragController::turnHandle(const View& view) const
{
    if (m_drag || !offers(InteractionMode::Move))
        return std::nullopt;
    if (!m_movable)
        m_movable = movableSelection(m_live);
    return TurnHandle::of(m_live.stage(), *m_movable, view);
}

void DragController::press(const View& view, const Pointer& pointer)
{
    const std::optional<InteractionMode> mode = dragMode();
    if (m_drag)
        return;
    const Stage& stage = m_live.stage();
    Press& pressed = m_press.emplace(
        Press{{m_live, view, pointer}, pointer.modifiers.testFlag(Qt::AltModifier) ? std::nullopt : mode, {}});
    const auto hit = stage.pick(view.rayThrough(pointer.pixel));
    if (hit) {
        pressed.start.object = hit->object;
        pressed.start.pointInObject = stage.pose(hit->object).inverse() * hit->point;
    }
    // Where the ring passes over something that can be moved, that thing is what the user means, except at the knob.
    if (const auto handle = turnHandle(view)) {
        const auto grip = handle->pointAt(view, pointer.pixel);
        const auto knob = view.project(handle->knob);
        if (grip && (!hit || stage.object(hit->object).role == Role::Locked ||
                     (knob && glm::distance(*knob, pointer.pixel) < 9)))
            pressed.grip = {*handle, *grip};
    }
}

std::unique_ptr<Drag> DragController::engage(const Press& press)
{
    const DragStart& start = press.start;
    if (press.grip)
        return std::make_unique<TurnDrag>(start, press.grip->first, press.grip->second,
                                          glm::radians(m_preferences.snapDegrees));
    const Object* object = start.object == noObject ? nullptr : &m_live.stage().object(start.object);
    Document& document = m_live.document();
    if (press.mode == InteractionMode::Move) {
        if (!object || object->role == Role::Locked)
            return std::make_unique<BoxSelectDrag>(start);
        if (!std::ranges::binary_search(movableSelection(m_live), start.object))
            document.select({object->node});
        return std::make_unique<MoveDrag>(start, m_preferences.snapDistance);
    }
    if (!object)
        return nullptr;
    try {
        auto drag = std::make_unique<GrabDrag>(start);
        document.select({object->node});
        return drag;
    } catch (const physics::GrabError&) {
        Q_EMIT refused(object->node, object->role);
        return nullptr;
    }
}

void DragController::move(const Pointer& pointer)
{
    if (m_press && glm::distance(pointer.pixel, m_press->start.press.pixel) >= threshold) {
        const Press pressed = *m_press;
        m_press.reset();
        m_drag = pressed.mode ? engage(pressed) : nullptr;
        if (!m_drag)
            return;
        for (const Control control : {Control::Turn, Control::AxisX, Control::AxisY, Control::AxisZ})
            if (m_held[control])
                m_drag->setControl(control, true);
        Q_EMIT dragChanged();
    }
    if (m_drag)
        m_drag->update(pointer);
}

void DragController::selectClicked(const DragStart& start)
{
    Document& document = m_live.document();
    const bool toggles = start.press.modifiers.testFlag(Qt::ControlModifier);
    std::vector<NodeId> nodes = toggles ? document.selection() : std::vector<NodeId>();
    if (start.object != noObject)
        if (const NodeId node = m_live.stage().object(start.object).node; std::erase(nodes, node) == 0)
            nodes.push_back(node);
    document.select(std::move(nodes));
}

void DragController::release()
{
    if (m_press && !m_press->grip)
        selectClicked(m_press->start);
    m_press.reset();
    if (const std::unique_ptr<Drag> ended = std::move(m_drag)) {
        ended->finish();
        Q_EMIT dragChanged();
    }
}

void DragController::freeze()
{
    if (std::unique_ptr<Drag> ended = std::move(m_drag); ended && ended->freeze())
        Q_EMIT dragChanged();
    else
        m_drag = std::move(ended);
}

void DragController::wheel(double notches)
{
    if (m_press && m_press->mode == InteractionMode::Grab && m_press->start.object != noObject) {
        // The wheel takes hold too, so that a prop can be pulled straight toward the eye.
        const Pointer pressed = m_press->start.press;
        move({pressed.pixel + Vec2(threshold, 0), pressed.modifiers});
        move(pressed);
    }
    if (m_drag)
        m_drag->wheel(notches);
}

void DragController::setControl(Control control, bool held)
{
    m_held.set(control, held);
    if (m_drag)
        m_drag->setControl(control, held);
}

void DragController::cancel()
{
    m_press.reset();
    m_held.clear();
    if (const std::unique_ptr<Drag> ended = std::move(m_drag)) {
        ended->cancel();
        Q_EMIT dragChanged();
    }
}

} // namespace sandbox
