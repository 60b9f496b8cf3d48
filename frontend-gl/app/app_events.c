/* Dispatches SDL's events to the top screen, the input state and the global shortcuts. */
#include "frontend-gl/app/app_private.h"

#include "frontend-gl/app/save_transfer.h"
#include "os/clock.h"

/* Limits the time that one stalled frame adds to the auto-repeat timer. */
static constexpr int64_t MAX_REPEAT_STEP_NANOS = NANOSECONDS_PER_SECOND / 10;
/* Desktops do not count pad input as activity, so each press inhibits the screen saver. */
static constexpr float PAD_ACTIVITY_SECONDS = 60;

/* Returns true if `event` presses or releases the left mouse button. */
static bool update_pointer(application *app, const SDL_Event *event) {
    ui_pointer *pointer = &app->shell->pointer;
    bool is_motion = event->type == SDL_MOUSEMOTION;
    bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (is_motion || is_button) {
        float density = window_get_pixel_density(&app->window);
        pointer->x = density * (float)(is_motion ? event->motion.x : event->button.x);
        pointer->y = density * (float)(is_motion ? event->motion.y : event->button.y);
        pointer->moved |= is_motion;
    }
    if (is_button && event->button.button == SDL_BUTTON_LEFT) {
        pointer->pressed = pointer->held = event->type == SDL_MOUSEBUTTONDOWN;
        return true;
    }
    if (event->type == SDL_MOUSEWHEEL) {
        pointer->wheel += event->wheel.y;
    }
    return false;
}

static void toggle_full_screen(application *app) {
    app->settings.values[SETTING_FULL_SCREEN] ^= 1;
    window_set_full_screen(&app->window, app->settings.values[SETTING_FULL_SCREEN]);
    app_request_redraw(app);
}

/* Handles F1, F2 and F11 unless the key is bound to an action. Returns true if it did. */
static bool handle_function_key(application *app, button_event pressed) {
    shell_state *shell = app->shell;
    if (pressed.device != DEVICE_KEYBOARD ||
        bindings_find_action(&app->settings.bindings, pressed.device, pressed.control) !=
            ACTION_COUNT) {
        return false;
    }
    if (pressed.control == SDL_SCANCODE_F1) {
        shell->shows_collision ^= true;
    } else if (pressed.control == SDL_SCANCODE_F2) {
        shell->debug_view = (shell->debug_view + 1) % VIEW_COUNT;
        app_show_notification(app, render_view_get_name(shell->debug_view));
    } else if (pressed.control == SDL_SCANCODE_F11) {
        toggle_full_screen(app);
    } else {
        return false;
    }
    return true;
}

static void store_window_size(application *app, const SDL_WindowEvent *resize_event) {
    Uint32 flags = SDL_GetWindowFlags(app->window.handle);
    if (app->options.width || (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))) {
        return;
    }
    for (setting dimension = SETTING_WIDTH; dimension <= SETTING_HEIGHT; dimension++) {
        int points = dimension == SETTING_WIDTH ? resize_event->data1 : resize_event->data2;
        app->settings.values[dimension] =
            SDL_clamp(points, SETTINGS[dimension].min, SETTINGS[dimension].max);
    }
}

static void handle_input_event(application *app, const SDL_Event *event) {
    shell_state *shell = app->shell;
    button_event pressed = input_handle_event(&app->input, event);
    bool is_press = pressed.control != CONTROL_NONE;
    bool is_click = update_pointer(app, event);
    if (is_press && pressed.device == DEVICE_PAD) {
        shell->screen_saver_inhibit_seconds = PAD_ACTIVITY_SECONDS;
    }
    if ((is_press || shell->pointer.pressed) && shell->change.is_pending) {
        shell->pointer.pressed = false;
        app_apply_screen_change(app, true);
    } else if ((is_press || is_click) && !handle_function_key(app, pressed)) {
        app_run_pass(app, pressed, false);
    }
    /* Noise from a centred stick must not cause redraws. */
    bool is_axis = event->type == SDL_CONTROLLERAXISMOTION || event->type == SDL_JOYAXISMOTION;
    shell->needs_redraw |= !is_axis || is_press;
}

static void dispatch_event(application *app, const SDL_Event *event) {
    screen *top = app->shell->top_screen;
    key_event key = keyboard_translate_event(event);
    if (key_is_full_screen_shortcut(key)) {
        if (!key.is_repeat) {
            toggle_full_screen(app);
        }
    } else if (event->type == SDL_DROPFILE && app_try_import_saves(app, event->drop.file)) {
        app_request_redraw(app);
    } else if (!app->shell->change.is_pending && top->type->handle_event &&
               top->type->handle_event(app, top, event)) {
        app_request_redraw(app);
        app_apply_screen_change(app, false);
    } else if (app_handle_clipboard_shortcut(app, key)) {
        return;
    } else if (event->type == SDL_DROPTEXT) {
        app_apply_screen_change(app, true);
        app_push_screen(app, app_create_text_screen(app, event->drop.file));
        app_apply_screen_change(app, false);
    } else if (event->type == SDL_QUIT) {
        app_request_quit(app);
    } else if (event->type == SDL_DROPFILE) {
        app_apply_screen_change(app, true);
        app_push_screen(app, app_create_path_screen(app, event->drop.file));
        app_apply_screen_change(app, false);
    } else {
        if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_RESIZED) {
            store_window_size(app, &event->window);
        }
        handle_input_event(app, event);
    }
}

static void update_drawable_size(application *app) {
    int previous_width = app->width;
    int previous_height = app->height;
    SDL_GL_GetDrawableSize(app->window.handle, &app->width, &app->height);
    app->shell->needs_redraw |= app->width != previous_width || app->height != previous_height;
}

/* SDL_PollEvent pumps events and can change the drawable's size, so the size is read after it. */
static bool poll_event(application *app, SDL_Event *event) {
    bool has_event = SDL_PollEvent(event);
    if (!has_event || event->type == SDL_WINDOWEVENT) {
        update_drawable_size(app);
    }
    return has_event;
}

void app_handle_events(application *app, int64_t elapsed_nanos) {
    int previous_control = app->input.last_press.control;
    SDL_Event event;
    while (!app->shell->is_quitting && poll_event(app, &event)) {
        dispatch_event(app, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
    /* A control that was pressed in this frame has not been held for `elapsed_nanos`. */
    bool was_held = previous_control == app->input.last_press.control;
    button_event repeat = input_update_repeat(
        &app->input, was_held ? SDL_min(elapsed_nanos, MAX_REPEAT_STEP_NANOS) : 0);
    if (repeat.control != CONTROL_NONE && !app->shell->change.is_pending) {
        app_run_pass(app, repeat, false);
        app_request_redraw(app);
    }
}
