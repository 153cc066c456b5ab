// How the depth map was taken. Mirrors OcclusionPlan::lens(), in the layout of PassUniforms.
layout(std140, binding = 0) uniform Lens {
    vec4 rays;   // xy the ray through the map's corner, z its change per pixel, w 1 in perspective
    vec4 depths; // xy the scale and offset that give a distance, or in perspective its inverse; zw the last texel
    vec4 reach;  // xy the least and most pixels in which things give shade, z the metres
    vec4 corner; // of the map, in the picture
    vec4 unused;
} lens;
layout(binding = 1) uniform sampler2D source;

vec4 sourceAt(vec2 texel)
{
    return texelFetch(source, ivec2(clamp(texel, vec2(0.0), lens.depths.zw)), 0);
}
