// Draws a dithered outline over the ghost's surface, whose opacity is v_alpha.

#include "blend.glsl"
#include "constants.glsl"
#include "gbuffer.glsl"
#include "outline.glsl"

in vec4 v_lit;
flat in float v_alpha;

// sRGB colours, indexed by the parity of the dither cell. The border contrasts with a light
// background, and the band inside it with a dark one. The band uses the object's colour.
const vec3 BORDER[2] = vec3[](vec3(0.17, 0.09, 0.42), vec3(0.38, 0.25, 0.8));
const vec3 CREASE[2] = vec3[](BORDER[1], vec3(0.86, 0.8, 1.0));
const float BAND_WHITE_RATIO[2] = float[](0.8, 0.0);
// The width of the border and the band together, in outline steps.
const vec2 SILHOUETTE_WIDTH = vec2(4.0);
const vec2 SILHOUETTE_STEP_UNITS = vec2(12.0, 24.0);
const float CREASE_COVERAGE = 0.75;

void main() {
    vec2 uv = gl_FragCoord.xy / vec2(textureSize(u_geometry, 0));
    vec4 geometry = textureLod(u_geometry, uv, 0.0);
    Edge thin = find_edge(uv, geometry, -1.0, GHOST_BORDER_WIDTH);
    Edge wide = find_edge(uv, geometry, -1.0, SILHOUETTE_WIDTH);
    ivec2 cell = ivec2(gl_FragCoord.xy * GHOST_CELLS_PER_PIXEL);
    int parity = (cell.x + cell.y) & 1;
    float border = linear_step(SILHOUETTE_STEP_UNITS, thin.step_units);
    float band = linear_step(SILHOUETTE_STEP_UNITS, wide.step_units);
    float outline = max(border, max(band, CREASE_COVERAGE * get_outline_opacity(thin)));
    vec3 colour = mix(CREASE[parity], mix(v_lit.rgb, vec3(1.0), BAND_WHITE_RATIO[parity]), band);
    vec4 lit = mix(v_lit * v_alpha, vec4(mix(colour, BORDER[parity], border), 0.0), outline);
    write_blended_colour(lit, mix(v_alpha, 1.0, outline));
}
