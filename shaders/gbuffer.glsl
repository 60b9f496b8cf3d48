// The G-buffer: three RGBA8 textures. Positions are reconstructed from the depth.
//   surface:  the square root of the albedo; the material's flags
//   geometry: inverse depth in 16 bits; the interpolated normal. All zero marks a sky pixel.
//   detail:   the normal after normal mapping; the emission in 16 bits

const int FLAG_LIT = 1, FLAG_FULL_LIGHTING = 2, FLAG_RIM_LIT = 4, FLAG_SHADOWED = 8;
const float EMISSION_RANGE = 4.0;
const vec3 EMISSION_STEPS = vec3(31.0, 63.0, 31.0);
const float NORMAL_RANGE = 1.6;

// Inverse depth is the near-plane distance divided by the view depth. It is linear in screen space.
vec2 pack_inverse_depth(float inverse_depth) {
    float high = floor(inverse_depth * 255.0);
    return vec2(high / 255.0, inverse_depth * 255.0 - high);
}

float unpack_inverse_depth(vec4 geometry) {
    return geometry.x + geometry.y / 255.0;
}

// Stereographic projection, so that the distance between packed normals approximates their angle.
vec2 pack_normal(vec3 normal) {
    return normal.xy * (127.0 / 255.0 / NORMAL_RANGE / max(length(normal) + normal.z, 0.01)) +
           128.0 / 255.0;
}

vec3 unpack_normal(vec2 bytes) {
    vec2 plane = (bytes - 128.0 / 255.0) * (255.0 / 127.0 * NORMAL_RANGE);
    float scale = 2.0 / (1.0 + dot(plane, plane));
    return vec3(plane * scale, scale - 1.0);
}

vec2 pack_emission(vec3 emission) {
    ivec3 steps = ivec3(sqrt(clamp(emission / EMISSION_RANGE, 0.0, 1.0)) * EMISSION_STEPS + 0.5);
    int bits = steps.r << 11 | steps.g << 5 | steps.b;
    return vec2(bits >> 8, bits & 255) / 255.0;
}

vec3 unpack_emission(vec2 bytes) {
    int bits = int(dot(bytes, vec2(255.0 * 256.0, 255.0)) + 0.5);
    vec3 root = vec3(bits >> 11, bits >> 5 & 63, bits & 31) / EMISSION_STEPS;
    return root * root * EMISSION_RANGE;
}
