#include "app/view/FrameLoop.h"

#include "app/view/Guides.h"

#include <QScopedValueRollback>
#include <QScreen>

namespace sandbox {
namespace {

std::vector<ObjectId>& marked(Marks& marks, Mark mark)
{
    return marks.at(static_cast<std::size_t>(mark));
}

} // namespace

FrameLoop::FrameLoop(Editor& editor, Viewport& viewport, std::unique_ptr<Trace> trace)
    : m_editor(editor), m_viewport(viewport), m_trace(std::move(trace)), m_physicsOverlay(editor), m_ambience(editor),
      m_axes(new AxisIndicator(&viewport))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FrameLoop::tick);
    connect(&viewport, &Viewport::needsPresenting, this, &FrameLoop::request);
    connect(&m_physicsOverlay, &PhysicsOverlay::changed, this, &FrameLoop::request);
    connect(&editor.session, &Session::needsFrame, this, &FrameLoop::request);
    connect(&editor.document, &Document::selectionChanged, this, &FrameLoop::request);
    connect(&editor.settings, &Settings::preferencesChanged, this, &FrameLoop::request);
    connect(&m_ambience, &AmbienceLoader::loaded, this, &FrameLoop::request);
    connect(&editor.drags, &DragController::toolChanged, this, &FrameLoop::request);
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

/// What a press would take: the outline, the gizmo and the cursor.
void FrameLoop::addPointing(Marks& marks, Overlay& overlay, const DragFeedback& feedback)
{
    const DragController& drags = m_editor.drags;
    const View view = m_editor.view();
    const std::optional<Vec2> pointer = drags.drag() || m_editor.controls.isMoving() ? std::nullopt : m_pointer;
    const std::optional<Gizmo> gizmo = drags.gizmo(view);
    const auto grip = gizmo && pointer ? gizmo->gripAt(view, *pointer) : std::nullopt;
    if (gizmo)
        addGizmo(overlay, *gizmo, view, grip ? std::optional(grip->handle) : std::nullopt);
    const auto hit = pointer && !grip ? m_editor.placed().pick(view.rayThrough(*pointer)) : std::nullopt;
    const bool isMovable = hit && drags.isMovable(hit->object);
    if (isMovable)
        marked(marks, Mark::Hovered) = drags.objectsTakenWith(hit->object);
    const bool isProp = hit && m_editor.placed().object(hit->object).role == Role::Prop;
    if (drags.offers(InteractionMode::Grab))
        m_viewport.setCursor(drags.drag() ? Qt::ClosedHandCursor : isProp ? Qt::OpenHandCursor : Qt::ArrowCursor);
    else
        m_viewport.setCursor(drags.offers(InteractionMode::Move) && (feedback.hold || isMovable) ? Qt::SizeAllCursor
                                                                                                 : Qt::ArrowCursor);
}

void FrameLoop::present()
{
    const View view = m_editor.view();
    const Preferences& preferences = m_editor.settings.preferences();
    Drag* drag = m_editor.drags.drag();
    drag ? drag->refresh() : m_editor.placing.refresh(view);
    const DragFeedback feedback = drag ? drag->feedback() : m_editor.placing.feedback();
    Content content{m_editor.placed(), m_editor.camera};
    content.ambience = m_ambience.ambience();
    Overlay overlay;
    if (m_isShowingPhysics)
        m_physicsOverlay.addTo(overlay);
    addDragGuides(overlay, feedback, view);
    if (m_editor.drags.offers(InteractionMode::Move) && preferences.move.showsGrid)
        content.gridPitch = preferences.snapDistance;

    Marks& marks = content.marks;
    if (std::optional<Proposal::Picture> proposed = m_editor.session.proposal().over(content.placed)) {
        content.placed = std::move(proposed->placed);
        marked(marks, Mark::Selected) = std::move(proposed->objects);
        marked(marks, Mark::Clashing) = std::move(proposed->clashing);
        m_viewport.setCursor(m_editor.placing.isHolding() ? Qt::CrossCursor : Qt::ArrowCursor);
    } else {
        marked(marks, Mark::Selected) = m_editor.selectedObjects();
        marked(marks, Mark::Clashing) = feedback.clashing;
        addPointing(marks, overlay, feedback);
    }
    if (m_editor.drags.offers(InteractionMode::Move))
        for (const LightMarker& marker : lightMarkers(content.placed, view))
            addLightMarker(overlay, marker, view,
                           std::ranges::binary_search(m_editor.document.selection(), marker.node));
    for (const NodeId trigger :
         m_editor.session.isPreviewing() ? m_editor.session.status().enteredTriggers : std::vector<NodeId>())
        marked(marks, Mark::Entered).push_back(content.placed.objectOf(trigger));
    std::ranges::sort(marked(marks, Mark::Entered));
    m_axes->follow(m_editor.camera);
    m_axes->setHidden(m_editor.controls.navigationMode() == InteractionMode::Walk);

    const int awake = m_editor.session.status().awake;
    m_isDemanded = std::exchange(m_shownAwake, awake) != awake || m_isDemanded;
    if (m_trace)
        m_trace->begin(m_editor, feedback.hold, Clock::now() - m_tickedAt);
    m_viewport.present(std::move(content), std::move(overlay), std::exchange(m_isDemanded, false));
}

} // namespace sandbox
