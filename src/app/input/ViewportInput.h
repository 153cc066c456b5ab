#pragma once

#include "app/view/FrameLoop.h"

class QDropEvent;
class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace sandbox {

/// Turns the viewport's events into calls on the camera controls and the drag controller.
/// It never grabs the keyboard and never warps the pointer.
class ViewportInput : public QObject {
    Q_OBJECT

public:
    ViewportInput(Editor& editor, Viewport& viewport, FrameLoop& frames);

Q_SIGNALS:
    /// Files' paths, or built-in models' names.
    void dropped(const QStringList& sources, const sandbox::Vec2& pixel);
    /// Escape, with nothing to cancel.
    void escaped();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool handle(QEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);
    bool key(const QKeyEvent& event);
    bool drop(QDropEvent& event);
    Vec3 pointUnder(const Vec2& pixel) const;

    Editor& m_editor;
    Viewport& m_viewport;
    FrameLoop& m_frames;
    Pointer m_pointer;
};

} // namespace sandbox
