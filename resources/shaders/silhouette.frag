#version 440
#extension GL_GOOGLE_include_directive : enable
// A shape in one colour: a shadow, or the mask that outlines are traced from.

layout(std140, binding = 0) uniform Pass {
    mat4 toClip;
    vec4 colour;
} pass;

#if CUT_OUT
#include "material.glsl"
layout(location = 0) in vec4 uv;
layout(binding = 3) uniform sampler2D baseMap;
#endif
layout(location = 0) out vec4 pixel;

void main()
{
#if CUT_OUT
    if (material.baseColour.a * texture(baseMap, mapped(uv, 0)).a < (material.alpha.y > 0.5 ? 0.6 : material.alpha.x))
        discard;
#endif
    pixel = pass.colour;
}
