// What one cascade or one mark is drawn with. Mirrors PassUniforms.
layout(std140, binding = 0) uniform Slot {
    mat4 toClip;
    vec4 colour;
} slot;
