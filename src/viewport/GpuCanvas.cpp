#include "viewport/GpuCanvas.h"

#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)

#include "viewport/Rhi.h"

namespace sandbox {

GpuCanvas::GpuCanvas(const QString& backend, QWidget* parent) : QRhiWidget(parent)
{
    setApi(backend == "vulkan"  ? Api::Vulkan
           : backend == "metal" ? Api::Metal
           : backend == "d3d11" ? Api::Direct3D11
                                : Api::OpenGL);
    setAutoRenderTarget(false);
    setMirrorVertically(backend == "opengl"); // the renderer's top row is always first
}

QRect GpuCanvas::refresh(const Content& content)
{
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, {}));
    m_content.emplace(content);
    const std::vector<Bounds> changes = content.stage.takeChanges();
    m_changes.insert(m_changes.end(), changes.begin(), changes.end());
    if (changes.empty() && content.stage.sharedLayout() == m_shownLayout && content.camera == m_shownCamera &&
        content.marks == m_shownMarks)
        return {};
    m_shownLayout = content.stage.sharedLayout();
    m_shownCamera = content.camera;
    m_shownMarks = content.marks;
    update();
    return rect();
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
        // The window system may ask for a picture between an edit and the marks that go with it.
        const Marks marks = m_content->stage.sharedLayout() == m_shownLayout ? m_shownMarks : Marks();
        const Shot shot{m_content->stage,  m_content->camera, pixels, QRect({}, pixels), marks, true,
                        devicePixelRatio()};
        m_renderer->update(shot.stage, shot.view(), std::exchange(m_changes, {}));
        QRhiTexture& picture = m_renderer->record(*commands, shot);
        QRhiResourceUpdateBatch* copy = rhi()->nextResourceUpdateBatch();
        copy->copyTexture(colorTexture(), &picture);
        commands->resourceUpdate(copy);
    } catch (const GraphicsError&) {
        m_failure = std::current_exception();
    }
}

} // namespace sandbox

#endif
