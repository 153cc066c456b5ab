#version 440
#extension GL_GOOGLE_include_directive : enable
#include "frame.glsl"
#include "instance.glsl"
#include "material.glsl"

layout(location = 4) in vec3 normal;
layout(location = 6) in vec4 colour;
layout(location = 0) out vec3 place;
layout(location = 1) out vec3 facing;
layout(location = 2) out vec4 tint; // with the material's colour
#if ONE_CASCADE
#include "shadow.glsl"
layout(location = 7) in float cascade;
layout(location = 4) out vec3 inShadowMap;
#endif
#if MAPS > 0
layout(location = 5) in vec4 uvSets;
layout(location = 3) out vec4 uv;
#endif

void main()
{
    vec4 fromEye = placed(position);
    place = fromEye.xyz;
    facing = turned(normal);
    tint = vec4(colour.rgb * colour.rgb, colour.a) * material.baseColour;
#if ONE_CASCADE
    // Only the side toward the sun can show a shadow, whichever is the front.
    inShadowMap = inNumbered(place, facing * sign(dot(facing, frame.sunDirection.xyz)), cascade).at;
#endif
#if MAPS > 0
    uv = uvSets;
#endif
#if MAPS > 1
    gl_PointSize = 4.0;
#endif
    gl_Position = frame.toClip * fromEye;
}
