// Deferred lighting and outlines, from the G-buffer.

#include "colour.glsl"
#include "constants.glsl"
#include "gbuffer.glsl"
#include "lighting.glsl"
#include "moments.glsl"
#include "outline.glsl"
#include "variance.glsl"

uniform sampler2D u_surface;
uniform sampler2D u_detail;
uniform sampler2D u_shadow_map;

in vec2 v_uv;
out vec4 o_lit;

// Light-bleeding reduction: Chebyshev bounds below this value count as full shadow.
const float LIGHT_BLEED_CUTOFF = 0.25;
// Shadows fade out over this fraction of the shadow map's width, which hides its border.
const float SHADOW_BORDER = 0.08;

vec3 transform_to_shadow_map(vec3 position) {
    vec4 point = vec4(position, 1.0);
    return vec3(dot(SHADOW_ROW(0), point), dot(SHADOW_ROW(1), point), dot(SHADOW_ROW(2), point));
}

float get_main_light_visibility(Surface surface) {
#ifdef SHADOWS
    vec3 map_position =
        transform_to_shadow_map(surface.position + surface.normal * SHADOW_NORMAL_OFFSET);
    float lit =
        compute_variance_shadow(sample_moments(u_shadow_map, map_position.xy), map_position.z);
    float inside =
        clamp((0.5 - get_max_component(abs(map_position - 0.5))) / SHADOW_BORDER, 0.0, 1.0);
    float strength = (surface.flags & FLAG_SHADOWED) != 0 ? inside : 0.0;
    return mix(1.0, linear_step(vec2(LIGHT_BLEED_CUTOFF, 1.0), lit), strength);
#else
    return 1.0;
#endif
}

#ifdef DEBUG_VIEW
// The order of `views` must match render_view.
vec3 get_debug_colour(Surface surface, float inverse_depth) {
    const float WORLD_UNITS = 4000.0;
    vec3 eye = vec3(WORLD_ROW(0).w, WORLD_ROW(1).w, WORLD_ROW(2).w);
    vec3 views[7] = vec3[](convert_to_srgb(surface.albedo),
                           rotate_to_world(surface.normal) * 0.5 + 0.5, surface.normal * 0.5 + 0.5,
                           (eye + rotate_to_world(surface.position)) / WORLD_UNITS + 0.5,
                           transform_to_shadow_map(surface.position),
                           vec3(v_uv, 1.0 - inverse_depth), convert_to_srgb(surface.emission));
    return views[int(DEBUG_VIEW_INDEX) - 1];
}
#endif

void main() {
    vec4 geometry = textureLod(u_geometry, v_uv, 0.0);
    vec4 stored = textureLod(u_surface, v_uv, 0.0);
    vec4 detail = textureLod(u_detail, v_uv, 0.0);
    Surface surface = Surface(get_view_ray(v_uv) * (NEAR_DISTANCE / unpack_inverse_depth(geometry)),
                              unpack_normal(detail.xy), stored.rgb * stored.rgb,
                              unpack_emission(detail.zw), int(stored.a * 255.0 + 0.5));
#ifdef DEBUG_VIEW
    o_lit = vec4(get_debug_colour(surface, unpack_inverse_depth(geometry)), 0.0);
#else
    o_lit = pack_lit_colour(shade_surface(surface, get_main_light_visibility(surface)),
                            surface.emission);
#endif
#ifdef OUTLINE
    o_lit = mix(o_lit, vec4(OUTLINE_COLOUR, 0.0),
                get_outline_opacity(find_edge(v_uv, geometry, 1.0, vec2(1.0))));
#endif
}
