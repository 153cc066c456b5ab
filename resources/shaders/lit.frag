#version 440
layout(binding = 1) uniform sampler2DShadow shadowMap;
layout(location = 0) in vec3 shade;
layout(location = 1) in vec3 sunlit;
layout(location = 2) in vec3 inShadowMap;
layout(location = 0) out vec4 pixel;

void main()
{
    pixel = vec4(mix(shade, sunlit, textureLod(shadowMap, inShadowMap, 0.0)), 1.0);
}
