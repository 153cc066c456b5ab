#pragma once

#include "scene/Layout.h"
#include "viewport/MeshDetail.h"
#include "viewport/Rhi.h"

#include <QThreadPool>

#include <map>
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

/// The meshes, materials and textures of a layout on the graphics device. Each is uploaded when it is first seen,
/// and outlasts its layout, so that undoing a deletion uploads nothing.
class GpuAssets {
public:
    GpuAssets(QRhi& rhi, const SharedBindings& shared);

    /// Whether meshes of later layouts get levels of detail.
    void setSimplifying(bool simplifying) { m_isSimplifying = simplifying; }
    void setLayout(const std::shared_ptr<const Layout>& layout);
    /// Frees all that the present layout does not use.
    void forgetUnused();
    /// Meshes are numbered from the smallest, which is the order to draw them in, since floors and walls lie behind.
    std::uint32_t slotOf(std::size_t placedMesh) const { return m_slotOfPlaced[placedMesh]; }
    GpuMesh& mesh(std::uint32_t slot) const { return *m_slots[slot]; }
    void upload(GpuMesh& mesh, bool coarse, QRhiResourceUpdateBatch& updates);
    const GpuMaterial& material(const std::shared_ptr<const Material>& source, QRhiResourceUpdateBatch& updates);

private:
    struct GpuImage {
        std::shared_ptr<const Image> source;
        std::unique_ptr<QRhiTexture> texture;
    };

    QRhiTexture* texture(const std::shared_ptr<const Image>& image, QRhiResourceUpdateBatch& updates);
    QRhiSampler* sampler(const Texture& texture);

    void simplifyInBackground();

    QThreadPool m_simplifier; ///< Not the global pool, which painting waits for.
    bool m_isSimplifying = true;
    QRhi& m_rhi;
    SharedBindings m_shared;
    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const Image> m_white;
    std::map<std::tuple<Wrap, Wrap, bool>, std::unique_ptr<QRhiSampler>> m_samplers;
    std::unordered_map<const Image*, GpuImage> m_images;
    std::unordered_map<const Material*, GpuMaterial> m_materials;
    std::unordered_map<const Mesh*, std::unique_ptr<GpuMesh>> m_meshes;
    std::vector<GpuMesh*> m_slots;
    std::vector<std::uint32_t> m_slotOfPlaced;
};

} // namespace sandbox
