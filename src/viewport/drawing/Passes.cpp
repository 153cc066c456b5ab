#include "viewport/drawing/Passes.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace sandbox {

Passes::Passes(RendererResources& resources, QRhiCommandBuffer& commands)
    : m_resources(resources), m_rhi(resources.rhi), m_commands(commands), m_updates(*m_rhi.nextResourceUpdateBatch())
{
}

Mat4 Passes::clipCorrection() const
{
    const Mat4 correction(glm::make_mat4(m_rhi.clipSpaceCorrMatrix().constData()));
    return glm::scale(correction, Vec3(1, m_rhi.isYUpInFramebuffer() ? -1 : 1, 1));
}

int Passes::add(const PassUniforms& values)
{
    Q_ASSERT(m_slotCount < RendererResources::passSlots);
    m_updates.updateDynamicBuffer(m_resources.passUniforms.get(), offsetOf(m_slotCount), sizeof values, &values);
    return m_slotCount++;
}

void Passes::add(DrawList& list)
{
    list.finish(m_instances);
    for (const Batch& batch : list.batches)
        m_resources.assets.upload(batch, m_updates);
}

void Passes::upload(const FrameUniforms& frame)
{
    m_updates.updateDynamicBuffer(m_resources.frameUniforms.get(), 0, sizeof frame, &frame);
    const std::array<glm::vec2, 3> triangle{{{-1, -1}, {3, -1}, {-1, 3}}};
    m_updates.updateDynamicBuffer(m_resources.screenTriangle.get(), 0, sizeof triangle, triangle.data());
    const auto bytes = static_cast<int>(m_instances.size() * sizeof(Instance));
    if (!m_resources.instances || std::cmp_less(m_resources.instances->size(), bytes))
        m_resources.instances =
            created(m_rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::VertexBuffer, bytes + bytes / 2 + 4096));
    if (bytes > 0)
        m_updates.updateDynamicBuffer(m_resources.instances.get(), 0, bytes, m_instances.data());
    m_resources.uploadEnvironment(m_updates);
    m_commands.resourceUpdate(&m_updates);
}

void Passes::begin(Target& target)
{
    m_target = target.target.get();
    setViewport({{}, m_target->pixelSize()});
    m_commands.beginPass(m_target, Qt::transparent, {1, 0});
}

void Passes::setViewport(const QRect& viewport)
{
    m_viewport = viewport;
    m_inUse.reset();
}

QRect Passes::fromBottom(QRect rect) const
{
    if (!m_rhi.isYUpInFramebuffer())
        rect.moveTop(m_target->pixelSize().height() - rect.y() - rect.height());
    return rect;
}

void Passes::use(PipelineKey key, QRhiShaderResourceBindings& bindings, int slot)
{
    key.samples = m_target->sampleCount();
    if (const auto state = std::tuple(key, &bindings, slot); std::exchange(m_inUse, state) == state)
        return;
    m_commands.setGraphicsPipeline(m_resources.pipelines.get(key, *m_target, bindings));
    const QRectF area = fromBottom(m_viewport);
    m_commands.setViewport({float(area.x()), float(area.y()), float(area.width()), float(area.height())});
    // Binding 0 always has a dynamic offset, even where that stays 0, because QRhi never skips such bindings.
    // On OpenGL each pipeline has its own copy of the uniforms. Qt 6.4 leaves that copy alone if the pipeline had
    // these bindings when it was last used and the pipeline before it has them now, though a frame may have passed.
    const QRhiCommandBuffer::DynamicOffset offset(0, offsetOf(slot));
    m_commands.setShaderResources(&bindings, 1, &offset);
}

void Passes::cover(const PipelineKey& key, QRhiShaderResourceBindings& bindings, int slot, std::optional<QRect> scissor)
{
    use(key, bindings, slot);
    if (scissor) {
        const QRect area = fromBottom(*scissor);
        m_commands.setScissor({area.x(), area.y(), area.width(), area.height()});
    }
    const QRhiCommandBuffer::VertexInput input(m_resources.screenTriangle.get(), 0);
    m_commands.setVertexInput(0, 1, &input);
    m_commands.draw(3);
    // On OpenGL a scissor that is left set also cuts the resolving of samples at the end of the pass.
    if (scissor)
        m_commands.setScissor({0, 0, m_target->pixelSize().width(), m_target->pixelSize().height()});
}

void Passes::draw(const Batch& batch, std::size_t primitive)
{
    const GpuMesh& mesh = *batch.mesh;
    // OpenGL has no base instance, so the binding starts at the batch instead.
    const std::array<QRhiCommandBuffer::VertexInput, 2> inputs{
        {{mesh.vertices.get(), 0},
         {m_resources.instances.get(), static_cast<quint32>(batch.firstInstance * sizeof(Instance))}}};
    m_commands.setVertexInput(0, 2, inputs.data(), (batch.level > 0 ? mesh.coarseIndices : mesh.indices).get(), 0,
                              QRhiCommandBuffer::IndexUInt32);
    const IndexRange range = batch.level > 0 ? mesh.levels()[batch.level - 1].ranges[primitive]
                                             : mesh.source->geometry().primitives[primitive].indices;
    m_commands.drawIndexed(range.count, batch.instanceCount, range.first);
}

} // namespace sandbox
