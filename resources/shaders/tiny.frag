#version 440
#extension GL_GOOGLE_include_directive : enable
#include "frame.glsl"
#include "lighting.glsl"

layout(location = 0) flat in vec3 shade;
layout(location = 0) out vec4 pixel;

void main()
{
#if FINE
    // As if most of its light were direct. The root stands for sRGB's curve.
    float open = openness(gl_FragCoord.xy);
    pixel = vec4(shade * sqrt(mix(open, directShare(open), 0.6)), 1.0);
#else
    pixel = vec4(shade, 1.0);
#endif
}
