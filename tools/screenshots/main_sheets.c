/* Renders the cells of the contact sheets into a directory. `make sheets` assembles them. */
#include "tests/frontend-gl/scene/scene_fixture.h"
#include "tools/screenshots/screenshot.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    CLIP_CELL_PIXELS = 220,
    CELLS_PER_CLIP = 8,
    VIEW_COUNT_PER_SKY = 4
};
enum { SUBJECT_SLOT = 0, PLAYER_SLOT = 12, HEADROOM_UNITS = 220 };

static const char *const SKIES[] = {"morning", "noon", "dusk", "night", "space"};

static draw_list list;

static render_frame make_layout_frame(const mb_layout *layout, scene_camera camera,
                                      const render_sky *sky) {
    scene_view view = {.width = WIDTH, .height = HEIGHT, .camera = camera};
    scene_draw_layout(fixture_get_scene(), layout, &view, &list);
    list.sky = sky;
    return (render_frame){WIDTH, HEIGHT, QUALITY_HIGH, .scene = &list};
}

static void draw_kinds(const render_sky *sky) {
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        mb_layout layout = {.start = PLAYER_SLOT};
        mb_layout_add(&layout, kind, SUBJECT_SLOT, false);
        render_frame frame = make_layout_frame(&layout, SCENE_ORBIT, sky);
        list.camera.target.y += HEADROOM_UNITS;
        screenshot_save_frame(frame, "kind", kind, mb_kind_name(kind));
    }
}

static void draw_clips(const render_sky *sky) {
    render_model player = screenshot_load_model("assets/models/man.glb");
    for (int cell = 0; cell < player.clip_count * CELLS_PER_CLIP; cell++) {
        int clip = cell / CELLS_PER_CLIP;
        model_pose pose = {};
        pose_sample_clip(&pose, &player, clip, (float)(cell % CELLS_PER_CLIP) / CELLS_PER_CLIP);
        draw_list_clear(&list);
        list.sky = sky;
        list.camera = (draw_camera){.eye = {{450, 350, 1080}},
                                    .target = {{0, 135, 0}},
                                    .up = {{0, 1, 0}},
                                    .field_of_view = 0.25F};
        draw_list_add_model(&list, &player, &pose, &(draw_style){});
        render_frame frame = {CLIP_CELL_PIXELS, CLIP_CELL_PIXELS, QUALITY_HIGH, .scene = &list};
        frame.disabled_effects = EFFECT_SKY;
        screenshot_save_frame(frame, "motion", cell, player.clips[clip].name);
    }
    model_free(&player);
}

/* The four views together show most kinds, on both sides of the strip. */
static void draw_sky(const render_sky *sky, int sky_index) {
    static const int offsets[] = {-2, 1, 50, 3, 47};
    static const mb_kind kinds[VIEW_COUNT_PER_SKY][5] = {
        {MB_WATER, MB_NAIL, MB_KEY, MB_FLAME, MB_BOX},
        {MB_MIRROR, MB_FIRE, MB_LEFT, MB_ONEWAY_LEFT, MB_SWITCH},
        {MB_HAMMER, MB_LOCK, MB_RUN, MB_PADLOCK, MB_GOAL},
        {MB_SWITCH, MB_STOP, MB_RIGHT, MB_WALL, MB_FLAME}};
    for (int view_index = 0; view_index < VIEW_COUNT_PER_SKY; view_index++) {
        mb_layout layout = {.start = view_index * (MB_SLOTS / VIEW_COUNT_PER_SKY - 1)};
        for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
            int slot = (layout.start + offsets[i] + MB_SLOTS) % MB_SLOTS;
            mb_layout_add(&layout, kinds[view_index][i], slot, false);
        }
        render_frame frame = make_layout_frame(&layout, SCENE_FOLLOW, sky);
        screenshot_save_frame(frame, "high", sky_index * VIEW_COUNT_PER_SKY + view_index,
                              SKIES[sky_index]);
        frame.quality = QUALITY_LOW;
        screenshot_save_frame(frame, "low", sky_index * VIEW_COUNT_PER_SKY + view_index,
                              SKIES[sky_index]);
    }
}

int main(int count, char **arguments) {
    screenshot_parse_arguments(count, arguments);
    for (int sky_index = 0; sky_index < (int)(sizeof SKIES / sizeof *SKIES); sky_index++) {
        render_sky sky = screenshot_load_sky(SKIES[sky_index]);
        if (sky_index == 0) {
            draw_kinds(&sky);
            draw_clips(&sky);
        }
        draw_sky(&sky, sky_index);
        sky_free(&sky);
    }
    return 0;
}
