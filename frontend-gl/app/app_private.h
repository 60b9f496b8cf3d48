/* The state and the functions that only the files of app/ and the test drivers use. */
#ifndef APP_APP_PRIVATE_H
#define APP_APP_PRIVATE_H

#include "frontend-gl/app/app.h"
#include "frontend-gl/assets/sky_cache.h"
#include "frontend-gl/render/quality_governor.h"
#include "os/file.h"
#include "os/task.h"

enum { MAX_NOTIFICATIONS = 3 };

typedef struct notification {
    string_buffer message;
    bool is_warning;
    float remaining_seconds;
} notification;

/* The arguments of the last app_change_screens call, until the change is applied. */
typedef struct screen_change {
    bool is_pending;
    screen *kept_screen, *new_screen;
} screen_change;

typedef struct wipe_state {
    render_wipe effect;
    render_image image;
    /* `load_task` owns next_image_path, next_image and load_error while it runs. */
    background_task load_task;
    bool is_load_started;
    file_path next_image_path;
    render_image next_image;
    error_info load_error;
} wipe_state;

typedef struct shell_state {
    const screen_table *screens;
    screen *top_screen;
    screen_change change;
    wipe_state wipe;
    sky_cache skies;
    bool is_sky_loading; /* true if the last app_draw_sky call returned false */
    render_canvas canvas;
    ui_pointer pointer;
    notification notifications[MAX_NOTIFICATIONS];
    int music_track;
    render_view debug_view;
    bool shows_collision;
    bool needs_redraw, is_quitting;
    uint64_t presented_count; /* number of frames drawn so far */
    bool was_last_frame_drawn, is_audio_opened;
    quality_governor governor; /* selects the quality for QUALITY_AUTO in a browser */
    int64_t frame_start_nanos; /* monotonic time of the last app_run_frame call */
    /* Remaining time for which the last pad press inhibits the screen saver. */
    float screen_saver_inhibit_seconds;
    bool is_screen_saver_inhibit_requested;
    settings saved_settings;
    exit_status status;
    uint64_t random_state;
    string_buffer traced_focus;
} shell_state;

/* ---- open_path.c ---- */

/* A pack, a level or a replay that has been read but has no screen yet. */
typedef struct opened_path {
    const char *path;
    bool is_pack;
    pack pack;            /* loaded pack; valid if is_pack */
    file_content content; /* bytes of the file; valid unless is_pack */
    mb_replay replay;     /* parsed form of `content` */
} opened_path;

/* Reads the command line's path, which may also be a pipe. `opened` is empty on failure. */
bool app_read_command_line_path(const application *app, opened_path *opened, error_info *error);
void opened_path_free(opened_path *opened);
/* Creates the play, viewer or level select screen for `opened`, and frees `opened`. */
screen *app_create_opened_path_screen(application *app, opened_path *opened);

/* Plays the level or shows the replay in the pasted `text`. Returns nullptr on failure, after
 * showing the error. */
screen *app_create_text_screen(application *app, const char *text);

/* ---- clipboard.c ---- */

/* Handles Ctrl+V, and Ctrl+C if the top screen can copy. Returns true if `key` is a handled
 * shortcut. */
bool app_handle_clipboard_shortcut(application *app, key_event key);

/* ---- app_frame.c and app_events.c ---- */

/* Runs the top screen's hooks once with `pressed`. Only the final pass of a frame draws the scene.
 */
void app_run_pass(application *app, button_event pressed, bool is_final_pass);
/* Handles the queued events and the auto-repeat that is due after `elapsed_nanos`. */
void app_handle_events(application *app, int64_t elapsed_nanos);

/* ---- screen_stack.c and screen_wipe.c ---- */

/* Returns the first screen from `top_screen` downwards that has a draw_scene hook. */
screen *screen_find_scene_owner(screen *top_screen);
/* Applies a pending change once the wipe covers the window, or at once if `skips_wipe`. */
void app_apply_screen_change(application *app, bool skips_wipe);
void app_destroy_screens(application *app);

void app_start_wipe(application *app);
void app_advance_wipe(application *app);
void wipe_free_images(wipe_state *wipe);

/* ---- Other files ---- */

void app_load_settings(application *app);
/* Returns false, with the list of available codes in `error`, if --lang matches no language. */
bool app_check_language_option(const application *app, error_info *error);
/* Fails if --record or --screenshot would replace data of another type, or the input file. */
bool app_check_output_paths(const application *app, error_info *error);
void app_open_audio(application *app);
void app_draw_notifications(application *app);

#endif
