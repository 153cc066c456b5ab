#version 440
#extension GL_GOOGLE_include_directive : enable
#define PASSED out
#include "frame.glsl"
#include "instance.glsl"
#include "material.glsl"
#include "varyings.glsl"
#if !FINE
#include "lighting.glsl"
#include "shadow.glsl"
#endif

layout(location = 4) in vec3 normal;
layout(location = 6) in vec4 colour;
#if MAPS > 0
layout(location = 5) in vec4 uvSets;
#endif
#if ONE_CASCADE
layout(location = 7) in float cascade;
#endif

void main()
{
    vec4 fromEye = placed(position);
    place = fromEye.xyz;
    facing = turned(normal);
    tint = vec4(colour.rgb * colour.rgb, colour.a) * material.baseColour;
#if !FINE
    // Of two sides, the one toward the eye.
    bool showsBack = material.coat.z > 0.5 && dot(facing, towardEye(place)) < 0.0;
    ambientLight = ambient(showsBack ? -facing : facing);
    // Only the side toward the sun can show a shadow, whichever is the front.
    vec3 sunward = facing * sign(dot(facing, frame.sunDirection.xyz));
#if ONE_CASCADE
    inShadowMap = inNumbered(place, sunward, cascade).at;
#else
    placeInSun = (frame.toSun * fromEye).xyz;
    facingInSun = mat3(frame.toSun) * sunward;
    cascade0 = frame.cascades[0];
    cascade1 = frame.cascades[1];
    cascade2 = frame.cascades[2];
    cascade3 = frame.cascades[3];
#endif
#endif
#if MAPS > 0
    uv = uvSets;
#endif
#if MAPS > 1
    gl_PointSize = 4.0;
#endif
    gl_Position = frame.toClip * fromEye;
}
