#version 440
#extension GL_GOOGLE_include_directive : enable
// A shape in the shadow map, which has depth and no colour.

#if CUT_OUT
#include "material.glsl"
layout(location = 0) in vec4 uv;
layout(binding = 3) uniform sampler2D baseMap;
#endif

void main()
{
#if CUT_OUT
    if (material.baseColour.a * texture(baseMap, mapped(uv, 0)).a < (material.alpha.y > 0.5 ? 0.6 : material.alpha.x))
        discard;
#endif
}
