#version 440
#extension GL_GOOGLE_include_directive : enable
// The sky and, with GROUND, the plane that stands in for a floor. All else lies above that, so it needs no depth.
#include "frame.glsl"
#include "lighting.glsl"
#include "shadow.glsl"

layout(location = 0) out vec4 pixel;

float gridLines(vec2 at)
{
    vec2 width = fwidth(at);
    vec2 away = abs(fract(at + 0.5) - 0.5) / width;
    return max(1.0 - min(away.x, away.y), 0.0) * clamp(1.0 - 5.0 * max(width.x, width.y), 0.0, 1.0);
}

void main()
{
    vec3 ray = normalize(frame.rayOrigin.xyz + frame.rayAcross.xyz * gl_FragCoord.x + frame.rayDown.xyz * gl_FragCoord.y);
    vec3 colour = sky(ray.y);
#if GROUND
    vec3 place = ray * (frame.ground.y / min(ray.y, -1e-5));
    vec2 cell = (place.xz + frame.ground.xz) / frame.ground.w;
    vec3 up = vec3(0.0, 1.0, 0.0);
    float sun = sunlight(shadowPoint(place, up));
    vec3 lit = (0.27 - 0.035 * gridLines(cell) - 0.06 * gridLines(cell * 0.1)) *
               (ambient(up) + frame.sunColour.rgb * (sun * max(frame.sunDirection.y, 0.0)));
    float haze = clamp(1.0 + ray.y * 7.0, 0.0, 1.0);
    colour = ray.y < 0.0 ? mix(lit, horizon, haze * haze * haze) : colour;
#endif
    float sunward = max(dot(ray, frame.sunDirection.xyz), 0.0);
    colour += vec3(1.0, 0.9, 0.7) * (0.0006 / (1.0003 - sunward));
    pixel = vec4(toSrgb(min(colour, 1.0)), 1.0);
}
