#version 440
#extension GL_GOOGLE_include_directive : enable
// MAPS is 0 for a plain colour, 1 for a base map, 2 for everything. RICH adds lamps and a panorama. A software driver
// runs both sides of every branch, so what a material lacks has to be compiled out.
#define PASSED in
#include "frame.glsl"
#include "lighting.glsl"
#include "material.glsl"
#include "shading.glsl"
#include "shadow.glsl"
#include "varyings.glsl"
#if RICH
#include "lamps.glsl"
#endif

layout(location = 0) out vec4 pixel;
#if MAPS > 0
layout(binding = 3) uniform sampler2D baseMap;
#endif
#if MAPS > 1
layout(binding = 4) uniform sampler2D metallicRoughnessMap;
layout(binding = 5) uniform sampler2D normalMap;
layout(binding = 6) uniform sampler2D bakedOcclusionMap;
layout(binding = 7) uniform sampler2D emissiveMap;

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
    vec4 base = tint;
    vec3 glow = material.emissive.rgb;
    float metallic = material.surface.x;
    float roughness = material.surface.y;
    float open = openness(gl_FragCoord.xy);
    float facingLength = dot(facing, facing);
    vec3 unbumped = facing * (inversesqrt(max(facingLength, 1e-12)) * (gl_FrontFacing ? 1.0 : -1.0));
    vec3 normal = unbumped;
#if MAPS > 0
    vec4 texel = texture(baseMap, mapped(uv, 0));
    base *= vec4(fromSrgb(texel.rgb), texel.a);
#endif
#if MAPS > 1
    vec2 factors = texture(metallicRoughnessMap, mapped(uv, 1)).bg;
    metallic *= factors.x;
    roughness *= factors.y;
    open = mix(1.0, open, material.coat.y);
    float baked = mix(1.0, texture(bakedOcclusionMap, mapped(uv, 3)).r, material.surface.w);
    glow *= fromSrgb(texture(emissiveMap, mapped(uv, 4)).rgb);
    normal = bumped(normal);
    if (base.a < material.alpha.x)
        discard;
#else
    const float baked = 1.0;
#endif

    Surface surface = surfaceOf(place, normal, base.rgb, metallic, roughness);
#if FINE || MAPS > 1
    Lit lit = skylit(surface, ambient(normal));
#else
    Lit lit = skylit(surface, ambientLight);
#endif
    lit.diffuse *= min(open, baked);
    lit.specular *= min(open, baked);
    float direct = directShare(open);
#if ONE_CASCADE
    ShadowPoint spot = ShadowPoint(inShadowMap, true, 0.0);
#elif !FINE
    ShadowPoint spot = inFinest(placeInSun, facingInSun, mat4(cascade0, cascade1, cascade2, cascade3));
#else
    ShadowPoint spot = shadowPoint(place, unbumped);
#endif
    vec3 sun = frame.sunColour.rgb * (sunlight(spot) * direct);
    addLight(lit, surface, frame.sunDirection.xyz, sun);
#if MAPS > 1
    Surface coat = surfaceOf(place, unbumped, vec3(0.0), 0.0, material.coat.x);
    Lit coated = skylit(coat, ambient(unbumped));
    coated.specular *= open;
    addLight(coated, coat, frame.sunDirection.xyz, sun);
#endif
#if RICH
    for (int i = 0; i < int(frame.rich.x); ++i) {
        vec3 way;
        vec3 light = lamplight(i, place, unbumped, way) * direct;
        addLight(lit, surface, way, light);
#if MAPS > 1
        addLight(coated, coat, way, light);
#endif
    }
#endif

#if MAPS > 1
    // Fibres that stand up catch the light where the surface turns away, and more widely the rougher they are.
    float nap = mix(pow(1.0 - surface.seen + 1e-6, mix(4.0, 1.5, material.sheen.w)), 1.0, 0.2 * material.sheen.w) * 0.7;
    vec3 sheen = material.sheen.rgb * nap;
    float through = material.alpha.z * (1.0 - 0.6 * surface.roughness * surface.roughness);
    vec3 albedo = surface.albedo * (1.0 - through) * (1.0 - max(sheen.r, max(sheen.g, sheen.b))) + sheen;
    float underCoat = 1.0 - material.alpha.w * mix(0.04, 1.0, coat.mirror);
    vec3 colour = (albedo * lit.diffuse + lit.specular + glow) * underCoat + coated.specular * material.alpha.w;
    // Glass lies over what tint.frag has left of the things behind it, and hides as much as it reflects.
    float clear = through * (1.0 - metallic) * (0.94 - 0.94 * surface.mirror);
    float opacity = clamp(max(colour.r, max(colour.g, colour.b)) * frame.sunColour.w, 1.0 - clear, 1.0);
    colour = toneMap(colour / opacity);
    if (material.emissive.w > 0.5 || facingLength < 1e-12) // points and lines without normals are unlit too
        colour = clamp(base.rgb, 0.0, 1.0);
    pixel = vec4(toSrgb(colour), mix(1.0, base.a, material.alpha.y) * opacity);
#else
    pixel = vec4(toSrgb(toneMap(surface.albedo * lit.diffuse + lit.specular + glow)), 1.0);
#endif
}
