// Passes on pre-transformed quads. The locations must match quad_vertex in quads.h.

layout(location = 0) in vec4 a_position; // in clip space
layout(location = 1) in vec4 a_colour;
layout(location = 2) in vec3 a_uv_coverage;

flat out vec4 v_colour;
flat out float v_coverage;
out vec2 v_uv;

void main() {
    gl_Position = a_position;
    v_colour = a_colour;
    v_coverage = a_uv_coverage.z;
    v_uv = a_uv_coverage.xy;
}
