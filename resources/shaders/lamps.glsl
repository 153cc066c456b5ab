// The lights other than the sun. The constants are LampShadowPlan's.
layout(binding = 9) uniform sampler2DShadow lampShadowMap;

// 1 where a lamp reaches a surface, 0 in its shadow. `away` leads from the lamp to the surface.
float lampReaches(vec3 away, vec3 normal, float row)
{
    const float resolution = 672.0;
    const float slope = 1.02;
    const float nearPlane = 0.02;
    vec3 size = abs(away);
    away += normal * (max(size.x, max(size.y, size.z)) * (4.4 * slope / resolution));
    size = abs(away);
    // Right, down, depth, and the view's number.
    vec4 seen = size.x >= max(size.y, size.z) ? vec4(away.z * sign(away.x), -away.y, size.x, away.x > 0.0 ? 0.0 : 1.0)
                : size.y >= size.z            ? vec4(away.x, -away.z * sign(away.y), size.y, away.y > 0.0 ? 2.0 : 3.0)
                                              : vec4(-away.x * sign(away.z), -away.y, size.z, away.z > 0.0 ? 4.0 : 5.0);
    vec2 view = vec2(1.0 / 6.0, frame.rich.y);
    vec3 at = vec3((seen.xy * (0.5 / slope / seen.z) + 0.5 + vec2(seen.w, row)) * view, 1.0 - nearPlane / seen.z - 2e-7);
#if FINE
    vec3 a = vec3(vec2(0.9, 0.4) * view / resolution, 0.0);
    vec3 b = vec3(vec2(-0.4, 0.9) * view / resolution, 0.0);
    float lit = 0.25 * (textureLod(lampShadowMap, at + a, 0.0) + textureLod(lampShadowMap, at - a, 0.0) +
                        textureLod(lampShadowMap, at + b, 0.0) + textureLod(lampShadowMap, at - b, 0.0));
#else
    float lit = textureLod(lampShadowMap, at, 0.0);
#endif
    return row < 0.0 ? 1.0 : lit;
}

// The light that lamp `i` sends to a place, and the way to it. `normal` is that of the mesh, without any map.
vec3 lamplight(int i, vec3 place, vec3 normal, out vec3 way)
{
    vec4 position = frame.lamps[4 * i];
    vec4 colour = frame.lamps[4 * i + 1];
    vec3 direction = frame.lamps[4 * i + 2].xyz;
    vec4 cone = frame.lamps[4 * i + 3];
    way = mix(-direction, position.xyz - place, colour.w);
    float reaches = lampReaches(-way, normal, cone.z);
    float square = max(dot(way, way), 1e-4);
    way *= inversesqrt(square);
    float reach = square * position.w * position.w;
    float share = clamp(dot(direction, -way) * cone.x + cone.y, 0.0, 1.0);
    return colour.rgb * (clamp(1.0 - reach * reach, 0.0, 1.0) * share * share * reaches / square);
}
