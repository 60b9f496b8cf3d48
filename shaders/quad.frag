#include "blend.glsl"

uniform sampler2D u_texture; // premultiplied alpha

flat in vec4 v_colour; // rgb: premultiplied colour; a: glow
flat in float v_coverage;
in vec2 v_uv;

void main() {
    vec4 texel = texture(u_texture, v_uv);
    write_blended_colour(texel * v_colour, texel.a * v_coverage);
}
