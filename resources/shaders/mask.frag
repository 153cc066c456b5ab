#version 440
#extension GL_GOOGLE_include_directive : enable
// A marked shape, in its mark's channel of the mask that outlines are traced from.
#include "slot.glsl"

layout(location = 0) out vec4 pixel;

void main()
{
    pixel = slot.colour;
}
