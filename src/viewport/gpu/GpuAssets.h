#pragma once

#include "scene/Mesh.h"
#include "viewport/gpu/MeshDetail.h"
#include "viewport/gpu/Rhi.h"

#include <map>
#include <span>
#include <unordered_map>

namespace sandbox {

/// How much of the surface shader a material needs; its MAPS.
enum class Shading { Plain, BaseMap, Full };

struct GpuMaterial {
    std::shared_ptr<const Material> source;
    Shading shading;
    std::unique_ptr<QRhiBuffer> uniforms;
    std::unique_ptr<QRhiShaderResourceBindings> surface;
    std::unique_ptr<QRhiShaderResourceBindings> cutOut; ///< Only if its alpha shapes its shadow.
    std::unique_ptr<QRhiShaderResourceBindings> tiny;   ///< Only where it can be lit at vertices.
};

struct GpuMesh {
    /// Filled in by the simplifying thread.
    struct Simplified {
        MeshDetail detail;
        std::atomic<bool> isReady = false;
    };

    std::shared_ptr<const Mesh> source;
    double radius = 0;
    bool hasColours = false;
    bool isSeeThrough = false;
    std::unique_ptr<QRhiBuffer> vertices; ///< Null until it is first drawn.
    std::unique_ptr<QRhiBuffer> indices;
    std::unique_ptr<QRhiBuffer> coarseIndices;
    std::vector<const GpuMaterial*> materials; ///< For each primitive.
    std::shared_ptr<Simplified> simplified;

    std::span<const MeshDetail::Level> levels() const
    {
        return simplified && simplified->isReady ? simplified->detail.levels : std::span<const MeshDetail::Level>();
    }
};

/// The resources that every material's bindings share.
struct SharedBindings {
    QRhiBuffer* frame;
    int frameSize;
    QRhiBuffer* pass;
    int passSize;
    QRhiTexture* shadowMap;
    QRhiSampler* shadowSampler;
    QRhiSampler* hardShadowSampler;
};

/// The meshes, materials and textures of a scene on the graphics device. Each is uploaded when it is first seen,
/// and stays until another scene is shown, so that undoing a deletion uploads nothing.
class GpuAssets {
public:
    GpuAssets(QRhi& rhi, const SharedBindings& shared);

    /// Whether meshes get levels of detail.
    void setSimplifying(bool simplifying) { m_isSimplifying = simplifying; }
    void clear();
    /// Meshes are numbered as they are first seen.
    std::uint32_t slotOf(const std::shared_ptr<const Mesh>& source);
    GpuMesh& mesh(std::uint32_t slot) const { return *m_slots[slot]; }
    /// Starts to make levels of detail for the meshes seen since the last call.
    void simplifyInBackground();
    void upload(GpuMesh& mesh, bool coarse, QRhiResourceUpdateBatch& updates);
    const GpuMaterial& material(const std::shared_ptr<const Material>& source, QRhiResourceUpdateBatch& updates);

private:
    struct GpuImage {
        std::shared_ptr<const Image> source;
        std::unique_ptr<QRhiTexture> texture;
    };

    QRhiTexture* texture(const std::shared_ptr<const Image>& image, QRhiResourceUpdateBatch& updates);
    QRhiSampler* sampler(const Texture& texture);

    bool m_isSimplifying = true;
    QRhi& m_rhi;
    SharedBindings m_shared;
    std::shared_ptr<const Image> m_white;
    std::map<std::tuple<Wrap, Wrap, bool>, std::unique_ptr<QRhiSampler>> m_samplers;
    std::unordered_map<const Image*, GpuImage> m_images;
    std::unordered_map<const Material*, GpuMaterial> m_materials;
    std::unordered_map<const Mesh*, std::uint32_t> m_slotOfMesh;
    std::vector<std::unique_ptr<GpuMesh>> m_slots;
    std::size_t m_firstUnsimplified = 0;
};

} // namespace sandbox
