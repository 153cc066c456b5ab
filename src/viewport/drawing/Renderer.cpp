#include "viewport/drawing/Renderer.h"

#include "viewport/drawing/RendererResources.h"

namespace sandbox {
namespace {

using Binding = QRhiShaderResourceBinding;

std::unique_ptr<QRhiShaderResourceBindings> bind(QRhi& rhi, std::initializer_list<Binding> list)
{
    QRhiShaderResourceBindings* bindings = rhi.newShaderResourceBindings();
    bindings->setBindings(list);
    return created(bindings);
}

std::unique_ptr<QRhiSampler> edgeSampler(QRhi& rhi, QRhiSampler::CompareOp comparison,
                                         QRhiSampler::Filter filter = QRhiSampler::Linear)
{
    QRhiSampler* sampler =
        rhi.newSampler(filter, filter, QRhiSampler::None, QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge);
    sampler->setTextureCompareOp(comparison);
    return created(sampler);
}

/// The box, and the same box where the sun's rays carry it below everything.
std::array<Vec3, 16> withShadow(const Bounds& box, const PlacedObjects& placed, const Vec3& towardSun)
{
    const double bottom = std::min(placed.extent().min.y, placed.ground().value_or(infinity));
    const double length = towardSun.y > 0.05 ? (box.max.y - bottom) / towardSun.y : placed.extent().radius() * 40;
    std::array<Vec3, 16> points{};
    const std::array<Vec3, 8> corners = box.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        points[i] = corners[i];
        points[i + 8] =
            corners[i] - towardSun * (length - (towardSun.y > 0.05 ? (box.max.y - corners[i].y) / towardSun.y : 0));
    }
    return points;
}

} // namespace

RendererResources::RendererResources(QRhi& device)
    : rhi(device), fineSampleCount(rhi.supportedSampleCounts().contains(4) ? 4 : 1), targets(rhi),
      frameUniforms(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(FrameUniforms)))),
      passUniforms(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer,
                                         rhi.ubufAligned(sizeof(PassUniforms)) * passSlots))),
      screenTriangle(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::VertexBuffer, 3 * sizeof(glm::vec2)))),
      shadowSampler(edgeSampler(rhi, QRhiSampler::LessOrEqual)),
      hardShadowSampler(edgeSampler(rhi, QRhiSampler::LessOrEqual, QRhiSampler::Nearest)),
      maskSampler(edgeSampler(rhi, QRhiSampler::Never)),
      assets(rhi, {frameUniforms.get(), sizeof(FrameUniforms), passUniforms.get(), sizeof(PassUniforms),
                   targets.shadowMap().texture.get(), shadowSampler.get(), hardShadowSampler.get()}),
      pipelines(rhi)
{
    const auto bothStages = Binding::VertexStage | Binding::FragmentStage;
    backdropBindings = bind(
        rhi,
        {Binding::uniformBufferWithDynamicOffset(0, bothStages, frameUniforms.get(), sizeof(FrameUniforms)),
         Binding::sampledTexture(1, Binding::FragmentStage, targets.shadowMap().texture.get(), shadowSampler.get())});
    passBindings =
        bind(rhi, {Binding::uniformBufferWithDynamicOffset(0, bothStages, passUniforms.get(), sizeof(PassUniforms))});
}

Renderer::Renderer(QRhi& rhi, Meshes meshes) : m_resources(std::make_unique<RendererResources>(rhi))
{
    m_resources->assets.setSimplifying(meshes == Meshes::Simplified);
}

Renderer::~Renderer() = default;

QRect Renderer::update(const PlacedObjects& placed, const View& view)
{
    RendererResources& r = *m_resources;
    const QRect whole(0, 0, static_cast<int>(view.size.x), static_cast<int>(view.size.y));
    const Lighting lighting = Lighting::of(placed, view.camera.position);
    const PlacedObjects earlier = std::exchange(r.placed, placed);
    const bool isNewScene = !placed.isOfSameScene(earlier);
    const bool isNewView = isNewScene || view.camera != r.view.camera || view.size != r.view.size;
    const bool isNewBackdrop = isNewScene || lighting != r.lighting || Grid::of(earlier) != Grid::of(placed);
    r.view = view;
    r.lighting = lighting;
    if (isNewScene) {
        r.assets.clear();
        r.shadows.clear();
    }
    if (isNewView) {
        const Frustum frustum = Frustum::of(view, whole);
        const Vec3& eye = view.camera.position;
        r.nearest = infinity;
        r.farthest = glm::distance(eye, placed.extent().centre()) + placed.extent().radius();
        placed.forEachMesh([&](const Bounds& box) { return box.distanceTo(eye) < r.nearest && frustum.touches(box); },
                           [&](const MeshInstance& instance) { r.nearest = instance.bounds.distanceTo(eye); });
        if (const std::optional<double>& ground = placed.ground())
            r.nearest = std::min(r.nearest, std::abs(eye.y - *ground));
        r.nearest = std::min(r.nearest, 1e15);
        r.shadowCamera = view.camera;
        if (view.camera.isOrthographic()) { // as if from a perspective camera that shows as much of the middle
            const auto middle = placed.pickWithGround(view.rayThrough(view.size / 2.0));
            const double depth = middle ? middle->distance : std::min(r.nearest, r.farthest);
            r.nearest = view.camera.orthoHeight * std::max(view.aspect(), 1.0) * 0.5;
            r.shadowCamera.position += view.camera.forward() * (depth - r.nearest);
        }
    }

    const bool shadowsMoved = r.shadows.follow(r.shadowCamera, r.nearest, r.farthest, placed, lighting.towardSun);
    const int side = ShadowPlan::resolution * (r.shadows.cascades().size() > 1 ? 2 : 1);
    if (r.targets.shadowMap().texture->pixelSize().width() < side) {
        r.targets.resizeShadowMap(side);
        for (ShadowPlan::Cascade& cascade : r.shadows.cascades())
            cascade.stale = {0, 0, ShadowPlan::resolution, ShadowPlan::resolution};
    }
    QRect stale;
    for (const Bounds& box : isNewScene ? std::vector<Bounds>() : placed.placesChangedSince(earlier)) {
        if (box.isEmpty())
            continue;
        r.shadows.invalidate(box);
        // A shadow's edge is blurred over a few texels, which at any distance is some thousandths of it.
        const double blur =
            std::max(r.shadows.cascades().front().texel(), glm::distance(box.centre(), view.camera.position) * 0.003) *
            3;
        stale |= screenRectOf(view, withShadow(box.grown(blur), placed, lighting.towardSun));
    }
    return isNewView || isNewBackdrop || shadowsMoved ? whole : stale & whole;
}

QRhiTexture& Renderer::record(QRhiCommandBuffer& commands, const Shot& shot)
{
    return recordShot(*m_resources, commands, shot);
}

QImage Renderer::draw(const Shot& shot)
{
    QRhi& rhi = m_resources->rhi;
    const GraphicsError lost(GraphicsError::tr("The graphics device was lost."));
    QRhiCommandBuffer* commands = nullptr;
    if (rhi.beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
        throw GraphicsError(lost);
    auto result = std::make_unique<QRhiReadbackResult>();
    try {
        QRhiTexture& picture = record(*commands, shot);
        QRhiResourceUpdateBatch* readBack = rhi.nextResourceUpdateBatch();
        readBack->readBackTexture({&picture}, result.get());
        commands->resourceUpdate(readBack);
    } catch (const GraphicsError&) {
        rhi.endOffscreenFrame();
        throw;
    }
    if (rhi.endOffscreenFrame() != QRhi::FrameOpSuccess || result->data.isEmpty())
        throw GraphicsError(lost);
    const auto* pixels = reinterpret_cast<const uchar*>(result->data.constData());
    const QSize size = result->pixelSize;
    return {pixels,
            size.width(),
            size.height(),
            QImage::Format_RGBX8888,
            [](void* owner) { delete static_cast<QRhiReadbackResult*>(owner); },
            result.release()};
}

} // namespace sandbox
