#version 440
#extension GL_GOOGLE_include_directive : enable
// Averages the block of nine around each pixel of occlusion.frag's, but not across the edge of a thing. With WIDE, it
// then evens out the faint bands that so few steps leave, and spares the sharp shade at a contact.
#include "lens.glsl"

layout(location = 0) out vec4 pixel;

void main()
{
    vec2 own = sourceAt(gl_FragCoord.xy).rg;
    vec2 sum = vec2(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
#if WIDE
            vec2 other = sourceAt(gl_FragCoord.xy + vec2(3 * x + y, 3 * y - x)).rg;
            float alike = clamp(1.5 - abs(other.r - own.r) * 9.0, 0.0, 1.0);
#else
            vec2 other = sourceAt(gl_FragCoord.xy + vec2(x, y)).rg;
            float alike = 1.0;
#endif
            float apart = abs(fract(other.g - own.g + 0.5) - 0.5);
            sum += vec2(other.r, 1.0) * (alike * clamp(2.0 - apart * 70.0, 0.0, 1.0));
        }
    }
    float open = sum.x / sum.y;
#if WIDE
    // Deeper than the truth, since the map lacks all that is hidden. What is left is light that has bounced.
    open = mix(0.08, 1.0, open * open * mix(open, 1.0, 0.75));
#endif
    pixel = vec4(open, own.g, 0.0, 1.0);
}
