#pragma once

#include "app/view/AmbienceLoader.h"
#include "app/view/AxisIndicator.h"
#include "app/view/PhysicsOverlay.h"
#include "app/view/Trace.h"
#include "viewport/Viewport.h"

namespace sandbox {

/// Advances the camera and physics, and presents the result, for as long as anything moves. Then it stops: an idle
/// editor has no timer running.
class FrameLoop : public QObject {
    Q_OBJECT

public:
    /// `trace` may be null.
    FrameLoop(Editor& editor, Viewport& viewport, std::unique_ptr<Trace> trace);

    /// A frame soon, if anything in it has changed.
    void request();
    /// A frame soon in any case, so that the trace tells of a change that is not in the picture.
    void demand();
    bool isIdle() const { return !isDue() && !m_viewport.isDrawing(); }
    /// Bring the camera, or a held prop, up to this moment without drawing.
    void advanceCamera();
    void catchUp();

    /// Where the pointer hovers, if it does.
    void setPointer(const std::optional<Vec2>& pixel);
    const std::optional<Vec2>& pointer() const { return m_pointer; }
    void setShowingPhysics(bool shown);
    void setPaused(bool paused);
    AxisIndicator& axes() { return *m_axes; }

private:
    using Clock = std::chrono::steady_clock;

    bool isDue() const { return m_timer.isActive() || m_isWaiting; }
    Seconds period() const;
    void advancePhysics();
    void tick();
    void addPointing(Marks& marks, Overlay& overlay, const DragFeedback& feedback);
    void present();

    Editor& m_editor;
    Viewport& m_viewport;
    std::unique_ptr<Trace> m_trace;
    PhysicsOverlay m_physicsOverlay;
    AmbienceLoader m_ambience;
    AxisIndicator* m_axes;
    QTimer m_timer;
    Clock::time_point m_tickedAt;
    Clock::time_point m_cameraAt;
    std::optional<Clock::time_point> m_physicsAt;
    std::optional<Vec2> m_pointer;

    int m_shownAwake = 0;
    bool m_isDemanded = false;
    bool m_isShowingPhysics = false;
    bool m_isPaused = false;
    bool m_isTicking = false;
    bool m_isWaiting = false; ///< For the viewport, which draws one frame at a time.
};

} // namespace sandbox
