#pragma once

#include "viewport/detail/DetailMaker.h"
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
    std::unique_ptr<QRhiShaderResourceBindings> rough;  ///< The same, with cheaper filters.
    std::unique_ptr<QRhiShaderResourceBindings> cutOut; ///< Only if its alpha shapes its shadow.
};

struct GpuMesh {
    std::shared_ptr<const Mesh> source;
    std::uint32_t slot = 0;
    double radius = 0;
    bool isSeeThrough = false;
    bool isFaceted = false;               ///< See StandIn::faceted.
    bool isMatte = false;                 ///< Plain one-sided triangles, with no glint that would fit between vertices.
    std::unique_ptr<QRhiBuffer> vertices; ///< Null until it is first drawn.
    std::unique_ptr<QRhiBuffer> indices;
    std::unique_ptr<QRhiBuffer> coarseIndices;
    std::vector<const GpuMaterial*> materials; ///< For each primitive.

    std::shared_ptr<MeshForms> forms; ///< Null if it gets none.
    bool wantsStandIns = false;       ///< They would suit it, and have not been asked for yet.
    GpuMesh* painted = nullptr;
    std::vector<std::array<GpuMesh*, 2>> standIns; ///< Smooth and faceted; null until needed.

    std::span<const MeshDetail::Level> levels() const
    {
        return forms && forms->hasDetail ? forms->detail.levels : std::span<const MeshDetail::Level>();
    }
};

/// The forms that a draw can take besides levels of detail. Each allows those before it.
enum class Liberty : std::uint8_t { None, StandIns, Painted, Faceted };

/// A mesh as it is to be drawn.
struct MeshForm {
    GpuMesh* mesh;
    std::uint32_t level; ///< 0 is the mesh itself; n is its levels()[n - 1].
};

/// The resources that every material's bindings share.
struct SharedBindings {
    std::vector<QRhiShaderResourceBinding> frame;
    std::vector<QRhiShaderResourceBinding> roughFrame; ///< The same, with cheaper filters.
    QRhiShaderResourceBinding pass;
};

std::unique_ptr<QRhiShaderResourceBindings> newBindings(QRhi& rhi, std::span<const QRhiShaderResourceBinding> list);

/// The meshes, materials and textures of a scene on the graphics device. Each is uploaded when it is first seen,
/// and stays until another scene is shown, so that undoing a deletion uploads nothing.
class GpuAssets {
public:
    GpuAssets(QRhi& rhi, SharedBindings shared);

    /// Whether meshes get cheaper forms.
    void setSimplifying(bool simplifying) { m_isSimplifying = simplifying; }
    bool isAtWork() const { return m_maker.isBusy(); }
    void clear();
    GpuMesh& mesh(std::uint32_t slot) const { return *m_slots[slot]; }
    /// The cheapest form so far made that strays by no more than `error`, in the mesh's units. Asks for what it lacks.
    MeshForm formOf(const std::shared_ptr<const Mesh>& source, double error, Liberty liberty);
    void upload(const MeshForm& form, QRhiResourceUpdateBatch& updates);

private:
    struct GpuImage {
        std::shared_ptr<const Image> source;
        std::unique_ptr<QRhiTexture> texture;
    };

    GpuMesh& addSlot(const std::shared_ptr<const Mesh>& source);
    GpuMesh& meshOf(const std::shared_ptr<const Mesh>& source);
    const GpuMaterial& material(const std::shared_ptr<const Material>& source, QRhiResourceUpdateBatch& updates);
    QRhiTexture* texture(const std::shared_ptr<const Image>& image, QRhiResourceUpdateBatch& updates);
    QRhiSampler* sampler(const Texture& texture, QRhiSampler::Filter betweenLevels);

    bool m_isSimplifying = true;
    QRhi& m_rhi;
    SharedBindings m_shared;
    DetailMaker m_maker;
    std::shared_ptr<const Image> m_white;
    std::map<std::tuple<Wrap, Wrap, bool, QRhiSampler::Filter>, std::unique_ptr<QRhiSampler>> m_samplers;
    std::unordered_map<const Image*, GpuImage> m_images;
    std::unordered_map<const Material*, GpuMaterial> m_materials;
    std::map<std::array<float, 9>, const GpuMaterial*> m_plainMaterials; ///< By value, so that equal ones are one.
    std::unordered_map<const Mesh*, GpuMesh*> m_meshes;
    std::vector<std::unique_ptr<GpuMesh>> m_slots;
};

} // namespace sandbox
