#pragma once

#include "viewport/Overlay.h"
#include "viewport/presenting/Canvas.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

class QLabel;

namespace sandbox {

/// The 3D view: a picture of placed objects, with guides over it. It draws only when present() finds a change, and
/// takes no input itself; whoever owns it watches its events.
class Viewport : public QWidget {
    Q_OBJECT

public:
    /// An empty `backend` means the first that works.
    explicit Viewport(QString backend, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Starts to show it. Unless something changed, or `always` is set, that gives no frame.
    /// Not to be called while isDrawing().
    void present(Content content, Overlay overlay, bool always = false);
    /// Until drawn(). Refining counts too.
    bool isDrawing() const { return m_drawing.has_value(); }
    /// The last frame is on the screen, and none of it waits to be refined.
    bool isFinished() const { return !isDrawing() && !m_refineTimer.isActive(); }
    /// Why nothing can be drawn; empty while all is well.
    QString failure() const;
    /// Starts over with a new graphics device, as after the old one was lost.
    void resetGraphics();
    /// Starts over with another backend.
    void setBackend(const QString& backend);

Q_SIGNALS:
    /// The picture is out of date for a reason of its own, such as a new size.
    void needsPresenting();
    /// The next frame can be begun, while this one is painted.
    void drawn();
    void presented(double milliseconds);
    void failed(const QString& message);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Guides;
    /// What is painted over a picture.
    struct Frame {
        Camera camera;
        Overlay overlay;
    };

    View view(const Frame& frame) const { return {frame.camera, {width(), height()}}; }
    void begin(Frame frame);
    /// `alsoChanged` is repainted whatever the outcome.
    void finish(const Canvas::Outcome& outcome, const QRect& alsoChanged, bool isRefinement);
    void fail(const QString& message);
    /// In place of a canvas that Qt cannot compose into the window.
    void useReadBack();
    void refine();

    QString m_backend;
    Frame m_shown;
    std::optional<Frame> m_drawing;
    QElapsedTimer m_sinceBegun;
    QDeadlineTimer m_stillAt; ///< When the picture will have been still for long enough to refine it.
    std::unique_ptr<Canvas> m_canvas;
    QWidget* m_guides;
    QLabel* m_failure;
    QTimer m_refineTimer;
    bool m_hasDrawn = false;
    bool m_mustReadBack = false;
};

} // namespace sandbox
