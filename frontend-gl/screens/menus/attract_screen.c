#include "frontend-gl/screens/menus/attract_screen.h"

enum { BENCH_TICKS = 20 * MB_TICKS_PER_SECOND };

static void handle_attract_tick(void *user_data, const attract_mode *mode,
                                const mb_events *events) {
    scene_history_record_tick(user_data, &mode->level, &mode->state, events);
}

static void start_walk(attract_screen *attract, bool is_ending) {
    attract_mode_start_walk(&attract->mode, is_ending);
    attract->mode.on_tick = handle_attract_tick;
    attract->mode.listener_user = &attract->history;
    scene_history_reset(&attract->history, &attract->mode.level, &attract->mode.state);
}

void attract_screen_init(attract_screen *attract, const char *sky, const pack *completed_pack) {
    start_walk(attract, completed_pack != nullptr);
    attract->sky = sky;
    attract->pack = completed_pack;
}

screen *attract_screen_create(const screen_type *type, const char *sky,
                              const pack *completed_pack) {
    attract_screen *attract = screen_create(type, sizeof *attract);
    if (attract) {
        attract_screen_init(attract, sky, completed_pack);
    }
    return (screen *)attract;
}

void attract_screen_on_enter(application *app, screen *self) {
    app_select_music(app, ((attract_screen *)self)->sky);
}

void attract_screen_draw_scene(application *app, screen *self) {
    attract_screen *attract = (attract_screen *)self;
    attract_mode_advance_time(&attract->mode, app->scene_delta_seconds > 0 ? app->delta_nanos : 0);
    bool is_won = attract->mode.state.won;
    attract->won_seconds += is_won ? app->scene_delta_seconds : 0;
    scene_view view = app_make_scene_view(app);
    view.camera = SCENE_TITLE;
    view.fraction = is_won ? 1 : tick_clock_get_fraction(&attract->mode.clock);
    view.idle_seconds = view.won_seconds = attract->won_seconds;
    scene_draw_level(app->scene, &attract->mode.level, &attract->history, &view, &app->draw_list);
    app_draw_sky(app, attract->sky, 0);
    audio_set_listener_position(app->audio, attract->mode.state.position);
}

int64_t attract_screen_seek_to_tick(application *, screen *self, int64_t tick) {
    attract_screen *attract = (attract_screen *)self;
    if (tick < attract->mode.state.tick) {
        start_walk(attract, false);
    }
    while (attract->mode.state.tick < tick) {
        attract_mode_play_tick(&attract->mode);
    }
    return BENCH_TICKS;
}

ui_rect attract_screen_get_menu_column(const ui_context *ui, float width) {
    ui_rect half = ui->safe_area;
    half.w = fmaxf(half.w * 0.48F, width);
    return ui_centre_rect(half, width, half.h);
}
