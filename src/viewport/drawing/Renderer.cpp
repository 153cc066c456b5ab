#include "viewport/drawing/Renderer.h"

#include "viewport/drawing/RendererResources.h"

namespace sandbox {
namespace {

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

/// Finds how near and far things are, and what the sun's shadows should follow.
void survey(RendererResources& r)
{
    const View& view = r.view;
    const PlacedObjects& placed = r.placed;
    const Frustum frustum = Frustum::of(view, {0, 0, static_cast<int>(view.size.x), static_cast<int>(view.size.y)});
    const Vec3& eye = view.camera.position;
    r.nearest = 1e15;
    r.farthest = glm::distance(eye, placed.extent().centre()) + placed.extent().radius();
    placed.forEachMesh([&](const Bounds& box) { return box.distanceTo(eye) < r.nearest && frustum.touches(box); },
                       [&](const MeshInstance& instance) { r.nearest = instance.bounds.distanceTo(eye); });
    if (const std::optional<double>& ground = placed.ground())
        r.nearest = std::min(r.nearest, std::abs(eye.y - *ground));
    r.nearestSince = r.nearest;
    r.shadowCamera = view.camera;
    if (view.camera.isOrthographic()) { // as if from a perspective camera that shows as much of the middle
        const auto middle = placed.pickWithGround(view.rayThrough(view.size / 2.0));
        const double depth = middle ? middle->distance : std::min(r.nearest, r.farthest);
        r.nearest = view.camera.orthoHeight * std::max(view.aspect(), 1.0) * 0.5;
        r.shadowCamera.position += view.camera.forward() * (depth - r.nearest);
    }
}

/// Marks what a change within a box outdates in the maps, and returns the pixels that it outdates.
QRect invalidate(RendererResources& r, const Bounds& box)
{
    const Vec3& eye = r.view.camera.position;
    r.shadows.invalidate(box);
    r.lampShadows.invalidate(box);
    r.occlusion.invalidate(box);
    r.nearestSince = std::min(r.nearestSince, box.distanceTo(eye));
    // A shadow's edge is blurred over a few texels, which at any distance is some thousandths of it.
    const double blur =
        std::max(r.shadows.cascades().front().texel(), glm::distance(box.centre(), r.shadowCamera.position) * 0.003) *
        3;
    return screenRectOf(r.view, withShadow(box.grown(blur), r.placed, r.lighting.towardSun)) |
           r.lampShadows.shadedBy(box, r.placed.extent(), r.view) | r.occlusion.shadedBy(box);
}

} // namespace

Renderer::Renderer(QRhi& rhi, Meshes meshes) : m_resources(std::make_unique<RendererResources>(rhi))
{
    m_resources->assets.setSimplifying(meshes == Meshes::Simplified);
}

Renderer::~Renderer() = default;

Renderer::Change Renderer::update(const PlacedObjects& placed, const View& view, const Ambience& ambience)
{
    RendererResources& r = *m_resources;
    const QRect whole(0, 0, static_cast<int>(view.size.x), static_cast<int>(view.size.y));
    const Lighting lighting = Lighting::of(placed, view.camera.position, ambience);
    const PlacedObjects earlier = std::exchange(r.placed, placed);
    const bool isNewScene = !placed.isOfSameScene(earlier);
    const bool isNewView = isNewScene || view.camera != r.view.camera || view.size != r.view.size;
    const bool isNewGround = Grid::of(earlier) != Grid::of(placed);
    const bool isNewLight = std::exchange(r.lighting, lighting) != lighting;
    r.view = view;
    if (isNewScene) {
        r.assets.clear();
        r.shadows.clear();
        r.lampShadows.invalidateAll();
    }
    if (isNewScene || isNewGround)
        r.occlusion.invalidateAll();
    if (isNewView)
        survey(r);
    const bool shadowsMoved = r.shadows.follow(r.shadowCamera, r.nearest, r.farthest, placed, lighting.towardSun);
    r.lampShadows.follow(lighting.lamps);

    const std::vector<Bounds> places = isNewScene ? std::vector<Bounds>() : placed.placesChangedSince(earlier);
    QRect stale;
    for (const Bounds& box : places)
        if (!box.isEmpty())
            stale |= invalidate(r, box);
    r.occlusion.follow(view, r.nearestSince, r.farthest);
    return {isNewView || isNewGround || isNewLight || shadowsMoved ? whole : stale & whole, isNewView || isNewLight,
            places.size()};
}

bool Renderer::isSimplifying() const
{
    return m_resources->assets.isAtWork();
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
