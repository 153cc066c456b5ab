#pragma once

#include "viewport/Canvas.h"

#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)

#include "viewport/Renderer.h"

#include <QRhiWidget>

namespace sandbox {

/// Leaves the picture on the GPU, for Qt to compose into the window. Every frame is whole and fine.
class GpuCanvas final : public QRhiWidget, public Canvas {
public:
    GpuCanvas(const QString& backend, QWidget* parent);

    QWidget& widget() override { return *this; }
    void refresh(Content content, const Done& done) override;

private:
    void initialize(QRhiCommandBuffer* commands) override;
    void render(QRhiCommandBuffer* commands) override;
    void releaseResources() override;

    QRhi* m_device = nullptr;
    std::unique_ptr<Renderer> m_renderer;
    std::optional<Content> m_content;
    std::optional<QString> m_failure; ///< Qt calls render(), so a failure there waits for the next refresh().
};

} // namespace sandbox

#endif
