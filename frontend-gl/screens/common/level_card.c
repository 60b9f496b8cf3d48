#include "frontend-gl/screens/common/level_card.h"

static constexpr float NAME_HEIGHT = 27;
static constexpr float SCORE_HEIGHT = 23;
/* Minimum width of the score row, without the stars, at which the time is shown. */
static constexpr float MIN_WIDTH_FOR_TIME = 120;
static constexpr float KIND_ICON_SIZE = 27;
static constexpr float THUMBNAIL_YAW_STEP = 0.2F; /* varies the camera angle between levels */
static constexpr float THUMBNAIL_PITCH = 0.05F;
static constexpr float THUMBNAIL_ZOOM = -0.27F;
enum {
    MAX_KIND_ICONS = 4,
    PLAYER_OFFSET_SLOTS = 2,
    THUMBNAIL_SUPERSAMPLING = 2 /* supersampling factor, which keeps the outlines thin */
};

void level_card_load_level(level_card *card, const pack_level *level) {
    mb_replay file;
    error_info ignored; /* opening the level reports the error */
    level_card_free(card);
    card->is_loaded = replay_load_file(&file, level->path, &ignored);
    if (card->is_loaded) {
        card->layout = file.description.layout;
        memcpy(card->sky, file.description.sky, sizeof card->sky);
        mb_replay_free(&file);
    }
}

void level_card_free(level_card *card) {
    image_free(&card->thumbnail);
    *card = (level_card){};
}

bool level_card_is_thumbnail_stale(const level_card *card) {
    return card->is_loaded && card->display_rect.height > 0 &&
           (card->display_rect.width != card->rendered_rect.width ||
            card->display_rect.height != card->rendered_rect.height);
}

/* Returns the slot of the solid object with the highest kind id, other than a UFO. */
static int find_featured_slot(const mb_layout *layout) {
    const mb_object *featured = &layout->objects[0];
    for (int i = 0; i < layout->object_count; i++) {
        const mb_object *object = &layout->objects[i];
        bool is_visible = !object->ghost && object->kind != MB_UFO;
        featured =
            is_visible && (object->kind > featured->kind || featured->ghost) ? object : featured;
    }
    return featured->slot;
}

/* The camera targets the featured slot, with the player PLAYER_OFFSET_SLOTS away. */
void level_card_render_thumbnail(application *app, level_card *card, const char *sky) {
    error_info error;
    mb_layout staged_layout = card->layout;
    int slot = find_featured_slot(&staged_layout);
    staged_layout.start = (slot + MB_SLOTS - PLAYER_OFFSET_SLOTS) % MB_SLOTS;
    scene_view view = {
        card->display_rect.width * THUMBNAIL_SUPERSAMPLING,
        card->display_rect.height * THUMBNAIL_SUPERSAMPLING, SCENE_ORBIT, .fraction = 1,
        .orbit = {.position = (float)(slot * MB_SLOT_UNITS),
                  .yaw = THUMBNAIL_YAW_STEP * (float)(staged_layout.object_count % 3 - 1),
                  .pitch = THUMBNAIL_PITCH,
                  .zoom = THUMBNAIL_ZOOM}};
    scene_draw_layout(app->scene, &staged_layout, &view, &app->draw_list);
    app_draw_sky(app, sky, 0);
    render_frame frame = {view.width, view.height, SDL_max(app_get_quality(app), QUALITY_MEDIUM),
                          .scene = &app->draw_list};
    image_free(&card->thumbnail);
    renderer_capture_frame(app->renderer, &frame, &card->thumbnail, &error);
    card->rendered_rect = card->display_rect;
}

/* Draws the icons of up to MAX_KIND_ICONS obstacle kinds in `layout`, other than the goal. */
static void draw_kind_icons(ui_context *ui, ui_rect area, const mb_layout *layout) {
    uint32_t kind_mask = 0;
    for (int i = 0; i < layout->object_count; i++) {
        mb_kind kind = layout->objects[i].kind;
        kind_mask |= 1U << (kind == MB_ONEWAY_LEFT ? MB_ONEWAY_RIGHT : kind);
    }
    ui_rect row = ui_cut_bottom(&area, KIND_ICON_SIZE);
    int icon_count = 0;
    for (int kind = MB_KIND_COUNT - 1; kind >= 0 && icon_count < MAX_KIND_ICONS; kind--) {
        if (kind_mask & MB_OBSTACLE_KIND_MASK & ~(1U << MB_GOAL) & (1U << kind)) {
            ui_draw_icon(ui, ui_cut_right(&row, KIND_ICON_SIZE), mb_kind_name((mb_kind)kind),
                         CANVAS_WHITE);
            icon_count++;
        }
    }
}

static void draw_thumbnail(ui_context *ui, level_card *card, ui_rect area, level_card_style style) {
    card->display_rect = ui_convert_to_pixels(ui, area);
    if (card->thumbnail.pixels) {
        ui_draw_image(ui, area, &card->thumbnail,
                      style.is_unlocked ? CANVAS_WHITE : UI_RGB(0x6c6488));
    } else {
        ui_fill_rect(ui, area, style.is_unlocked ? UI_STEEL : UI_FADED);
    }
    /* A border in the card's colour masks the thumbnail's square corners. */
    ui_draw_box(ui, ui_inset_rect(area, -3, -3),
                (ui_shape){.border_colour = style.is_focused ? UI_SUN : UI_CREAM,
                           .radius = 11,
                           .border = 4});
    ui_draw_box(ui, area, (ui_shape){.border_colour = UI_INK, .radius = 8, .border = 2});
    area = ui_inset_rect(area, 6, 4);
    if (style.is_unlocked) {
        draw_kind_icons(ui, area, &card->layout);
    } else {
        ui_draw_icon(ui, ui_centre_rect(area, 40, 40), "locked", CANVAS_WHITE);
    }
    ui_draw_text(ui, ui_cut_top(&area, 26), (ui_font){.bold = true, .outline = true}, style.number);
}

static void draw_score(application *app, ui_rect area, const pack_level *level) {
    ui_context *ui = &app->ui;
    const level_record *record = progress_find_record(&app->profile.progress, level->hash);
    ui_font font = {UI_SMALL_TEXT - 2, record ? UI_INK : UI_FADED, .bold = true};
    ui_rect star_row = ui_inset_rect(ui_cut_left(&area, MAX_STARS * (SCORE_HEIGHT - 3)), 0, 1);
    if (!record || level->par != MB_NONE) {
        ui_draw_stars(ui, star_row, compute_star_count(record, level->par), MAX_STARS);
    }
    if (record && profile_is_win_assisted(&app->profile, level->hash)) {
        ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&area, SCORE_HEIGHT - 3), 0, 1), "hint",
                     CANVAS_WHITE);
    }
    ui_cut_left(&area, 4);
    font.align = UI_END;
    if (record && area.w >= MIN_WIDTH_FOR_TIME) {
        ui_cut_right(&area,
                     ui_draw_text(ui, area, font, format_ticks_as_time(record->ticks).text).w +
                         UI_GAP);
        font.align = UI_CENTRE;
    }
    const char *key = !record                 ? "select.par"
                      : level->par == MB_NONE ? "hud.throws"
                                              : "hud.throws_and_par";
    if (record || level->par != MB_NONE) {
        ui_draw_text(ui, area, font,
                     LOCALIZE(&app->strings, key, "n", FORMAT_NUMBER(record ? record->throws : 0),
                              "par", FORMAT_NUMBER(level->par)));
    }
}

void level_card_draw_face(application *app, level_card *card, ui_rect area, const pack_level *level,
                          level_card_style style) {
    ui_context *ui = &app->ui;
    ui_rect face = ui_inset_rect(ui_draw_button_face(ui, area, style.is_focused), 5, 5);
    ui_cut_bottom(&face, -3);
    draw_score(app, ui_inset_rect(ui_cut_bottom(&face, SCORE_HEIGHT), 3, 0), level);
    ui_rect name = ui_inset_rect(ui_cut_bottom(&face, NAME_HEIGHT), 3, 0);
    draw_thumbnail(ui, card, face, style);
    ui_draw_text(ui, name,
                 (ui_font){UI_SMALL_TEXT + 1, style.is_unlocked ? UI_INK : UI_FADED, .bold = true},
                 level->name);
}
