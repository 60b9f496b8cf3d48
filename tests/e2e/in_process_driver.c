#include "tests/e2e/in_process_driver.h"

#include "frontend-gl/screen_table.h"
#include "os/directory.h"

#include <time.h>
#include <unistd.h>

static application *game;
static SDL_Joystick *pad;

static const char *create_data_directory(void) {
    static const char *const LINKED_DIRECTORIES[] = {"assets", "shaders", "fonts", "levels"};
    const char *path_prefix = BUILD_DIR[0] == '/' ? "" : temp_directory_get_origin();
    for (size_t i = 0; i < SDL_arraysize(LINKED_DIRECTORIES); i++) {
        if (!path_is_directory(LINKED_DIRECTORIES[i])) {
            assert_int_equal(
                symlink(FORMAT("%s/%s/data/%s", path_prefix, BUILD_DIR, LINKED_DIRECTORIES[i]),
                        LINKED_DIRECTORIES[i]),
                0);
        }
    }
    return ".";
}

application *driver_start_game(game_options options) {
    exit_status status = STATUS_OK;
    assert_int_equal(directory_create("player"), 0);
    options.loads_synchronously = true;
    options.user_directory = "player";
    options.data_directory = create_data_directory();
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    game = app_create(&options, &GAME_SCREENS, &status);
    assert_non_null(game);
    driver_run_frames(2);
    return game;
}

void driver_stop_game(void) {
    if (pad) {
        driver_disconnect_pad();
    }
    application *stopped_game = game;
    game = nullptr;
    assert_int_equal(app_destroy(stopped_game), STATUS_OK);
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

int driver_tear_down(void **fixture) {
    if (game) {
        driver_stop_game();
    }
    return temp_directory_leave(fixture);
}

void driver_run_frames(int frame_count) {
    while (frame_count-- > 0) {
        app_advance_frame(game, FRAME_NANOS);
        task_run_slices(0);
    }
}

bool driver_is_redraw_requested_within(int frame_count) {
    game->shell->needs_redraw = false;
    driver_run_frames(frame_count);
    return game->shell->needs_redraw;
}

bool driver_has_notification(const char *substring) {
    for (int i = 0; i < MAX_NOTIFICATIONS; i++) {
        const notification *entry = &game->shell->notifications[i];
        if (entry->remaining_seconds > 0 && strstr(entry->message.text, substring)) {
            return true;
        }
    }
    return false;
}

void driver_wait_for_screen(const char *screen_name) {
    time_t start_time = time(nullptr);
    while (strcmp(game->shell->top_screen->type->name, screen_name) != 0 ||
           app_is_screen_change_pending(game) || game->shell->wipe.effect.coverage > 0) {
        if (time(nullptr) - start_time > TIMEOUT_SECONDS) {
            fail_msg("timed out waiting for screen \"%s\"; the top screen is \"%s\"", screen_name,
                     game->shell->top_screen->type->name);
        }
        driver_run_frames(1);
    }
}

play_screen_state *driver_get_play_screen(void) {
    screen *play = strcmp(game->shell->top_screen->type->name, "play") == 0
                       ? game->shell->top_screen
                       : game->shell->top_screen->below;
    assert_string_equal(play->type->name, "play");
    return (play_screen_state *)play;
}

void driver_wait_for_hint_system(void) {
    const hint_system *hints = &driver_get_play_screen()->hints;
    do {
        solver_worker_wait_for_result(hints->worker);
        app_advance_frame(game, 0);
    } while (hints->task != HINT_TASK_NONE);
}

void driver_push_key_event(SDL_Scancode key, bool is_down) {
    SDL_Keysym keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)};
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .state = is_down, .keysym = keysym}});
}

void driver_push_window_event(SDL_WindowEventID event_id) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)event_id}});
}

void driver_push_drop_event(const char *path) {
    static char *owned_by_event;
    owned_by_event = SDL_strdup(path);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = owned_by_event}});
}

void driver_tap_key(SDL_Scancode key) {
    driver_push_key_event(key, true);
    driver_push_key_event(key, false);
    driver_run_frames(1);
}

void driver_set_mouse_button(float x, float y, bool is_down) {
    SDL_PushEvent(&(SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = (int)(x * game->ui.scale),
                                          .y = (int)(y * game->ui.scale)}});
    driver_run_frames(1);
}

void driver_click_point(float x, float y) {
    driver_set_mouse_button(x, y, true);
    driver_set_mouse_button(x, y, false);
}

void driver_click_widget(int widget_index) {
    assert_true(widget_index < game->ui.widget_count);
    ui_rect rect = game->ui.widgets[widget_index];
    driver_click_point(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

void driver_resize_window(int width, int height) {
    time_t start_time = time(nullptr);
    SDL_SetWindowSize(game->window.handle, width, height);
    do {
        app_advance_frame(game, 0);
    } while ((game->width != width || game->height != height) &&
             time(nullptr) - start_time < TIMEOUT_SECONDS);
    assert_int_equal(game->width, width);
    assert_int_equal(game->height, height);
}

void driver_save_screenshot(const char *path) {
    render_frame frame = app_get_render_frame(game);
    render_image image;
    error_info error;
    assert_true(renderer_capture_frame(game->renderer, &frame, &image, &error));
    assert_true(image_save_png(&image, path, &error));
    image_free(&image);
}

void driver_connect_pad(void) {
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    driver_run_frames(2);
}

void driver_disconnect_pad(void) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickIsVirtual(index)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(pad);
    pad = nullptr;
}

/* A released trigger has the minimum value of its joystick axis. */
void driver_set_pad_axis(SDL_GameControllerAxis axis, int percent) {
    percent = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * percent - 100 : percent;
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(SDL_JOYSTICK_AXIS_MAX * percent / 100));
}

void driver_tap_pad_button(SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    driver_run_frames(1);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    driver_run_frames(1);
}
