#pragma once

#include "viewport/presenting/Canvas.h"

#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)

#include "viewport/drawing/Renderer.h"

#include <QRhiWidget>

namespace sandbox {

/// Leaves the picture on the GPU, for Qt to compose into the window. Every frame is whole and fine.
class GpuCanvas final : public QRhiWidget, public Canvas {
public:
    /// `onFailure` is called from the event loop if nothing can be drawn this way. It may destroy the canvas.
    GpuCanvas(const QString& backend, QWidget* parent, const std::function<void()>& onFailure);

    QWidget& widget() override { return *this; }
    void refresh(Content content, const Done& done) override;

private:
    void initialize(QRhiCommandBuffer* commands) override;
    void render(QRhiCommandBuffer* commands) override;
    void releaseResources() override;

    QRhi* m_device = nullptr;
    std::unique_ptr<Renderer> m_renderer;
    std::optional<Content> m_content;
};

} // namespace sandbox

#endif
