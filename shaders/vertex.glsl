// Mesh vertex inputs and skinning. The locations must match ATTRIBUTES in gpu_cache.c.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_colour;
layout(location = 3) in vec2 a_uv;
layout(location = 4) in vec4 a_tangent;

uniform mat4 u_to_clip;
uniform mat4 u_to_view;
uniform mat3 u_normal_matrix;
uniform vec4 u_colour;
uniform vec4 u_emission; // w holds the material's flags

// Two programs draw each ghost, and their depths must be identical.
invariant gl_Position;

#ifdef SKINNED
layout(location = 5) in vec4 a_bones;
layout(location = 6) in vec4 a_weights;

uniform mat4x3 u_bones[32];

mat4x3 get_skin_matrix() {
    ivec4 bones = ivec4(a_bones);
    return u_bones[bones.x] * a_weights.x + u_bones[bones.y] * a_weights.y +
           u_bones[bones.z] * a_weights.z + u_bones[bones.w] * a_weights.w;
}
#else
mat4x3 get_skin_matrix() {
    return mat4x3(1.0);
}
#endif

vec4 get_skinned_position(mat4x3 pose) {
    return vec4(pose * vec4(a_position, 1.0), 1.0);
}

vec3 get_view_normal(mat4x3 pose) {
    return normalize(u_normal_matrix * (mat3(pose) * a_normal));
}
