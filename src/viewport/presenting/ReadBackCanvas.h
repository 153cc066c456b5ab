#pragma once

#include "viewport/presenting/Canvas.h"
#include "viewport/presenting/RenderThread.h"

namespace sandbox {

/// Keeps the picture in memory, patches it with what the render thread draws, and paints it like any widget.
class ReadBackCanvas final : public QWidget, public Canvas {
public:
    ReadBackCanvas(std::unique_ptr<RenderThread> thread, QWidget* parent);

    QWidget& widget() override { return *this; }
    void refresh(Content content, const Done& done) override;
    void refine(const Done& done) override;

private:
    void paintEvent(QPaintEvent* event) override;
    void draw(std::function<Repainter::Patch(Repainter&)> work, const Done& done);
    /// Returns the part of the widget that it changes.
    QRect apply(const Repainter::Patch& patch);

    QImage m_picture;
    std::unique_ptr<RenderThread> m_thread;
};

} // namespace sandbox
