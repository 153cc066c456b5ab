#version 440
#extension GL_GOOGLE_include_directive : enable
// The sky and, with GROUND, the plane that stands in for a floor. All else lies above that, so it needs no depth.
#include "frame.glsl"
#include "grid.glsl"
#include "lighting.glsl"
#include "shadow.glsl"

layout(location = 0) out vec4 pixel;

void main()
{
    vec3 through = frame.rayOrigin.xyz + frame.rayAcross.xyz * gl_FragCoord.x + frame.rayDown.xyz * gl_FragCoord.y;
    vec3 ray = -towardEye(through);
    vec3 colour = surroundings(ray, 0.0);
    float sunward = max(dot(ray, frame.sunDirection.xyz), 0.0);
    colour += frame.sunColour.rgb * (0.0007 / (1.0003 - sunward));
#if GROUND
    vec3 origin = through * (1.0 - frame.backward.w);
    float drop = frame.ground.y - origin.y;
    vec3 place = origin + ray * (drop / min(ray.y, -1e-5));
    vec3 up = vec3(0.0, 1.0, 0.0);
    float sun = sunlight(shadowPoint(place, up));
    float open = openness(gl_FragCoord.xy);
    sun *= directShare(open) * max(frame.sunDirection.y, 0.0);
    vec3 lit = 0.27 * (ambient(up) * open + frame.sunColour.rgb * sun);
    float haze = clamp(1.0 + ray.y * 7.0, 0.0, 1.0) * frame.backward.w;
    haze *= haze * haze;
    bool isDown = ray.y < -1e-5;
    vec4 lines = gridAt(place);
    // Level parallel rays see the ground from the side.
    colour = isDown ? mix(lit, mix(horizon, colour, frame.rich.z), haze) : drop > 0.0 && ray.y < 1e-5 ? 0.27 * ambient(up) : colour;
    pixel = vec4(mix(toSrgb(min(colour * frame.sunColour.w, 1.0)), lines.rgb, isDown ? lines.a * (1.0 - haze) : 0.0), 1.0);
#else
    pixel = vec4(toSrgb(min(colour * frame.sunColour.w, 1.0)), 1.0);
#endif
}
