// Scales the lit target to the screen, with antialiasing, and adds the bloom.

uniform sampler2D u_texture;
uniform sampler2D u_bloom;

in vec2 v_uv;
flat in vec4 v_parameters[2]; // [0].xy: the size of a texel
out vec4 o_colour;

vec3 sample_texture(vec2 texels) {
    return textureLod(u_texture, v_uv + texels * v_parameters[0].xy, 0.0).rgb;
}

const float MIN_CONTRAST = 0.12;

float get_luma(vec3 colour) {
    return dot(colour.rg, vec2(0.35, 0.65));
}

// Returns the offset along the edge at this pixel, in texels. Low contrast shortens it.
#ifdef FAST_ANTIALIAS
vec2 get_edge_offset(vec3 centre) {
    const float MAX_OFFSET_TEXELS = 0.65;
    const float PIXELS_PER_SLOPE = 2.5;
    vec2 along = PIXELS_PER_SLOPE * vec2(-dFdy(get_luma(centre)), dFdx(get_luma(centre)));
    return along * (MAX_OFFSET_TEXELS / (max(abs(along.x), abs(along.y)) + MIN_CONTRAST));
}
#else
vec2 get_edge_offset(vec3 centre) {
    // x is for a diagonal edge; y is for a near-axial edge, whose stair steps are longer.
    const vec2 MAX_OFFSET_TEXELS = vec2(0.6, 1.3);
    float rising = get_luma(sample_texture(vec2(0.5, 0.5)) - sample_texture(vec2(-0.5, -0.5)));
    float falling = get_luma(sample_texture(vec2(0.5, -0.5)) - sample_texture(vec2(-0.5, 0.5)));
    vec2 along = vec2(falling - rising, falling + rising);
    float contrast = max(abs(along.x), abs(along.y)) + MIN_CONTRAST;
    float slant = min(abs(along.x), abs(along.y)) / contrast;
    return along * (mix(MAX_OFFSET_TEXELS.y, MAX_OFFSET_TEXELS.x, slant) / contrast);
}
#endif

void main() {
    vec3 colour = sample_texture(vec2(0.0));
#ifdef ANTIALIAS
    // Blurs along the edge direction only.
    vec2 along = get_edge_offset(colour);
    colour = (colour + sample_texture(along) + sample_texture(-along)) / 3.0;
#endif
#ifdef BLOOM
    // Adds in gamma 2, which approximates linear light.
    vec3 bloom = textureLod(u_bloom, v_uv, 0.0).rgb;
    colour = sqrt(colour * colour + bloom * bloom);
#endif
    o_colour = vec4(colour, 1.0);
}
