layout(location = 0) in vec3 position;
layout(location = 1) in vec4 row0;
layout(location = 2) in vec4 row1;
layout(location = 3) in vec4 row2;

vec4 placed()
{
    vec4 point = vec4(position, 1.0);
    return vec4(dot(row0, point), dot(row1, point), dot(row2, point), 1.0);
}
