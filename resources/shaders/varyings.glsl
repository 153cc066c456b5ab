// What surface.vert hands to surface.frag. PASSED is `out` or `in`.
layout(location = 0) PASSED vec3 place;
layout(location = 1) PASSED vec3 facing;
layout(location = 2) PASSED vec4 tint; // with the material's colour
#if MAPS > 0
layout(location = 3) PASSED vec4 uv;
#endif
// A software driver reads a uniform several times as slowly as one of these, so a rough picture passes more.
#if !FINE
layout(location = 4) PASSED vec3 ambientLight;
#if ONE_CASCADE
layout(location = 5) PASSED vec3 inShadowMap;
#else
layout(location = 5) PASSED vec3 placeInSun;
layout(location = 6) PASSED vec3 facingInSun;
layout(location = 7) flat PASSED vec4 cascade0;
layout(location = 8) flat PASSED vec4 cascade1;
layout(location = 9) flat PASSED vec4 cascade2;
layout(location = 10) flat PASSED vec4 cascade3;
#endif
#endif
