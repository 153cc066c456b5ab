// GGX with Smith's shadowing and Schlick's Fresnel, times pi and the cosine.
vec3 highlight(vec3 normal, vec3 toEye, float seen, vec3 toLight, vec3 reflectance, float roughness)
{
    float lit = max(dot(normal, toLight), 0.0);
    float halfway = 2.0001 + 2.0 * dot(toEye, toLight); // the square of its length
    float width = roughness * roughness;
    float spread = min((lit + seen) * (lit + seen), halfway) * (width * width - 1.0) + halfway;
    float strength = width * width * 0.5 * lit * halfway * halfway /
                     (spread * spread * mix(2.0 * lit * seen, lit + seen, width) + 1e-12);
    float grazing = 1.0 - 0.5 * sqrt(halfway);
    float fresnel = grazing * grazing * grazing * grazing * grazing;
    return reflectance * (strength - strength * fresnel) + strength * fresnel;
}

struct Surface {
    vec3 normal;
    vec3 toEye;
    vec3 albedo;
    vec3 reflectance;
    float roughness;
    float seen;    // the cosine between those two
    float mirror;  // the share by which a grazing view makes it one
};

Surface surfaceOf(vec3 place, vec3 normal, vec3 base, float metallic, float roughness)
{
    vec3 toEye = towardEye(place);
    roughness = clamp(roughness, 0.07, 1.0);
    float seen = clamp(dot(normal, toEye), 0.0, 1.0);
    float grazing = (1.0 - seen) * (1.0 - seen) * (1.0 - roughness);
    return Surface(normal, toEye, base * (0.96 - 0.96 * metallic), mix(vec3(0.04), base, metallic), roughness, seen,
                   grazing * grazing);
}

// What a surface sends to the eye.
struct Lit {
    vec3 diffuse; // before its albedo
    vec3 specular;
};

// Under the light from all round.
Lit skylit(Surface s, vec3 light)
{
    vec3 around = light * (0.88 + 0.2 * s.seen);
    vec3 mirrored = mix(surroundings(2.0 * s.seen * s.normal - s.toEye, s.roughness), around, min(s.roughness * 1.3, 1.0));
    return Lit(around, mirrored * mix(s.reflectance * (1.0 - 0.25 * s.roughness), vec3(1.0), s.mirror));
}

void addLight(inout Lit lit, Surface s, vec3 toLight, vec3 light)
{
    lit.diffuse += light * max(dot(s.normal, toLight), 0.0);
#if !TINY // a glint at one vertex would spread over its whole face
    lit.specular += light * highlight(s.normal, s.toEye, max(s.seen, 1e-3), toLight, s.reflectance, s.roughness);
#endif
}
