// Averages the four bloom levels. Storing the square root prevents banding in 8 bits.

uniform sampler2D u_level0, u_level1, u_level2, u_level3;

in vec2 v_uv;
flat in vec4 v_parameters[2]; // [0].x: strength
out vec4 o_bloom;

void main() {
    vec3 sum = textureLod(u_level0, v_uv, 0.0).rgb + textureLod(u_level1, v_uv, 0.0).rgb +
               textureLod(u_level2, v_uv, 0.0).rgb + textureLod(u_level3, v_uv, 0.0).rgb;
    o_bloom = vec4(sqrt(sum * (v_parameters[0].x / 4.0)), 1.0);
}
