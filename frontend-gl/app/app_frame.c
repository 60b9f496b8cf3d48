/* The frame function: passes, presentation and pacing. */
#include "frontend-gl/app/app_private.h"

#include "frontend-gl/app/frame_loop.h"
#include "frontend-gl/platform/host.h"
#include "frontend-gl/render/bench.h"
#include "frontend-gl/ui/commands.h"
#include "os/clock.h"
#include "os/termination.h"

/* The intervals between frames that draw nothing. */
static constexpr int64_t LOADING_INTERVAL_NANOS = NANOSECONDS_PER_MILLISECOND;
static constexpr int64_t IDLE_INTERVAL_NANOS = 16 * NANOSECONDS_PER_MILLISECOND;
static constexpr int64_t HIDDEN_INTERVAL_NANOS = 100 * NANOSECONDS_PER_MILLISECOND;
/* Subtracted from a refresh interval, so that a late wake-up does not miss the vertical sync. */
static constexpr int64_t VSYNC_MARGIN_NANOS = 3 * NANOSECONDS_PER_MILLISECOND / 2;
/* The minimum time budget per frame for tasks that run in slices. */
static constexpr int64_t MIN_SLICE_BUDGET_NANOS = 2 * NANOSECONDS_PER_MILLISECOND;
static constexpr int64_t MAX_SLICE_BUDGET_NANOS = 12 * NANOSECONDS_PER_MILLISECOND;
/* The time subtracted from the slice budget, to allow for the last task step and a browser's
 * compositor. */
static constexpr int64_t SLICE_MARGIN_NANOS = 3 * NANOSECONDS_PER_MILLISECOND;
enum { AUTO_QUALITY_TARGET_HERTZ = 60 };

void app_request_redraw(application *app) {
    app->shell->needs_redraw = true;
}

bool app_is_redraw_requested(const application *app) {
    return app->shell->needs_redraw;
}

void app_inhibit_screen_saver(application *app) {
    app->shell->is_screen_saver_inhibit_requested = true;
}

static void play_ui_sound(application *app) {
    static const audio_cue CUES[] = {[UI_SOUND_MOVE] = AUDIO_MOVE,
                                     [UI_SOUND_CONFIRM] = AUDIO_CONFIRM,
                                     [UI_SOUND_BACK] = AUDIO_BACK,
                                     [UI_SOUND_REJECT] = AUDIO_REJECT};
    if (app->ui.sound != UI_SOUND_NONE) {
        audio_play_cue(app->audio, CUES[app->ui.sound]);
    }
}

static bool is_animation_stopped(const application *app) {
    return app->shell->top_screen->type->redraws_on_demand || app->input.is_unfocused;
}

static void finish_pass(application *app) {
    shell_state *shell = app->shell;
    ui_context *ui = &app->ui;
    app_draw_notifications(app);
    ui_end_pass(ui);
    play_ui_sound(app);
    if (error_is_set(&ui->error)) {
        app_show_error(app, nullptr, &ui->error);
        ui->error = (error_info){};
    }
    if (*ui->focus_name && strcmp(ui->focus_name, shell->traced_focus.text) != 0) {
        shell->traced_focus = string_buffer_format("%s", ui->focus_name);
        app_print_trace(app, FORMAT("focus %s", ui->focus_name));
    }
    shell->needs_redraw |= ui->needs_redraw || !is_animation_stopped(app);
    shell->pointer = (ui_pointer){shell->pointer.x, shell->pointer.y, .held = shell->pointer.held};
}

/* While a screen change is pending, the top screen is drawn but not updated. */
void app_run_pass(application *app, button_event pressed, bool is_final_pass) {
    shell_state *shell = app->shell;
    screen *top = shell->top_screen;
    bool is_changing = shell->change.is_pending;
    app->pressed = pressed;
    app->action = bindings_find_action(&app->settings.bindings, pressed.device, pressed.control);
    app->ui.pixel_density = app->window.handle ? window_get_pixel_density(&app->window) : 1;
    ui_begin_pass(&app->ui, app->width, app->height, app->settings.values[SETTING_TEXT_SIZE],
                  ui_map_command(pressed), shell->pointer, &top->focus);
    if (screen_find_scene_owner(top)->type->requires_full_layout) {
        ui_require_window_size(&app->ui, UI_MIN_WIDTH, UI_MIN_HEIGHT);
    }
    app->notification_bottom = app->ui.safe_area.y + app->ui.safe_area.h - UI_PROMPT_HEIGHT;
    top->active_seconds += app->delta_seconds;
    if (!is_changing && top->type->update) {
        top->type->update(app, top);
    }
    app->input.is_interrupted &= is_changing;
    if (is_final_pass) {
        screen *scene_owner = screen_find_scene_owner(top);
        scene_owner->type->draw_scene(app, scene_owner);
    }
    if (top->type->draw_ui) {
        top->type->draw_ui(app, top);
    }
    finish_pass(app);
    /* The final pass's draw data points into the screen, so the screen change is deferred to the
     * next frame. */
    if (!is_final_pass) {
        app_apply_screen_change(app, false);
    }
    shell->needs_redraw |= shell->change.is_pending;
}

static void set_delta_time(application *app, int64_t elapsed_nanos) {
    app->delta_nanos = SDL_min(elapsed_nanos, TICK_CLOCK_MAX_FRAME_NANOS);
    app->delta_seconds = (float)app->delta_nanos / (float)NANOSECONDS_PER_SECOND;
    app->scene_delta_seconds = is_animation_stopped(app) ? 0 : app->delta_seconds;
}

static void update_screen_saver(application *app) {
    shell_state *shell = app->shell;
    shell->screen_saver_inhibit_seconds =
        fmaxf(0, shell->screen_saver_inhibit_seconds - app->delta_seconds);
    bool is_player_active =
        shell->is_screen_saver_inhibit_requested || shell->screen_saver_inhibit_seconds > 0;
    window_inhibit_screen_saver(is_player_active && !app->input.is_unfocused &&
                                window_is_visible(&app->window));
}

void app_advance_frame(application *app, int64_t elapsed_nanos) {
    shell_state *shell = app->shell;
    bool has_window = !options_is_headless(&app->options);
    set_delta_time(app, 0);
    app_apply_screen_change(app, false);
    if (has_window) {
        app_handle_events(app, elapsed_nanos);
    }
    /* Time stops while a closed wipe hides a scene whose sky is still loading. */
    bool is_scene_hidden = shell->is_sky_loading && shell->wipe.effect.coverage >= 1;
    set_delta_time(app, is_scene_hidden ? 0 : elapsed_nanos);
    app_advance_wipe(app);
    app_apply_screen_change(app, false);
    shell->is_screen_saver_inhibit_requested = false;
    app_run_pass(app, (button_event){}, true);
    for (screen *current = shell->top_screen; current; current = current->below) {
        if (current->type->update_background) {
            current->type->update_background(app, current);
        }
    }
    if (has_window) {
        update_screen_saver(app);
    }
}

render_frame app_get_render_frame(const application *app) {
    return (render_frame){.width = app->width,
                          .height = app->height,
                          .quality = app_get_quality(app),
                          .disabled_effects = app->options.without,
                          .view = app->shell->debug_view,
                          .scene = &app->draw_list,
                          .canvas = &app->shell->canvas,
                          .wipe = app->shell->wipe.effect};
}

/* A desktop measures the qualities once and stores the result. A browser adapts continuously. */
static void resolve_auto_quality(application *app, int64_t elapsed_nanos) {
    if (app->settings.values[SETTING_QUALITY] != QUALITY_AUTO || app->options.has_quality) {
        return;
    }
    if (!host_is_browser()) {
        render_frame frame = app_get_render_frame(app);
        app->settings.values[SETTING_QUALITY] =
            (int)bench_choose_quality(app->renderer, &frame, AUTO_QUALITY_TARGET_HERTZ);
    } else if (app->shell->was_last_frame_drawn) {
        quality_governor_add_frame(&app->shell->governor, elapsed_nanos);
    }
}

uint64_t app_get_presented_count(const application *app) {
    return app->shell->presented_count;
}

static void present_frame(application *app, int64_t elapsed_nanos) {
    app->shell->needs_redraw = false;
    resolve_auto_quality(app, elapsed_nanos);
    render_frame frame = app_get_render_frame(app);
    renderer_draw_frame(app->renderer, &frame);
    SDL_GL_SwapWindow(app->window.handle);
    if (app->shell->presented_count++ == 0) {
        app_print_trace(app, "drawn");
    }
}

/* Audio is opened after the first frame, so that it does not delay that frame. */
static void update_audio(application *app, bool is_visible) {
    shell_state *shell = app->shell;
    if (!shell->is_audio_opened && shell->presented_count > 0 && host_is_audio_allowed()) {
        shell->is_audio_opened = true;
        app_open_audio(app);
    }
    audio_set_suspended(app->audio, !is_visible);
    audio_load_downloaded_files(app->audio);
    error_info error;
    if (audio_poll_error(app->audio, &error)) {
        app_show_error(app, nullptr, &error);
    }
}

/* Returns the target interval between the starts of this frame and the next, in nanoseconds. */
static int64_t present_frame_if_needed(application *app, int64_t elapsed_nanos) {
    shell_state *shell = app->shell;
    bool is_visible = window_is_visible(&app->window);
    bool is_first = shell->presented_count == 0;
    bool is_drawn = is_first ? !shell->is_sky_loading : is_visible && shell->needs_redraw;
    if (is_drawn) {
        present_frame(app, elapsed_nanos);
    }
    shell->was_last_frame_drawn = is_drawn;
    update_audio(app, is_visible);
    return is_drawn
               ? NANOSECONDS_PER_SECOND / window_get_refresh_rate(&app->window) - VSYNC_MARGIN_NANOS
           : is_first   ? LOADING_INTERVAL_NANOS
           : is_visible ? IDLE_INTERVAL_NANOS
                        : HIDDEN_INTERVAL_NANOS;
}

int64_t app_run_frame(application *app) {
    shell_state *shell = app->shell;
    if (termination_is_requested()) {
        app_terminate(app);
        return 0;
    }
    int64_t start_nanos = clock_get_monotonic_nanos();
    int64_t elapsed_nanos = shell->presented_count > 0 ? start_nanos - shell->frame_start_nanos : 0;
    app_advance_frame(app, elapsed_nanos);
    shell->frame_start_nanos = start_nanos;
    if (shell->is_quitting) {
        return 0;
    }
    int64_t deadline_nanos = start_nanos + present_frame_if_needed(app, elapsed_nanos);
    int64_t spare_nanos = deadline_nanos - clock_get_monotonic_nanos();
    bool has_sliced_work = task_run_slices(SDL_clamp(
        spare_nanos - SLICE_MARGIN_NANOS, MIN_SLICE_BUDGET_NANOS, MAX_SLICE_BUDGET_NANOS));
    int64_t idle_nanos = deadline_nanos - clock_get_monotonic_nanos();
    return has_sliced_work ? 0 : SDL_max(idle_nanos, 0);
}
