// Mirrors MaterialUniforms.
layout(std140, binding = 2) uniform Material {
    vec4 baseColour;
    vec4 emissive; // w: 1 if unlit
    vec4 surface;  // metallic, roughness, normal scale, occlusion strength
    vec4 alpha;    // cutoff, 1 if blended, transmission, clear coat
    vec4 sheen;    // colour, roughness
    vec4 coat;     // x the clear coat's roughness, y 0 if it is seen through, z 1 if it has two sides
    vec4 uv[10];   // two rows for each map; the first one's w picks the set
} material;

vec2 mapped(vec4 sets, int map)
{
    vec3 uv = vec3(material.uv[2 * map].w > 0.5 ? sets.zw : sets.xy, 1.0);
    return vec2(dot(material.uv[2 * map].xyz, uv), dot(material.uv[2 * map + 1].xyz, uv));
}
