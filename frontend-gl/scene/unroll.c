#include "frontend-gl/scene/unroll.h"

#include "frontend-gl/scene/ease.h"

static constexpr float OPENING_SECONDS = 1.7F;
static constexpr float CLOSING_SECONDS = 1.5F;

/* The stages, as ranges of strip_unroll.progress. */
/* Interpolation from the core's track to an exact circle. */
static constexpr interval SMOOTHING = {0, 0.2F};
static constexpr interval PULLING_BACK = {0, 0.45F};
static constexpr interval STRAIGHTENING = {0.2F, 0.66F};
static constexpr interval PEELING = {0.52F, 0.84F}; /* the lanes turn upright and separate */
static constexpr interval SLIDING = {0.64F, 1};     /* the rows move to the centre */

static constexpr float SIDE_UNITS = MB_TRACK_UNITS / 2.0F;
static constexpr float RADIUS_UNITS = SIDE_UNITS / FULL_TURN;
static constexpr float FIRST_POSITION = (MB_BACK_LAST_SLOT + 0.5F) * MB_SLOT_UNITS - MB_TRACK_UNITS;
/* Minimum curvature, relative to the ring's; avoids a division by 0. */
static constexpr float MIN_CURVATURE = 1e-3F;
/* The fraction by which a ring that is seen edge-on is turned to face the camera. */
static constexpr float PRESENTATION = 0.6F;
static constexpr float RING_EXTENT_UNITS = 2600; /* half of the size that the camera must show */
static constexpr float SWING_EXTENT_UNITS = 3600;
static constexpr float RIBBON_EXTENT_UNITS = 5200;

/* Maximum offset from the viewport's centre, in half viewports. */
static constexpr float MAX_VIEWPORT_OFFSET = 0.96F;

static constexpr float LANE_TILT = 30 * DEGREES;
static constexpr float LANE_WIDTH_SCALE = 0.56F;
static constexpr float LANE_SPACING_UNITS = 330;
static constexpr float ROW_GAP_UNITS = 150;
static constexpr float SIDE_MARGIN_UNITS = 240;
static constexpr float HEADROOM_UNITS = 160; /* extra height above a lane that its objects need */
static constexpr float OBJECT_SCALE = 1.3F;
/* Maximum scale of the spacings and objects if the viewport has spare height. */
static constexpr float MAX_STRETCH = 1.2F;

/* Returns the distance of `position` from the start of its side, and stores that side. */
static float get_side_offset(float position, mb_side *side) {
    float offset = position - FIRST_POSITION;
    offset -= MB_TRACK_UNITS * floorf(offset / MB_TRACK_UNITS);
    *side = offset < SIDE_UNITS ? MB_FRONT : MB_BACK;
    return fmodf(offset, SIDE_UNITS);
}

static float get_twist(const strip_unroll *unroll, float offset) {
    return unroll->twist_sign * (offset + FIRST_POSITION) / RADIUS_UNITS / 2;
}

/* Returns the frame at `offset` on `side` of a ribbon in the XY plane whose centroid is the origin.
 * `curvature` scales both its bend and its twist: 1 is the ring and 0 a straight line. */
static mat4s get_ribbon_matrix(const strip_unroll *unroll, float offset, mb_side side,
                               float curvature) {
    float radius = RADIUS_UNITS / fmaxf(curvature, MIN_CURVATURE);
    float angle = (offset - SIDE_UNITS / 2) / radius;
    float half_arc = SIDE_UNITS / 2 / radius;
    vec3s centre =
        glms_vec3_scale(make_vec3(sinf(angle), cosf(angle) - sinf(half_arc) / half_arc, 0), radius);
    float twist = curvature * get_twist(unroll, offset) + (side == MB_BACK ? FULL_TURN / 2 : 0);
    return glms_translate_y(
        glms_rotate_x(glms_rotate_z(glms_translate_make(centre), -angle), twist),
        MB_STRIP_THICKNESS / 2.0F);
}

float unroll_get_row_height(const strip_unroll *unroll, int row) {
    return ((float)(unroll->row_count - 1) / 2 - (float)row) * unroll->row_spacing;
}

/* Returns the final frame at `offset` on `side`, in board space. The shear points the frame's depth
 * at the eye, so that every object is seen from the same angle and columns line up. */
static mat4s get_lane_matrix(const strip_unroll *unroll, float offset, mb_side side) {
    int row = (int)(offset / unroll->row_width);
    vec3s point = make_vec3(offset - ((float)row + 0.5F) * unroll->row_width,
                            unroll_get_row_height(unroll, row) - HEADROOM_UNITS / 2 +
                                (side == MB_FRONT ? 0.5F : -0.5F) * unroll->lane_spacing,
                            0);
    mat4s sheared = glms_translate_make(point);
    sheared.col[2] =
        glms_vec4(glms_vec3_divs(glms_vec3_sub(unroll->board_eye, point), unroll->board_eye.z), 0);
    return glms_scale(glms_rotate_x(sheared, LANE_TILT), make_vec3(1, 1, LANE_WIDTH_SCALE));
}

static mat4s lerp_matrix(mat4s from, mat4s to, float fraction) {
    for (int column = 0; column < 4; column++) {
        from.col[column] = glms_vec4_lerp(from.col[column], to.col[column], fraction);
    }
    return from;
}

track_frame unroll_get_frame(const strip_unroll *unroll, const track_spline *spline,
                             float position) {
    track_frame rolled = spline_get_frame(spline, position);
    if (unroll->progress <= 0) {
        return rolled;
    }
    mb_side side = MB_FRONT;
    float offset = get_side_offset(position, &side);
    float peeled = get_eased_progress(unroll->progress, PEELING);
    mat4s ribbon = lerp_matrix(
        frame_get_matrix(rolled),
        glms_mat4_mul(unroll->ribbon_to_world,
                      get_ribbon_matrix(unroll, offset, side, 1 - unroll->straightness)),
        get_eased_progress(unroll->progress, SMOOTHING));
    ribbon = glms_rotate_x(ribbon, side == unroll->upper_side ? 0 : -peeled * FULL_TURN / 2);
    mat4s lane = glms_mat4_mul(unroll->board_to_world, get_lane_matrix(unroll, offset, side));
    mat4s result = lerp_matrix(ribbon, lane, peeled);
    /* The horizontal movement lags, so that the rows pass each other without intersecting. */
    vec4s right = unroll->board_to_world.col[0];
    float distance = glms_vec4_dot(glms_vec4_sub(lane.col[3], ribbon.col[3]), right);
    float lag = get_eased_progress(unroll->progress, SLIDING) - peeled;
    return (track_frame){glms_vec3(glms_vec4_muladds(right, distance * lag, result.col[3])),
                         glms_vec3(result.col[0]), glms_vec3(result.col[1]),
                         glms_vec3(result.col[2])};
}

float unroll_get_lane_start(const strip_unroll *unroll, int index) {
    return FIRST_POSITION + unroll->row_width * (float)index;
}

/* Chooses the row count at which the lanes are largest in `size` pixels. Returns pixels per unit.
 */
static float choose_row_count(strip_unroll *unroll, vec2s size) {
    const float row_units = 2 * LANE_SPACING_UNITS + ROW_GAP_UNITS;
    float max_scale = 0;
    for (int count = 1; count <= UNROLL_MAX_ROWS; count++) {
        float scale = fminf(size.x / (SIDE_UNITS / (float)count + 2 * SIDE_MARGIN_UNITS),
                            size.y / ((float)count * row_units));
        if (scale > max_scale) {
            max_scale = scale;
            unroll->row_count = count;
        }
    }
    float stretch = fminf(size.y / max_scale / ((float)unroll->row_count * row_units), MAX_STRETCH);
    unroll->lane_spacing = LANE_SPACING_UNITS * stretch;
    unroll->row_spacing = row_units * stretch;
    unroll->row_width = SIDE_UNITS / (float)unroll->row_count;
    unroll->object_scale = OBJECT_SCALE * stretch;
    return max_scale;
}

/* Fits the lanes between the margins of `view`, as seen from the +Z axis of `camera_axes`. */
static void lay_out_board(strip_unroll *unroll, const scene_view *view, mat4s camera_axes,
                          float half_view_tangent) {
    scene_margins margins = view->margins;
    float width = (float)view->width, height = (float)view->height;
    float scale =
        choose_row_count(unroll, (vec2s){{fmaxf(width - margins.left - margins.right, 1),
                                          fmaxf(height - margins.top - margins.bottom, 1)}});
    vec3s centre = make_vec3((margins.left - margins.right) / 2 / scale,
                             (margins.bottom - margins.top) / 2 / scale, 0);
    unroll->board_to_world = glms_translate(camera_axes, centre);
    unroll->board_eye = make_vec3(-centre.x, -centre.y, height / 2 / scale / half_view_tangent);
}

/* Rotates the ribbon so that the frame at `player_position` keeps its orientation on the ring. The
 * offset is measured from `anchor_position`, so it is continuous when the player crosses the seam.
 */
static void orient_ribbon(strip_unroll *unroll, float player_position, vec3s camera_right) {
    float offset = get_side_offset(unroll->anchor_position, &unroll->upper_side) +
                   get_track_offset(unroll->anchor_position, player_position);
    float curvature = 1 - unroll->straightness;
    mat4s ring_to_world =
        glms_rotate_make(-(FIRST_POSITION + SIDE_UNITS / 2) / RADIUS_UNITS, GLMS_ZUP);
    mat4s rolled = glms_mat4_mul(ring_to_world, get_ribbon_matrix(unroll, offset, MB_FRONT, 1));
    mat4s rotation = glms_mat4_mul(
        rolled, glms_mat4_inv(get_ribbon_matrix(unroll, offset, MB_FRONT, curvature)));
    rotation.col[3] = glms_vec4(GLMS_VEC3_ZERO, 1);
    float presentation = PRESENTATION * get_twist(unroll, offset) * curvature *
                         get_eased_progress(unroll->progress, PULLING_BACK);
    unroll->ribbon_to_world = glms_mat4_mul(glms_rotate_make(presentation, camera_right), rotation);
}

static float lerp_distance(float from, float to, float fraction) {
    return from * powf(to / from, fraction);
}

/* Returns the point at `position` and `height`, relative to `target`, in the camera's axes. */
static vec3s get_camera_offset(const strip_unroll *unroll, const track_spline *spline,
                               float position, float height, vec3s target) {
    vec3s point =
        frame_transform_point(unroll_get_frame(unroll, spline, position), make_vec3(0, height, 0));
    return glms_mat4_mulv3(glms_mat4_inv(unroll->board_to_world), glms_vec3_sub(point, target), 0);
}

/* Returns the depth at which the camera offset `offset` is just inside the viewport. */
static float get_fitting_depth(const scene_view *view, const draw_camera *camera, vec3s offset) {
    return fmaxf(fabsf(offset.x) * (float)view->height / (float)view->width, fabsf(offset.y)) /
           tanf(camera->field_of_view / 2) / MAX_VIEWPORT_OFFSET;
}

static void move_camera(const strip_unroll *unroll, const track_spline *spline,
                        const scene_view *view, float player_position, draw_camera *camera) {
    float extent = glm_lerp(RING_EXTENT_UNITS, RIBBON_EXTENT_UNITS,
                            sinf(unroll->straightness * FULL_TURN / 4));
    /* If the player is near one end of the ribbon, the other end needs a larger vertical extent. */
    mb_side side = MB_FRONT;
    float end_nearness = fabsf(2 * get_side_offset(player_position, &side) / SIDE_UNITS - 1);
    float far = fmaxf(glm_lerp(RING_EXTENT_UNITS, SWING_EXTENT_UNITS, end_nearness),
                      extent * (float)view->height / (float)view->width) /
                tanf(camera->field_of_view / 2);
    float pulled = get_eased_progress(unroll->progress, PULLING_BACK);
    float distance = lerp_distance(glms_vec3_distance(camera->eye, camera->target), far, pulled);
    distance =
        lerp_distance(distance, unroll->board_eye.z, get_eased_progress(unroll->progress, SLIDING));
    /* The camera tracks the player until it is far enough to show the whole ring. */
    vec3s displacement = glms_vec3_sub(unroll_get_frame(unroll, spline, player_position).point,
                                       spline_get_frame(spline, player_position).point);
    camera->target =
        glms_vec3_scale(glms_vec3_add(camera->target, displacement), 1 - pulled * pulled);
    /* Measuring `distance` from the player's depth keeps the player's size steady. */
    vec3s chest = get_camera_offset(unroll, spline, player_position, (float)mb_man_size().high / 2,
                                    camera->target);
    distance = fmaxf(distance + chest.z * pulled * (1 - unroll->flatness),
                     chest.z + get_fitting_depth(view, camera, chest));
    camera->eye =
        glms_vec3_muladds(glms_vec3(unroll->board_to_world.col[2]), distance, camera->target);
}

void unroll_update(strip_unroll *unroll, const track_spline *spline, const scene_view *view,
                   float player_position, draw_camera *camera) {
    bool is_open = view->camera == SCENE_OVERVIEW;
    bool is_animated = view->frame_seconds > 0 && (is_open || view->camera == SCENE_FOLLOW);
    float step =
        is_open ? view->frame_seconds / OPENING_SECONDS : -view->frame_seconds / CLOSING_SECONDS;
    float progress = is_animated ? glm_clamp_zo(unroll->progress + step) : (float)is_open;
    bool is_moving = is_animated && unroll->progress > 0 && unroll->progress < 1;
    *unroll = (strip_unroll){
        .progress = progress,
        .anchor_position = is_moving ? unroll->anchor_position : player_position,
        .straightness = get_eased_progress(progress, STRAIGHTENING),
        .flatness = get_eased_progress(progress, (interval){PEELING.from, SLIDING.to}),
        .twist_sign = copysignf(1, spline_get_frame(spline, SIDE_UNITS / 4).up.z)};
    if (progress <= 0) {
        return;
    }
    mat4s axes = glms_mat4_inv(draw_camera_get_view_matrix(camera));
    axes.col[3] = glms_vec4(GLMS_VEC3_ZERO, 1);
    lay_out_board(unroll, view, axes, tanf(camera->field_of_view / 2));
    orient_ribbon(unroll, player_position, glms_vec3(axes.col[0]));

    move_camera(unroll, spline, view, player_position, camera);
}
