#pragma once

#include "viewport/drawing/DrawList.h"
#include "viewport/drawing/RendererResources.h"

namespace sandbox {

/// Turns one shot's draws into QRhi's commands. All that they need is added first, then uploaded, then drawn.
/// Rectangles count from the top left.
class Passes {
public:
    Passes(RendererResources& resources, QRhiCommandBuffer& commands);

    /// From OpenGL's clip space to the backend's, turned so that every backend stores the top row first.
    Mat4 clipCorrection() const;
    /// Returns the slot that holds them.
    int add(const PassUniforms& values);
    /// Finishes the list.
    void add(DrawList& list);
    void upload(const FrameUniforms& frame);

    void begin(Target& target);
    void setViewport(const QRect& viewport);
    void end() { m_commands.endPass(); }
    /// The key's sample count is filled in.
    void use(PipelineKey key, QRhiShaderResourceBindings& bindings, int slot = 0);
    void cover(const PipelineKey& key, QRhiShaderResourceBindings& bindings, int slot = 0,
               std::optional<QRect> scissor = {});
    void draw(const Batch& batch, std::size_t primitive);

private:
    QRect fromBottom(QRect rect) const;
    quint32 offsetOf(int slot) const { return m_rhi.ubufAligned(sizeof(PassUniforms)) * slot; }

    RendererResources& m_resources;
    QRhi& m_rhi;
    QRhiCommandBuffer& m_commands;
    QRhiResourceUpdateBatch& m_updates;
    std::vector<Instance> m_instances;
    int m_slotCount = 0;
    QRhiRenderTarget* m_target = nullptr;
    QRect m_viewport;
    std::optional<std::tuple<PipelineKey, QRhiShaderResourceBindings*, int>> m_inUse;
};

} // namespace sandbox
