/* The application shell, as screens see it: shared state, navigation and services. */
#ifndef APP_APP_H
#define APP_APP_H

#include "frontend-gl/app/options.h"
#include "frontend-gl/app/route.h"
#include "frontend-gl/audio/audio.h"
#include "frontend-gl/i18n/messages.h"
#include "frontend-gl/platform/input.h"
#include "frontend-gl/platform/window.h"
#include "frontend-gl/profile/daily_results.h"
#include "frontend-gl/profile/profile.h"
#include "frontend-gl/profile/replay_file.h"
#include "frontend-gl/profile/settings.h"
#include "frontend-gl/render/renderer.h"
#include "frontend-gl/scene/scene.h"
#include "frontend-gl/ui/widgets.h"

struct application {
    /* ---- Valid for the current pass ---- */
    int width, height;         /* drawable size in pixels */
    int64_t delta_nanos;       /* elapsed monotonic time since the previous pass */
    float delta_seconds;       /* delta_nanos in seconds */
    float scene_delta_seconds; /* delta_seconds, or 0 while scene animation is stopped */
    button_event pressed;
    action action; /* the action bound to `pressed`, or ACTION_COUNT */
    ui_context ui;
    /* Y coordinate of the notifications' bottom edge, in UI units; a screen may decrease it to
     * prevent an overlap. */
    float notification_bottom;

    /* ---- Valid for the whole run ---- */
    game_options options;
    file_path data_directory; /* directory that contains assets, levels and shaders */
    profile profile;          /* player's profile; its directory is empty in a headless run */
    settings settings;
    string_table strings;
    input_state input;
    window window;
    renderer *renderer;
    scene *scene;
    audio_system *audio;
    draw_list draw_list;

    struct shell_state *shell; /* shell state, private to app/ */
};

/* ---- Lifetime ---- */

/* Returns nullptr on failure, after printing the error and setting `status`. */
application *app_create(const game_options *options, const screen_table *screens,
                        exit_status *status);
/* Handles pending events, updates the screens, draws if necessary and advances background tasks.
 * Never sleeps or waits for a task. Returns the nanoseconds for which the caller may idle. */
int64_t app_run_frame(application *app);
/* Performs --screenshot or --bench. */
void app_run_headless(application *app);
/* Destroys the screens, saves the settings and returns the process's exit status. */
exit_status app_destroy(application *app);

/* The update half of app_run_frame: handles events, advances time by `elapsed_nanos` and fills the
 * draw list and the canvas. */
void app_advance_frame(application *app, int64_t elapsed_nanos);
render_frame app_get_render_frame(const application *app);

/* Ends the game unless a screen's `can_quit` hook returns false. */
void app_request_quit(application *app);
/* Runs every screen's `terminate` hook and ends the game without a confirmation. */
void app_terminate(application *app);
bool app_is_quitting(const application *app);

/* ---- Navigation ----
 * A change takes effect after the current pass, behind a wipe if another screen draws the scene. */

/* app_create_screen, app_create_path_screen and app_create_pack_level_screen return nullptr on
 * failure, after showing the error to the player. */
screen *app_create_screen(application *app, const route *target);
/* Plays the level, shows the replay or lists the directory or zip archive at `path`. */
screen *app_create_path_screen(application *app, const char *path);
/* Plays the level at `level_index` in `level_pack`, which must outlive the screen. */
screen *app_create_pack_level_screen(application *app, const pack *level_pack, size_t level_index);

/* Destroys the screens above `kept_screen`, then pushes `new_screen` unless it is nullptr. */
void app_change_screens(application *app, screen *kept_screen, screen *new_screen);
/* Does nothing if `new_screen` is nullptr. */
void app_push_screen(application *app, screen *new_screen);
/* Creates the screen for `target` and pushes it. */
void app_push_route(application *app, const route *target);
/* Replaces `old_screen` and the screens above it. Does nothing if `new_screen` is nullptr. */
void app_replace_screen(application *app, screen *old_screen, screen *new_screen);
/* Destroys `old_screen` and the screens above it. */
void app_close_screen(application *app, screen *old_screen);

const screen *app_get_top_screen(const application *app);
/* Returns true from a request to change screens until the stack has changed. */
bool app_is_screen_change_pending(const application *app);

/* ---- Drawing and music ---- */

void app_request_redraw(application *app);
bool app_is_redraw_requested(const application *app);
/* Inhibits the screen saver for the current frame, if the window is visible and focused. */
void app_inhibit_screen_saver(application *app);
/* Returns a view with the drawable size, the frame time and the camera settings filled in. */
scene_view app_make_scene_view(const application *app);
render_quality app_get_quality(const application *app);

/* Starts loading the sky `name` in the background. Returns true if it is loaded. */
bool app_prefetch_sky(application *app, const char *name);
/* Sets the draw list's sky; call after drawing the scene. `brightness_percent` 0 means 100. Returns
 * false while the sky `name` is loading, in which case the previous sky is used. */
bool app_draw_sky(application *app, const char *name, int brightness_percent);
/* Like app_draw_sky, but first clears the draw list. */
bool app_draw_sky_only(application *app, const char *name);
/* Selects the music track of the world that uses `sky_name`. */
void app_select_music(application *app, const char *sky_name);

/* ---- Random numbers, which differ between runs ---- */

uint32_t app_generate_random(application *app);
/* Returns a generator recipe with a random seed and a par of `throws`. */
mb_recipe app_make_random_recipe(application *app, int throws);

/* ---- Files ---- */

/* Returns the default directory for the player's own levels; "." without a user directory. */
file_path app_get_user_levels_directory(const application *app);
/* Returns the directory of the player's own skies; "" without a user directory. */
file_path app_get_user_skies_directory(const application *app);
/* With --record, saves the first `input_count` of `inputs`; see recording_save_run. */
void app_record_run(application *app, const mb_description *description, const mb_input *inputs,
                    size_t input_count);

/* ---- The clipboard ---- */

/* Copies the share code, or in a browser the link, of the replay `inputs` or, if that is nullptr,
 * of the level. `description` must be valid. */
void app_copy_share_code(application *app, const mb_description *description,
                         const mb_input *inputs, size_t input_count);
/* Copies the date, score and streak of `date`, which reveal nothing about the solution. */
void app_copy_daily_result(application *app, const daily_results *results, calendar_date date);
/* Returns the throws, par and time of `result` on one line. */
string_buffer app_format_daily_score(const application *app, const daily_result *result);
/* Sends the clipboard's text as an SDL_DROPTEXT event, which the shell opens unless the top screen
 * consumes it. `is_shortcut` is true while Ctrl+V is being handled. */
void app_paste_clipboard(application *app, bool is_shortcut);
/* Reads the share code, level or replay in `text`. On failure, shows the error and returns false.
 * On success, free `replay` with mb_replay_free. */
bool app_parse_pasted_text(application *app, const char *text, mb_replay *replay);

/* ---- Text ---- */

const char *app_get_text(const application *app, const char *key);
/* Shows `text` over any screen for a few seconds. */
void app_show_notification(application *app, const char *text);
/* Like app_show_notification, but for longer, and also prints `text` on standard error. */
void app_show_warning(application *app, const char *text);
/* Shows `error` as a warning; inside the string `key`, at {trouble}, unless `key` is nullptr. */
void app_show_error(application *app, const char *key, const error_info *error);
/* Prints every item of `warnings` on standard error, shows as many as fit, and frees the list. A
 * file of a newer format is reported inside the string `newer_file_key`, which may be nullptr. */
void app_show_error_list(application *app, const char *newer_file_key, error_list *warnings);
/* Shows the warnings about the `length` bytes of the valid level or replay file `path`. */
void app_show_level_warnings(application *app, const char *path, const void *bytes, size_t length);
/* With --trace, prints `line` on standard output. */
void app_print_trace(const application *app, const char *line);

/* app_make_action_prompt and app_make_command_prompt return a prompt for the active device. With a
 * nullptr `label_key`, the prompt shares the next prompt's label. */
ui_prompt app_make_action_prompt(const application *app, action prompted_action,
                                 const char *label_key);
ui_prompt app_make_command_prompt(const application *app, ui_command command,
                                  const char *label_key);
/* Draws the Choose and Back prompts. Returns true if it consumed a UI_BACK command. */
bool app_draw_back_prompts(application *app);

/* ---- Settings ---- */

void app_apply_language(application *app);
void app_apply_volumes(application *app);
void app_save_settings(application *app);
/* Fills `languages`, which has MAX_INSTALLED_LANGUAGES elements, and returns the count. */
int app_list_languages(const application *app, language_info *languages);

#endif
