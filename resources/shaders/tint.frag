#version 440
#extension GL_GOOGLE_include_directive : enable
// The share of each colour that glass lets through, by which the picture behind it is multiplied.
#include "frame.glsl"
#include "material.glsl"

layout(location = 0) in vec3 place;
layout(location = 1) in vec3 facing;
layout(location = 2) in vec4 tint;
layout(location = 3) in vec4 uv;
layout(binding = 3) uniform sampler2D baseMap;
layout(location = 0) out vec4 pixel;

void main()
{
    vec4 texel = texture(baseMap, mapped(uv, 0));
    vec4 base = tint;
    float alpha = base.a * texel.a;
    if (alpha < material.alpha.x)
        discard;
    // Nothing is refracted, so the dark rim that bent rays give is put in by hand.
    float grazing = 1.0 - abs(dot(facing, towardEye(place))) * inversesqrt(max(dot(facing, facing), 1e-12));
    vec3 passed = pow(max(base.rgb, 0.0), vec3(1.0 / 2.2)) * texel.rgb * (0.97 - 0.55 * grazing * grazing * grazing);
    pixel = vec4(mix(vec3(1.0), passed, mix(1.0, alpha, material.alpha.y)), 1.0);
}
