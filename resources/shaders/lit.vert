#version 440
#extension GL_GOOGLE_include_directive : enable
// Lights a plain material at its vertices: a software driver shades sixteen pixels for any triangle, however small.
// With TINY the sun's shadows are looked up here too, and one vertex lights a whole triangle.
#include "frame.glsl"
#include "instance.glsl"
#include "lighting.glsl"
#include "material.glsl"
#include "shading.glsl"
#include "shadow.glsl"
#if RICH
#include "lamps.glsl"
#endif

layout(location = 4) in vec3 normal;
layout(location = 6) in vec4 colour;
layout(location = 7) in float cascade;
#if TINY
layout(location = 5) in vec4 middle;
layout(location = 0) flat out vec3 shade;
#else
layout(location = 0) out vec3 shade;
layout(location = 1) out vec3 sunlit;
layout(location = 2) out vec3 inShadowMap;
#endif

vec3 shown(Surface surface, Lit lit)
{
    return toSrgb(toneMap(surface.albedo * lit.diffuse + lit.specular + material.emissive.rgb));
}

void main()
{
    vec4 fromEye = placed(position);
#if TINY
    vec3 place = placed(middle.xyz).xyz;
#else
    vec3 place = fromEye.xyz;
#endif
    vec3 facing = turned(normal);
    Surface surface = surfaceOf(place, facing, material.baseColour.rgb * colour.rgb * colour.rgb, material.surface.x,
                                material.surface.y);
    Lit lit = skylit(surface, ambient(facing));
    // A stand-in may lie a pixel inside what casts the shadows.
    float metresPerPixel = mix(1.0, length(place), frame.backward.w) * frame.rayAcross.w;
    ShadowPoint spot = inNumbered(place + facing * metresPerPixel, facing, cascade);
#if TINY
    spot.isMapped = dot(facing, frame.sunDirection.xyz) > 0.0; // or the sun adds nothing
    float sun = sunlight(onSparseRows(spot, facing, metresPerPixel));
    addLight(lit, surface, frame.sunDirection.xyz, frame.sunColour.rgb * sun);
#if RICH
    for (int i = 0; i < int(frame.rich.x); ++i) {
        vec3 way;
        vec3 light = lamplight(i, place + facing * metresPerPixel, facing, way);
        addLight(lit, surface, way, light);
    }
#endif
    shade = shown(surface, lit);
#else
    shade = shown(surface, lit);
    addLight(lit, surface, frame.sunDirection.xyz, frame.sunColour.rgb);
    sunlit = shown(surface, lit);
    inShadowMap = spot.at;
#endif
    gl_Position = frame.toClip * fromEye;
}
