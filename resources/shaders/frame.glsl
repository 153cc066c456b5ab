// What all surfaces of a picture share. Positions are relative to the eye. Mirrors FrameUniforms.
layout(std140, binding = 0) uniform Frame {
    mat4 toClip;
    mat4 toSun;        // x and y in metres across the sun's rays; z is depth in the shadow map
    vec4 cascades[4];  // xy centre, z 1 / half width, w metres per texel
    vec4 atlas;        // x a cascade's share of the map's width, y one texel, z the map's depth for a metre
    vec4 sunDirection; // toward the sun
    vec4 sunColour;    // w is the exposure, as a factor
    vec4 ambient[6];   // for a surface that faces +X, -X, +Y, -Y, +Z and -Z
    vec4 rayOrigin;    // the ray through the tile's corner, and its change per pixel
    vec4 rayAcross;    // w is its length
    vec4 rayDown;
    vec4 backward;     // with parallel rays, xyz points against them and w is 0; else it is (0, 0, 0, 1)
    vec4 ground;       // xz the eye's place in the grid, y the plane's height (0 without one), w the grid's pitch
    vec4 grid;         // x the strength of its lines, y their width in pixels
    vec4 occlusion;    // xy the tile's corner in that map, zw the map's last texel
    vec4 rich;         // x the count of lamps, y a row's share of their shadow map, z 1 with a panorama, w its top level
    vec4 lamps[32];    // each: position and 1 / range; colour and 1 if placed; direction; the cone, and its shadows' row
} frame;

vec3 towardEye(vec3 place)
{
    return normalize(frame.backward.xyz - place * frame.backward.w);
}
