#include "viewport/drawing/DrawList.h"
#include "viewport/drawing/RendererResources.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace sandbox {
namespace {

/// By Mark. Alpha is how strong the outline is, and above a half also tints the inside.
constexpr std::array<glm::vec4, markCount> markColours{
    {{0.93F, 0.96F, 1, 0.5F}, {1, 0.62F, 0.12F, 0.5F}, {0.2F, 0.9F, 0.5F, 0.85F}, {1, 0.16F, 0.14F, 0.95F}}};
static_assert(markCount == 4, "each mark has a channel of the mask");
constexpr double gridStrengthOfGround = 0.4; // as a share of the world's grid
constexpr int firstMarkSlot = 4;
constexpr int outlineSlot = firstMarkSlot + markCount;

class Recorder {
public:
    Recorder(RendererResources& resources, QRhiCommandBuffer& commands, const Shot& shot)
        : m_resources(resources), m_rhi(resources.rhi), m_commands(commands), m_shot(shot), m_placed(shot.placed),
          m_eye(shot.camera.position), m_updates(*m_rhi.nextResourceUpdateBatch()),
          m_frustum(Frustum::of(shot.view(), shot.needed)), m_visible(resources.assets, m_eye),
          m_gridded(resources.assets, m_eye)
    {
    }

    QRhiTexture& record()
    {
        listVisible();
        listCasters();
        listMarked();
        upload();
        drawShadows();
        drawMask();
        Target& picture = m_resources.targets.colour(Targets::Use::Picture, m_shot.region.size(),
                                                     m_shot.fine ? m_resources.fineSampleCount : 1);
        beginPass(picture, QRect({}, m_shot.region.size()));
        for (const Batch& batch : m_visible.batches)
            drawSurfaces(batch, false);
        drawGrid();
        const bool hasGround = m_placed.ground() && (m_eye.y > *m_placed.ground() || m_shot.camera.isOrthographic());
        cover({.program = hasGround ? Program::SkyAndGround : Program::Sky,
               .fine = m_shot.fine,
               .oneCascade = usesOneCascade()},
              *m_resources.backdropBindings, {}, {});
        for (const Batch& batch : m_visible.seeThrough)
            drawSurfaces(batch, true);
        if (!m_outlined.isEmpty())
            cover({.program = Program::Outline, .fine = m_shot.fine, .blended = true}, *m_resources.outlineBindings,
                  outlineSlot, m_outlined);
        m_commands.endPass();
        return *picture.texture;
    }

private:
    /// From OpenGL's clip space to the backend's, turned so that every backend stores the top row first.
    Mat4 clipCorrection() const
    {
        const Mat4 correction(glm::make_mat4(m_rhi.clipSpaceCorrMatrix().constData()));
        return glm::scale(correction, Vec3(1, m_rhi.isYUpInFramebuffer() ? -1 : 1, 1));
    }

    /// QRhi counts rows from the bottom.
    QRect fromBottom(QRect rect) const
    {
        if (!m_rhi.isYUpInFramebuffer())
            rect.moveTop(m_target->pixelSize().height() - rect.y() - rect.height());
        return rect;
    }

    bool usesOneCascade() const { return !m_shot.fine && m_resources.shadows.cascades().size() == 1; }
    double slopePerPixel() const { return m_shot.camera.heightAt(1) / m_shot.size.height(); }

    void addSeen(DrawList& list, const MeshInstance& instance)
    {
        const double distance = instance.bounds.distanceTo(m_eye);
        const double scale = m_shot.camera.isOrthographic() ? 1 : distance;
        list.add(instance, distance, scale * m_errorPerMetre, instance.bounds.radius() < scale * m_tinyPerMetre);
        m_nearest = std::min(m_nearest, distance);
    }

    void listVisible()
    {
        m_errorPerMetre = slopePerPixel() * (m_shot.fine ? 0.25 : 1.0);
        constexpr double tinyRadius = 9; // pixels
        m_tinyPerMetre = m_shot.fine ? 0 : slopePerPixel() * tinyRadius;
        m_placed.forEachMesh([&](const Bounds& box) { return m_frustum.touches(box); },
                             [&](const MeshInstance& instance) {
                                 addSeen(m_visible, instance);
                                 if (m_shot.gridPitch > 0 && m_placed.object(instance.object).role != Role::Prop)
                                     addSeen(m_gridded, instance);
                             });
        m_visible.finish(m_instances);
        m_gridded.finish(m_instances);
    }

    void listCasters()
    {
        for (const ShadowPlan::Cascade& cascade : m_resources.shadows.cascades()) {
            DrawList& list = m_casters.emplace_back(m_resources.assets, m_eye);
            if (cascade.stale.isEmpty())
                continue;
            const Frustum frustum = m_resources.shadows.staleFrustum(cascade);
            m_placed.forEachMesh([&](const Bounds& box) { return frustum.touches(box); },
                                 [&](const MeshInstance& instance) { list.add(instance, 0, cascade.texel() * 0.5); });
            list.finish(m_instances);
        }
    }

    void listMarked()
    {
        Bounds all;
        for (const std::vector<ObjectId>& objects : m_shot.marks) {
            DrawList& list = m_marked.emplace_back(m_resources.assets, m_eye);
            for (const ObjectId id : objects) {
                m_placed.forEachMeshOf(
                    id, false, [&](const Bounds& box) { return m_frustum.touches(box); },
                    [&](const MeshInstance& instance) {
                        addSeen(list, instance);
                        all.add(instance.bounds);
                    });
            }
            list.finish(m_instances);
        }
        const int width = qCeil(outlineWidth()) + 1;
        if (!all.isEmpty())
            m_outlined =
                (screenRectOf(m_shot.view(), all.corners()).adjusted(-width, -width, width, width) & m_shot.region)
                    .translated(-m_shot.region.topLeft());
    }

    double outlineWidth() const { return 1.8 * m_shot.pixelRatio; }

    FrameUniforms frameUniforms() const
    {
        const double size = std::max(m_placed.extent().radius(), 1e-3);
        const double farPlane =
            (m_placed.extent().isEmpty() ? 1 : glm::distance(m_eye, m_placed.extent().centre()) + size) * 1.1;
        const double nearPlane =
            std::clamp(m_nearest * 0.3, std::min(std::max(0.04, farPlane * 2e-5), size * 0.01), farPlane / 2);
        const double slope = slopePerPixel();
        const Vec2 corner =
            Vec2(m_shot.region.x() - m_shot.size.width() / 2.0, m_shot.size.height() / 2.0 - m_shot.region.y()) * slope;
        const Vec2 span = Vec2(m_shot.region.width(), m_shot.region.height()) * slope;
        const Quat rotation = m_shot.camera.rotation();
        const Lighting& lighting = m_resources.lighting;

        FrameUniforms u{};
        const bool isParallel = m_shot.camera.isOrthographic();
        const Mat4 projection =
            isParallel ? glm::ortho(corner.x, corner.x + span.x, corner.y - span.y, corner.y, 0.0, farPlane)
                       : glm::frustum(corner.x * nearPlane, (corner.x + span.x) * nearPlane,
                                      (corner.y - span.y) * nearPlane, corner.y * nearPlane, nearPlane, farPlane);
        u.toClip = clipCorrection() * projection * glm::mat4_cast(glm::conjugate(rotation));
        u.backward = isParallel ? Vec4(-m_shot.camera.forward(), 0) : Vec4(0, 0, 0, 1);
        // The eye's own place across the rays goes into the cascades' centres, where doubles can take it out.
        Mat4 toSun = m_resources.shadows.toSun(m_eye);
        const Vec2 eye(toSun[3]);
        toSun[3].x = toSun[3].y = 0;
        u.toSun = toSun;
        u.cascades.fill({1e9, 1e9, 1, 0});
        for (std::size_t i = 0; const ShadowPlan::Cascade& cascade : m_resources.shadows.cascades())
            u.cascades[i++] = {cascade.centre - eye, 1 / cascade.halfWidth, cascade.texel()};
        const double side = m_resources.targets.shadowMap().texture->pixelSize().width();
        u.atlas = {ShadowPlan::resolution / side, 1 / side, -(toSun * Vec4(lighting.towardSun, 0)).z, 0};
        u.sunDirection = {lighting.towardSun, 0};
        u.sunColour = {lighting.sunColour, 0};
        u.rayOrigin = {rotation * Vec3(corner, isParallel ? 0 : -1), 0};
        u.rayAcross = {rotation * Vec3(slope, 0, 0), 0};
        u.rayDown = {rotation * Vec3(0, -slope, 0), 0};
        const auto [height, ownPitch] = Grid::of(m_placed).value_or(Grid{m_eye.y, 1});
        const double pitch = m_shot.gridPitch > 0 ? m_shot.gridPitch : ownPitch;
        u.grid = {m_shot.gridPitch > 0 ? 1 : gridStrengthOfGround, m_shot.pixelRatio, 0, 0};
        const Vec2 inGrid = glm::mod(Vec2(m_eye.x, m_eye.z), pitch * 10);
        u.ground = {inGrid.x, height - m_eye.y, inGrid.y, pitch};
        u.lightCount.x = static_cast<float>(lighting.lamps.size()) / 4;
        std::ranges::copy(lighting.lamps, u.lights.begin());
        return u;
    }

    quint32 passOffset(int slot) const { return m_rhi.ubufAligned(sizeof(PassUniforms)) * slot; }

    void setPass(int slot, const PassUniforms& values)
    {
        m_updates.updateDynamicBuffer(m_resources.passUniforms.get(), passOffset(slot), sizeof values, &values);
    }

    void upload()
    {
        const FrameUniforms frame = frameUniforms();
        m_updates.updateDynamicBuffer(m_resources.frameUniforms.get(), 0, sizeof frame, &frame);
        const std::array<glm::vec2, 3> triangle{{{-1, -1}, {3, -1}, {-1, 3}}};
        m_updates.updateDynamicBuffer(m_resources.screenTriangle.get(), 0, sizeof triangle, triangle.data());
        for (int slot = 0; const ShadowPlan::Cascade& cascade : m_resources.shadows.cascades())
            setPass(slot++,
                    {clipCorrection() * ShadowPlan::staleToClip(cascade) * m_resources.shadows.toSun(m_eye), {}});
        for (int mark = 0; std::cmp_less(mark, markCount); ++mark) {
            glm::vec4 channel(0);
            channel[mark] = 1;
            setPass(firstMarkSlot + mark, {frame.toClip, channel});
        }
        setPass(outlineSlot, {{markColours[0], markColours[1], markColours[2], markColours[3]},
                              {1.0 / m_shot.region.width(), 1.0 / m_shot.region.height(), outlineWidth(), 0}});

        const auto bytes = static_cast<int>(m_instances.size() * sizeof(Instance));
        if (!m_resources.instances || std::cmp_less(m_resources.instances->size(), bytes))
            m_resources.instances =
                created(m_rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::VertexBuffer, bytes + bytes / 2 + 4096));
        if (bytes > 0)
            m_updates.updateDynamicBuffer(m_resources.instances.get(), 0, bytes, m_instances.data());
        for (const std::span<const DrawList> lists :
             {std::span(&m_visible, 1), std::span(m_casters), std::span(m_marked)})
            for (const DrawList& list : lists)
                for (const Batch& batch : list.batches)
                    m_resources.assets.upload(*batch.mesh, batch.level > 0, m_updates);
        m_commands.resourceUpdate(&m_updates);
        m_resources.assets.simplifyInBackground();
    }

    void beginPass(Target& target, const QRect& viewport)
    {
        m_target = target.target.get();
        m_viewport = viewport;
        m_inUse.reset();
        m_commands.beginPass(m_target, Qt::transparent, {1, 0});
    }

    void use(const PipelineKey& key, QRhiShaderResourceBindings& bindings, std::optional<int> slot)
    {
        if (const auto state = std::tuple(key, &bindings, slot); std::exchange(m_inUse, state) == state)
            return;
        m_commands.setGraphicsPipeline(m_resources.pipelines.get(key, *m_target, bindings));
        const QRectF area = fromBottom(m_viewport);
        m_commands.setViewport({float(area.x()), float(area.y()), float(area.width()), float(area.height())});
        // Binding 0 always has a dynamic offset, even where that stays 0, because QRhi never skips such bindings.
        // On OpenGL each pipeline has its own copy of the uniforms. Qt 6.4 leaves that copy alone if the pipeline had
        // these bindings when it was last used and the pipeline before it has them now, though a frame may have passed.
        const QRhiCommandBuffer::DynamicOffset offset(0, passOffset(slot.value_or(0)));
        m_commands.setShaderResources(&bindings, 1, &offset);
    }

    void cover(const PipelineKey& key, QRhiShaderResourceBindings& bindings, std::optional<int> slot,
               std::optional<QRect> scissor)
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

    void drawPrimitive(const Batch& batch, std::size_t primitive)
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

    void drawSurfaces(const Batch& batch, bool seeThrough)
    {
        for (std::size_t i = 0; i < batch.mesh->materials.size(); ++i) {
            const GpuMaterial& material = *batch.mesh->materials[i];
            if (material.source->isSeeThrough() != seeThrough)
                continue;
            const Topology topology = batch.mesh->source->geometry().primitives[i].topology;
            const bool needsAll = topology != Topology::Triangles || !m_resources.lighting.lamps.empty();
            const Shading least = needsAll ? Shading::Full : batch.mesh->hasColours ? Shading::BaseMap : Shading::Plain;
            const Shading shading = std::max(least, material.shading);
            const bool isLitAtVertices = batch.isTiny && shading == Shading::Plain && material.tiny;
            use({isLitAtVertices ? Program::TinySurface : Program::Surface, m_shot.fine, shading, topology,
                 material.source->doubleSided, batch.mirrored, seeThrough, usesOneCascade()},
                isLitAtVertices ? *material.tiny : *material.surface, {});
            drawPrimitive(batch, i);
        }
    }

    void drawGrid()
    {
        for (const Batch& batch : m_gridded.batches) {
            for (std::size_t i = 0; i < batch.mesh->materials.size(); ++i) {
                const Material& material = *batch.mesh->materials[i]->source;
                if (batch.mesh->source->geometry().primitives[i].topology != Topology::Triangles ||
                    material.isSeeThrough() || material.alphaMode == AlphaMode::Mask)
                    continue;
                use({.program = Program::Grid,
                     .fine = m_shot.fine,
                     .twoSided = material.doubleSided,
                     .mirrored = batch.mirrored,
                     .blended = true},
                    *m_resources.backdropBindings, {});
                drawPrimitive(batch, i);
            }
        }
    }

    void drawSilhouettes(const DrawList& list, Program program, int slot)
    {
        for (const Batch& batch : list.batches) {
            for (std::size_t i = 0; i < batch.mesh->materials.size(); ++i) {
                const GpuMaterial& material = *batch.mesh->materials[i];
                const bool isShadow = program == Program::Shadow;
                if (batch.mesh->source->geometry().primitives[i].topology != Topology::Triangles ||
                    (isShadow && material.source->transmission > 0.5F))
                    continue;
                if (isShadow && material.cutOut)
                    use({Program::CutOutShadow}, *material.cutOut, slot);
                else
                    use({program}, *m_resources.passBindings, slot);
                drawPrimitive(batch, i);
            }
        }
    }

    void drawShadows()
    {
        const std::span<ShadowPlan::Cascade> cascades = m_resources.shadows.cascades();
        if (std::ranges::all_of(cascades, &QRect::isEmpty, &ShadowPlan::Cascade::stale))
            return;
        beginPass(m_resources.targets.shadowMap(), {});
        for (int i = 0; i < std::ssize(cascades); ++i) {
            m_viewport = std::exchange(cascades[i].stale, {}).translated(QPoint(i % 2, i / 2) * ShadowPlan::resolution);
            if (m_viewport.isEmpty())
                continue;
            cover({Program::ClearShadow}, *m_resources.passBindings, i, m_viewport);
            drawSilhouettes(m_casters[i], Program::Shadow, i);
        }
        m_commands.endPass();
    }

    void drawMask()
    {
        if (m_outlined.isEmpty())
            return;
        Target& mask = m_resources.targets.colour(Targets::Use::Mask, m_shot.region.size(), 1);
        beginPass(mask, QRect({}, m_shot.region.size()));
        for (int slot = firstMarkSlot; const DrawList& list : m_marked)
            drawSilhouettes(list, Program::Mask, slot++);
        m_commands.endPass();
        using Binding = QRhiShaderResourceBinding;
        QRhiShaderResourceBindings* bindings = m_rhi.newShaderResourceBindings();
        bindings->setBindings(
            {*m_resources.passBindings->cbeginBindings(),
             Binding::sampledTexture(1, Binding::FragmentStage, mask.texture.get(), m_resources.maskSampler.get())});
        m_resources.outlineBindings = created(bindings);
    }

    RendererResources& m_resources;
    QRhi& m_rhi;
    QRhiCommandBuffer& m_commands;
    const Shot& m_shot;
    const PlacedObjects& m_placed;
    Vec3 m_eye;
    QRhiResourceUpdateBatch& m_updates;
    Frustum m_frustum;
    double m_errorPerMetre = 0;
    double m_tinyPerMetre = 0;
    double m_nearest = infinity;
    std::vector<Instance> m_instances;
    DrawList m_visible;
    DrawList m_gridded;              ///< The scenery among those.
    std::vector<DrawList> m_casters; ///< For each cascade.
    std::vector<DrawList> m_marked;  ///< For each Mark.
    QRect m_outlined;
    QRhiRenderTarget* m_target = nullptr;
    QRect m_viewport;
    std::optional<std::tuple<PipelineKey, QRhiShaderResourceBindings*, std::optional<int>>> m_inUse;
};

} // namespace

QRhiTexture& recordShot(RendererResources& resources, QRhiCommandBuffer& commands, const Shot& shot)
{
    return Recorder(resources, commands, shot).record();
}

} // namespace sandbox
