#pragma once

#include "viewport/gpu/GpuAssets.h"

namespace sandbox {

enum class Program {
    Surface,
    SurfaceInOneCascade,
    LitAtVertices,
    LitAtFacets,
    GlassTint,
    Grid,
    Shadow,
    Depth,
    Mask,
    // The rest cover their target.
    ClearShadow,
    ClearToGround,
    Occlusion,
    BlurOcclusion,
    SmoothOcclusion,
    Sky,
    SkyAndGround,
    Outline,
};

struct PipelineKey {
    Program program;
    int samples = 1;
    bool fine = false; ///< The shaders' FINE.
    bool rich = false; ///< Their RICH.
    Shading shading = Shading::Plain;
    Topology topology = Topology::Triangles;
    bool twoSided = true;
    bool mirrored = false;
    bool blended = false;
    bool cutOut = false;

    auto operator<=>(const PipelineKey&) const = default; // NOLINT(modernize-use-nullptr): compares with 0
};

/// Makes each pipeline when it is first needed.
class Pipelines {
public:
    explicit Pipelines(QRhi& rhi) : m_rhi(rhi) {}

    /// All calls with one key must give compatible targets and bindings. Binding 0 must have a dynamic offset.
    QRhiGraphicsPipeline* get(const PipelineKey& key, QRhiRenderTarget& target,
                              const QRhiShaderResourceBindings& bindings);

private:
    struct Entry {
        std::unique_ptr<QRhiShaderResourceBindings> layout;
        std::unique_ptr<QRhiGraphicsPipeline> pipeline;
    };

    QRhi& m_rhi;
    std::map<PipelineKey, Entry> m_entries;
};

} // namespace sandbox
