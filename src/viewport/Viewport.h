#pragma once

#include "viewport/Canvas.h"
#include "viewport/Overlay.h"

#include <QTimer>

class QLabel;

namespace sandbox {

/// The 3D view: a picture of a stage, with guides over it. It draws only when present() finds a change, and takes
/// no input itself; whoever owns it watches its events.
class Viewport : public QWidget {
    Q_OBJECT

public:
    /// `stage` must outlive it, though its value may be replaced. An empty `backend` means the first that works.
    Viewport(Stage& stage, QString backend, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Shows the stage as it is now. Unless something changed, or `always` is set, that draws no frame.
    void present(const Camera& camera, Marks marks, Overlay overlay, bool always = false);
    /// Why nothing can be drawn; empty while all is well.
    QString failure() const;
    /// Starts over with a new graphics device, as after the old one was lost.
    void resetGraphics();

Q_SIGNALS:
    /// The picture is out of date for a reason of its own, such as a new size.
    void needsPresenting();
    void presented(double milliseconds);
    void failed(const QString& message);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Guides;

    View view() const { return {m_camera, {width(), height()}}; }
    bool drawAndPaint(const std::function<QRect()>& draw);
    void refine();

    Stage& m_stage;
    QString m_backend;
    Camera m_camera;
    Marks m_marks;
    Overlay m_overlay;
    std::shared_ptr<const Layout> m_presentedLayout;
    std::unique_ptr<Canvas> m_canvas;
    QWidget* m_guides;
    QLabel* m_failure;
    QTimer m_refineTimer;
    bool m_hasDrawn = false;
};

} // namespace sandbox
