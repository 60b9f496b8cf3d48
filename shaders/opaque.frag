#include "colour.glsl"
#include "gbuffer.glsl"
#include "surface.glsl"

in vec3 v_colour;
in vec3 v_normal;
flat in vec4 v_material;
#if defined(TEXTURED) || defined(NORMAL_MAPPED)
in vec2 v_uv;
uniform sampler2D u_texture;
#endif
#ifdef NORMAL_MAPPED
in vec3 v_tangent;
in vec3 v_bitangent;
uniform sampler2D u_normal_map;
#endif

layout(location = 0) out vec4 o_surface;
layout(location = 1) out vec4 o_geometry;
layout(location = 2) out vec4 o_detail;

void main() {
    vec3 albedo = v_colour;
    vec3 normal = gl_FrontFacing ? v_normal : -v_normal;
    o_geometry = vec4(pack_inverse_depth(v_material.w * gl_FragCoord.w), pack_normal(normal));
#ifdef TEXTURED
    albedo *= convert_to_linear(sample_surface(u_texture, v_uv).rgb);
#endif
#ifdef NORMAL_MAPPED
    vec3 mapped = sample_surface(u_normal_map, v_uv).xyz * 2.0 - 1.0;
    normal = mat3(v_tangent, v_bitangent, normal) * mapped;
#endif
    o_surface = vec4(sqrt(max(albedo, 0.0)), v_material.z);
    o_detail = vec4(pack_normal(normal), v_material.xy);
}
