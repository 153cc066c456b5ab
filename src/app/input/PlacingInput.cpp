#include "app/input/PlacingInput.h"

#include "content/BuiltIn.h"

#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace sandbox {

PlacingInput::PlacingInput(Editor& editor, ModelCommands& models, QWidget& viewport)
    : m_editor(editor), m_models(models), m_viewport(viewport)
{
    connect(&editor.mode, &SandboxToolbarState::changed, this, &PlacingInput::showIfActive);
    connect(&editor.placing, &PlacingTool::changed, this, &PlacingInput::showIfActive);
    connect(&editor.session, &Session::objectsChanged, this, [this] { isActive() ? void() : showIfActive(); });
}

bool PlacingInput::isActive() const
{
    const bool handlesObjects =
        m_editor.drags.offers(InteractionMode::Move) || m_editor.drags.offers(InteractionMode::Grab);
    return m_editor.placing.isHolding() && !m_editor.session.isPreviewing() && !m_editor.drags.isPressed() &&
           (handlesObjects || !m_carried.isEmpty());
}

void PlacingInput::showIfActive()
{
    m_pointer&& isActive() ? m_editor.placing.point(*m_pointer) : m_editor.placing.leave();
    if (m_editor.placing.isHolding())
        Q_EMIT m_editor.session.needsFrame();
}

void PlacingInput::pick(const QString& source)
{
    putAway();
    m_wantsMove = true;
    m_models.take(source);
    m_viewport.setFocus();
}

bool PlacingInput::putAway()
{
    const bool hadAny = m_editor.placing.isHolding() || !m_carried.isEmpty();
    m_carried.clear();
    m_wantsMove = false;
    m_models.putAway();
    return hadAny;
}

void PlacingInput::beginCarry(const QStringList& sources)
{
    putAway();
    m_carried = sources;
    m_pointer.reset();
    if (!sources.isEmpty())
        m_models.take(sources.first(), false); // a failure is told if it is dropped
    m_viewport.setFocus();
}

void PlacingInput::carryTo(const QPointF& onScreen, Qt::KeyboardModifiers modifiers)
{
    const QPointF local = m_viewport.mapFromGlobal(onScreen);
    if (m_viewport.rect().contains(local.toPoint()))
        point({{local.x(), local.y()}, modifiers});
    else
        leave();
}

void PlacingInput::endCarry()
{
    QStringList sources = m_carried;
    const std::optional<Pointer> pointer = m_pointer;
    if (pointer && !sources.isEmpty() && isActive()) {
        m_models.placeHeld();
        sources.removeFirst();
    }
    putAway();
    if (pointer)
        m_models.add(sources, pointer->pixel);
}

void PlacingInput::point(const Pointer& pointer)
{
    m_pointer = pointer;
    if (std::exchange(m_wantsMove, false) && m_editor.mode.navigationMode() && !m_editor.session.isPreviewing())
        m_editor.mode.setInteractionMode(InteractionMode::Move);
    showIfActive();
}

void PlacingInput::setModifier(Qt::KeyboardModifier modifier, bool isHeld)
{
    if (m_pointer)
        m_pointer->modifiers.setFlag(modifier, isHeld);
    showIfActive();
}

void PlacingInput::leave()
{
    m_pointer.reset();
    showIfActive();
}

bool PlacingInput::drag(QDropEvent& event)
{
    QStringList sources;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile() || url.toString().startsWith(content::builtInPrefix))
            sources << (url.isLocalFile() ? url.toLocalFile() : url.toString());
    if (sources.isEmpty() || m_editor.jobs.isSlow())
        return false;
    event.setDropAction(Qt::CopyAction); // never a move, after which a file manager would delete the file
    event.accept();
    if (sources != m_carried)
        beginCarry(sources);
    point({{event.position().x(), event.position().y()}, event.modifiers()});
    if (event.type() == QEvent::Drop)
        endCarry();
    return true;
}

} // namespace sandbox
