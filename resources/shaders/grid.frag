#version 440
#extension GL_GOOGLE_include_directive : enable
// The world's grid, over the surfaces of scenery that face up.
#include "frame.glsl"
#include "grid.glsl"

layout(location = 0) in vec3 place;
layout(location = 0) out vec4 pixel;

void main()
{
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
    float upward = normal.y * sign(dot(normal, towardEye(place)));
    pixel = gridAt(place) * vec4(1.0, 1.0, 1.0, smoothstep(0.5, 0.7, upward));
}
