#version 440

// Rgb is the mark's colour. Alpha is a half for an outline alone, and above that also tints the inside.
layout(binding = 1) uniform sampler2D mask;
layout(std140, binding = 0) uniform Pass {
    mat4 unused;
    vec4 reach; // xy one texel, z the outline's width in pixels
} pass;
layout(location = 0) out vec4 pixel;

void main()
{
    vec2 at = gl_FragCoord.xy * pass.reach.xy;
    vec2 far = pass.reach.xy * pass.reach.z;
    vec2 slant = far * 0.7;
    vec4 around = texture(mask, at + vec2(far.x, 0.0)) + texture(mask, at - vec2(far.x, 0.0)) +
                  texture(mask, at + vec2(0.0, far.y)) + texture(mask, at - vec2(0.0, far.y)) +
                  texture(mask, at + slant) + texture(mask, at - slant) + texture(mask, at + vec2(slant.x, -slant.y)) +
                  texture(mask, at + vec2(-slant.x, slant.y));
    vec4 own = texture(mask, at);
    // The mask's colours are stored times their alpha, so that sums of them can be divided back.
    pixel = own.a > 0.0 ? vec4(own.rgb / own.a, max(own.a - 0.51, 0.0))
                        : vec4(around.rgb / max(around.a, 1e-4), min(around.a * 0.9, 1.0));
}
