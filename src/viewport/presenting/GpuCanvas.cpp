#include "viewport/presenting/GpuCanvas.h"

#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)

#include "viewport/drawing/Lighting.h"
#include "viewport/gpu/Rhi.h"

namespace sandbox {

GpuCanvas::GpuCanvas(const QString& backend, QWidget* parent, const std::function<void()>& onFailure)
    : QRhiWidget(parent)
{
    setApi(backend == "vulkan"  ? Api::Vulkan
           : backend == "metal" ? Api::Metal
           : backend == "d3d11" ? Api::Direct3D11
                                : Api::OpenGL);
    setAutoRenderTarget(false);
    setMirrorVertically(backend == "opengl"); // the renderer's top row is always first
    connect(this, &QRhiWidget::renderFailed, this, onFailure, Qt::QueuedConnection); // it comes while painting
}

void GpuCanvas::refresh(Content content, const Done& done)
{
    const bool isSame = m_content && content.placed.isOfSameScene(m_content->placed) &&
                        Grid::of(content.placed) == Grid::of(m_content->placed) &&
                        content.camera == m_content->camera && content.marks == m_content->marks &&
                        content.gridPitch == m_content->gridPitch &&
                        content.placed.placesChangedSince(m_content->placed).empty() &&
                        Lighting::of(content.placed, content.camera.position, content.ambience) ==
                            Lighting::of(m_content->placed, content.camera.position, m_content->ambience);
    if (isSame)
        return done({});
    m_content = std::move(content);
    update();
    done({rect()});
}

void GpuCanvas::initialize(QRhiCommandBuffer* /*commands*/)
{
    if (std::exchange(m_device, rhi()) != rhi())
        m_renderer.reset();
}

void GpuCanvas::releaseResources()
{
    m_renderer.reset();
}

void GpuCanvas::render(QRhiCommandBuffer* commands)
{
    if (!m_content)
        return;
    try {
        if (!m_renderer)
            m_renderer = std::make_unique<Renderer>(*rhi());
        const QSize pixels = colorTexture()->pixelSize();
        const Shot shot{m_content->placed,  m_content->camera, pixels,
                        QRect({}, pixels),  m_content->marks,  Quality::Fine,
                        devicePixelRatio(), QRect({}, pixels), m_content->gridPitch};
        m_renderer->update(shot.placed, shot.view(), m_content->ambience);
        QRhiTexture& picture = m_renderer->record(*commands, shot);
        QRhiResourceUpdateBatch* copy = rhi()->nextResourceUpdateBatch();
        copy->copyTexture(colorTexture(), &picture);
        commands->resourceUpdate(copy);
    } catch (const std::exception&) { // the canvas that takes over says why, if it fails too
        Q_EMIT renderFailed();
    }
}

} // namespace sandbox

#endif
