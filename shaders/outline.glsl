// Edge detection in the G-buffer's geometry texture. Requires constants.glsl and gbuffer.glsl.

uniform sampler2D u_geometry;

// Each vec2 threshold is a range, from no outline (x) to a full outline (y).
// The difference between a pixel's depth and the mean depth of its neighbours, in game units.
const vec2 OUTLINE_DEPTH_STEP_UNITS = vec2(3.0, 6.0);
// A neighbour within this depth difference is on the same surface, and can form a crease.
const float SAME_SURFACE_UNITS = 14.0;
// Squared distances between packed normals: about 45 and 60 degrees.
const vec2 OUTLINE_CREASE = vec2(0.02, 0.032);
const float INVERSE_DEPTH_EPSILON = 1.0 / 65025.0;
// Outlines fade with distance, because they would otherwise cover small, distant objects.
const vec2 OUTLINE_FADE_UNITS = vec2(6000.0, 1800.0);
const float MIN_OUTLINE_OPACITY = 0.6;

const vec2 NEIGHBOURS[8] = vec2[](vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1), vec2(1, 1),
                                  vec2(-1, -1), vec2(1, -1), vec2(-1, 1));

vec4 sample_neighbour(vec2 uv, int i, vec2 width) {
    vec2 offset = i < 4 ? width.x * OUTLINE_AXIAL_STEP : width.y * OUTLINE_DIAGONAL_STEP;
    return textureLod(u_geometry, uv + NEIGHBOURS[i] * offset, 0.0);
}

float linear_step(vec2 range, float value) {
    return clamp((value - range.x) / (range.y - range.x), 0.0, 1.0);
}

float get_distance_fade(float inverse_depth) {
    return mix(MIN_OUTLINE_OPACITY, 1.0,
               linear_step(1.0 / OUTLINE_FADE_UNITS, inverse_depth / NEAR_DISTANCE));
}

struct Edge {
    float step_units; // depth difference from the neighbours' mean
    float crease;     // maximum squared difference of packed normals
    float max_inverse_depth;
};

// The outline is drawn on one side of an edge, so that its width is uniform: the far side if `side`
// is 1, which leaves small objects uncovered, and the near side if `side` is -1. `width` scales the
// axial (x) and diagonal (y) steps, and must keep each a whole number of texels.
Edge find_edge(vec2 uv, vec4 geometry, float side, vec2 width) {
    float inverse_depth = unpack_inverse_depth(geometry);
    float per_unit = inverse_depth * inverse_depth / NEAR_DISTANCE;
    float same_surface = SAME_SURFACE_UNITS * per_unit;
    float sum = 0.0, max_inverse_depth = inverse_depth, crease = 0.0;
    for (int i = 0; i < 8; i++) {
        vec4 other = sample_neighbour(uv, i, width);
        float depth_delta = unpack_inverse_depth(other) - inverse_depth;
        vec2 normal_delta = other.zw - geometry.zw;
        // Both sides of a crease have the same depth, so the normal difference selects the side.
        float margin = normal_delta.x * 0.3 < normal_delta.y ? same_surface : -same_surface;
        sum += depth_delta;
        max_inverse_depth = max(max_inverse_depth, unpack_inverse_depth(other));
        crease = max(crease, side * depth_delta > margin ? dot(normal_delta, normal_delta) : 0.0);
    }
    return Edge((side * sum / 8.0 - INVERSE_DEPTH_EPSILON) / per_unit, crease, max_inverse_depth);
}

// Returns the opacity of the outline for `edge`, from 0 to 1.
float get_outline_opacity(Edge edge) {
    return max(linear_step(OUTLINE_DEPTH_STEP_UNITS, edge.step_units),
               linear_step(OUTLINE_CREASE, edge.crease)) *
           get_distance_fade(edge.max_inverse_depth);
}

// The sky is infinitely distant, so any neighbour with geometry is a depth discontinuity.
float get_sky_outline_opacity(vec2 uv) {
    float max_inverse_depth = 0.0;
    for (int i = 0; i < 8; i++) {
        max_inverse_depth =
            max(max_inverse_depth, unpack_inverse_depth(sample_neighbour(uv, i, vec2(1.0))));
    }
    return max_inverse_depth > 0.0 ? get_distance_fade(max_inverse_depth) : 0.0;
}
