/* Draws the unrolled strip, its backdrop, and the labels that show where each lane continues. */
#include "frontend-gl/scene/draw_context.h"

static constexpr float BACKDROP_ALPHA = 0.55F;
static constexpr float BACKDROP_DEPTH_UNITS = 4000;
static constexpr float BACKDROP_RADIUS_UNITS = 60000;
/* Backdrop fade-in, as a range of strip_unroll.progress. */
static constexpr interval DIMMING = {0.1F, 0.8F};
/* Label scale-in, as a range of strip_unroll.progress. */
static constexpr interval LABELLING = {0.9F, 1};
/* Row panel scale-in, as a range of strip_unroll.progress. */
static constexpr interval PANEL_GROWTH = {0.78F, 1};
static constexpr float PANEL_ALPHA = 0.93F;
static constexpr float PANEL_DEPTH_SCALE = 1.2F;
static constexpr float PANEL_MARGIN_UNITS = 195;
static constexpr float PANEL_GAP_UNITS = 44;
static constexpr float LABEL_UNITS = 62;
static constexpr float LABEL_OFFSET_UNITS = 95;
/* Keeps a position at the end of a lane from being mapped to the next lane. */
static constexpr float END_INSET_UNITS = 0.25F;

static const render_material MATERIAL = {.shader = SHADER_UNLIT};

static_assert(MB_SLOTS / 2 % (UNROLL_MAX_ROWS * (UNROLL_MAX_ROWS - 1) * FLEXIBLE_PIECE_SLOTS) == 0,
              "a row of any count up to UNROLL_MAX_ROWS must consist of whole pieces");

static void draw_skinned_segment(draw_context *context, int piece, mat4s *skin) {
    scene *scene_data = context->scene;
    draw_list *list = context->list;
    float start = get_slot_position(piece * FLEXIBLE_PIECE_SLOTS) - MB_SLOT_UNITS / 2.0F;
    float length = FLEXIBLE_PIECE_SLOTS * MB_SLOT_UNITS;
    vec3s centre = scene_get_track_frame(scene_data, start + length / 2).point;
    for (int bone = 0; bone < FLEXIBLE_PIECE_BONES; bone++) {
        float offset = glm_lerp(END_INSET_UNITS, length - END_INSET_UNITS,
                                (float)bone / (FLEXIBLE_PIECE_BONES - 1));
        bool is_end = bone % (FLEXIBLE_PIECE_BONES - 1) == 0;
        track_frame frame = frame_translate_origin(
            scene_get_track_frame(scene_data, start + offset),
            make_vec3(is_end ? copysignf(2 * END_INSET_UNITS, offset - length / 2) : 0, 0, 0));
        frame.point = glms_vec3_sub(frame.point, centre);
        skin[piece % FLEXIBLE_PIECES_PER_SKIN * FLEXIBLE_PIECE_BONES + bone] =
            frame_get_matrix(frame);
    }
    list->commands[list->command_count++] = (draw_command){
        &scene_data->flexible_strip[piece], &scene_data->flexible_strip_material, skin,
        (draw_style){.transform = glms_translate_make(centre), .flags = DRAW_RECEIVES_SHADOW}};
}

/* The end of each lane and the start of the next one get the same number and colour. */
static void draw_lane_labels(draw_context *context) {
    static const uint32_t COLOURS[2 * UNROLL_MAX_ROWS] = {
        PALETTE_DEEP_TEAL, PALETTE_DEEP_PINK,   PALETTE_DEEP_WATER, PALETTE_DEEP_SUN,
        PALETTE_DEEP_LEAF, PALETTE_DEEP_TOMATO, PALETTE_VIOLET,     PALETTE_DEEP_WOOD};
    const strip_unroll *unroll = &context->scene->unroll;
    float size = LABEL_UNITS * get_eased_progress(unroll->progress, LABELLING);
    for (int lane = 0; lane < 2 * unroll->row_count && size > 0; lane++) {
        for (int direction = -1; direction <= 1; direction += 2) {
            track_frame frame =
                scene_get_track_frame(context->scene, unroll_get_lane_start(unroll, lane) +
                                                          (float)direction * END_INSET_UNITS);
            vec3s centre = frame_transform_point(
                frame, make_vec3((float)-direction * LABEL_OFFSET_UNITS, -LABEL_UNITS / 2, 0));
            draw_badge(context, (glyph)(lane + 1), COLOURS[lane], centre, size, 0);
        }
    }
}

/* A panel behind each row groups its two lanes. The panels grow from their centres. */
static void draw_row_panels(draw_context *context) {
    const strip_unroll *unroll = &context->scene->unroll;
    float growth = get_eased_progress(unroll->progress, PANEL_GROWTH);
    /* Scaling about the eye moves a panel behind the lanes without changing its projection. */
    mat4s to_world =
        glms_mat4_mul(unroll->board_to_world,
                      make_scale_about(unroll->board_eye, glms_vec3_broadcast(PANEL_DEPTH_SCALE)));
    vec3s size = make_vec3(unroll->row_width + 2 * PANEL_MARGIN_UNITS,
                           growth * (unroll->row_spacing - PANEL_GAP_UNITS), 1);
    for (int row = 0; row < unroll->row_count && growth > 0; row++) {
        const draw_style style = {
            .transform =
                glms_scale(glms_translate_y(to_world, unroll_get_row_height(unroll, row)), size),
            .tint = to_linear_colour(PALETTE_INK, PANEL_ALPHA * growth)};
        draw_list_add_mesh(context->list, &context->scene->row_panels[unroll->row_count - 1],
                           &MATERIAL, &style);
    }
}

static void draw_backdrop(draw_context *context) {
    const strip_unroll *unroll = &context->scene->unroll;
    float alpha = BACKDROP_ALPHA * get_eased_progress(unroll->progress, DIMMING);
    const draw_style style = {
        .transform = glms_scale_uni(glms_translate_z(unroll->board_to_world, -BACKDROP_DEPTH_UNITS),
                                    BACKDROP_RADIUS_UNITS),
        .tint = to_linear_colour(PALETTE_INDIGO, alpha)};
    if (alpha > 0) {
        draw_list_add_mesh(context->list, &context->scene->glyphs[GLYPH_DISC], &MATERIAL, &style);
    }
}

void draw_unrolled_strip(draw_context *context) {
    draw_list *list = context->list;
    mat4s *skin = nullptr;
    for (int piece = 0; piece < FLEXIBLE_PIECES; piece++) {
        if (piece % FLEXIBLE_PIECES_PER_SKIN == 0) {
            skin = list->skins[list->skin_count++];
            glms_mat4_identity_array(skin, MODEL_MAX_BONES);
        }
        draw_skinned_segment(context, piece, skin);
    }
    draw_backdrop(context);
    draw_row_panels(context);
    draw_lane_labels(context);
}
