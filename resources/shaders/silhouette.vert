#version 440
#extension GL_GOOGLE_include_directive : enable
#include "instance.glsl"
#include "slot.glsl"

#if CUT_OUT
layout(location = 5) in vec4 uvSets;
layout(location = 0) out vec4 uv;
#endif

void main()
{
#if CUT_OUT
    uv = uvSets;
#endif
    gl_Position = slot.toClip * placed(position);
}
