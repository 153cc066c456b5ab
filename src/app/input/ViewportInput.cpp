#include "app/input/ViewportInput.h"

#include "app/input/KeyPositions.h"
#include "interaction/LightMarkers.h"

#include <QDropEvent>

namespace sandbox {
namespace {

Pointer pointerOf(const QSinglePointEvent& event)
{
    return {{event.position().x(), event.position().y()}, event.modifiers()};
}

} // namespace

ViewportInput::ViewportInput(Editor& editor, Viewport& viewport, FrameLoop& frames, ModelCommands& models)
    : m_editor(editor), m_viewport(viewport), m_frames(frames), m_models(models), m_placing(editor, models, viewport),
      m_heldFly(editor)
{
    viewport.setAcceptDrops(true);
    viewport.installEventFilter(this);
}

bool ViewportInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    try {
        const bool handled = handle(*event);
        if (handled)
            m_frames.request();
        return handled;
    } catch (const Error& error) {
        m_editor.tell(Message::Kind::Failure, error.message());
        return true;
    }
}

bool ViewportInput::handle(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        wheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return key(static_cast<QKeyEvent&>(event));
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        return m_placing.drag(static_cast<QDropEvent&>(event));
    case QEvent::DragLeave:
        m_placing.putAway();
        return true;
    case QEvent::Leave:
        m_placing.leave();
        m_frames.setPointer(std::nullopt);
        return false;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        m_editor.controls.releaseAll();
        m_heldFly.end();
        [[fallthrough]];
    case QEvent::Resize:
        m_editor.drags.cancel();
        m_editor.placing.cancelPress();
        m_editor.viewSize = {m_viewport.width(), m_viewport.height()};
        return false;
    default:
        return false;
    }
}

/// On the sky, a point as far off as the scene is.
Vec3 ViewportInput::pointUnder(const Vec2& pixel) const
{
    const PlacedObjects& placed = m_editor.placed();
    const Ray ray = m_editor.view().rayThrough(pixel);
    const double fallback = placed.extent().isEmpty() ? 10
                                                      : std::max(placed.extent().distanceTo(ray.origin),
                                                                 std::min(placed.extent().radius(), 10.0));
    const auto hit = placed.pickWithGround(ray);
    return ray.at(hit && (hit->object != noObject || hit->distance < fallback * 4) ? hit->distance : fallback);
}

/// With Ctrl or Alt, a drag goes round the selection or, without one, round what it began on.
std::optional<Vec3> ViewportInput::pivotFor(const Pointer& pointer) const
{
    if (!pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return std::nullopt;
    const Bounds selected = m_editor.placed().boundsOf(m_editor.selectedObjects());
    return selected.isEmpty() ? pointUnder(pointer.pixel) : selected.centre();
}

void ViewportInput::press(const QMouseEvent& event)
{
    m_viewport.setFocus(Qt::MouseFocusReason);
    m_pointer = pointerOf(event);
    m_placing.point(m_pointer);
    const HeldFly::Press press{event.button(), m_pointer.pixel,
                               m_editor.view().metresPerPixel(pointUnder(m_pointer.pixel)), pivotFor(m_pointer)};
    m_editor.controls.buttonDown(press.button, press.pixel, press.metresPerPixel, press.pivot);
    m_heldFly.press(press);
    if (event.button() == Qt::RightButton)
        return m_editor.drags.freeze();
    if (event.button() != Qt::LeftButton || m_editor.jobs.isSlow())
        return;
    if (!m_placing.isActive())
        m_editor.drags.press(m_editor.view(), m_pointer, event.type() == QEvent::MouseButtonDblClick);
    else if (event.type() == QEvent::MouseButtonPress && !m_pointer.modifiers.testFlag(Qt::AltModifier))
        m_editor.placing.press(m_pointer);
}

void ViewportInput::move(const QMouseEvent& event)
{
    m_pointer = pointerOf(event);
    if (!event.buttons().testFlag(Qt::LeftButton)) { // the release may have gone to another window
        m_editor.placing.cancelPress();
        if (m_editor.drags.isPressed())
            m_editor.drags.cancel();
    }
    if (const auto button = m_heldFly.button(); button && !event.buttons().testFlag(*button))
        m_heldFly.end();
    m_heldFly.move(m_pointer.pixel);
    m_frames.setPointer(event.buttons() == Qt::NoButton ? std::optional(m_pointer.pixel) : std::nullopt);
    m_editor.controls.pointerMoved(m_pointer.pixel);
    m_editor.drags.move(m_pointer);
    m_placing.point(m_pointer);
}

void ViewportInput::release(const QMouseEvent& event)
{
    m_editor.controls.buttonUp(event.button());
    if (m_heldFly.release(event.button()) && event.button() == Qt::RightButton)
        rightClick(event);
    if (event.button() != Qt::LeftButton)
        return;
    if (m_editor.placing.isPressed())
        m_models.placeHeld();
    m_frames.catchUp(); // the hand goes the last of the way before it opens
    m_editor.drags.release();
    m_frames.setPointer(pointerOf(event).pixel);
}

void ViewportInput::rightClick(const QMouseEvent& event)
{
    if (m_placing.putAway() || !m_editor.drags.offers(InteractionMode::Move) || m_editor.drags.isPressed())
        return;
    const Vec2 pixel = pointerOf(event).pixel;
    const auto hit = m_editor.placed().pick(m_editor.view().rayThrough(pixel));
    if (const NodeId light = lightAt(m_editor.placed(), m_editor.view(), pixel); light != noNode)
        m_editor.document.select({light});
    else if (hit && !std::ranges::binary_search(m_editor.selectedObjects(), hit->object))
        m_editor.document.select({Selector(m_editor.document).nodeFor(hit->object)});
    m_frames.setPointer(pixel);
    Q_EMIT menuWanted(event.globalPosition().toPoint());
}

void ViewportInput::wheel(const QWheelEvent& event)
{
    // In eighths of a degree; a touchpad sends small parts of a notch.
    const double notches = event.angleDelta().y() / 120.0;
    if (notches == 0)
        return;
    m_heldFly.engage();
    if (m_placing.isActive())
        return m_editor.placing.wheel(notches);
    m_editor.drags.wheel(notches);
    m_editor.controls.wheel(notches, pointUnder(pointerOf(event).pixel));
}

void ViewportInput::escape()
{
    if (m_editor.drags.isPressed())
        m_editor.drags.cancel();
    else if (m_editor.placing.isPressed())
        m_editor.placing.cancelPress();
    else if (!m_placing.putAway())
        Q_EMIT escaped();
}

/// In Move, the keys in the places of W, E and R pick the gizmo's tool.
void ViewportInput::pickTool(Control control)
{
    constexpr std::array controls{Control::Forward, Control::Up, Control::Turn};
    const auto* found = std::ranges::find(controls, control);
    if (found != controls.end() && m_editor.drags.offers(InteractionMode::Move) && !m_editor.drags.isPressed())
        m_editor.drags.setTool(static_cast<Gizmo::Tool>(found - controls.begin()));
}

bool ViewportInput::key(const QKeyEvent& event)
{
    const bool isDown = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Escape) {
        if (isDown && !event.isAutoRepeat())
            escape();
        return true;
    }
    if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) { // takes effect without waiting for a move
        const Qt::KeyboardModifier modifier = event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier;
        m_pointer.modifiers.setFlag(modifier, isDown);
        m_editor.drags.move(m_pointer);
        m_placing.setModifier(modifier, isDown);
    }
    const std::optional<Control> axis = keys::axisOf(event);
    const std::optional<Control> control = keys::controlOf(event);
    if (event.isAutoRepeat() || (!axis && !control))
        return axis || control;
    m_frames.advanceCamera(); // so that a key counts from this moment, not from the last frame
    for (const std::optional<Control>& meaning : {axis, control})
        if (meaning)
            m_editor.drags.setControl(*meaning, isDown);
    if (control && !isDown) {
        m_editor.controls.keyUp(*control);
    } else if (control && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        m_heldFly.engage();
        m_editor.controls.keyDown(*control);
        pickTool(*control);
    }
    return true;
}

} // namespace sandbox
