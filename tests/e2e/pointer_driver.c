#include "tests/e2e/pointer_driver.h"

#include "frontend-gl/screens/play/hud.h"

static Uint32 get_mouse_id(pointer_driver driver) {
    return driver.kind == POINTER_TOUCH ? SDL_TOUCH_MOUSEID : 0;
}

static SDL_Point convert_to_pixels(pointer_driver driver, SDL_FPoint point) {
    return (SDL_Point){(int)lroundf(point.x * driver.app->ui.scale),
                       (int)lroundf(point.y * driver.app->ui.scale)};
}

void pointer_move_to_point(pointer_driver driver, SDL_FPoint point) {
    SDL_Point pixel = convert_to_pixels(driver, point);
    SDL_PushEvent(&(SDL_Event){
        .motion = {
            .type = SDL_MOUSEMOTION, .which = get_mouse_id(driver), .x = pixel.x, .y = pixel.y}});
    driver_run_frames(1);
}

void pointer_set_button(pointer_driver driver, SDL_FPoint point, bool is_down) {
    SDL_Point pixel = convert_to_pixels(driver, point);
    SDL_PushEvent(&(SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .which = get_mouse_id(driver),
                                          .button = SDL_BUTTON_LEFT,
                                          .x = pixel.x,
                                          .y = pixel.y}});
    driver_run_frames(1);
}

void pointer_click_point(pointer_driver driver, SDL_FPoint point) {
    pointer_set_button(driver, point, true);
    pointer_set_button(driver, point, false);
}

void pointer_wait_for_move(pointer_driver driver) {
    const session *game = driver_get_play_screen()->view.session;
    for (int frame = 0; frame < POINTER_PLAN_MAX_TICKS; frame++) {
        if (session_is_clock_stopped(game) ||
            (!session_is_scripted(game) && game->wait_ticks == 0 &&
             mb_state_man(&game->level, &game->history.state).activity == MB_FREE)) {
            driver_run_frames(1);
            return;
        }
        app_advance_frame(driver.app, FRAME_NANOS * (session_is_scripted(game) ? 8 : 1));
    }
    fail_msg("the move did not finish within %d frames", POINTER_PLAN_MAX_TICKS);
}

SDL_FPoint pointer_get_button_point(play_button button) {
    ui_rect rect = driver_get_play_screen()->pointer.button_rects[button];
    assert_true(rect.w > 0);
    return (SDL_FPoint){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

void pointer_click_button(pointer_driver driver, play_button button) {
    pointer_click_point(driver, pointer_get_button_point(button));
    pointer_wait_for_move(driver);
}

SDL_FPoint pointer_get_slot_point(pointer_driver driver, int slot) {
    SDL_FPoint point = {};
    assert_true(hud_get_slot_point(driver.app, driver_get_play_screen(), slot, &point.x, &point.y));
    return point;
}

void pointer_play_slot(pointer_driver driver, int slot) {
    SDL_FPoint point = pointer_get_slot_point(driver, slot);
    pointer_click_point(driver, point);
    if (driver.kind == POINTER_TOUCH) {
        pointer_click_point(driver, point);
    }
    pointer_wait_for_move(driver);
}
