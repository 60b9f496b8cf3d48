#include "blend.glsl"
#include "surface.glsl"

in vec4 v_lit;
flat in float v_alpha;
#ifdef TEXTURED
in vec2 v_uv;
uniform sampler2D u_texture;
#endif

void main() {
    vec4 lit = v_lit;
    float alpha = v_alpha;
#ifdef TEXTURED
    vec4 texel = sample_surface(u_texture, v_uv);
    lit.rgb *= texel.rgb;
    alpha *= texel.a;
#endif
    write_blended_colour(lit * alpha, alpha);
}
