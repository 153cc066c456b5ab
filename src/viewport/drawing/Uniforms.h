#pragma once

#include "viewport/drawing/Lighting.h"

namespace sandbox {

struct RendererResources;

/// Mirrors frame.glsl.
struct FrameUniforms {
    glm::mat4 toClip;
    glm::mat4 toSun;
    std::array<glm::vec4, 4> cascades;
    glm::vec4 atlas;
    glm::vec4 sunDirection;
    glm::vec4 sunColour;
    std::array<glm::vec4, 6> ambient;
    glm::vec4 rayOrigin;
    glm::vec4 rayAcross;
    glm::vec4 rayDown;
    glm::vec4 backward;
    glm::vec4 ground;
    glm::vec4 grid;
    glm::vec4 occlusion;
    glm::vec4 rich;
    std::array<glm::vec4, Lighting::mostLamps * 4> lamps;

    /// `toClip` is left to the caller.
    static FrameUniforms of(RendererResources& resources, const Shot& shot);
};

/// Mirrors slot.glsl. The shaders that cover their target have the same layout, and read other values from it.
struct PassUniforms {
    glm::mat4 toClip;
    glm::vec4 colour;
};

} // namespace sandbox
