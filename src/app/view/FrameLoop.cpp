#include "app/view/FrameLoop.h"

#include "app/view/Guides.h"

#include <QScopedValueRollback>
#include <QScreen>

namespace sandbox {

FrameLoop::FrameLoop(Editor& editor, Viewport& viewport, std::unique_ptr<Trace> trace)
    : m_editor(editor), m_viewport(viewport), m_trace(std::move(trace)), m_physicsOverlay(editor)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FrameLoop::tick);
    connect(&viewport, &Viewport::needsPresenting, this, &FrameLoop::request);
    connect(&m_physicsOverlay, &PhysicsOverlay::changed, this, &FrameLoop::request);
    connect(&editor.session, &Session::needsFrame, this, &FrameLoop::request);
    connect(&editor.document, &Document::selectionChanged, this, &FrameLoop::request);
    connect(&editor.settings, &Settings::preferencesChanged, this, &FrameLoop::request);
    connect(&editor.session, &Session::gestureChanged, this, &FrameLoop::demand);
    connect(&editor.mode, &SandboxToolbarState::changed, this, &FrameLoop::demand);
    connect(&viewport, &Viewport::drawn, this, [this] {
        if (m_trace)
            m_trace->noteDrawn();
        if (m_isWaiting)
            tick();
    });
    connect(&viewport, &Viewport::presented, this, [this](double drawing) {
        if (m_trace)
            m_trace->write(m_viewport, drawing);
    });
}

Seconds FrameLoop::period() const
{
    return Seconds(1 / std::clamp(m_viewport.screen()->refreshRate(), 60.0, 240.0));
}

void FrameLoop::request()
{
    if (isDue())
        return;
    if (!m_isTicking) // time that passed while idle moves nothing
        m_cameraAt = Clock::now();
    const Seconds wait = period() - (Clock::now() - m_tickedAt);
    m_timer.start(static_cast<int>(std::max(wait.count() * 1000, 0.0)));
}

void FrameLoop::demand()
{
    m_isDemanded = true;
    request();
}

void FrameLoop::setPointer(const std::optional<Vec2>& pixel)
{
    m_pointer = pixel;
    request();
}

void FrameLoop::setShowingPhysics(bool shown)
{
    m_isShowingPhysics = shown;
    request();
}

void FrameLoop::setPaused(bool paused)
{
    m_isPaused = paused;
    request();
}

void FrameLoop::advanceCamera()
{
    constexpr Seconds longestStride(1);
    const Seconds elapsed = Clock::now() - std::exchange(m_cameraAt, Clock::now());
    if (m_editor.controls.isMoving() && (isDue() || m_isTicking))
        m_editor.controls.update(std::clamp(elapsed, Seconds(0), longestStride));
}

void FrameLoop::advancePhysics()
{
    const Clock::time_point now = Clock::now();
    m_editor.session.advance(m_isPaused ? Seconds(0) : m_physicsAt ? now - *m_physicsAt : period());
    m_physicsAt = m_editor.session.isMoving() && !m_isPaused ? std::optional(now) : std::nullopt;
}

void FrameLoop::catchUp()
{
    if (m_editor.drags.drag())
        advancePhysics();
}

void FrameLoop::tick()
{
    m_isWaiting = m_viewport.isDrawing();
    if (m_isWaiting)
        return;
    const QScopedValueRollback ticking(m_isTicking, true);
    m_tickedAt = Clock::now();
    advanceCamera();
    advancePhysics();
    present();
    if (m_editor.controls.isMoving() ||
        (m_editor.session.isMoving() && !(m_isPaused && m_editor.session.waitForPhysics({}))))
        request();
}

void FrameLoop::present()
{
    const PlacedObjects& placed = m_editor.placed();
    const View view = m_editor.view();
    Drag* drag = m_editor.drags.drag();
    Marks marks;
    const auto marked = [&marks](Mark mark) -> std::vector<ObjectId>& {
        return marks.at(static_cast<std::size_t>(mark));
    };
    Overlay overlay;
    if (m_isShowingPhysics)
        m_physicsOverlay.addTo(overlay);

    DragFeedback feedback;
    if (drag) {
        drag->refresh();
        feedback = drag->feedback();
        addDragGuides(overlay, feedback, view);
    }

    marked(Mark::Clashing) = feedback.clashing;
    marked(Mark::Selected) = m_editor.selectedObjects();
    for (const NodeId trigger :
         m_editor.session.isPreviewing() ? m_editor.session.status().enteredTriggers : std::vector<NodeId>())
        marked(Mark::Entered).push_back(placed.objectOf(trigger));
    std::ranges::sort(marked(Mark::Entered));

    const auto hit =
        m_pointer && !drag && !m_editor.controls.isMoving() ? placed.pick(view.rayThrough(*m_pointer)) : std::nullopt;
    const Role role = hit ? placed.object(hit->object).role : Role::Locked;
    if (role != Role::Locked)
        marked(Mark::Hovered) = m_editor.drags.objectsTakenWith(hit->object);
    if (const auto handle = m_editor.drags.turnHandle(view))
        addTurnHandle(overlay, *handle, m_pointer && role == Role::Locked && handle->pointAt(view, *m_pointer));
    if (m_editor.drags.offers(InteractionMode::Grab))
        m_viewport.setCursor(drag ? Qt::ClosedHandCursor : role == Role::Prop ? Qt::OpenHandCursor : Qt::ArrowCursor);
    else
        m_viewport.setCursor(m_editor.drags.offers(InteractionMode::Move) && (feedback.hold || role != Role::Locked)
                                 ? Qt::SizeAllCursor
                                 : Qt::ArrowCursor);

    const int awake = m_editor.session.status().awake;
    m_isDemanded = std::exchange(m_shownAwake, awake) != awake || m_isDemanded;
    if (m_trace)
        m_trace->begin(m_editor, feedback.hold, Clock::now() - m_tickedAt);
    m_viewport.present({placed, m_editor.camera, std::move(marks)}, std::move(overlay),
                       std::exchange(m_isDemanded, false));
}

} // namespace sandbox
