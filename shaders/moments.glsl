// Storage of the shadow map's moments: depth and squared depth. With PACKED_MOMENTS the map is
// RGBA8, with the high bytes in xy and the low bytes in zw, and is filtered here.

#ifdef PACKED_MOMENTS
vec4 pack_moments(vec2 moments) {
    vec2 high = floor(moments * 255.0);
    return vec4(high / 255.0, moments * 255.0 - high);
}

vec2 fetch_moments(sampler2D map, ivec2 texel) {
    vec4 bytes = texelFetch(map, clamp(texel, ivec2(0), textureSize(map, 0) - 1), 0);
    return bytes.xy + bytes.zw / 255.0;
}

vec2 sample_moments(sampler2D map, vec2 uv) {
    vec2 position = uv * vec2(textureSize(map, 0)) - 0.5;
    ivec2 texel = ivec2(floor(position));
    vec2 weight = fract(position);
    vec2 lower = mix(fetch_moments(map, texel), fetch_moments(map, texel + ivec2(1, 0)), weight.x);
    vec2 upper =
        mix(fetch_moments(map, texel + ivec2(0, 1)), fetch_moments(map, texel + 1), weight.x);
    return mix(lower, upper, weight.y);
}
#else
vec4 pack_moments(vec2 moments) {
    return vec4(moments, 0.0, 0.0);
}

vec2 sample_moments(sampler2D map, vec2 uv) {
    return textureLod(map, uv, 0.0).xy;
}
#endif
