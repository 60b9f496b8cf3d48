#include "moments.glsl"

out vec4 o_moments;

void main() {
    o_moments = pack_moments(vec2(gl_FragCoord.z, gl_FragCoord.z * gl_FragCoord.z));
}
