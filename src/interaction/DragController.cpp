#include "interaction/DragController.h"

#include "interaction/BoxSelectDrag.h"
#include "interaction/GrabDrag.h"
#include "interaction/LightMarkers.h"
#include "interaction/MoveDrag.h"
#include "interaction/ScaleDrag.h"
#include "interaction/TurnDrag.h"

namespace sandbox {

DragController::DragController(Session& session, const SandboxToolbarState& state, const Preferences& preferences)
    : m_session(session), m_preferences(preferences)
{
    connect(&state, &SandboxToolbarState::changed, this, &DragController::cancel);
    connect(&session.document(), &Document::selectionChanged, this, [this] { m_movable.reset(); });
    connect(&session.document(), &Document::changed, this, [this] { m_movable.reset(); });
    connect(&session, &Session::objectsChanged, this, [this] {
        m_movable.reset();
        m_press.reset();
    });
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

const Movable& DragController::movable() const
{
    if (!m_movable)
        m_movable = Movable::of(m_session);
    return *m_movable;
}

bool DragController::isMovable(ObjectId object) const
{
    return !m_session.placed().contains(object) || m_session.placed().object(object).role != Role::Locked ||
           (m_session.isSelectionFresh() && std::ranges::binary_search(movable().objects, object));
}

std::optional<Gizmo> DragController::gizmo(const View& view) const
{
    if (drag() || !offers(InteractionMode::Move))
        return std::nullopt;
    return Gizmo::of(m_session, movable(), m_tool, m_preferences.move, view);
}

void DragController::setTool(Gizmo::Tool tool)
{
    if (std::exchange(m_tool, tool) != tool)
        Q_EMIT toolChanged();
}

std::vector<ObjectId> DragController::objectsTakenWith(ObjectId object) const
{
    const NodeId node = offers(InteractionMode::Grab) ? object : Selector(m_session.document()).nodeFor(object);
    return node == object ? std::vector{object}
                          : m_session.placed().objectsUnder(m_session.scene(), std::span(&node, 1));
}

void DragController::press(const View& view, const Pointer& pointer, bool isSecond)
{
    const std::optional<InteractionMode> mode = dragMode();
    if (drag())
        return;
    const PlacedObjects& placed = m_session.placed();
    Press& pressed = m_press.emplace(Press{
        {m_session, view, pointer}, pointer.modifiers.testFlag(Qt::AltModifier) ? std::nullopt : mode, {}, isSecond});
    const auto hit = placed.pick(view.rayThrough(pointer.pixel));
    if (hit) {
        pressed.start.object = hit->object;
        pressed.start.pointInObject = placed.pose(hit->object).inverse() * hit->point;
    }
    if (const NodeId light = pressed.mode == InteractionMode::Move ? lightAt(placed, view, pointer.pixel) : noNode;
        light != noNode) {
        pressed.start.object = light;
        pressed.start.pointInObject = Vec3(0);
    }
    const std::optional<Gizmo> shown = pressed.mode ? gizmo(view) : std::nullopt;
    if (const auto grip = shown ? shown->gripAt(view, pointer.pixel) : std::nullopt)
        pressed.grip = {*shown, *grip};
}

std::unique_ptr<Drag> DragController::engageHandle(DragStart start, const Gizmo& gizmo, const Gizmo::Grip& grip)
{
    using Kind = Gizmo::Handle::Kind;
    if (movable().handles.empty())
        return nullptr;
    const NodeId lead = movable().handles.front();
    start.object = m_session.placed().contains(lead) || movable().objects.empty() ? lead : movable().objects.front();
    start.pointInObject = m_session.poseOf(start.object).inverse() * gizmo.frame.position;
    if (grip.handle.kind == Kind::Ring)
        return std::make_unique<TurnDrag>(start, m_preferences, gizmo, grip);
    if (grip.handle.kind == Kind::Stretch || grip.handle.kind == Kind::Middle)
        return std::make_unique<ScaleDrag>(start, m_preferences, gizmo, grip.handle);
    return std::make_unique<MoveDrag>(start, m_preferences, gizmo.frame.rotation, grip.handle);
}

std::unique_ptr<Drag> DragController::engage(const Press& press)
{
    const DragStart& start = press.start;
    if (press.grip)
        return engageHandle(start, press.grip->first, press.grip->second);
    Document& document = m_session.document();
    if (press.mode == InteractionMode::Move) {
        if (start.object == noObject || !isMovable(start.object))
            return std::make_unique<BoxSelectDrag>(start, [this, locked = start.object] {
                if (locked != noObject)
                    Q_EMIT refused(locked, Role::Locked);
            });
        const bool isSelected = std::ranges::binary_search(movable().objects, start.object) ||
                                std::ranges::binary_search(movable().handles, start.object);
        if (!isSelected || press.goesInside)
            document.select({Selector(document, press.goesInside).nodeFor(start.object)});
        if (movable().handles.empty())
            return nullptr;
        const Quat axes = m_preferences.move.localAxes ? m_session.poseOf(start.object).rotation : unturned;
        return std::make_unique<MoveDrag>(start, m_preferences, axes, std::nullopt);
    }
    if (start.object == noObject)
        return nullptr;
    if (const Role role = m_session.placed().object(start.object).role; role != Role::Prop) {
        Q_EMIT refused(start.object, role);
        return nullptr;
    }
    document.select({start.object});
    return std::make_unique<GrabDrag>(start);
}

void DragController::move(const Pointer& pointer)
{
    if (m_press && glm::distance(pointer.pixel, m_press->start.press.pixel) >= dragThreshold) {
        if (m_session.jobs().isBusy())
            return; // it engages once the job is done
        const Press pressed = *m_press;
        m_press.reset();
        m_movable.reset();
        if (std::unique_ptr<Drag> engaged = pressed.mode ? engage(pressed) : nullptr)
            m_session.beginGesture(std::move(engaged));
        for (const Control control : {Control::Turn, Control::Vertex, Control::AxisX, Control::AxisY, Control::AxisZ})
            if (drag() && m_held[control])
                drag()->setControl(control, true);
    }
    if (drag())
        drag()->update(pointer);
}

void DragController::selectClicked(const Press& press)
{
    Document& document = m_session.document();
    const bool toggles = press.start.press.modifiers.testFlag(Qt::ControlModifier);
    std::vector<NodeId> nodes = toggles ? document.selection() : std::vector<NodeId>();
    if (press.start.object != noObject) {
        const NodeId node = Selector(document, press.goesInside && !toggles).nodeFor(press.start.object);
        if (std::erase(nodes, node) == 0)
            nodes.push_back(node);
    }
    document.select(std::move(nodes));
}

void DragController::release()
{
    // A click on a handle is meant for what lies behind it only if that can be selected.
    if (m_press && (!m_press->grip || (m_press->start.object != noObject && isMovable(m_press->start.object))))
        selectClicked(*m_press);
    m_press.reset();
    if (drag())
        m_session.finishGesture();
}

void DragController::freeze()
{
    if (drag() && drag()->freeze())
        m_session.finishGesture();
}

void DragController::wheel(double notches)
{
    if (m_press && m_press->mode == InteractionMode::Grab && m_press->start.object != noObject) {
        // The wheel takes hold too, so that a prop can be pulled straight toward the eye.
        const Pointer pressed = m_press->start.press;
        move({pressed.pixel + Vec2(dragThreshold, 0), pressed.modifiers});
        move(pressed);
    }
    if (drag())
        drag()->wheel(notches);
}

void DragController::setControl(Control control, bool held)
{
    m_held.set(control, held);
    if (drag())
        drag()->setControl(control, held);
}

void DragController::cancel()
{
    m_press.reset();
    m_held.clear();
    m_session.cancelGesture();
}

} // namespace sandbox
