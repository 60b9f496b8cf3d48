#include "constants.glsl"
#include "gbuffer.glsl"
#include "vertex.glsl"

out vec3 v_colour;
out vec3 v_normal;
flat out vec4 v_material; // xy: packed emission; z: flags; w: near-plane distance
#if defined(TEXTURED) || defined(NORMAL_MAPPED)
out vec2 v_uv;
#endif
#ifdef NORMAL_MAPPED
out vec3 v_tangent;
out vec3 v_bitangent;
#endif

void main() {
    mat4x3 pose = get_skin_matrix();
    gl_Position = u_to_clip * get_skinned_position(pose);
    v_colour = a_colour * u_colour.rgb;
    v_normal = get_view_normal(pose);
    v_material = vec4(pack_emission(u_emission.rgb), u_emission.w / 255.0, NEAR_DISTANCE);
#if defined(TEXTURED) || defined(NORMAL_MAPPED)
    v_uv = a_uv;
#endif
#ifdef NORMAL_MAPPED
    vec3 tangent = mat3(u_to_view) * (mat3(pose) * a_tangent.xyz);
    v_tangent = tangent / max(length(tangent), 1e-6);
    v_bitangent = cross(v_normal, v_tangent) * a_tangent.w;
#endif
}
