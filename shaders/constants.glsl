// Per-frame constants, in view space. The layout must match frame_constants in frame_setup.h.
//
// llvmpipe reloads every uniform for each block of pixels, but flat inputs are free. With
// FLAT_CONSTANTS the vertex shader therefore passes the constants on as flat outputs.

const int CONSTANT_COUNT = 26;
const int MAX_POINT_LIGHTS = 4;

layout(std140) uniform Frame {
    vec4 u_constants[CONSTANT_COUNT];
};

#if defined(FLAT_CONSTANTS) && defined(FRAGMENT)
flat in vec4 v_constants[CONSTANT_COUNT];
#define CONSTANTS v_constants
#else
#define CONSTANTS u_constants
#endif

#define LIGHT_DIRECTION(i) CONSTANTS[i].xyz
#define LIGHT_COLOUR(i) CONSTANTS[3 + (i)].rgb
#define AMBIENT CONSTANTS[6].rgb
#define REFLECTION_STRENGTH CONSTANTS[6].w
#define FOG_COLOUR CONSTANTS[7].rgb
#define FOG_START CONSTANTS[7].w
#define OUTLINE_COLOUR CONSTANTS[8].rgb
#define FOG_PER_UNIT CONSTANTS[8].w
#define SHADOW_ROW(i) CONSTANTS[9 + (i)]
#define WORLD_ROW(i) CONSTANTS[12 + (i)]
#define POINT_POSITION(i) CONSTANTS[15 + (i)].xyz
#define POINT_INVERSE_RADIUS_SQUARED(i) CONSTANTS[15 + (i)].w
#define POINT_COLOUR(i) CONSTANTS[19 + (i)].rgb
#define POINT_SPECULAR_POWER(i) CONSTANTS[19 + (i)].w
#define TAN_HALF_FOV CONSTANTS[23].xy
#define SHADOW_NORMAL_OFFSET CONSTANTS[23].z
#define NEAR_DISTANCE CONSTANTS[23].w
#define OUTLINE_AXIAL_STEP CONSTANTS[24].xy
#define OUTLINE_DIAGONAL_STEP CONSTANTS[24].zw
#define GHOST_CELLS_PER_PIXEL CONSTANTS[25].x
#define DEBUG_VIEW_INDEX CONSTANTS[25].y
#define GHOST_BORDER_WIDTH CONSTANTS[25].zw

// Returns the view-space vector from the eye through `uv` to a depth of 1.
vec3 get_view_ray(vec2 uv) {
    return vec3((uv * 2.0 - 1.0) * TAN_HALF_FOV, -1.0);
}

vec3 rotate_to_world(vec3 v) {
    return vec3(dot(WORLD_ROW(0).xyz, v), dot(WORLD_ROW(1).xyz, v), dot(WORLD_ROW(2).xyz, v));
}

// Negates z, because cube map coordinates are left-handed.
vec3 rotate_to_cube_map(vec3 v) {
    return rotate_to_world(v) * vec3(1.0, 1.0, -1.0);
}
