#pragma once

#include "viewport/drawing/LampShadowPlan.h"
#include "viewport/drawing/OcclusionPlan.h"
#include "viewport/drawing/Pipelines.h"
#include "viewport/drawing/ShadowPlan.h"
#include "viewport/drawing/Uniforms.h"
#include "viewport/gpu/Targets.h"

namespace sandbox {

/// What a renderer keeps from frame to frame.
struct RendererResources {
    /// Cascades, the lamps' views, marks, and one each for depth, occlusion and outlines.
    static constexpr int passSlots = 4 + LampShadowPlan::mostRows * LampShadowPlan::viewCount + markCount + 3;

    explicit RendererResources(QRhi& device);

    /// Puts the lighting's panorama on the device, unless it is there.
    void uploadEnvironment(QRhiResourceUpdateBatch& updates);
    /// A pass's uniforms, and one texture to read.
    std::unique_ptr<QRhiShaderResourceBindings> newFilterBindings(const Target& source) const;

    QRhi& rhi;
    int fineSampleCount;
    Targets targets;
    std::unique_ptr<QRhiBuffer> frameUniforms;
    std::unique_ptr<QRhiBuffer> passUniforms;
    std::unique_ptr<QRhiBuffer> screenTriangle;
    std::unique_ptr<QRhiBuffer> instances;
    std::unique_ptr<QRhiTexture> panorama;
    std::shared_ptr<const Environment> inPanorama;
    std::unique_ptr<QRhiSampler> shadowSampler;
    std::unique_ptr<QRhiSampler> hardShadowSampler;
    std::unique_ptr<QRhiSampler> smoothSampler;
    std::unique_ptr<QRhiSampler> texelSampler;
    std::unique_ptr<QRhiSampler> panoramaSampler;
    SharedBindings shared;
    std::unique_ptr<QRhiShaderResourceBindings> frameBindings;
    std::unique_ptr<QRhiShaderResourceBindings> roughFrameBindings;
    std::unique_ptr<QRhiShaderResourceBindings> passBindings;
    std::unique_ptr<QRhiShaderResourceBindings> occlusionBindings;
    std::unique_ptr<QRhiShaderResourceBindings> blurBindings;
    std::unique_ptr<QRhiShaderResourceBindings> smoothBindings;
    std::unique_ptr<QRhiShaderResourceBindings> outlineBindings;
    GpuAssets assets;
    Pipelines pipelines;

    PlacedObjects placed;
    View view;
    Lighting lighting{};
    ShadowPlan shadows;
    Camera shadowCamera; ///< What the cascades follow.
    LampShadowPlan lampShadows;
    OcclusionPlan occlusion;
    double nearest = 0; ///< Of all that was in view when the camera came.
    double farthest = 0;
    double nearestSince = 0; ///< The same, with all that has changed since.
};

/// Records the passes of one shot, and returns its picture.
QRhiTexture& recordShot(RendererResources& resources, QRhiCommandBuffer& commands, const Shot& shot);

} // namespace sandbox
