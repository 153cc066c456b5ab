#pragma once

#include "app/input/HeldFly.h"
#include "app/input/PlacingInput.h"
#include "app/view/FrameLoop.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace sandbox {

/// Turns the viewport's events into calls on the camera controls, the drag controller and the placing tool.
/// It never grabs the keyboard and never warps the pointer.
class ViewportInput : public QObject {
    Q_OBJECT

public:
    ViewportInput(Editor& editor, Viewport& viewport, FrameLoop& frames, ModelCommands& models);

    PlacingInput& placing() { return m_placing; }

Q_SIGNALS:
    /// By a right click in Move, which has selected what it was on.
    void menuWanted(const QPoint& onScreen);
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
    void escape();
    void rightClick(const QMouseEvent& event);
    void pickTool(Control control);
    std::optional<Vec3> pivotFor(const Pointer& pointer) const;
    Vec3 pointUnder(const Vec2& pixel) const;

    Editor& m_editor;
    Viewport& m_viewport;
    FrameLoop& m_frames;
    ModelCommands& m_models;
    PlacingInput m_placing;
    HeldFly m_heldFly;
    Pointer m_pointer;
};

} // namespace sandbox
