// A full-screen triangle on the far plane, which passes on u_parameters.

uniform vec4 u_parameters[2];

out vec2 v_uv;
flat out vec4 v_parameters[2];

void main() {
    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 1.0, 1.0);
    v_parameters = u_parameters;
}
