/* Opens a level, a replay, a share code or a pack, and creates the screen for its content. */
#include "frontend-gl/app/app_private.h"

#include "frontend-gl/i18n/core_error.h"
#include "os/file_tree.h"

static bool read_content(const char *path, bool is_argument, file_content *content,
                         error_info *error) {
    if (!is_argument || path_is_zip_member(path)) {
        return file_tree_read_path(path, MB_MAX_REPLAY_BYTES, content, error);
    }
    int system_error = file_read_stream(path, MB_MAX_REPLAY_BYTES, content);
    return !system_error || error_set_read_failure(error, path, system_error);
}

/* If `is_argument`, `path` may also be a pipe. `opened` is empty on failure. */
static bool read_path(const application *app, const char *path, bool is_argument,
                      opened_path *opened, error_info *error) {
    *opened = (opened_path){path, .is_pack = path_is_file_tree(path)};
    if (opened->is_pack) {
        return pack_load_directory(&opened->pack, path, app->strings.code, error);
    }
    bool is_read = read_content(path, is_argument, &opened->content, error) &&
                   replay_parse_bytes(&opened->replay, path, opened->content.bytes,
                                      opened->content.length, error);
    if (!is_read) {
        opened_path_free(opened);
    }
    return is_read;
}

bool app_read_command_line_path(const application *app, opened_path *opened, error_info *error) {
    const char *argument = app->options.path;
    if (!path_exists(argument) &&
        (strncmp(argument, "mb1.", strlen("mb1.")) == 0 || strstr(argument, "#mb1."))) {
        *opened = (opened_path){};
        return replay_parse_bytes(&opened->replay, nullptr, argument, strlen(argument), error);
    }
    return read_path(app, argument, true, opened, error);
}

void opened_path_free(opened_path *opened) {
    pack_free(&opened->pack);
    mb_replay_free(&opened->replay);
    file_content_free(&opened->content);
    *opened = (opened_path){};
}

void app_show_level_warnings(application *app, const char *path, const void *bytes, size_t length) {
    mb_error warnings[MAX_NOTIFICATIONS];
    size_t warning_count = mb_description_list_warnings(bytes, length, warnings, MAX_NOTIFICATIONS);
    for (size_t i = 0; i < warning_count && i < MAX_NOTIFICATIONS; i++) {
        error_info error;
        error_set_from_core(&error, path, &warnings[i]);
        app_show_error(app, nullptr, &error);
    }
}

static void warn_if_replay_mismatches(application *app, const mb_replay *replay) {
    mb_level level;
    mb_level_init(&level, &replay->description.layout, nullptr);
    mb_playback playback = mb_replay_play(replay, &level);
    if (playback.mismatch != MB_MATCHES) {
        const char *key = playback.mismatch == MB_MISMATCH_RULES   ? "viewer.other_rules"
                          : playback.mismatch == MB_MISMATCH_LEVEL ? "viewer.other_level"
                                                                   : "viewer.mismatch";
        app_show_warning(app,
                         LOCALIZE(&app->strings, key, "tick", FORMAT_NUMBER(playback.bad_tick)));
    }
}

/* A headless run shows a replay on the play screen, so that its images have the HUD. */
static route make_file_route(const application *app, const mb_replay *replay) {
    bool uses_viewer = replay->inputs && !options_is_headless(&app->options);
    return (route){uses_viewer ? ROUTE_VIEWER : ROUTE_PLAY, &replay->description, replay->inputs,
                   replay->input_count, .viewer_mode = VIEWER_RECORDED};
}

screen *app_create_opened_path_screen(application *app, opened_path *opened) {
    route target = {ROUTE_LEVEL_SELECT, .owned_pack = &opened->pack};
    if (!opened->is_pack) {
        app_show_level_warnings(app, opened->path, opened->content.bytes, opened->content.length);
        target = make_file_route(app, &opened->replay);
    }
    if (target.inputs) {
        warn_if_replay_mismatches(app, &opened->replay);
    }
    screen *new_screen = app_create_screen(app, &target);
    opened_path_free(opened);
    return new_screen;
}

static bool read_path_or_show_error(application *app, const char *path, opened_path *opened) {
    error_info error;
    bool is_read = read_path(app, path, false, opened, &error);
    if (!is_read) {
        app_show_error(app, nullptr, &error);
    }
    return is_read;
}

screen *app_create_path_screen(application *app, const char *path) {
    opened_path opened;
    return read_path_or_show_error(app, path, &opened) ? app_create_opened_path_screen(app, &opened)
                                                       : nullptr;
}

screen *app_create_text_screen(application *app, const char *text) {
    opened_path opened = {};
    if (!app_parse_pasted_text(app, text, &opened.replay)) {
        return nullptr;
    }
    app_show_level_warnings(app, nullptr, text, strlen(text));
    return app_create_opened_path_screen(app, &opened);
}

screen *app_create_pack_level_screen(application *app, const pack *level_pack, size_t level_index) {
    opened_path opened;
    if (!read_path_or_show_error(app, level_pack->levels.items[level_index].path, &opened)) {
        return nullptr;
    }
    app_show_level_warnings(app, opened.path, opened.content.bytes, opened.content.length);
    screen *new_screen = app_create_screen(
        app, &(route){ROUTE_PLAY, &opened.replay.description,
                      .origin = {PLAY_PACK, level_pack, .level_index = level_index}});
    opened_path_free(&opened);
    return new_screen;
}
