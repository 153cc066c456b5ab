#version 440
#extension GL_GOOGLE_include_directive : enable
// Averages the block of nine around each pixel of occlusion.frag's, but not across the edge of a thing.
#include "lens.glsl"

layout(location = 0) out vec4 pixel;

void main()
{
    vec2 own = sourceAt(gl_FragCoord.xy).rg;
    vec2 sum = vec2(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            vec2 other = sourceAt(gl_FragCoord.xy + vec2(x, y)).rg;
            float apart = abs(fract(other.g - own.g + 0.5) - 0.5);
            sum += vec2(other.r, 1.0) * clamp(2.0 - apart * 70.0, 0.0, 1.0);
        }
    }
    float open = sum.x / sum.y;
    // Deeper than the truth, since the map lacks all that is hidden. The floor is light that has bounced.
    pixel = vec4(mix(0.06, 1.0, open * mix(open, 1.0, 0.35)));
}
