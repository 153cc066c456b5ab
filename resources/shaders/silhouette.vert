#version 440
#extension GL_GOOGLE_include_directive : enable
#include "instance.glsl"

layout(std140, binding = 0) uniform Pass {
    mat4 toClip;
    vec4 colour;
} pass;

#if CUT_OUT
layout(location = 5) in vec4 uvSets;
layout(location = 0) out vec4 uv;
#endif

void main()
{
#if CUT_OUT
    uv = uvSets;
#endif
    gl_Position = pass.toClip * placed();
}
