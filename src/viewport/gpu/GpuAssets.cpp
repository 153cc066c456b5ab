#include "viewport/gpu/GpuAssets.h"

#include <algorithm>

namespace sandbox {
namespace {

using Binding = QRhiShaderResourceBinding;

constexpr float leastMatteRoughness = 0.4F;

/// Mirrors material.glsl.
struct MaterialUniforms {
    explicit MaterialUniforms(const Material& m)
        : baseColour(m.baseColour), emissive(m.emissive, m.unlit ? 1 : 0),
          surface(m.metallic, m.roughness, m.maps[Material::Normal].image ? m.normalScale : 0, m.occlusionStrength),
          alpha(m.alphaMode == AlphaMode::Mask ? m.alphaCutoff : -1, m.alphaMode == AlphaMode::Blend ? 1 : 0,
                m.transmission, m.clearCoat),
          sheen(m.sheenColour, m.sheenRoughness),
          coat(m.clearCoatRoughness, m.isSeeThrough() ? 0 : 1, m.doubleSided ? 1 : 0, 0)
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
    glm::vec4 sheen;
    glm::vec4 coat;
    std::array<glm::vec4, std::size_t{2} * Material::MapCount> uv{};
};

Shading shadingOf(const Material& material)
{
    const bool hasMoreMaps =
        std::any_of(material.maps.begin() + 1, material.maps.end(), [](const Texture& map) { return map.image; });
    if (hasMoreMaps || material.unlit || material.alphaMode != AlphaMode::Opaque || material.transmission > 0 ||
        material.clearCoat > 0 || material.sheenColour != glm::vec3(0))
        return Shading::Full;
    return material.maps[Material::BaseColour].image ? Shading::BaseMap : Shading::Plain;
}

std::vector<std::uint32_t> withFirstCornersLast(std::vector<std::uint32_t> indices)
{
    for (auto first = indices.begin(); first != indices.end(); first += 3)
        std::rotate(first, first + 1, first + 3);
    return indices;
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

} // namespace

std::unique_ptr<QRhiShaderResourceBindings> newBindings(QRhi& rhi, std::span<const Binding> list)
{
    QRhiShaderResourceBindings* bindings = rhi.newShaderResourceBindings();
    bindings->setBindings(list.begin(), list.end());
    return created(bindings);
}

GpuAssets::GpuAssets(QRhi& rhi, SharedBindings shared) : m_rhi(rhi), m_shared(std::move(shared))
{
    const auto pixel =
        std::make_shared<const std::array<std::uint8_t, 4>>(std::array<std::uint8_t, 4>{255, 255, 255, 255});
    m_white = std::make_shared<const Image>(Image{1, 1, {pixel, pixel->data()}});
}

void GpuAssets::clear()
{
    m_meshes.clear();
    m_slots.clear();
    m_plainMaterials.clear();
    m_materials.clear();
    m_images.clear();
}

GpuMesh& GpuAssets::addSlot(const std::shared_ptr<const Mesh>& source)
{
    GpuMesh& mesh = *m_slots.emplace_back(std::make_unique<GpuMesh>());
    mesh.source = source;
    mesh.slot = static_cast<std::uint32_t>(m_slots.size() - 1);
    mesh.radius = source->bounds().radius();
    mesh.isMatte = true;
    for (const Primitive& primitive : source->geometry().primitives) {
        const Material* material = primitive.material.get();
        mesh.isSeeThrough = mesh.isSeeThrough || material->isSeeThrough();
        mesh.isMatte = mesh.isMatte && primitive.topology == Topology::Triangles &&
                       shadingOf(*material) == Shading::Plain && !material->doubleSided &&
                       material->roughness >= leastMatteRoughness;
    }
    return mesh;
}

GpuMesh& GpuAssets::meshOf(const std::shared_ptr<const Mesh>& source)
{
    GpuMesh*& mesh = m_meshes[source.get()];
    if (!mesh) {
        mesh = &addSlot(source);
        if (m_isSimplifying) {
            mesh->forms = std::make_shared<MeshForms>();
            mesh->wantsStandIns = StandIn::suits(*source);
            m_maker.makeDetail(source, mesh->forms);
        }
    }
    return *mesh;
}

MeshForm GpuAssets::formOf(const std::shared_ptr<const Mesh>& source, double error, Liberty liberty)
{
    GpuMesh& mesh = meshOf(source);
    if (!mesh.forms)
        return {&mesh, 0};
    const MeshForms& forms = *mesh.forms;
    const bool takesStandIn = liberty != Liberty::None;
    if (takesStandIn && 2 * mesh.radius <= error * largestStandIn && std::exchange(mesh.wantsStandIns, false))
        m_maker.makeStandIns(source, mesh.forms);
    const auto passes = [error](const auto& form) { return form.error <= error; };
    if (const auto passing = takesStandIn && forms.hasStandIns ? std::ranges::count_if(forms.standIns, passes) : 0;
        passing > 0) {
        const bool isFaceted = liberty == Liberty::Faceted;
        mesh.standIns.resize(forms.standIns.size());
        GpuMesh*& standIn = mesh.standIns[passing - 1].at(isFaceted ? 1 : 0);
        if (!standIn) {
            standIn = &addSlot(isFaceted ? forms.standIns[passing - 1].faceted : forms.standIns[passing - 1].mesh);
            standIn->isFaceted = isFaceted;
        }
        return {standIn, 0};
    }
    const auto level = static_cast<std::uint32_t>(std::ranges::count_if(mesh.levels(), passes));
    if (liberty < Liberty::Painted || !forms.hasDetail || !forms.painted)
        return {&mesh, level};
    if (!mesh.painted) {
        mesh.painted = &addSlot(forms.painted);
        mesh.painted->forms = mesh.forms;
    }
    return {mesh.painted, level};
}

void GpuAssets::upload(const MeshForm& form, QRhiResourceUpdateBatch& updates)
{
    GpuMesh& mesh = *form.mesh;
    const Geometry& geometry = mesh.source->geometry();
    if (!mesh.vertices) {
        mesh.materials.clear();
        for (const Primitive& primitive : geometry.primitives)
            mesh.materials.push_back(&material(primitive.material, updates));
        if (mesh.isFaceted && m_rhi.backend() == QRhi::OpenGLES2) // which alone shades flat by the last corner
            mesh.indices =
                filledBuffer(m_rhi, QRhiBuffer::IndexBuffer, withFirstCornersLast(geometry.indices), updates);
        else
            mesh.indices = filledBuffer(m_rhi, QRhiBuffer::IndexBuffer, geometry.indices, updates);
        mesh.vertices = filledBuffer(m_rhi, QRhiBuffer::VertexBuffer, geometry.vertices, updates);
    }
    if (form.level > 0 && !mesh.coarseIndices)
        mesh.coarseIndices = filledBuffer(m_rhi, QRhiBuffer::IndexBuffer, mesh.forms->detail.indices, updates);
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

QRhiSampler* GpuAssets::sampler(const Texture& texture, QRhiSampler::Filter betweenLevels)
{
    std::unique_ptr<QRhiSampler>& sampler = m_samplers[{texture.wrapU, texture.wrapV, texture.smooth, betweenLevels}];
    constexpr std::array modes{QRhiSampler::Repeat, QRhiSampler::ClampToEdge, QRhiSampler::Mirror};
    if (!sampler)
        sampler = created(m_rhi.newSampler(
            texture.smooth ? QRhiSampler::Linear : QRhiSampler::Nearest, QRhiSampler::Linear, betweenLevels,
            modes.at(static_cast<int>(texture.wrapU)), modes.at(static_cast<int>(texture.wrapV))));
    return sampler.get();
}

const GpuMaterial& GpuAssets::material(const std::shared_ptr<const Material>& source, QRhiResourceUpdateBatch& updates)
{
    if (const auto found = m_materials.find(source.get()); found != m_materials.end())
        return found->second;
    const Material& m = *source;
    const Shading shading = shadingOf(m);
    const std::array plainValues{m.baseColour.r, m.baseColour.g, m.baseColour.b,
                                 m.emissive.r,   m.emissive.g,   m.emissive.b,
                                 m.metallic,     m.roughness,    m.doubleSided ? 1.0F : 0.0F};
    if (const auto found = m_plainMaterials.find(plainValues);
        shading == Shading::Plain && found != m_plainMaterials.end())
        return *found->second;

    const MaterialUniforms values(m);
    GpuMaterial material{source, shading,
                         created(m_rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof values))};
    updates.updateDynamicBuffer(material.uniforms.get(), 0, sizeof values, &values);
    const Binding uniforms =
        Binding::uniformBuffer(2, Binding::VertexStage | Binding::FragmentStage, material.uniforms.get());
    const auto mapBinding = [&](int index, QRhiSampler::Filter betweenLevels) {
        const Texture& map = m.maps.at(index);
        return Binding::sampledTexture(3 + index, Binding::FragmentStage,
                                       texture(map.image ? map.image : m_white, updates), sampler(map, betweenLevels));
    };
    const auto withMaterial = [&](std::vector<Binding> list, QRhiSampler::Filter betweenLevels) {
        list.push_back(uniforms);
        for (int index = 0; index < Material::MapCount; ++index)
            list.push_back(mapBinding(index, betweenLevels));
        return newBindings(m_rhi, list);
    };
    material.surface = withMaterial(m_shared.frame, QRhiSampler::Linear);
    material.rough = withMaterial(m_shared.roughFrame, QRhiSampler::Nearest);
    if (m.alphaMode != AlphaMode::Opaque)
        material.cutOut = newBindings(
            m_rhi, std::array{m_shared.pass, uniforms, mapBinding(Material::BaseColour, QRhiSampler::Linear)});
    const GpuMaterial& kept = m_materials.emplace(source.get(), std::move(material)).first->second;
    if (shading == Shading::Plain)
        m_plainMaterials.emplace(plainValues, &kept);
    return kept;
}

} // namespace sandbox
