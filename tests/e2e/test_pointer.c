/* Tests play with a mouse and with single-touch input. */
#include "frontend-gl/screens/play/hud.h"
#include "tests/e2e/overflow_check.h"
#include "tests/e2e/pointer_driver.h"

static const char LEVEL[] = "[level]\npar = 1\n[objects]\nnail = 3\nbox = 47 51\ngoal = 49\n";

static pointer_driver driver;

static const session *get_session(void) {
    return driver_get_play_screen()->view.session;
}

static mb_man get_player(void) {
    return mb_state_man(&get_session()->level, &get_session()->history.state);
}

static void open_level(const char *level, pointer_kind kind) {
    write_test_file("level.ini", level);
    driver = (pointer_driver){driver_start_game((game_options){.path = "level.ini"}), kind};
    pointer_click_point(driver, (SDL_FPoint){1, 1});
}

static bool has_marker(scene_marker_type type, int slot) {
    const play_screen_state *play = driver_get_play_screen();
    bool is_found = false;
    for (int i = 0; i < play->marker_count; i++) {
        is_found |= play->markers[i].type == type && play->markers[i].slot == slot;
    }
    return is_found;
}

TEST(test_hover_previews_within_one_frame_and_clicks_win) {
    open_level(LEVEL, POINTER_MOUSE);
    pointer_move_to_point(driver, pointer_get_slot_point(driver, 10));
    assert_true(has_marker(SCENE_MARK_ROUTE, 9) && has_marker(SCENE_MARK_DESTINATION, 10));
    assert_int_equal(get_session()->history.state.tick, 0);
    pointer_play_slot(driver, 3);
    assert_int_equal(get_player().held_kind, MB_NAIL);
    pointer_move_to_point(driver, pointer_get_slot_point(driver, 47));
    assert_true(has_marker(SCENE_MARK_ACTS, 47) || has_marker(SCENE_MARK_ACTS, 48));
    assert_int_equal(driver_get_play_screen()->pointer.plan.step.outcome.type, MB_EVENT_CLEAR);
    pointer_play_slot(driver, 47);
    pointer_play_slot(driver, 49);
    assert_true(get_session()->history.state.won);
    assert_int_equal(get_session()->history.state.throws, 1);
    assert_int_equal(subprocess_run_command("\"$CLI\" verify player/replays/*.replay"), 0);
}

TEST(test_click_on_an_object_in_the_scene_fetches_it) {
    open_level(LEVEL, POINTER_MOUSE);
    driver_run_frames(MB_TICKS_PER_SECOND);
    scene_point pixel = scene_project_position(driver.app->scene, 3 * MB_SLOT_UNITS, 60);
    float scale = driver.app->ui.scale;
    pointer_click_point(driver, (SDL_FPoint){pixel.x / scale, pixel.y / scale});
    pointer_wait_for_move(driver);
    assert_int_equal(get_player().held_kind, MB_NAIL);
}

TEST(test_click_on_a_target_bounces_the_item_onto_it) {
    open_level("[objects]\nhammer = 94\ngoal = 8\nbox = 3\npadlock = 90\nflame = 51\n",
               POINTER_MOUSE);
    pointer_play_slot(driver, 94);
    pointer_move_to_point(driver, pointer_get_slot_point(driver, 3));
    assert_true(driver_get_play_screen()->pointer.plan.step.bounced);
    pointer_play_slot(driver, 3);
    pointer_play_slot(driver, 8);
    assert_true(get_session()->history.state.won);
}

TEST(test_clicks_redirect_a_walk_and_queue_after_an_action) {
    open_level(LEVEL, POINTER_MOUSE);
    pointer_click_point(driver, pointer_get_slot_point(driver, 20));
    pointer_click_point(driver, pointer_get_slot_point(driver, 3));
    pointer_click_point(driver, pointer_get_slot_point(driver, 3));
    pointer_click_point(driver, pointer_get_slot_point(driver, 51));
    pointer_play_slot(driver, 49);
    assert_true(get_session()->history.state.won);
    mb_state early_state = history_get_state_at(&get_session()->history, MB_LIFT_TICKS);
    assert_int_equal(mb_state_man(&get_session()->level, &early_state).held_kind, MB_NAIL);
}

TEST(test_unreachable_slot_is_rejected) {
    open_level(LEVEL, POINTER_MOUSE);
    pointer_play_slot(driver, 49);
    assert_int_equal(get_session()->history.state.tick, 0);
    assert_int_equal(driver_get_play_screen()->pointer.target.slot, 49);
}

TEST(test_first_tap_previews_drag_adjusts_and_second_tap_confirms) {
    open_level(LEVEL, POINTER_TOUCH);
    const play_pointer *pointer = &driver_get_play_screen()->pointer;
    pointer_click_point(driver, pointer_get_slot_point(driver, 3));
    driver_run_frames(MB_TICKS_PER_SECOND);
    assert_int_equal(pointer->plan.step.deed, MB_DEED_LIFT);
    pointer_set_button(driver, pointer_get_slot_point(driver, 15), true);
    pointer_move_to_point(driver, pointer_get_slot_point(driver, 12));
    pointer_set_button(driver, pointer_get_slot_point(driver, 12), false);
    assert_int_equal(pointer->target.slot, 12);
    assert_int_equal(get_session()->history.state.tick, 0);
    pointer_click_point(driver, pointer_get_slot_point(driver, 12));
    pointer_wait_for_move(driver);
    assert_int_equal(get_player().slot, 12);

    int64_t tick = get_session()->history.state.tick;
    driver_run_frames(MB_TICKS_PER_SECOND);
    assert_int_equal(get_session()->history.state.tick, tick);
}

TEST(test_every_button_performs_its_action) {
    open_level(LEVEL, POINTER_TOUCH);
    const play_screen_state *play = driver_get_play_screen();
    pointer_play_slot(driver, 3);
    int slot = get_player().slot;
    pointer_click_button(driver, PLAY_BUTTON_RIGHT);
    pointer_click_button(driver, PLAY_BUTTON_RIGHT);
    pointer_click_button(driver, PLAY_BUTTON_LEFT);
    assert_int_equal(get_player().slot, slot + 1);
    pointer_click_button(driver, PLAY_BUTTON_DROP);
    assert_int_equal(get_player().held, MB_NONE);
    pointer_click_button(driver, PLAY_BUTTON_UNDO);
    assert_int_equal(get_player().held_kind, MB_NAIL);
    pointer_click_button(driver, PLAY_BUTTON_REDO);
    pointer_click_button(driver, PLAY_BUTTON_ACT);
    assert_int_equal(get_player().held_kind, MB_NAIL);

    int64_t tick = get_session()->history.state.tick;
    pointer_set_button(driver, pointer_get_button_point(PLAY_BUTTON_WAIT), true);
    driver_run_frames(29);
    pointer_set_button(driver, pointer_get_button_point(PLAY_BUTTON_WAIT), false);
    driver_run_frames(29);
    assert_int_equal(get_session()->history.state.tick, tick + 30);

    pointer_click_button(driver, PLAY_BUTTON_HINT);
    driver_wait_for_hint_system();
    assert_int_equal(play->hints.stage, HINT_LOCATION);
    pointer_click_button(driver, PLAY_BUTTON_OVERVIEW);
    driver_run_frames(2 * MB_TICKS_PER_SECOND);
    assert_true(play->is_overview_open);
    pointer_play_slot(driver, 51);
    assert_int_equal(get_session()->history.state.throws, 1);
    pointer_click_point(driver, pointer_get_button_point(PLAY_BUTTON_PAUSE));
    assert_screen(driver.app, "pause");
}

TEST(test_touch_buttons_are_at_least_44_points_on_phones) {
    static const SDL_Point SIZES[] = {{360, 640}, {640, 360}, {430, 930}, {930, 430}};
    open_level(LEVEL, POINTER_TOUCH);
    for (size_t i = 0; i < SDL_arraysize(SIZES); i++) {
        driver_resize_window(SIZES[i].x, SIZES[i].y);
        for (play_button button = 0; button < PLAY_BUTTON_COUNT; button++) {
            ui_rect rect = driver_get_play_screen()->pointer.button_rects[button];
            assert_between(lroundf(fminf(rect.w, rect.h) * driver.app->ui.scale), 44, 88);
        }
    }
}

TEST(test_buttons_and_tooltip_fit_in_both_languages) {
    open_level(LEVEL, POINTER_TOUCH);
    pointer_play_slot(driver, 3);
    pointer_click_point(driver, pointer_get_slot_point(driver, 47));
    driver_run_frames(MB_TICKS_PER_SECOND);
    int overflow_count = count_layout_overflows(driver.app, "pointer");
    driver.app->options.language = "ja";
    app_apply_language(driver.app);
    assert_int_equal(overflow_count + count_layout_overflows(driver.app, "pointer"), 0);
}

/* Sends a click through the X server, and runs frames until the player has reacted to it. */
static void click_slot_with_xdotool(int slot) {
    SDL_FPoint point = pointer_get_slot_point(driver, slot);
    SDL_Point origin;
    SDL_GetWindowPosition(driver.app->window.handle, &origin.x, &origin.y);
    int64_t tick = get_session()->history.state.tick;
    assert_int_equal(
        subprocess_run_command(FORMAT("xdotool mousemove %ld %ld click 1",
                                      origin.x + lroundf(point.x * driver.app->ui.scale),
                                      origin.y + lroundf(point.y * driver.app->ui.scale))),
        0);
    for (int i = 0; i < TIMEOUT_SECONDS * 100 && get_session()->history.state.tick == tick; i++) {
        SDL_WaitEventTimeout(nullptr, 10);
        driver_run_frames(1);
    }
    pointer_wait_for_move(driver);
}

TEST(test_x_server_clicks_win_a_level) {
    open_level(LEVEL, POINTER_MOUSE);
    click_slot_with_xdotool(3);
    click_slot_with_xdotool(51);
    click_slot_with_xdotool(49);
    assert_true(get_session()->history.state.won);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_hover_previews_within_one_frame_and_clicks_win),
        DRIVER_TEST(test_click_on_an_object_in_the_scene_fetches_it),
        DRIVER_TEST(test_click_on_a_target_bounces_the_item_onto_it),
        DRIVER_TEST(test_clicks_redirect_a_walk_and_queue_after_an_action),
        DRIVER_TEST(test_unreachable_slot_is_rejected),
        DRIVER_TEST(test_first_tap_previews_drag_adjusts_and_second_tap_confirms),
        DRIVER_TEST(test_every_button_performs_its_action),
        DRIVER_TEST(test_touch_buttons_are_at_least_44_points_on_phones),
        DRIVER_TEST(test_buttons_and_tooltip_fit_in_both_languages),
        DRIVER_TEST(test_x_server_clicks_win_a_level),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
