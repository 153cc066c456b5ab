#version 440
#extension GL_GOOGLE_include_directive : enable
// Clears the depth map to the plane that stands in for a floor. See OcclusionPlan::depthOfPlane().
#include "slot.glsl"

void main()
{
    float depth = dot(slot.colour.xyz, vec3(gl_FragCoord.xy, 1.0));
    gl_FragDepth = depth > 0.0 ? min(depth, 1.0) : 1.0;
}
