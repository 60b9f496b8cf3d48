/* Start-up and shutdown. */
#include "frontend-gl/app/app_private.h"
#include "frontend-gl/profile/daily.h"
#include "frontend-gl/scene/kinds.h"

#include "frontend-gl/app/console.h"
#include "frontend-gl/app/frame_loop.h"
#include "frontend-gl/platform/host.h"
#include "os/clock.h"
#include "os/directory.h"
#include "os/environment.h"
#include "os/process.h"
#include "os/termination.h"

/* Returns false, for the caller to return. */
static bool abort_start(application *app, exit_status status, const char *message) {
    console_print_error(message);
    if (!options_is_headless(&app->options)) {
        process_show_error_dialog(message);
    }
    app->shell->status = status;
    return false;
}

static bool abort_start_with_error(application *app, exit_status status, const error_info *error) {
    return abort_start(app, status, localize_error(&app->strings, error).text);
}

static bool find_data_directory(application *app) {
    if (app->options.data_directory) {
        app->data_directory = file_path_format("%s", app->options.data_directory);
        return true;
    }
    data_directory_search search = environment_find_data_directory();
    app->data_directory = search.resolved;
    return *search.resolved.text ||
           abort_start(app, STATUS_FAILED,
                       FORMAT("Mobyrinth's data is in neither %s nor %s.", search.portable.text,
                              search.installed.text));
}

/* Leaves the profile's directory empty on failure. */
static void create_user_directory(application *app) {
    file_path directory = app->options.user_directory
                              ? file_path_format("%s", app->options.user_directory)
                              : environment_get_user_directory();
    if (*directory.text && directory_create_private(directory.text) == 0) {
        path_resolve(directory.text, &app->profile.directory);
    }
}

bool app_create_renderer(application *app, error_info *error) {
    file_path shader_directory = file_path_join(app->data_directory.text, "shaders");
    app->renderer = renderer_create(SDL_GL_GetProcAddress, shader_directory.text, error);
    app_request_redraw(app);
    return app->renderer != nullptr;
}

void app_destroy_renderer(application *app) {
    renderer_destroy(app->renderer);
    app->renderer = nullptr;
}

static bool create_window_and_renderer(application *app) {
    const game_options *options = &app->options;
    const int *values = app->settings.values;
    bool has_size = options->width != 0;
    app->width = has_size ? options->width : values[SETTING_WIDTH];
    app->height = has_size ? options->height : values[SETTING_HEIGHT];
    window_desc desc = {app->width,
                        app->height,
                        .is_exact_size = has_size,
                        .is_full_screen = values[SETTING_FULL_SCREEN] && !has_size,
                        .is_headless = options_is_headless(options),
                        .min_width = SETTINGS[SETTING_WIDTH].min,
                        .min_height = SETTINGS[SETTING_HEIGHT].min};
    window_status status = window_create(&app->window, desc);
    error_info error;
    if (status == WINDOW_NO_DISPLAY) {
        ERROR_SET(&error,
                  MESSAGE("window.no_display", "Mobyrinth found no display to open its window on. "
                                               "--screenshot and mobyrinth-cli work without one."));
        return abort_start_with_error(app, STATUS_NO_DISPLAY, &error);
    }
    if (status != WINDOW_OK) {
        ERROR_SET(&error,
                  MESSAGE("window.no_opengl", "Mobyrinth needs OpenGL 3.3 or newer. Update the "
                                              "graphics driver, or install Mesa. ({cause})"),
                  "cause", SDL_GetError());
        return abort_start_with_error(app, STATUS_FAILED, &error);
    }
    return (app_create_renderer(app, &error) &&
            ui_open(&app->ui, app->data_directory.text, &app->shell->canvas, &error)) ||
           abort_start_with_error(app, STATUS_FAILED, &error);
}

/* The scene's assets and the sky `sky_name` load in the background while the driver starts. */
static bool init_graphics(application *app, const char *sky_name) {
    scene_loader job = {.directory = file_path_join(app->data_directory.text, "assets")};
    app->shell->skies.directories[0] = file_path_join(job.directory.text, "skies");
    app->shell->skies.directories[1] = app_get_user_skies_directory(app);
    app_prefetch_sky(app, sky_name);
    background_task task = {};
    task_start(&task, scene_load_next_asset, &job);
    bool has_renderer = create_window_and_renderer(app);
    (has_renderer ? task_wait : task_stop)(&task);
    app->scene = job.scene;
    return has_renderer && (app->scene || abort_start_with_error(app, STATUS_FAILED, &job.error));
}

static void set_window_icon(application *app) {
    file_path path = file_path_join(app->data_directory.text, "assets/icons/app.png");
    render_image icon;
    error_info error;
    if (image_load(&icon, path.text, &error)) {
        window_set_icon_pixels(&app->window, icon.pixels, icon.width, icon.height);
        image_free(&icon);
    } else {
        app_show_error(app, nullptr, &error);
    }
}

void app_open_audio(application *app) {
    app->audio = audio_open((audio_desc){file_path_join(app->data_directory.text, "assets/sound"),
                                         WORLD_SKIES, WORLD_COUNT, scene_get_impact_sound});
    app_apply_volumes(app);
    audio_set_music_track(app->audio, app->shell->music_track);
}

static screen *create_command_line_screen(application *app, opened_path *opened) {
    const game_options *options = &app->options;
    if (options->has_seed) {
        int default_throws = SETTINGS[SETTING_ENDLESS_THROWS].default_value;
        mb_recipe recipe = {.seed = (uint64_t)options->seed,
                            .throws = options->throws ? options->throws : default_throws};
        return app_create_screen(
            app, &(route){ROUTE_GENERATING, .origin = {PLAY_ENDLESS, .recipe = recipe}});
    }
    return options->edit ? app_create_screen(app, &(route){ROUTE_EDITOR, .path = options->path})
                         : app_create_opened_path_screen(app, opened);
}

static bool create_initial_screens(application *app, opened_path *opened) {
    shell_state *shell = app->shell;
    bool skips_title = app->options.path || app->options.has_seed || app->options.edit;
    screen *title = shell->top_screen = app_create_screen(app, &(route){.id = ROUTE_TITLE});
    screen *requested = title && skips_title ? create_command_line_screen(app, opened) : nullptr;
    if (title && app->options.edit && !requested) {
        shell->status = STATUS_BAD_INPUT; /* the constructor has printed the file's error */
        return false;
    }
    if (!title || (skips_title && !requested)) {
        return abort_start(app, STATUS_FAILED, "Mobyrinth could not start.");
    }
    app_change_screens(app, title, requested);
    app_apply_screen_change(app, true);
    if (shell->screens->create_recovery_screen && !options_is_headless(&app->options)) {
        app_push_screen(app, shell->screens->create_recovery_screen(app));
        app_apply_screen_change(app, true);
    }
    shell->wipe.effect.coverage = 0;
    return true;
}

static bool start_application(application *app, opened_path *opened) {
    bool has_window = !options_is_headless(&app->options);
    error_info error;
    if (!find_data_directory(app)) {
        return false;
    }
    if (has_window) {
        create_user_directory(app);
    }
    if (!app_check_language_option(app, &error)) {
        return abort_start_with_error(app, STATUS_BAD_INPUT, &error);
    }
    app_load_settings(app);
    bool reads_path = app->options.path && !app->options.edit;
    if ((reads_path && !app_read_command_line_path(app, opened, &error)) ||
        !app_check_output_paths(app, &error)) {
        return abort_start_with_error(app, STATUS_BAD_INPUT, &error);
    }
    if (has_window) {
        termination_catch_signals();
    }
    if (!init_graphics(app, opened->replay.description.sky)) {
        return false;
    }
    if (has_window && !*app->profile.directory.text) {
        app_show_warning(app, app_get_text(app, "notice.no_folder"));
    }
    error_list warnings = {};
    profile_load_progress(&app->profile, &warnings);
    app_show_error_list(app, "notice.progress_kept", &warnings);
    if (has_window) {
        input_open(&app->input);
    }
    if (has_window && !host_is_browser()) {
        set_window_icon(app);
    }
    return create_initial_screens(app, opened);
}

application *app_create(const game_options *options, const screen_table *screens,
                        exit_status *status) {
    application *app = calloc(1, sizeof *app);
    shell_state *shell = calloc(1, sizeof *shell);
    if (!app || !shell) {
        free(app);
        free(shell);
        console_print_error("mobyrinth: out of memory");
        *status = STATUS_FAILED;
        return nullptr;
    }
    app->options = *options;
    app->shell = shell;
    shell->screens = screens;
    shell->governor = quality_governor_make(host_is_browser() ? QUALITY_MEDIUM : QUALITY_HIGH);
    shell->random_state = (uint64_t)clock_get_unix_nanos();
    opened_path opened = {};
    bool has_started = start_application(app, &opened);
    opened_path_free(&opened);
    *status = has_started ? STATUS_OK : app_destroy(app);
    return has_started ? app : nullptr;
}

exit_status app_destroy(application *app) {
    shell_state *shell = app->shell;
    bool has_started = shell->top_screen != nullptr;
    app_destroy_screens(app);
    if (has_started) {
        app_save_settings(app);
    }
    audio_close(app->audio);
    input_close(&app->input);
    wipe_free_images(&shell->wipe);
    sky_cache_close(&shell->skies);
    if (app->scene) {
        scene_destroy(app->scene);
    }
    ui_close(&app->ui);
    app_destroy_renderer(app);
    window_close(&app->window);
    string_table_free(&app->strings);
    profile_free(&app->profile);
    exit_status status = shell->status;
    free(shell);
    free(app);
    return status;
}
