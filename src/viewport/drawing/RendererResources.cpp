#include "viewport/drawing/RendererResources.h"

#include <QFloat16>

namespace sandbox {
namespace {

std::unique_ptr<QRhiSampler> edgeSampler(QRhi& rhi, QRhiSampler::CompareOp comparison, QRhiSampler::Filter filter)
{
    QRhiSampler* sampler =
        rhi.newSampler(filter, filter, QRhiSampler::None, QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge);
    sampler->setTextureCompareOp(comparison);
    return created(sampler);
}

SharedBindings sharedBindingsOf(RendererResources& r)
{
    using Binding = QRhiShaderResourceBinding;
    const auto bothStages = Binding::VertexStage | Binding::FragmentStage;
    const auto kept = [&](int binding, Targets::Kept which, const std::unique_ptr<QRhiSampler>& sampler) {
        return Binding::sampledTexture(binding, bothStages, r.targets.kept(which).texture.get(), sampler.get());
    };
    const auto frameWith = [&](const std::unique_ptr<QRhiSampler>& sunSampler) {
        return std::vector{
            Binding::uniformBufferWithDynamicOffset(0, bothStages, r.frameUniforms.get(), sizeof(FrameUniforms)),
            kept(1, Targets::Kept::SunShadows, sunSampler), kept(8, Targets::Kept::Occlusion, r.texelSampler),
            kept(9, Targets::Kept::LampShadows, r.shadowSampler),
            Binding::sampledTexture(10, bothStages, r.panorama.get(), r.panoramaSampler.get())};
    };
    return {frameWith(r.shadowSampler), frameWith(r.hardShadowSampler),
            Binding::uniformBufferWithDynamicOffset(0, bothStages, r.passUniforms.get(), sizeof(PassUniforms))};
}

} // namespace

RendererResources::RendererResources(QRhi& device)
    : rhi(device), fineSampleCount(rhi.supportedSampleCounts().contains(4) ? 4 : 1), targets(rhi),
      frameUniforms(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(FrameUniforms)))),
      passUniforms(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer,
                                         rhi.ubufAligned(sizeof(PassUniforms)) * passSlots))),
      screenTriangle(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::VertexBuffer, 3 * sizeof(glm::vec2)))),
      panorama(created(
          rhi.newTexture(QRhiTexture::RGBA16F, {1, 1}, 1, QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips))),
      shadowSampler(edgeSampler(rhi, QRhiSampler::LessOrEqual, QRhiSampler::Linear)),
      hardShadowSampler(edgeSampler(rhi, QRhiSampler::LessOrEqual, QRhiSampler::Nearest)),
      smoothSampler(edgeSampler(rhi, QRhiSampler::Never, QRhiSampler::Linear)),
      texelSampler(edgeSampler(rhi, QRhiSampler::Never, QRhiSampler::Nearest)),
      panoramaSampler(created(rhi.newSampler(QRhiSampler::Linear, QRhiSampler::Linear, QRhiSampler::Linear,
                                             QRhiSampler::Repeat, QRhiSampler::ClampToEdge))),
      shared(sharedBindingsOf(*this)), frameBindings(newBindings(rhi, shared.frame)),
      roughFrameBindings(newBindings(rhi, shared.roughFrame)),
      passBindings(newBindings(rhi, std::span(&shared.pass, 1))),
      occlusionBindings(newFilterBindings(targets.kept(Targets::Kept::Depth))),
      blurBindings(newFilterBindings(targets.kept(Targets::Kept::NoisyOcclusion))),
      smoothBindings(newFilterBindings(targets.kept(Targets::Kept::BlurredOcclusion))), assets(rhi, shared),
      pipelines(rhi)
{
}

std::unique_ptr<QRhiShaderResourceBindings> RendererResources::newFilterBindings(const Target& source) const
{
    using Binding = QRhiShaderResourceBinding;
    QRhiSampler* sampler = (source.texture->format() == QRhiTexture::D32F ? texelSampler : smoothSampler).get();
    return newBindings(rhi, std::array{shared.pass, Binding::sampledTexture(1, Binding::FragmentStage,
                                                                            source.texture.get(), sampler)});
}

void RendererResources::uploadEnvironment(QRhiResourceUpdateBatch& updates)
{
    const std::shared_ptr<const Environment>& sky = lighting.ambience.environment;
    if (std::exchange(inPanorama, sky) == sky || !sky)
        return;
    panorama->setPixelSize({sky->width, sky->height});
    if (!panorama->create()) // the same object, so bindings follow by themselves
        throw refusedByDriver();
    std::vector<qfloat16> halves(sky->pixels.size() * 4);
    qFloatToFloat16(halves.data(), &sky->pixels[0].r, std::ssize(halves));
    const QRhiTextureSubresourceUploadDescription data(halves.data(),
                                                       static_cast<int>(halves.size() * sizeof(qfloat16)));
    updates.uploadTexture(panorama.get(), QRhiTextureUploadEntry(0, 0, data));
    updates.generateMips(panorama.get());
}

} // namespace sandbox
