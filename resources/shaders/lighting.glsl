const vec3 zenith = vec3(0.17, 0.36, 0.76);
const vec3 horizon = vec3(0.70, 0.78, 0.86);
const vec3 nadir = vec3(0.30, 0.30, 0.31);

vec3 sky(float height)
{
    float rest = 1.0 - abs(height);
    rest *= rest;
    return mix(height > 0.0 ? zenith : nadir, horizon, rest * rest);
}

#if RICH
layout(binding = 10) uniform sampler2D panorama;
#endif

// What lies far off along a ray. `blur` is from 0 to 1.
vec3 surroundings(vec3 ray, float blur)
{
#if RICH
    // A loop, since a software driver runs both sides of a branch.
    vec3 colour = sky(ray.y);
    for (int i = 0; i < int(frame.rich.z); ++i) {
        vec2 at = vec2(atan(ray.x, 1e-9 - ray.z) * 0.159155 + 0.5, acos(clamp(ray.y, -1.0, 1.0)) * 0.318310);
        colour = textureLod(panorama, at, frame.rich.w + log2(blur * blur * 0.5 + 1e-5)).rgb;
    }
    return colour;
#else
    return sky(ray.y);
#endif
}

// Walls and roofs do not block it, so no room is ever black.
vec3 ambient(vec3 normal)
{
    vec3 ahead = max(normal, 0.0) * normal;
    vec3 behind = min(normal, 0.0) * normal;
    return frame.ambient[0].rgb * ahead.x + frame.ambient[1].rgb * behind.x + frame.ambient[2].rgb * ahead.y +
           frame.ambient[3].rgb * behind.y + frame.ambient[4].rgb * ahead.z + frame.ambient[5].rgb * behind.z;
}

#if FINE
layout(binding = 8) uniform sampler2D occlusionMap;
#endif

// The share of the light from all round that nearby things let through.
float openness(vec2 at)
{
#if FINE
    return texelFetch(occlusionMap, ivec2(clamp(at + frame.occlusion.xy, vec2(0.0), frame.occlusion.zw)), 0).r;
#else
    return 1.0;
#endif
}

// Of a lamp's or the sun's light, at that openness. It closes the gaps that shadow maps leave at the feet of things.
float directShare(float open)
{
    return min(0.35 + 0.75 * open, 1.0);
}

vec3 fromSrgb(vec3 c)
{
    return c * (c * (c * 0.305306 + 0.682171) + 0.012523);
}

vec3 toSrgb(vec3 light)
{
    vec3 root2 = sqrt(light);
#if FINE
    vec3 root4 = sqrt(root2);
    vec3 curve = 0.662003 * root2 + 0.684122 * root4 - 0.323584 * sqrt(root4) - 0.022541 * light;
    return mix(curve, light * 12.92, lessThan(light, vec3(0.0031308)));
#else
    return root2 * 1.14 - light * 0.14; // within 1 of 255, but for the darkest tones
#endif
}

// Leaves colours as authored up to a knee, then rolls highlights off toward white.
vec3 toneMap(vec3 colour)
{
    const float knee = 0.76;
    colour *= frame.sunColour.w;
    float peak = max(max(colour.r, colour.g), max(colour.b, knee));
    float past = peak + 1.0 - 2.0 * knee;
    float share = (past - (1.0 - knee) * (1.0 - knee)) / (past * peak);
#if FINE
    return mix(vec3(peak * share), colour * share, 1.0 / (0.15 * peak * (1.0 - share) + 1.0));
#else
    return colour * share;
#endif
}
