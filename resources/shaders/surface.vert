#version 440
#extension GL_GOOGLE_include_directive : enable
// With TINY, for what is a few pixels across, the light is worked out here. A software driver shades sixteen pixels
// for any triangle, however small.
#include "frame.glsl"
#include "instance.glsl"
#if defined(TINY) || defined(ONE_CASCADE)
#include "shadow.glsl"
#endif

layout(location = 4) in vec3 normal;
#ifdef TINY
#include "lighting.glsl"
#include "material.glsl"
#include "shading.glsl"
layout(location = 0) out vec3 shade;
vec3 place;
vec3 facing;
#else
layout(location = 0) out vec3 place;
layout(location = 1) out vec3 facing;
#ifdef ONE_CASCADE
layout(location = 4) out vec3 inShadowMap;
#endif
#endif
#if MAPS > 0
layout(location = 5) in vec4 uvSets;
layout(location = 6) in vec4 colour;
layout(location = 2) out vec4 uv;
layout(location = 3) out vec4 tint;
#endif

void main()
{
    vec4 fromEye = placed();
    place = fromEye.xyz;
    // Cofactors carry a normal through uneven scale, and the determinant's sign through a mirror.
    vec3 x = cross(row1.xyz, row2.xyz);
    facing = vec3(dot(x, normal), dot(cross(row2.xyz, row0.xyz), normal), dot(cross(row0.xyz, row1.xyz), normal));
    facing *= sign(dot(x, row0.xyz)) * inversesqrt(max(dot(facing, facing), 1e-36));
#if MAPS > 0
    uv = uvSets;
    tint = vec4(colour.rgb * colour.rgb, colour.a);
#endif
#ifdef TINY
    float metresPerPixel = mix(1.0, length(place), frame.backward.w) * length(frame.rayAcross.xyz);
    float sun = sunlight(onSparseRows(shadowPoint(place, facing), facing, metresPerPixel));
    Lit lit = daylight(place, facing, sun, material.baseColour.rgb, material.surface.x, material.surface.y, 1.0);
    shade = toSrgb(toneMap(lit.albedo * lit.diffuse + lit.specular + material.emissive.rgb));
#elif defined(ONE_CASCADE)
    // Only the side toward the sun can show a shadow, whichever is the front.
    inShadowMap = shadowPoint(place, facing * sign(dot(facing, frame.sunDirection.xyz))).at;
#endif
#if MAPS > 1
    gl_PointSize = 4.0;
#endif
    gl_Position = frame.toClip * fromEye;
}
