// Per-vertex lighting, for translucent meshes and ghosts.

#include "colour.glsl"
#include "constants.glsl"
#include "gbuffer.glsl"
#include "lighting.glsl"
#include "vertex.glsl"

out vec4 v_lit;
flat out float v_alpha;
#ifdef TEXTURED
out vec2 v_uv;
#endif

void main() {
    mat4x3 pose = get_skin_matrix();
    vec4 position = get_skinned_position(pose);
    gl_Position = u_to_clip * position;
    Surface surface = Surface((u_to_view * position).xyz, get_view_normal(pose),
                              a_colour * u_colour.rgb, u_emission.rgb, int(u_emission.w));
    v_lit = pack_lit_colour(shade_surface(surface, 1.0), surface.emission);
    v_alpha = u_colour.a;
#ifdef TEXTURED
    v_uv = a_uv;
#endif
}
