// The lit target is RGBA8: sRGB colour, with the bloom intensity divided by GLOW_RANGE in alpha.

const float GLOW_RANGE = 4.0;
const float BLOOM_THRESHOLD = 1.1;
// Emission causes bloom below BLOOM_THRESHOLD too, so an emissive surface need not saturate to
// white.
const float EMISSION_GLOW = 1.5;

float get_max_component(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

// Approximations of the sRGB transfer functions, within about 2/255. pow is slow on llvmpipe.
vec3 convert_to_linear(vec3 srgb) {
    return srgb * (0.0327 + srgb * (0.6151 + srgb * 0.3522));
}

vec3 convert_to_srgb(vec3 linear) {
    vec3 clamped = min(linear, 1.0);
    return 1.2321 * sqrt(clamped + 0.00048) - 0.027 - 0.2054 * clamped;
}

vec4 pack_lit_colour(vec3 linear, vec3 emission) {
    float glow = max(get_max_component(linear) - BLOOM_THRESHOLD, 0.0) +
                 EMISSION_GLOW * sqrt(max(get_max_component(emission), 0.0));
    return vec4(convert_to_srgb(linear), glow / GLOW_RANGE);
}
