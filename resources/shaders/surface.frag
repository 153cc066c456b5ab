#version 440
#extension GL_GOOGLE_include_directive : enable
// MAPS is 0 for a plain colour, 1 for a base map and vertex colours, 2 for everything. A software driver runs
// both sides of every branch, so what a material lacks has to be compiled out.
#include "frame.glsl"
#include "lighting.glsl"
#include "material.glsl"
#include "shading.glsl"
#include "shadow.glsl"

layout(location = 0) in vec3 place;
layout(location = 1) in vec3 facing;
layout(location = 0) out vec4 pixel;
#ifdef ONE_CASCADE
layout(location = 4) in vec3 inShadowMap;
#endif
#if MAPS > 0
layout(location = 2) in vec4 uv;
layout(location = 3) in vec4 tint;
layout(binding = 3) uniform sampler2D baseMap;
#endif
#if MAPS > 1
layout(binding = 4) uniform sampler2D metallicRoughnessMap;
layout(binding = 5) uniform sampler2D normalMap;
layout(binding = 6) uniform sampler2D occlusionMap;
layout(binding = 7) uniform sampler2D emissiveMap;
#endif

vec3 fromSrgb(vec3 c)
{
    return c * (c * (c * 0.305306 + 0.682171) + 0.012523);
}

#if MAPS > 1
// The tangent frame comes from how the coordinates run across the screen, so meshes need no tangents.
vec3 bumped(vec3 normal)
{
    vec2 at = mapped(uv, 2);
    vec3 bump = (texture(normalMap, at).xyz * 2.0 - 1.0) * vec3(material.surface.zz, 1.0);
    vec3 acrossX = cross(dFdy(place), normal);
    vec3 acrossY = cross(normal, dFdx(place));
    float side = sign(dot(acrossX, dFdx(place)));
    vec3 u = (acrossX * dFdx(at.x) + acrossY * dFdy(at.x)) * side;
    vec3 v = (acrossX * dFdx(at.y) + acrossY * dFdy(at.y)) * side;
    u *= inversesqrt(max(dot(u, u), 1e-36));
    v *= inversesqrt(max(dot(v, v), 1e-36));
    return normalize(u * bump.x - v * bump.y + normal * max(bump.z, 1e-3));
}
#endif

void main()
{
    vec4 base = material.baseColour;
    vec3 glow = material.emissive.rgb;
    float metallic = material.surface.x;
    float roughness = material.surface.y;
    float open = 1.0;
    float facingLength = dot(facing, facing);
    vec3 normal = facing * (inversesqrt(max(facingLength, 1e-12)) * (gl_FrontFacing ? 1.0 : -1.0));
#ifdef ONE_CASCADE
    float sun = sunlight(ShadowPoint(inShadowMap, true, 0.0));
#else
    float sun = sunlight(shadowPoint(place, normal));
#endif
#if MAPS > 0
    vec4 texel = texture(baseMap, mapped(uv, 0));
    base *= vec4(fromSrgb(texel.rgb), texel.a) * tint;
#endif
#if MAPS > 1
    vec2 factors = texture(metallicRoughnessMap, mapped(uv, 1)).bg;
    metallic *= factors.x;
    roughness *= factors.y;
    open = mix(1.0, texture(occlusionMap, mapped(uv, 3)).r, material.surface.w);
    glow *= fromSrgb(texture(emissiveMap, mapped(uv, 4)).rgb);
    normal = bumped(normal);
    if (base.a < material.alpha.x)
        discard;
#endif
    Lit lit = daylight(place, normal, sun, base.rgb, metallic, roughness, open);
#if MAPS > 1
    for (int i = 0; i < int(frame.lightCount.x) * 4; i += 4) {
        vec3 way = mix(-frame.lights[i + 2].xyz, frame.lights[i].xyz - place, frame.lights[i + 1].w);
        float square = max(dot(way, way), 1e-4);
        way *= inversesqrt(square);
        float reach = square * frame.lights[i].w * frame.lights[i].w;
        float cone = clamp(dot(frame.lights[i + 2].xyz, -way) * frame.lights[i + 3].x + frame.lights[i + 3].y, 0.0, 1.0);
        vec3 light = frame.lights[i + 1].rgb * (clamp(1.0 - reach * reach, 0.0, 1.0) * cone * cone / square);
        lit.diffuse += light * max(dot(normal, way), 0.0);
        lit.specular += light * highlight(normal, towardEye(place), way, lit.reflectance, lit.roughness);
    }
    // Glass is drawn as a tinted film that keeps its reflections.
    float clear = material.alpha.z * (1.0 - metallic) * (1.0 - 0.6 * lit.roughness) * (1.0 - lit.sheen) *
                  (0.45 + 0.45 * min(base.r, min(base.g, base.b)));
    vec3 colour = toneMap(lit.albedo * lit.diffuse * (1.0 - 0.4 * clear) + (lit.specular + glow) / (1.0 - clear));
    if (material.emissive.w > 0.5 || facingLength < 1e-12) // points and lines without normals are unlit too
        colour = clamp(base.rgb, 0.0, 1.0);
    pixel = vec4(toSrgb(colour), mix(1.0, base.a, material.alpha.y) * (1.0 - clear));
#else
    pixel = vec4(toSrgb(toneMap(lit.albedo * lit.diffuse + lit.specular + glow)), 1.0);
#endif
}
