#include "viewport/drawing/ShadePasses.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandbox {
namespace {

constexpr double shadowError = 0.5; // texels by which a caster may stray
constexpr double depthError = 0.5;  // pixels, in the depth map
/// m of radius. A glass needs the shade at its foot, but a window would take it from all that lies behind.
constexpr float largestGlassShaded = 0.4F;

} // namespace

ShadePasses::ShadePasses(RendererResources& resources, Passes& passes, const Shot& shot)
    : m_resources(resources), m_passes(passes), m_shot(shot), m_liberty(libertyAtRest(shot.placed))
{
    planSun();
    planLamps();
    if (shot.quality != Quality::Rough)
        planOcclusion();
}

void ShadePasses::planSun()
{
    ShadowPlan& plan = m_resources.shadows;
    const Vec3& eye = m_shot.camera.position;
    const int side = ShadowPlan::resolution * (plan.cascades().size() > 1 ? 2 : 1);
    const bool isBlank = m_resources.targets.makeRoom(Targets::Kept::SunShadows, {side, side});
    for (int i = 0; i < std::ssize(plan.cascades()); ++i) {
        ShadowPlan::Cascade& cascade = plan.cascades()[i];
        if (isBlank)
            cascade.stale = {0, 0, ShadowPlan::resolution, ShadowPlan::resolution};
        if (cascade.stale.isEmpty())
            continue;
        const Frustum frustum = plan.staleFrustum(cascade);
        DrawList list(m_resources.assets, eye, m_liberty);
        m_shot.placed.forEachMesh(
            [&](const Bounds& box) { return frustum.touches(box); },
            [&](const MeshInstance& instance) { list.add(instance, {cascade.texel() * shadowError}); });
        m_passes.add(list);
        const int slot =
            m_passes.add({m_passes.clipCorrection() * ShadowPlan::staleToClip(cascade) * plan.toSun(eye), {}});
        m_patches.push_back({Targets::Kept::SunShadows,
                             std::exchange(cascade.stale, {}).translated(QPoint(i % 2, i / 2) * ShadowPlan::resolution),
                             std::move(list), slot});
    }
}

void ShadePasses::planLamps()
{
    constexpr double farPlane = 1e7; // m; as good as none
    const std::span<LampShadowPlan::Row> rows = m_resources.lampShadows.rows();
    const QSize size = QSize(LampShadowPlan::viewCount, static_cast<int>(rows.size())) * LampShadowPlan::resolution;
    if (!rows.empty() && m_resources.targets.makeRoom(Targets::Kept::LampShadows, size))
        m_resources.lampShadows.invalidateAll();
    for (int y = 0; y < std::ssize(rows); ++y) {
        LampShadowPlan::Row& row = rows[y];
        for (int x = 0; x < LampShadowPlan::viewCount; ++x) {
            const QRect stale = std::exchange(row.stale.at(x), {});
            if (stale.isEmpty())
                continue;
            const View view = row.view(x);
            const Frustum frustum = Frustum::of(view, stale);
            DrawList list(m_resources.assets, row.position, m_liberty);
            m_shot.placed.forEachMesh(
                [&](const Bounds& box) { return frustum.touches(box) && box.distanceTo(row.position) < row.range; },
                [&](const MeshInstance& instance) {
                    const double distance = instance.bounds.distanceTo(row.position);
                    if (!row.isFitting(instance.bounds))
                        list.add(instance, {view.camera.heightAt(distance) / view.size.y * shadowError, distance});
                });
            m_passes.add(list);
            const int slot = m_passes.add(
                {m_passes.clipCorrection() * regionToClip(view, stale, LampShadowPlan::nearPlane, farPlane), {}});
            m_patches.push_back({Targets::Kept::LampShadows,
                                 stale.translated(QPoint(x, y) * LampShadowPlan::resolution), std::move(list), slot});
        }
    }
}

void ShadePasses::planOcclusion()
{
    OcclusionPlan& plan = m_resources.occlusion;
    plan.aimAt(m_shot.needed);
    for (const Targets::Kept map : {Targets::Kept::Depth, Targets::Kept::NoisyOcclusion,
                                    Targets::Kept::BlurredOcclusion, Targets::Kept::Occlusion})
        if (m_resources.targets.makeRoom(map, plan.area().size()))
            plan.invalidateAll();
    m_lensSlot = m_passes.add({plan.lens(), {}});
    const auto [stale, unshaded] = plan.takeStale(m_shot.needed);
    m_unshaded = unshaded;
    if (stale.isEmpty())
        return;
    const Camera& camera = m_shot.camera;
    const Frustum frustum = Frustum::of(m_shot.view(), stale);
    DrawList list(m_resources.assets, camera.position, m_liberty);
    m_shot.placed.forEachMesh(
        [&](const Bounds& box) { return frustum.touches(box); },
        [&](const MeshInstance& instance) {
            const double distance = instance.bounds.distanceTo(camera.position);
            list.add(instance, {camera.heightAt(distance) / m_shot.size.height() * depthError, distance});
        });
    m_passes.add(list);
    const Vec3 ground = m_shot.showsGround() ? plan.depthOfPlane(m_shot.placed.ground().value_or(0)) : Vec3(0, 0, 1);
    const int slot = m_passes.add({m_passes.clipCorrection() * plan.toClip(stale), {ground, 0}});
    m_patches.push_back({Targets::Kept::Depth, stale.translated(-plan.area().topLeft()), std::move(list), slot});
}

void ShadePasses::draw()
{
    for (const Targets::Kept map : {Targets::Kept::SunShadows, Targets::Kept::LampShadows, Targets::Kept::Depth})
        drawPatches(map);
    if (m_unshaded.isEmpty())
        return;
    const auto withRim = [&](int rim) { return m_unshaded + (QMargins() + rim); };
    filter(Program::Occlusion, *m_resources.occlusionBindings, Targets::Kept::NoisyOcclusion,
           withRim(OcclusionPlan::blur));
    filter(Program::BlurOcclusion, *m_resources.blurBindings, Targets::Kept::BlurredOcclusion,
           withRim(OcclusionPlan::blur - 1));
    filter(Program::SmoothOcclusion, *m_resources.smoothBindings, Targets::Kept::Occlusion, m_unshaded);
}

void ShadePasses::drawPatches(Targets::Kept map)
{
    if (std::ranges::find(m_patches, map, &DepthPatch::map) == m_patches.end())
        return;
    const bool isShadow = map != Targets::Kept::Depth;
    m_passes.begin(m_resources.targets.kept(map));
    for (const DepthPatch& patch : m_patches) {
        if (patch.map != map)
            continue;
        m_passes.setViewport(patch.texels);
        m_passes.cover({isShadow ? Program::ClearShadow : Program::ClearToGround}, *m_resources.passBindings,
                       patch.slot, patch.texels);
        for (const Batch& batch : patch.list.batches)
            drawDepths(batch, isShadow, patch.slot);
    }
    m_passes.end();
}

void ShadePasses::drawDepths(const Batch& batch, bool isShadow, int slot)
{
    constexpr float clearest = 0.5F; // the transmission above which glass casts no shadow
    for (std::size_t i = 0; i < batch.mesh->materials.size(); ++i) {
        const GpuMaterial& material = *batch.mesh->materials[i];
        if (batch.mesh->source->geometry().primitives[i].topology != Topology::Triangles ||
            (isShadow ? material.source->transmission > clearest
                      : material.source->isSeeThrough() && batch.radius > largestGlassShaded))
            continue;
        // With no map to shape it, what is blended is a pane, and has shade at its foot however clear it is.
        const bool isCutOut = material.cutOut && (isShadow || !material.source->isSeeThrough() ||
                                                  material.source->maps[Material::BaseColour].image);
        m_passes.use({.program = isShadow ? Program::Shadow : Program::Depth,
                      .twoSided = isShadow || material.source->doubleSided,
                      .mirrored = !isShadow && batch.mirrored,
                      .cutOut = isCutOut},
                     isCutOut ? *material.cutOut : *m_resources.passBindings, slot);
        m_passes.draw(batch, i);
    }
}

void ShadePasses::filter(Program program, QRhiShaderResourceBindings& source, Targets::Kept target, const QRect& pixels)
{
    const QRect& area = m_resources.occlusion.area();
    m_passes.begin(m_resources.targets.kept(target));
    m_passes.cover({program}, source, m_lensSlot, (pixels & area).translated(-area.topLeft()));
    m_passes.end();
}

} // namespace sandbox
