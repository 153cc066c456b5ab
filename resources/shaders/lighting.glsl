const vec3 zenith = vec3(0.17, 0.36, 0.76);
const vec3 horizon = vec3(0.70, 0.78, 0.86);
const vec3 nadir = vec3(0.30, 0.30, 0.31);

vec3 sky(float height)
{
    float rest = 1.0 - abs(height);
    rest *= rest;
    return mix(height > 0.0 ? zenith : nadir, horizon, rest * rest);
}

// Nothing blocks it, so no room is ever black. Its tilt keeps shaded sides apart.
vec3 ambient(vec3 normal)
{
    return mix(vec3(0.29, 0.27, 0.25), vec3(0.50, 0.54, 0.61), dot(normal, vec3(0.16, 0.46, 0.09)) + 0.5);
}

vec3 toSrgb(vec3 light)
{
    vec3 root2 = sqrt(light);
#if FINE
    vec3 root4 = sqrt(root2);
    vec3 curve = 0.662003 * root2 + 0.684122 * root4 - 0.323584 * sqrt(root4) - 0.022541 * light;
    return mix(curve, light * 12.92, lessThan(light, vec3(0.0031308)));
#else
    return root2 * 1.14 - light * 0.14; // within 1 of 255, but for the darkest tones
#endif
}

// Leaves colours as authored up to a knee, then rolls highlights off toward white.
vec3 toneMap(vec3 colour)
{
    const float knee = 0.76;
    float peak = max(max(colour.r, colour.g), max(colour.b, knee));
    float past = peak + 1.0 - 2.0 * knee;
    float share = (past - (1.0 - knee) * (1.0 - knee)) / (past * peak);
#if FINE
    return mix(vec3(peak * share), colour * share, 1.0 / (0.15 * peak * (1.0 - share) + 1.0));
#else
    return colour * share;
#endif
}
