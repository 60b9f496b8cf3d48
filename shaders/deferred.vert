// A full-screen triangle on the far plane, which passes on the per-frame constants.

#include "constants.glsl"

out vec2 v_uv;
#ifdef FLAT_CONSTANTS
flat out vec4 v_constants[CONSTANT_COUNT];
#endif

void main() {
    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 1.0, 1.0);
#ifdef FLAT_CONSTANTS
    v_constants = u_constants;
#endif
}
