#include "viewport/gpu/Targets.h"

#include "viewport/gpu/GraphicsDevice.h"

#include <algorithm>

namespace sandbox {

Targets::Targets(QRhi& rhi) : m_rhi(rhi)
{
    for (const Kept which : {Kept::SunShadows, Kept::LampShadows, Kept::Depth})
        kept(which).texture = created(rhi.newTexture(QRhiTexture::D32F, {1, 1}, 1, QRhiTexture::RenderTarget));
    for (const Kept which : {Kept::NoisyOcclusion, Kept::BlurredOcclusion, Kept::Occlusion})
        kept(which).texture = created(rhi.newTexture(QRhiTexture::RGBA8, {1, 1}, 1, QRhiTexture::RenderTarget));
}

void Targets::attach(Target& target, const QRhiTextureRenderTargetDescription& description, int kind,
                     QRhiTextureRenderTarget::Flags flags)
{
    std::unique_ptr<QRhiTextureRenderTarget> renderTarget(m_rhi.newTextureRenderTarget(description, flags));
    std::unique_ptr<QRhiRenderPassDescriptor>& pass = m_passes[kind];
    if (!pass && flags.testFlag(QRhiTextureRenderTarget::PreserveDepthStencilContents))
        pass = newKeptDepthPass(m_rhi, *renderTarget);
    else if (!pass)
        pass.reset(renderTarget->newCompatibleRenderPassDescriptor());
    if (!pass)
        throw refusedByDriver();
    renderTarget->setRenderPassDescriptor(pass.get());
    target.target = created(renderTarget.release());
}

bool Targets::makeRoom(Kept which, const QSize& size)
{
    Target& target = kept(which);
    const QSize needed = size.expandedTo(target.texture->pixelSize());
    if (target.target && needed == target.texture->pixelSize())
        return false;
    target.target.reset();
    target.texture->setPixelSize(needed);
    if (!target.texture->create()) // the same object, so bindings follow by themselves
        throw refusedByDriver();
    if (target.texture->format() != QRhiTexture::D32F) {
        attach(target, {QRhiColorAttachment(target.texture.get())}, -1, QRhiTextureRenderTarget::PreserveColorContents);
        return true;
    }
    QRhiTextureRenderTargetDescription description;
    description.setDepthTexture(target.texture.get());
    // OpenGL clears a depth texture at the start of a pass unless it is told to keep both.
    attach(target, description, 0,
           QRhiTextureRenderTarget::PreserveColorContents | QRhiTextureRenderTarget::PreserveDepthStencilContents);
    return true;
}

Target& Targets::colour(Use use, const QSize& size, int sampleCount)
{
    constexpr std::size_t mostKept = 8;
    const Key key{use, size.width(), size.height(), sampleCount};
    if (const auto found = std::ranges::find(m_recent, key, &std::pair<Key, Target>::first); found != m_recent.end()) {
        m_recent.splice(m_recent.begin(), m_recent, found);
        return m_recent.front().second;
    }
    if (m_recent.size() == mostKept)
        m_recent.pop_back();
    Target target;
    target.texture = created(
        m_rhi.newTexture(QRhiTexture::RGBA8, size, 1, QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource));
    target.depth = created(m_rhi.newRenderBuffer(QRhiRenderBuffer::DepthStencil, size, sampleCount));
    QRhiColorAttachment attachment(target.texture.get());
    if (sampleCount > 1) {
        target.samples =
            created(m_rhi.newRenderBuffer(QRhiRenderBuffer::Color, size, sampleCount, {}, QRhiTexture::RGBA8));
        attachment = QRhiColorAttachment(target.samples.get());
        attachment.setResolveTexture(target.texture.get());
    }
    attach(target, {attachment, target.depth.get()}, sampleCount, {});
    return m_recent.emplace_front(key, std::move(target)).second;
}

} // namespace sandbox
