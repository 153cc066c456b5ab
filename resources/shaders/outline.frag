#version 440

// Each mark has a channel, so a shape keeps its outline in front of or behind a shape with another mark.
layout(binding = 1) uniform sampler2D mask;
layout(std140, binding = 0) uniform Outline {
    mat4 colours; // a column for each mark; alpha is the outline's strength, and above a half also tints the inside
    vec4 reach;   // xy one texel, z the outline's width in pixels
} outline;
layout(location = 0) out vec4 pixel;

// `below`, with one more mark. Outlines win over tints, and later marks over earlier ones.
vec4 marked(vec4 below, vec4 colour, float opacity)
{
    return opacity > 0.0 ? vec4(colour.rgb, opacity) : below;
}

void main()
{
    vec2 at = gl_FragCoord.xy * outline.reach.xy;
    vec2 away = outline.reach.xy * outline.reach.z;
    vec2 slant = away * 0.7;
    vec4 around = texture(mask, at + vec2(away.x, 0.0)) + texture(mask, at - vec2(away.x, 0.0)) +
                  texture(mask, at + vec2(0.0, away.y)) + texture(mask, at - vec2(0.0, away.y)) +
                  texture(mask, at + slant) + texture(mask, at - slant) + texture(mask, at + vec2(slant.x, -slant.y)) +
                  texture(mask, at + vec2(-slant.x, slant.y));
    vec4 inside = step(0.5, texture(mask, at));
    vec4 strength = vec4(outline.colours[0].a, outline.colours[1].a, outline.colours[2].a, outline.colours[3].a);
    vec4 tints = inside * (strength - 0.51);
    vec4 edges = (1.0 - inside) * min(around * strength * 0.9, 1.0);
    vec4 result = vec4(0.0);
    for (int mark = 0; mark < 4; ++mark)
        result = marked(result, outline.colours[mark], tints[mark]);
    for (int mark = 0; mark < 4; ++mark)
        result = marked(result, outline.colours[mark], edges[mark]);
    pixel = result;
}
