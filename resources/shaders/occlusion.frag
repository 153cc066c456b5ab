#version 440
#extension GL_GOOGLE_include_directive : enable
// How much of the sky each pixel's surface sees past what is near it. The horizon is sought along two lines across the
// depth map. The nine pixels of a block take different lines and steps, which blur.frag then averages.
#include "lens.glsl"

layout(location = 0) out vec4 pixel;

const float halfPi = 1.5707963;

// From the eye: right, down and ahead.
vec3 placeAt(vec2 texel)
{
    float stored = sourceAt(texel).r * lens.depths.x + lens.depths.y;
    float ahead = lens.rays.w > 0.5 ? 1.0 / max(stored, 1e-9) : stored;
    return vec3((lens.rays.xy + texel * lens.rays.z) * (lens.rays.w > 0.5 ? ahead : 1.0), ahead);
}

// Along the surface, on whichever side does not cross an edge.
vec3 slopeAt(vec2 texel, vec3 place, vec2 way)
{
    vec3 after = placeAt(texel + way) - place;
    vec3 before = place - placeAt(texel - way);
    float along = dot(texel, way);
    bool takesAfter = along < 1.0 || (abs(after.z) < abs(before.z) && along < dot(lens.depths.zw, way));
    return takesAfter ? after : before;
}

struct Spot {
    vec2 texel;
    vec3 place;
    vec3 normal;
    vec3 toEye;
    float perRange; // one over the metres within which things shade it
};

// The cosine between the eye and the horizon, once one more texel is taken into account. `perDepth` is one over how
// far in front of the surface that may be, before it is taken to float there.
float raised(float horizon, float level, Spot spot, vec2 offset, float weight, float perDepth)
{
    vec3 way = placeAt(clamp(spot.texel + offset, vec2(0.5), lens.depths.zw + 0.5)) - spot.place;
    float square = dot(way, way) + 1e-30;
    float perMetre = inversesqrt(square);
    float inFront = dot(way, spot.toEye);
    // It counts if it is above the surface, within range, and not merely in front of it.
    float counts = min(dot(way, spot.normal) * perMetre * 8.0 - 0.6,
                       min(1.5 - square * perMetre * spot.perRange, 2.0 - inFront * perDepth));
    return max(horizon, mix(level, inFront * perMetre, weight * clamp(counts, 0.0, 1.0)));
}

void main()
{
    Spot spot;
    spot.texel = floor(gl_FragCoord.xy) + 0.5;
    spot.place = placeAt(spot.texel);
    spot.toEye = lens.rays.w > 0.5 ? -normalize(spot.place) : vec3(0.0, 0.0, -1.0);
    float metresPerPixel = lens.rays.z * (lens.rays.w > 0.5 ? spot.place.z : 1.0);
    float perMetre = 1.0 / metresPerPixel;
    spot.normal = normalize(cross(slopeAt(spot.texel, spot.place, vec2(0.0, 1.0)) * perMetre,
                                  slopeAt(spot.texel, spot.place, vec2(1.0, 0.0)) * perMetre));
    float reach = clamp(lens.reach.z * perMetre, lens.reach.x, lens.reach.y);
    spot.perRange = 1.1 / clamp(lens.reach.z, reach * metresPerPixel, 3.5 * reach * metresPerPixel);

    vec2 inBlock = floor(mod(spot.texel + lens.corner.xy, 3.0));
    float turn = (inBlock.x * 3.0 + inBlock.y + 0.5) * (halfPi / 9.0);
    float start = (mod(inBlock.x + inBlock.y, 3.0) * 3.0 + mod(inBlock.x * 2.0 + inBlock.y, 3.0) + 0.5) / 9.0;
    vec2 heading = vec2(cos(turn), sin(turn));
    float seen = 0.0;
    float whole = 1e-6;
    for (int side = 0; side < 2; ++side) {
        vec3 across = normalize(vec3(heading, 0.0) - spot.toEye * dot(heading, spot.toEye.xy));
        // The normal within the plane of that line and the eye: the sine and cosine of its tilt, and its length.
        vec2 tilt = vec2(dot(spot.normal, across), max(dot(spot.normal, spot.toEye), 1e-3));
        float share = length(tilt);
        tilt /= share;
        vec2 horizons = vec2(-tilt.x, tilt.x);
        for (int i = 0; i < 3; ++i) {
            float along = (float(i) + start) / 3.0;
            float pixels = 1.0 + (reach - 1.0) * along * along * (0.35 + 0.65 * along);
            vec2 offset = floor(heading * pixels + 0.5);
            float fade = 1.0 - along * along * along * along * along; // or the shade would end in a line
            float perDepth = spot.perRange / (0.09 + 2.0 * pixels * metresPerPixel * spot.perRange);
            horizons = vec2(raised(horizons.x, -tilt.x, spot, offset, fade, perDepth),
                            raised(horizons.y, tilt.x, spot, -offset, fade, perDepth));
        }
        horizons = clamp(horizons, -1.0, 1.0);
        vec2 sines = 1.0 - horizons * horizons;
        vec2 arcs = acos(horizons) - sqrt(sines) * horizons;
        seen += share * 0.5 * (tilt.y * (sines.x + sines.y) + tilt.x * (arcs.x - arcs.y));
        whole += share * (tilt.y + tilt.x * (halfPi - acos(clamp(tilt.x, -1.0, 1.0))));
        heading = vec2(-heading.y, heading.x);
        start = fract(start + 0.5);
    }
    bool isSky = sourceAt(spot.texel).r >= 1.0;
    // For the blur: a depth that goes once round in about a thousand pixels' widths.
    float depth = lens.rays.w > 0.5 ? log(spot.place.z) : spot.place.z;
    pixel = vec4(isSky ? 1.0 : seen / whole, fract(depth / (lens.rays.z * 1000.0)), 0.0, 1.0);
}
