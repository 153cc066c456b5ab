#include "app/input/ModeKeys.h"

#include "app/input/KeyPositions.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace sandbox {

ModeKeys::ModeKeys(Editor& editor, QWidget& window, QWidget& viewport)
    : m_editor(editor), m_window(window), m_viewport(viewport)
{
    qApp->installEventFilter(this);
    connect(&editor.session, &Session::gestureChanged, this, &ModeKeys::returnIfDue, Qt::QueuedConnection);
    connect(&editor.mode, &SandboxToolbarState::changed, this, [this] { m_returnTo.reset(); });
}

void ModeKeys::returnIfDue()
{
    if (m_returnTo && !m_editor.drags.drag())
        m_editor.mode.setInteractionMode(*std::exchange(m_returnTo, {}));
}

bool ModeKeys::handleKey(const QWidget& receiver, const QKeyEvent& event)
{
    const std::optional<InteractionMode> mode = keys::modeOf(event);
    if (!mode) {
        if (m_hold && &receiver == &m_viewport && event.type() == QEvent::KeyPress && keys::controlOf(event))
            m_hold->usedKeys = true;
        return false;
    }
    if (event.type() == QEvent::KeyRelease) {
        if (event.isAutoRepeat() || !m_hold || m_hold->key != *mode)
            return false;
        constexpr qint64 rollover = 150; // ms: a quick hand presses W before it has let go of 2
        if (m_hold->usedPointer || (m_hold->usedKeys && m_hold->since.elapsed() > rollover))
            m_returnTo = m_hold->before;
        m_hold.reset();
        returnIfDue();
        return true;
    }
    const bool isOurs = receiver.window() == &m_window ||
                        (receiver.window()->inherits("QDockWidget") && receiver.window()->parent() == &m_window);
    const bool takesText =
        qobject_cast<const QLineEdit*>(&receiver) || qobject_cast<const QAbstractSpinBox*>(&receiver);
    if (!isOurs || takesText ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (!event.isAutoRepeat()) {
        m_hold = Hold{*mode, m_editor.mode.interactionMode(), {}};
        m_hold->since.start();
        m_editor.mode.setInteractionMode(*mode);
        Q_EMIT modePicked();
    }
    return true;
}

bool ModeKeys::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return watched->isWidgetType() && handleKey(*static_cast<QWidget*>(watched), *static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::Wheel:
        if (m_hold && watched == &m_viewport)
            m_hold->usedPointer = true;
        return false;
    case QEvent::WindowDeactivate: // the release will go elsewhere
        if (m_hold && watched == &m_window) {
            m_returnTo = m_hold->usedPointer || m_hold->usedKeys ? std::optional(m_hold->before) : std::nullopt;
            m_hold.reset();
            returnIfDue();
        }
        return false;
    default:
        return false;
    }
}

} // namespace sandbox
