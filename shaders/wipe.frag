uniform sampler2D u_texture;

in vec2 v_uv;
flat in vec4 v_parameters[2];
#define SHAPE int(v_parameters[0].x)
#define COVERAGE v_parameters[0].y
#define LEAVING v_parameters[0].z
#define ASPECT v_parameters[0].w
#define DIRECTION v_parameters[1].xy
#define CROP v_parameters[1].zw

out vec4 o_colour;

// Must match wipe_shape.
const int LINE = 0, CIRCLE = 1, VERTICAL_STRIPES = 2, HORIZONTAL_STRIPES = 3;
const float STRIPES_PER_HEIGHT = 8.0;
const float CHECKER_ROWS = 6.0;
// The width of the antialiased edge, as a fraction of the transition.
const float SOFTNESS = 0.004;

// Returns the coverage, from 0 to 1, at which the wipe reaches `point`. `point` is in screen
// heights from the top left.
float get_coverage_threshold(vec2 point) {
    vec2 corner = vec2(ASPECT, 1.0) / 2.0;
    if (SHAPE == LINE) {
        return 0.5 + 0.5 * dot(point - corner, DIRECTION) / dot(corner, abs(DIRECTION));
    }
    if (SHAPE == CIRCLE) {
        return distance(point, corner) / length(corner);
    }
    if (SHAPE == VERTICAL_STRIPES || SHAPE == HORIZONTAL_STRIPES) {
        return fract((SHAPE == VERTICAL_STRIPES ? point.x : point.y) * STRIPES_PER_HEIGHT);
    }
    // A cell is twice as wide as it is high, so the covered parts are squares at coverage 0.5.
    return fract((point.x * CHECKER_ROWS + floor(point.y * CHECKER_ROWS)) / 2.0);
}

void main() {
    vec2 uv = vec2(v_uv.x, 1.0 - v_uv.y);
    // The offset prevents inconsistent rounding where a stripe starts exactly at a pixel centre.
    float threshold = get_coverage_threshold(uv * vec2(ASPECT, 1.0) + 0.00002);
    threshold = mix(threshold, 1.0 - threshold, LEAVING);
    float coverage = clamp((COVERAGE * (1.0 + SOFTNESS) - threshold) / SOFTNESS, 0.0, 1.0);
    o_colour = vec4(textureLod(u_texture, (uv - 0.5) * CROP + 0.5, 0.0).rgb * coverage, coverage);
}
