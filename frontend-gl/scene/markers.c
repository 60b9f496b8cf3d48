/* Draws slot markers: the landing preview, hints and the editor's markers. */
#include "frontend-gl/scene/draw_context.h"

static constexpr float PREVIEW_ALPHA = 0.75F;
static constexpr float BADGE_UNITS = 38.0F;
static constexpr float BOB_UNITS = 14.0F;
static constexpr double BOB_TICKS = 50.0;
static constexpr float ITEM_CLEAR_UNITS = 225.0F;
static constexpr float TOKEN_UNITS = 66.0F;
static constexpr float TOKEN_CLEAR_UNITS = 190.0F;
static constexpr float TOKEN_ASIDE_UNITS = 150.0F;
static constexpr float HAT_UNITS = 60.0F;
#define NO_BADGE GLYPH_DISC

static const struct {
    uint32_t srgb;
    float alpha; /* opacity of the slot's overlay */
    glyph badge;
} MARKER_STYLES[SCENE_MARKER_TYPE_COUNT] = {
    [SCENE_MARK_RESTS] = {PALETTE_WATER, 0.6F, NO_BADGE},
    [SCENE_MARK_ACTS] = {PALETTE_LEAF, 0.7F, GLYPH_TICK},
    [SCENE_MARK_BOUNCES] = {PALETTE_TOMATO, 0.7F, GLYPH_CROSS},
    [SCENE_MARK_HINT] = {PALETTE_ORANGE, 0.6F, GLYPH_ARROW},
    [SCENE_MARK_ROUTE] = {PALETTE_WHITE, 0, NO_BADGE},
    [SCENE_MARK_DESTINATION] = {PALETTE_PINK, 0.65F, NO_BADGE},
    [SCENE_MARK_COVERED] = {PALETTE_PINK, 0.35F, NO_BADGE},
    [SCENE_MARK_BENEATH] = {PALETTE_WATER, 0.4F, NO_BADGE},
    [SCENE_MARK_CURSOR] = {PALETTE_WATER, 0.7F, NO_BADGE},
    [SCENE_MARK_SELECTED] = {PALETTE_ORANGE, 0.65F, GLYPH_ARROW},
    [SCENE_MARK_INVALID] = {PALETTE_TOMATO, 0.7F, GLYPH_EXCLAMATION},
    [SCENE_MARK_UNNEEDED] = {PALETTE_SOOT, 0.4F, GLYPH_QUESTION},
};

bool object_is_drawable(mb_object object) {
    return mb_kind_about(object.kind) && object.slot >= 0 && object.slot < MB_SLOTS;
}

void object_draw_initial_state(draw_context *context, mb_kind kind, int slot,
                               draw_style appearance) {
    if (mb_kind_about(kind)->is_item) {
        draw_style style = item_make_resting_style(context, kind, slot);
        style.tint = appearance.tint;
        style.ghost = appearance.ghost;
        item_draw_model(context, kind, &style);
        return;
    }
    obstacle_draw_initial_state(context, kind, slot, appearance);
}

/* Returns 1 if the player is on `slot`, falling to 0 where a badge cannot cover the player's
 * face. */
static float get_player_overlap(const draw_context *context, int slot) {
    const interval units_away = {230, 130};
    return get_eased_progress(
        fabsf(get_track_offset(cursor_get_position(context->cursor, 0), get_slot_position(slot))),
        units_away);
}

static vec3s get_near_edge_point(const draw_context *context, int slot, float along, float height) {
    track_frame frame = scene_get_track_frame(context->scene, get_slot_position(slot) + along);
    float edge = get_camera_side(context->scene, frame) * (MB_STRIP_WIDTH / 2.0F + BADGE_UNITS);
    return frame_transform_point(
        frame, make_vec3(0, height * get_readability_scale(context->scene), edge));
}

void marker_draw_badge(draw_context *context, glyph symbol, uint32_t srgb, int slot, float size) {
    bool arrow = symbol == GLYPH_ARROW;
    float bob = arrow ? BOB_UNITS * get_sine_wave(context->animation_ticks, BOB_TICKS) : 0;
    float angle =
        get_screen_angle(context, scene_get_track_frame(context->scene, get_slot_position(slot)));
    draw_badge(
        context, symbol, srgb,
        get_near_edge_point(context, slot, 0,
                            ITEM_CLEAR_UNITS + bob + HAT_UNITS * get_player_overlap(context, slot)),
        size * BADGE_UNITS * get_readability_scale(context->scene), arrow ? angle : 0);
}

/* Draws the landing preview's item on a disc, which distinguishes it from an item of the level. */
static void draw_token(draw_context *context, scene_marker marker) {
    /* Offsets in token radii. */
    const vec3s face = {{0, 0, 0.05F}}, corner = {{0.85F, -0.6F, 0.9F}};
    const float face_size = 0.86F, item_size = 0.66F, badge_size = 0.42F;
    uint32_t srgb = MARKER_STYLES[marker.type].srgb;
    float scale = get_readability_scale(context->scene);
    float aside = TOKEN_ASIDE_UNITS * get_player_overlap(context, marker.slot) *
                  (float)cursor_get_sample(context->cursor, 0).facing;
    vec3s centre = marker.type == SCENE_MARK_RESTS
                       ? get_near_edge_point(context, marker.slot, 0, ITEM_CENTRE_UNITS)
                       : get_near_edge_point(context, marker.slot, aside, TOKEN_CLEAR_UNITS);
    draw_glyph(context, GLYPH_DISC, centre, scale * TOKEN_UNITS, GLMS_VEC3_ZERO, 0, srgb);
    draw_glyph(context, GLYPH_DISC, centre, scale * TOKEN_UNITS * face_size, face, 0,
               PALETTE_CREAM);

    mat4s axes = glms_scale_uni(make_billboard(context, centre), scale);
    draw_style item = {
        .transform = glms_scale(axes, make_vec3(item_size, item_size, item_size / 2)),
        .offset = glms_translate_make(make_vec3(0, -ITEM_CENTRE_UNITS, ITEM_CENTRE_UNITS))};
    item_draw_model(context, marker.kind, &item);
    if (MARKER_STYLES[marker.type].badge != NO_BADGE) {
        draw_badge(context, MARKER_STYLES[marker.type].badge, srgb,
                   glms_mat4_mulv3(axes, glms_vec3_scale(corner, TOKEN_UNITS), 1),
                   scale * TOKEN_UNITS * badge_size, 0);
    }
}

static void draw_marker(draw_context *context, scene_marker marker) {
    static const render_material OVERLAY_MATERIAL = {.shader = SHADER_UNLIT};
    const scene *scene_data = context->scene;
    bool is_rolled = scene_data->unroll.progress <= 0;
    const draw_style style = {.transform = is_rolled
                                               ? glms_mat4_identity()
                                               : frame_get_matrix(scene_get_track_frame(
                                                     scene_data, get_slot_position(marker.slot))),
                              .tint = to_linear_colour(MARKER_STYLES[marker.type].srgb,
                                                       MARKER_STYLES[marker.type].alpha)};
    draw_list_add_mesh(context->list,
                       is_rolled ? &scene_data->slot_overlays[marker.slot]
                                 : &scene_data->flat_slot_overlay,
                       &OVERLAY_MATERIAL, &style);
    const mb_kind_info *info = mb_kind_about(marker.kind);
    if (info && info->is_item && marker.type <= SCENE_MARK_BOUNCES) {
        draw_token(context, marker);
        return;
    }
    if (MARKER_STYLES[marker.type].badge != NO_BADGE) {
        marker_draw_badge(context, MARKER_STYLES[marker.type].badge,
                          MARKER_STYLES[marker.type].srgb, marker.slot, 1);
    }
    if (info) {
        object_draw_initial_state(
            context, marker.kind, marker.slot,
            (draw_style){.tint = to_linear_colour(PALETTE_WHITE, PREVIEW_ALPHA)});
    }
}

/* Draws the dots of a route on `slot`. Their size follows a sine wave whose phase depends on
 * `index`. */
static void draw_route_dots(draw_context *context, int slot, int index) {
    const float dot_units = 17, height_units = 6, swell = 0.22F, core_size = 0.62F;
    const double swell_ticks = 44, ticks_per_slot = 6;
    const vec3s face = {{0, 0, 0.2F}};
    float wave = get_sine_wave(context->animation_ticks - index * ticks_per_slot, swell_ticks);
    float size = dot_units * get_readability_scale(context->scene) * (1 + swell * wave);
    for (int half = -1; half <= 1; half += 2) {
        vec3s centre =
            get_near_edge_point(context, slot, (float)half * MB_SLOT_UNITS / 4, height_units);
        draw_glyph(context, GLYPH_DISC, centre, size, GLMS_VEC3_ZERO, 0, PALETTE_WHITE);
        draw_glyph(context, GLYPH_DISC, centre, size * core_size, face, 0, PALETTE_PINK);
    }
}

/* Draws an arrow badge at the near edge of `slot`, below any object on the slot. */
static void draw_destination(draw_context *context, int slot) {
    const float size_units = 36, forward_units = 14;
    track_frame frame = scene_get_track_frame(context->scene, get_slot_position(slot));
    vec3s centre = get_near_edge_point(context, slot, 0, 0);
    vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(context->scene->camera.eye, centre));
    draw_badge(context, GLYPH_ARROW, PALETTE_PINK, glms_vec3_muladds(to_eye, forward_units, centre),
               size_units * get_readability_scale(context->scene),
               get_screen_angle(context, frame) + FULL_TURN / 2);
}

void draw_markers(draw_context *context) {
    const scene_view *view = context->view;
    for (int index = 0; index < view->marker_count && index < SCENE_MAX_MARKERS; index++) {
        scene_marker marker = view->markers[index];
        if (marker.slot < 0 || marker.slot >= MB_SLOTS || marker.type >= SCENE_MARKER_TYPE_COUNT) {
            continue;
        }
        if (marker.type == SCENE_MARK_ROUTE) {
            draw_route_dots(context, marker.slot, index);
        } else {
            draw_marker(context, marker);
        }
        if (marker.type == SCENE_MARK_DESTINATION) {
            draw_destination(context, marker.slot);
        }
    }
}
