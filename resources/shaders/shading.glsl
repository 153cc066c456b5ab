// GGX with Smith's shadowing and Schlick's Fresnel, times pi and the cosine.
vec3 highlight(vec3 normal, vec3 toEye, vec3 toLight, vec3 reflectance, float roughness)
{
    vec3 halfway = normalize(toEye + toLight);
    float lit = max(dot(normal, toLight), 0.0);
    float seen = max(dot(normal, toEye), 1e-3);
    float aligned = dot(normal, halfway);
    float width = roughness * roughness;
    float spread = aligned * aligned * (width * width - 1.0) + 1.0;
    float grazing = 1.0 - clamp(dot(toEye, halfway), 0.0, 1.0);
    float fresnel = grazing * grazing * grazing * grazing * grazing;
    float strength = width * width * 0.5 * lit / (spread * spread * mix(2.0 * lit * seen, lit + seen, width) + 1e-9);
    return mix(reflectance, vec3(1.0), fresnel) * strength;
}

struct Lit {
    vec3 albedo;
    vec3 reflectance;
    vec3 diffuse;
    vec3 specular;
    float roughness;
    float sheen;
};

// A surface under the sun and the sky. `sun` and `open` are the shares of each that reach it.
Lit daylight(vec3 place, vec3 normal, float sun, vec3 base, float metallic, float roughness, float open)
{
    vec3 toEye = towardEye(place);
    roughness = clamp(roughness, 0.07, 1.0);
    vec3 reflectance = mix(vec3(0.04), base, metallic);
    vec3 albedo = base * (0.96 - 0.96 * metallic);

    float seen = clamp(dot(normal, toEye), 0.0, 1.0);
    float grazing = (1.0 - seen) * (1.0 - seen);
    float sheen = grazing * grazing * (1.0 - roughness) * (1.0 - roughness);
    vec3 surroundings = ambient(normal) * (0.88 + 0.2 * seen);
    vec3 mirrored = mix(sky(2.0 * seen * normal.y - toEye.y), surroundings, min(roughness * 1.3, 1.0));
    vec3 sunColour = frame.sunColour.rgb * sun;
    vec3 diffuse = surroundings * open + sunColour * max(dot(normal, frame.sunDirection.xyz), 0.0);
    vec3 specular = mirrored * mix(reflectance * (1.0 - 0.25 * roughness), vec3(1.0), sheen) * open;
#ifndef TINY // a glint at one vertex would spread over its whole face
    specular += sunColour * highlight(normal, toEye, frame.sunDirection.xyz, reflectance, roughness);
#endif
    return Lit(albedo, reflectance, diffuse, specular, roughness, sheen);
}
