// Looks up the sun's shadows.
layout(binding = 1) uniform sampler2DShadow shadowMap;

struct ShadowPoint {
    vec3 at;       // in the map, and its depth
    bool isMapped; // a cascade holds it
    float texel;   // in metres
};

// Where a surface is in a cascade, a little way out along its normal so that it does not shade itself.
// Both are in the sun's frame.
ShadowPoint inCascade(vec3 place, vec3 normal, vec4 cascade, vec2 cell)
{
#if FINE
    place += normal * (cascade.w * 1.9);
#else
    place += normal * (cascade.w * 1.2);
#endif
    vec2 within = (place.xy - cascade.xy) * cascade.z;
    return ShadowPoint(vec3((within * vec2(0.5, -0.5) + 0.5 + cell) * frame.atlas.x, min(place.z, 0.9999)),
                       max(abs(within.x), abs(within.y)) < 0.995, cascade.w);
}

// The same, in the finest of these cascades that holds it.
ShadowPoint inFinest(vec3 place, vec3 normal, mat4 cascades)
{
    vec4 cascade = cascades[3];
    vec2 cell = vec2(1.0);
    for (int i = 2; i >= 0; --i) {
        vec2 offset = abs(place.xy - cascades[i].xy);
        bool inside = max(offset.x, offset.y) * cascades[i].z < 0.99;
        cascade = inside ? cascades[i] : cascade;
        cell = inside ? vec2(i & 1, i >> 1) : cell;
    }
    return inCascade(place, normal, cascade, cell);
}

ShadowPoint shadowPoint(vec3 fromEye, vec3 normal)
{
    return inFinest((frame.toSun * vec4(fromEye, 1.0)).xyz, mat3(frame.toSun) * normal,
                    mat4(frame.cascades[0], frame.cascades[1], frame.cascades[2], frame.cascades[3]));
}

// In the cascade of this number, which must hold it.
ShadowPoint inNumbered(vec3 fromEye, vec3 normal, float cascade)
{
    bvec2 cell = bvec2(cascade == 1.0 || cascade == 3.0, cascade > 1.5);
    vec4 holding = cell.y ? (cell.x ? frame.cascades[3] : frame.cascades[2]) : (cell.x ? frame.cascades[1] : frame.cascades[0]);
    return inCascade((frame.toSun * vec4(fromEye, 1.0)).xyz, mat3(frame.toSun) * normal, holding, vec2(cell));
}

// Slides the point along its surface, by up to two pixels, onto every second or fourth row of the map. Scattered
// look-ups wait on memory, and the fewer rows that they share fit in the processor's cache.
ShadowPoint onSparseRows(ShadowPoint spot, vec3 normal, float metresPerPixel)
{
    float rows = metresPerPixel > spot.texel ? 4.0 : metresPerPixel * 2.0 > spot.texel ? 2.0 : 1.0;
    float row = spot.at.y / frame.atlas.y;
    float shift = floor(row / rows + 0.5) * rows + 0.5 - row;
    float slope = (mat3(frame.toSun) * normal).y / max(dot(normal, frame.sunDirection.xyz), 0.2);
    spot.at.yz += shift * vec2(frame.atlas.y, -slope * spot.texel * frame.atlas.z);
    return spot;
}

// 1 in full sun, 0 in shadow.
float sunlight(ShadowPoint spot)
{
    vec3 at = spot.isMapped ? spot.at : vec3(0.0); // one texel that stays in the cache
#if FINE
    vec3 a = vec3(0.6, 0.3, 0.0) * frame.atlas.y;
    vec3 b = vec3(-0.3, 0.6, 0.0) * frame.atlas.y;
    float lit = 0.25 * (texture(shadowMap, at + a) + texture(shadowMap, at - a) + texture(shadowMap, at + b) +
                        texture(shadowMap, at - b));
#else
    float lit = textureLod(shadowMap, at, 0.0);
#endif
    return spot.isMapped ? lit : 1.0;
}
