// Downsamples by two with a Gaussian blur. Each bilinear tap weights four texels.

#include "colour.glsl"
#include "moments.glsl"

uniform sampler2D u_texture;

in vec2 v_uv;
flat in vec4 v_parameters[2]; // [0].xy: half the texel size of the target
out vec4 o_colour;

#if defined(WIDE_KERNEL)
const int TAPS = 5;
const float OFFSETS[TAPS] = float[](-3.85, -1.93, 0.0, 1.93, 3.85);
const float WEIGHTS[TAPS] = float[](0.103, 0.239, 0.316, 0.239, 0.103);
#else
const int TAPS = 2;
const float OFFSETS[TAPS] = float[](-0.9, 0.9);
const float WEIGHTS[TAPS] = float[](0.5, 0.5);
#endif

vec4 sample_texture(vec2 uv) {
    vec4 texel = textureLod(u_texture, uv, 0.0);
#ifdef EXTRACT
    return vec4(texel.rgb * texel.rgb * (texel.a * GLOW_RANGE), 0.0);
#elif defined(PACKED_MOMENTS)
    return vec4(sample_moments(u_texture, uv), 0.0, 0.0);
#else
    return texel;
#endif
}

void main() {
    o_colour = vec4(0.0);
    for (int y = 0; y < TAPS; y++) {
        for (int x = 0; x < TAPS; x++) {
            vec2 offset = vec2(OFFSETS[x], OFFSETS[y]) * v_parameters[0].xy;
            o_colour += WEIGHTS[x] * WEIGHTS[y] * sample_texture(v_uv + offset);
        }
    }
#ifdef PACKED_MOMENTS
    o_colour = pack_moments(o_colour.xy);
#endif
}
