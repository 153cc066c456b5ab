layout(location = 0) in vec3 position;
layout(location = 1) in vec4 row0;
layout(location = 2) in vec4 row1;
layout(location = 3) in vec4 row2;

vec4 placed(vec3 corner)
{
    vec4 local = vec4(corner, 1.0);
    return vec4(dot(row0, local), dot(row1, local), dot(row2, local), 1.0);
}

// Cofactors carry a normal through uneven scale, and the determinant's sign through a mirror.
vec3 turned(vec3 normal)
{
    vec3 x = cross(row1.xyz, row2.xyz);
    vec3 way = vec3(dot(x, normal), dot(cross(row2.xyz, row0.xyz), normal), dot(cross(row0.xyz, row1.xyz), normal));
    return way * (sign(dot(x, row0.xyz)) * inversesqrt(max(dot(way, way), 1e-36)));
}
