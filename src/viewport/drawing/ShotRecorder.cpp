#include "viewport/drawing/ShadePasses.h"

namespace sandbox {
namespace {

/// By Mark. Alpha is how strong the outline is, and above a half also tints the inside.
constexpr std::array<glm::vec4, markCount> markColours{
    {{0.93F, 0.96F, 1, 0.5F}, {1, 0.62F, 0.12F, 0.5F}, {0.2F, 0.9F, 0.5F, 0.85F}, {1, 0.16F, 0.14F, 0.95F}}};
static_assert(markCount == 4, "each mark has a channel of the mask");

constexpr std::array surfaceErrors{1.0, 0.7, 0.3}; // pixels by which a surface may stray, by Quality
constexpr std::array tinyRadii{18.0, 7.0, 0.0};    // pixels, below which a thing is lit at its facets
constexpr double coarsestShadow = 2.5;             // pixels across a texel, for the sake of one cascade
/// Its radius over its distance. A wider thing is seen from too many sides for its vertices to tell its shine.
constexpr double widestLitAtVertices = 0.7;

class Recorder {
public:
    Recorder(RendererResources& resources, QRhiCommandBuffer& commands, const Shot& shot)
        : m_resources(resources), m_shot(shot), m_placed(shot.placed), m_eye(shot.camera.position),
          m_isRough(shot.quality == Quality::Rough), m_isRich(resources.lighting.isRich()),
          m_pixel(shot.camera.heightAt(1) / shot.size.height()), m_frustum(Frustum::of(shot.view(), shot.needed)),
          m_passes(resources, commands), m_visible(newList()), m_gridded(newList())
    {
    }

    QRhiTexture& record()
    {
        listVisible();
        listMarked();
        ShadePasses shade(m_resources, m_passes, m_shot);
        upload();
        shade.draw();
        drawMask();
        return drawPicture();
    }

private:
    DrawList newList() const
    {
        return {m_resources.assets, m_eye, m_isRough ? Liberty::Painted : libertyAtRest(m_placed)};
    }

    void addSeen(DrawList& list, const MeshInstance& instance)
    {
        const double distance = instance.bounds.distanceTo(m_eye);
        m_nearest = std::min(m_nearest, distance);
        const double pixel = m_shot.camera.isOrthographic() ? m_pixel : m_pixel * distance;
        const auto quality = static_cast<std::size_t>(m_shot.quality);
        const double radius = instance.bounds.radius();
        Sight sight{.error = pixel * surfaceErrors.at(quality),
                    .distance = distance,
                    .isNarrow = m_isRough && !m_isRich && radius < distance * widestLitAtVertices,
                    .isTiny = radius < pixel * tinyRadii.at(quality)};
        if (m_isRough || sight.isTiny)
            sight.cascade = m_resources.shadows.cascadeHolding(instance.bounds.centre(), radius,
                                                               sight.isTiny ? infinity : pixel * coarsestShadow);
        list.add(instance, sight);
    }

    void listVisible()
    {
        m_placed.forEachMesh([&](const Bounds& box) { return m_frustum.touches(box); },
                             [&](const MeshInstance& instance) {
                                 addSeen(m_visible, instance);
                                 if (m_shot.gridPitch > 0 && m_placed.object(instance.object).role != Role::Prop)
                                     addSeen(m_gridded, instance);
                             });
        m_passes.add(m_visible);
        m_passes.add(m_gridded);
    }

    void listMarked()
    {
        Bounds all;
        for (const std::vector<ObjectId>& objects : m_shot.marks) {
            DrawList& list = m_marked.emplace_back(newList());
            for (const ObjectId id : objects) {
                m_placed.forEachMeshOf(
                    id, false, [&](const Bounds& box) { return m_frustum.touches(box); },
                    [&](const MeshInstance& instance) {
                        addSeen(list, instance);
                        all.add(instance.bounds);
                    });
            }
            m_passes.add(list);
        }
        const int width = qCeil(outlineWidth()) + 1;
        if (!all.isEmpty())
            m_outlined =
                (screenRectOf(m_shot.view(), all.corners()).adjusted(-width, -width, width, width) & m_shot.region)
                    .translated(-m_shot.region.topLeft());
    }

    double outlineWidth() const { return 1.8 * m_shot.pixelRatio; }

    Mat4 toClip() const
    {
        const double size = std::max(m_placed.extent().radius(), 1e-3);
        const double farPlane =
            (m_placed.extent().isEmpty() ? 1 : glm::distance(m_eye, m_placed.extent().centre()) + size) * 1.1;
        const double nearPlane =
            std::clamp(m_nearest * 0.3, std::min(std::max(0.04, farPlane * 2e-5), size * 0.01), farPlane / 2);
        return m_passes.clipCorrection() *
               regionToClip(m_shot.view(), m_shot.region, m_shot.camera.isOrthographic() ? 0 : nearPlane, farPlane);
    }

    void upload()
    {
        FrameUniforms frame = FrameUniforms::of(m_resources, m_shot);
        frame.toClip = toClip();
        m_outlineSlot = m_passes.add({{markColours[0], markColours[1], markColours[2], markColours[3]},
                                      {1.0 / m_shot.region.width(), 1.0 / m_shot.region.height(), outlineWidth(), 0}});
        for (int mark = 0; std::cmp_less(mark, markCount); ++mark) { // in the slots after that one
            glm::vec4 channel(0);
            channel[mark] = 1;
            m_passes.add({frame.toClip, channel});
        }
        m_passes.upload(frame);
    }

    static bool isTriangles(const Batch& batch, std::size_t primitive)
    {
        return batch.mesh->source->geometry().primitives[primitive].topology == Topology::Triangles;
    }

    void drawMask()
    {
        if (m_outlined.isEmpty())
            return;
        Target& mask = m_resources.targets.colour(Targets::Use::Mask, m_shot.region.size(), 1);
        m_passes.begin(mask);
        for (int slot = m_outlineSlot; const DrawList& list : m_marked) {
            m_passes.use({Program::Mask}, *m_resources.passBindings, ++slot);
            for (const Batch& batch : list.batches)
                for (std::size_t i = 0; i < batch.mesh->materials.size(); ++i)
                    if (isTriangles(batch, i))
                        m_passes.draw(batch, i);
        }
        m_passes.end();
        m_resources.outlineBindings = m_resources.newFilterBindings(mask);
    }

    QRhiTexture& drawPicture()
    {
        Target& picture = m_resources.targets.colour(Targets::Use::Picture, m_shot.region.size(),
                                                     m_shot.quality == Quality::Fine ? m_resources.fineSampleCount : 1);
        m_passes.begin(picture);
        for (const Batch& batch : m_visible.batches)
            drawSurfaces(batch, false);
        for (const Batch& batch : m_gridded.batches)
            drawGrid(batch);
        m_passes.cover({.program = m_shot.showsGround() ? Program::SkyAndGround : Program::Sky,
                        .fine = !m_isRough,
                        .rich = m_isRich},
                       m_isRough ? *m_resources.roughFrameBindings : *m_resources.frameBindings);
        for (const Batch& batch : m_visible.seeThrough)
            drawSurfaces(batch, true);
        if (!m_outlined.isEmpty())
            m_passes.cover({.program = Program::Outline, .blended = true}, *m_resources.outlineBindings, m_outlineSlot,
                           m_outlined);
        m_passes.end();
        return *picture.texture;
    }

    void drawSurfaces(const Batch& batch, bool seeThrough)
    {
        constexpr std::array programs{Program::Surface, Program::SurfaceInOneCascade, Program::LitAtVertices,
                                      Program::LitAtFacets}; // by LitAt
        for (std::size_t i = 0; i < batch.mesh->materials.size(); ++i) {
            const GpuMaterial& material = *batch.mesh->materials[i];
            if (material.source->isSeeThrough() != seeThrough)
                continue;
            const PipelineKey key{.program = programs.at(static_cast<std::size_t>(batch.litAt)),
                                  .fine = !m_isRough,
                                  .rich = m_isRich,
                                  .shading = isTriangles(batch, i) ? material.shading : Shading::Full,
                                  .topology = batch.mesh->source->geometry().primitives[i].topology,
                                  .twoSided = material.source->doubleSided,
                                  .mirrored = batch.mirrored,
                                  .blended = seeThrough};
            QRhiShaderResourceBindings& bindings =
                m_isRough || batch.litAt == LitAt::Facets ? *material.rough : *material.surface;
            if (material.source->transmission > 0) {
                PipelineKey tint = key;
                tint.program = Program::GlassTint;
                m_passes.use(tint, bindings);
                m_passes.draw(batch, i);
            }
            m_passes.use(key, bindings);
            m_passes.draw(batch, i);
        }
    }

    void drawGrid(const Batch& batch)
    {
        for (std::size_t i = 0; i < batch.mesh->materials.size(); ++i) {
            const Material& material = *batch.mesh->materials[i]->source;
            if (!isTriangles(batch, i) || material.isSeeThrough() || material.alphaMode == AlphaMode::Mask)
                continue;
            m_passes.use({.program = Program::Grid,
                          .twoSided = material.doubleSided,
                          .mirrored = batch.mirrored,
                          .blended = true},
                         *m_resources.frameBindings);
            m_passes.draw(batch, i);
        }
    }

    RendererResources& m_resources;
    const Shot& m_shot;
    const PlacedObjects& m_placed;
    Vec3 m_eye;
    bool m_isRough;
    bool m_isRich;
    double m_pixel; ///< m across one, at a depth of 1 m.
    Frustum m_frustum;
    Passes m_passes;
    double m_nearest = infinity;
    DrawList m_visible;
    DrawList m_gridded;             ///< The scenery among those.
    std::vector<DrawList> m_marked; ///< For each Mark.
    QRect m_outlined;
    int m_outlineSlot = 0;
};

} // namespace

QRhiTexture& recordShot(RendererResources& resources, QRhiCommandBuffer& commands, const Shot& shot)
{
    return Recorder(resources, commands, shot).record();
}

} // namespace sandbox
