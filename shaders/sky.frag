// Draws the sky, and the silhouette outlines that fall on sky pixels.

#include "colour.glsl"
#include "constants.glsl"
#include "gbuffer.glsl"
#include "outline.glsl"

uniform samplerCube u_sky;

in vec2 v_uv;
out vec4 o_lit;

void main() {
#ifdef SKY
    vec3 colour = textureLod(u_sky, rotate_to_cube_map(get_view_ray(v_uv)), 0.0).rgb;
#else
    vec3 colour = convert_to_srgb(FOG_COLOUR);
#endif
#ifdef OUTLINE
    colour = mix(colour, OUTLINE_COLOUR, get_sky_outline_opacity(v_uv));
#endif
    o_lit = vec4(colour, 0.0);
}
