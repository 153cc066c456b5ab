#version 440
#extension GL_GOOGLE_include_directive : enable
#include "frame.glsl"
#include "instance.glsl"

layout(location = 0) out vec3 place;

void main()
{
    vec4 fromEye = placed(position);
    place = fromEye.xyz;
    gl_Position = frame.toClip * fromEye;
}
