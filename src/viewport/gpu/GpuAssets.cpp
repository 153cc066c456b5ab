#include "viewport/gpu/GpuAssets.h"

#include "base/Background.h"

#include <algorithm>

namespace sandbox {
namespace {

using Binding = QRhiShaderResourceBinding;

/// Mirrors material.glsl.
struct MaterialUniforms {
    explicit MaterialUniforms(const Material& m)
        : baseColour(m.baseColour), emissive(m.emissive, m.unlit ? 1 : 0),
          surface(m.metallic, m.roughness, m.maps[Material::Normal].image ? m.normalScale : 0, m.occlusionStrength),
          alpha(m.alphaMode == AlphaMode::Mask ? m.alphaCutoff : -1, m.alphaMode == AlphaMode::Blend ? 1 : 0,
                m.transmission, 0)
    {
        for (std::size_t i = 0; i < m.maps.size(); ++i) {
            const glm::mat3 rows = glm::transpose(m.maps[i].uvTransform);
            uv[2 * i] = {rows[0], m.maps[i].uvSet};
            uv[2 * i + 1] = {rows[1], 0};
        }
    }

    glm::vec4 baseColour;
    glm::vec4 emissive;
    glm::vec4 surface;
    glm::vec4 alpha;
    std::array<glm::vec4, std::size_t{2} * Material::MapCount> uv{};
};

Shading shadingOf(const Material& material)
{
    const bool hasMoreMaps =
        std::any_of(material.maps.begin() + 1, material.maps.end(), [](const Texture& map) { return map.image; });
    if (hasMoreMaps || material.unlit || material.alphaMode != AlphaMode::Opaque || material.transmission > 0)
        return Shading::Full;
    return material.maps[Material::BaseColour].image ? Shading::BaseMap : Shading::Plain;
}

template <typename T>
std::unique_ptr<QRhiBuffer> filledBuffer(QRhi& rhi, QRhiBuffer::UsageFlag usage, const std::vector<T>& values,
                                         QRhiResourceUpdateBatch& updates)
{
    const std::size_t bytes = values.size() * sizeof(T);
    if (bytes > std::numeric_limits<int>::max())
        throw GraphicsError(GraphicsError::tr("A mesh is too large to draw: the limit is 48 million vertices."));
    auto buffer = created(rhi.newBuffer(QRhiBuffer::Immutable, usage, static_cast<int>(bytes)));
    updates.uploadStaticBuffer(buffer.get(), values.data());
    return buffer;
}

std::unique_ptr<GpuMesh> describe(const std::shared_ptr<const Mesh>& source)
{
    auto mesh = std::make_unique<GpuMesh>();
    mesh->source = source;
    mesh->radius = source->bounds().radius();
    mesh->isSeeThrough = std::ranges::any_of(
        source->geometry().primitives, [](const Primitive& primitive) { return primitive.material->isSeeThrough(); });
    return mesh;
}

} // namespace

GpuAssets::GpuAssets(QRhi& rhi, const SharedBindings& shared) : m_rhi(rhi), m_shared(shared)
{
    const auto pixel =
        std::make_shared<const std::array<std::uint8_t, 4>>(std::array<std::uint8_t, 4>{255, 255, 255, 255});
    m_white = std::make_shared<const Image>(Image{1, 1, {pixel, pixel->data()}});
}

std::uint32_t GpuAssets::slotOf(const std::shared_ptr<const Mesh>& source)
{
    const auto [entry, isNew] = m_slotOfMesh.try_emplace(source.get(), static_cast<std::uint32_t>(m_slots.size()));
    if (isNew)
        m_slots.push_back(describe(source));
    return entry->second;
}

void GpuAssets::clear()
{
    m_slotOfMesh.clear();
    m_slots.clear();
    m_firstUnsimplified = 0;
    m_materials.clear();
    m_images.clear();
}

void GpuAssets::simplifyInBackground()
{
    if (!m_isSimplifying)
        return;
    std::vector<std::pair<std::weak_ptr<const Mesh>, std::weak_ptr<GpuMesh::Simplified>>> jobs;
    for (const auto& mesh : std::span(m_slots).subspan(std::exchange(m_firstUnsimplified, m_slots.size()))) {
        if (MeshDetail::isWorthMaking(*mesh->source)) {
            mesh->simplified = std::make_shared<GpuMesh::Simplified>();
            jobs.emplace_back(mesh->source, mesh->simplified);
        }
    }
    if (jobs.empty())
        return;
    inBackground([jobs = std::move(jobs)] {
        for (const auto& [weakMesh, weakResult] : jobs) {
            const auto mesh = weakMesh.lock();
            if (const auto result = weakResult.lock(); mesh && result) {
                result->detail = MeshDetail::of(*mesh);
                result->isReady = true;
            }
        }
    });
}

void GpuAssets::upload(GpuMesh& mesh, bool coarse, QRhiResourceUpdateBatch& updates)
{
    const Geometry& geometry = mesh.source->geometry();
    if (!mesh.vertices) {
        mesh.hasColours = std::ranges::any_of(geometry.vertices,
                                              [](const Vertex& vertex) { return vertex.colour != glm::u8vec4(255); });
        mesh.materials.clear();
        for (const Primitive& primitive : geometry.primitives)
            mesh.materials.push_back(&material(primitive.material, updates));
        mesh.indices = filledBuffer(m_rhi, QRhiBuffer::IndexBuffer, geometry.indices, updates);
        mesh.vertices = filledBuffer(m_rhi, QRhiBuffer::VertexBuffer, geometry.vertices, updates);
    }
    if (coarse && !mesh.coarseIndices)
        mesh.coarseIndices = filledBuffer(m_rhi, QRhiBuffer::IndexBuffer, mesh.simplified->detail.indices, updates);
}

QRhiTexture* GpuAssets::texture(const std::shared_ptr<const Image>& image, QRhiResourceUpdateBatch& updates)
{
    GpuImage& entry = m_images[image.get()];
    if (!entry.texture) {
        entry = {image, created(m_rhi.newTexture(QRhiTexture::RGBA8, {image->width, image->height}, 1,
                                                 QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips))};
        updates.uploadTexture(entry.texture.get(),
                              QImage(image->pixels.get(), image->width, image->height, QImage::Format_RGBA8888));
        updates.generateMips(entry.texture.get());
    }
    return entry.texture.get();
}

QRhiSampler* GpuAssets::sampler(const Texture& texture)
{
    std::unique_ptr<QRhiSampler>& sampler = m_samplers[{texture.wrapU, texture.wrapV, texture.smooth}];
    constexpr std::array modes{QRhiSampler::Repeat, QRhiSampler::ClampToEdge, QRhiSampler::Mirror};
    if (!sampler)
        sampler = created(m_rhi.newSampler(
            texture.smooth ? QRhiSampler::Linear : QRhiSampler::Nearest, QRhiSampler::Linear, QRhiSampler::Linear,
            modes.at(static_cast<int>(texture.wrapU)), modes.at(static_cast<int>(texture.wrapV))));
    return sampler.get();
}

const GpuMaterial& GpuAssets::material(const std::shared_ptr<const Material>& source, QRhiResourceUpdateBatch& updates)
{
    if (const auto found = m_materials.find(source.get()); found != m_materials.end())
        return found->second;
    const MaterialUniforms values(*source);
    GpuMaterial material{source, shadingOf(*source),
                         created(m_rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof values))};
    updates.updateDynamicBuffer(material.uniforms.get(), 0, sizeof values, &values);

    const auto bothStages = Binding::VertexStage | Binding::FragmentStage;
    std::vector bindings{Binding::uniformBufferWithDynamicOffset(0, bothStages, m_shared.frame, m_shared.frameSize),
                         Binding::sampledTexture(1, Binding::FragmentStage, m_shared.shadowMap, m_shared.shadowSampler),
                         Binding::uniformBuffer(2, bothStages, material.uniforms.get())};
    for (const Texture& map : source->maps)
        bindings.push_back(Binding::sampledTexture(static_cast<int>(bindings.size()), Binding::FragmentStage,
                                                   texture(map.image ? map.image : m_white, updates), sampler(map)));
    QRhiShaderResourceBindings* surface = m_rhi.newShaderResourceBindings();
    surface->setBindings(bindings.begin(), bindings.end());
    material.surface = created(surface);
    if (material.shading == Shading::Plain && !source->doubleSided) {
        QRhiShaderResourceBindings* tiny = m_rhi.newShaderResourceBindings();
        tiny->setBindings(
            {bindings[0],
             Binding::sampledTexture(1, Binding::VertexStage, m_shared.shadowMap, m_shared.hardShadowSampler),
             bindings[2]});
        material.tiny = created(tiny);
    }
    if (source->alphaMode != AlphaMode::Opaque) {
        QRhiShaderResourceBindings* cutOut = m_rhi.newShaderResourceBindings();
        cutOut->setBindings({Binding::uniformBufferWithDynamicOffset(0, bothStages, m_shared.pass, m_shared.passSize),
                             bindings[2], bindings[3]});
        material.cutOut = created(cutOut);
    }
    return m_materials.emplace(source.get(), std::move(material)).first->second;
}

} // namespace sandbox
