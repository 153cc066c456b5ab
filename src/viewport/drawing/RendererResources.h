#pragma once

#include "viewport/drawing/Lighting.h"
#include "viewport/drawing/Pipelines.h"
#include "viewport/drawing/ShadowPlan.h"
#include "viewport/gpu/Targets.h"

namespace sandbox {

/// Mirrors frame.glsl.
struct FrameUniforms {
    glm::mat4 toClip;
    glm::mat4 toSun;
    std::array<glm::vec4, 4> cascades;
    glm::vec4 atlas;
    glm::vec4 sunDirection;
    glm::vec4 sunColour;
    glm::vec4 rayOrigin;
    glm::vec4 rayAcross;
    glm::vec4 rayDown;
    glm::vec4 backward;
    glm::vec4 ground;
    glm::vec4 grid;
    glm::vec4 lightCount;
    std::array<glm::vec4, Lighting::mostLamps * 4> lights;
};

/// Mirrors slot.glsl. The outline shader has the same layout, and reads other values from it.
struct PassUniforms {
    glm::mat4 toClip;
    glm::vec4 colour;
};

/// What a renderer keeps from frame to frame.
struct RendererResources {
    static constexpr int passSlots = 4 + markCount + 1; ///< Cascades, marks, the outline.

    explicit RendererResources(QRhi& device);

    QRhi& rhi;
    int fineSampleCount;
    Targets targets;
    std::unique_ptr<QRhiBuffer> frameUniforms;
    std::unique_ptr<QRhiBuffer> passUniforms;
    std::unique_ptr<QRhiBuffer> screenTriangle;
    std::unique_ptr<QRhiBuffer> instances;
    std::unique_ptr<QRhiSampler> shadowSampler;
    std::unique_ptr<QRhiSampler> hardShadowSampler;
    std::unique_ptr<QRhiSampler> maskSampler;
    std::unique_ptr<QRhiShaderResourceBindings> backdropBindings;
    std::unique_ptr<QRhiShaderResourceBindings> passBindings;
    std::unique_ptr<QRhiShaderResourceBindings> outlineBindings;
    GpuAssets assets;
    Pipelines pipelines;

    PlacedObjects placed;
    View view;
    Lighting lighting{};
    ShadowPlan shadows;
    Camera shadowCamera;
    double nearest = 0; ///< Of all that is in view.
    double farthest = 0;
};

/// Records the passes of one shot, and returns its picture.
QRhiTexture& recordShot(RendererResources& resources, QRhiCommandBuffer& commands, const Shot& shot);

} // namespace sandbox
