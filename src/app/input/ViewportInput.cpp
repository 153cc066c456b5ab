#include "app/input/ViewportInput.h"

#include "app/input/KeyPositions.h"
#include "content/BuiltIn.h"

#include <QDropEvent>
#include <QMimeData>

namespace sandbox {
namespace {

Pointer pointerOf(const QSinglePointEvent& event)
{
    return {{event.position().x(), event.position().y()}, event.modifiers()};
}

} // namespace

ViewportInput::ViewportInput(Editor& editor, Viewport& viewport, FrameLoop& frames)
    : m_editor(editor), m_viewport(viewport), m_frames(frames)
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
        return drop(static_cast<QDropEvent&>(event));
    case QEvent::Leave:
        m_frames.setPointer(std::nullopt);
        return false;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        m_editor.controls.releaseAll();
        [[fallthrough]];
    case QEvent::Resize:
        m_editor.drags.cancel();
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

void ViewportInput::press(const QMouseEvent& event)
{
    m_viewport.setFocus(Qt::MouseFocusReason);
    m_pointer = pointerOf(event);
    m_editor.controls.buttonDown(event.button(), m_pointer.pixel,
                                 m_editor.view().metresPerPixel(pointUnder(m_pointer.pixel)));
    if (event.button() == Qt::RightButton)
        m_editor.drags.freeze();
    else if (event.button() == Qt::LeftButton && !m_editor.jobs.isSlow())
        m_editor.drags.press(m_editor.view(), m_pointer, event.type() == QEvent::MouseButtonDblClick);
}

void ViewportInput::move(const QMouseEvent& event)
{
    m_pointer = pointerOf(event);
    if (m_editor.drags.isPressed() && !event.buttons().testFlag(Qt::LeftButton))
        m_editor.drags.cancel(); // the release went to another window
    m_frames.setPointer(event.buttons() == Qt::NoButton ? std::optional(m_pointer.pixel) : std::nullopt);
    m_editor.controls.pointerMoved(m_pointer.pixel);
    m_editor.drags.move(m_pointer);
}

void ViewportInput::release(const QMouseEvent& event)
{
    m_editor.controls.buttonUp(event.button());
    if (event.button() != Qt::LeftButton)
        return;
    m_frames.catchUp(); // the hand goes the last of the way before it opens
    m_editor.drags.release();
    m_frames.setPointer(pointerOf(event).pixel);
}

void ViewportInput::wheel(const QWheelEvent& event)
{
    // In eighths of a degree; a touchpad sends small parts of a notch.
    const double notches = event.angleDelta().y() / 120.0;
    if (notches == 0)
        return;
    m_editor.drags.wheel(notches);
    m_editor.controls.wheel(notches, pointUnder(pointerOf(event).pixel));
}

bool ViewportInput::key(const QKeyEvent& event)
{
    const bool isDown = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Escape) {
        if (isDown && !event.isAutoRepeat())
            m_editor.drags.isPressed() ? m_editor.drags.cancel() : Q_EMIT escaped();
        return true;
    }
    if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) { // takes effect without waiting for a move
        m_pointer.modifiers.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, isDown);
        m_editor.drags.move(m_pointer);
    }
    const std::optional<Control> axis = keys::axisOf(event);
    const std::optional<Control> control = keys::controlOf(event);
    if (event.isAutoRepeat() || (!axis && !control))
        return axis || control;
    m_frames.advanceCamera(); // so that a key counts from this moment, not from the last frame
    for (const std::optional<Control>& meaning : {axis, control})
        if (meaning)
            m_editor.drags.setControl(*meaning, isDown);
    if (control && !isDown)
        m_editor.controls.keyUp(*control);
    else if (control && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        m_editor.controls.keyDown(*control);
    return true;
}

bool ViewportInput::drop(QDropEvent& event)
{
    QStringList sources;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile() || url.toString().startsWith(content::builtInPrefix))
            sources << (url.isLocalFile() ? url.toLocalFile() : url.toString());
    if (sources.isEmpty() || m_editor.jobs.isSlow())
        return false;
    event.setDropAction(Qt::CopyAction); // never a move, after which a file manager would delete the file
    event.accept();
    if (event.type() == QEvent::Drop) {
        m_viewport.setFocus();
        Q_EMIT dropped(sources, {event.position().x(), event.position().y()});
    }
    return true;
}

} // namespace sandbox
