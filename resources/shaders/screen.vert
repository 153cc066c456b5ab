#version 440

layout(location = 0) in vec2 corner;

// One triangle over the whole target, as far away as can be.
void main()
{
    gl_Position = vec4(corner, 1.0, 1.0);
}
