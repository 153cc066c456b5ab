layout(location = 0) in vec3 position;
layout(location = 1) in vec4 row0;
layout(location = 2) in vec4 row1;
layout(location = 3) in vec4 row2;

vec4 placed()
{
    vec4 local = vec4(position, 1.0);
    return vec4(dot(row0, local), dot(row1, local), dot(row2, local), 1.0);
}
