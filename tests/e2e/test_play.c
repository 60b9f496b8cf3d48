/* Tests the play, viewer and menu screens under Xvfb, with keyboard and mouse input. */
#include "frontend-gl/screens/menus/menu_screens.h"
#include "tests/e2e/in_process_driver.h"

#include "frontend-gl/screens/play/timeline.h"
#include "tests/helpers/fault_injection.h"

#define TAP(key) driver_tap_key(SDL_SCANCODE_##key)

static const char LEVEL[] =
    "[objects]\nnail = 0\nbox = 48\ngoal = 52\nbox = 56\noneway_left = 92\n";

static application *app;

static session *get_session(void) {
    return driver_get_play_screen()->view.session;
}

static void open_level(game_options options) {
    write_test_file("level.ini", LEVEL);
    options.path = "level.ini";
    app = driver_start_game(options);
    TAP(X);
}

static void win_level(void) {
    TAP(Z);
    driver_run_frames(MB_LIFT_TICKS);
    TAP(Z);
    driver_push_key_event(SDL_SCANCODE_D, true);
    driver_push_key_event(SDL_SCANCODE_LSHIFT, true);
    driver_wait_for_screen("win");
    driver_push_key_event(SDL_SCANCODE_D, false);
    driver_push_key_event(SDL_SCANCODE_LSHIFT, false);
}

TEST(test_focus_loss_releases_keys_pauses_and_stops_redraws) {
    open_level((game_options){});
    driver_push_key_event(SDL_SCANCODE_RIGHT, true);
    driver_run_frames(5);
    driver_push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    driver_run_frames(5);
    assert_screen(app, "pause");
    mb_state paused = get_session()->history.state;
    assert_false(driver_is_redraw_requested_within(100));
    assert_int_equal(get_session()->history.state.tick, paused.tick);
    TAP(ESCAPE);
    driver_run_frames(20);
    assert_int_equal(get_session()->history.state.position, paused.position);
    assert_true(get_session()->history.state.tick > paused.tick);

    app_close_screen(app, app->shell->top_screen);
    driver_wait_for_screen("title");
    driver_push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    driver_run_frames(1);
    assert_false(driver_is_redraw_requested_within(10));
    driver_push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    driver_run_frames(1);
    assert_true(driver_is_redraw_requested_within(1));
}

TEST(test_display_settings_do_not_change_the_state_hash) {
    uint64_t first_hash = 0;
    open_level((game_options){.record = "run.replay"});
    for (int variant = 0; variant < QUALITY_COUNT; variant++) {
        app->settings.values[SETTING_QUALITY] = variant;
        app->settings.values[SETTING_COMFORT_CAMERA] = app->settings.values[SETTING_TIPS] =
            variant % 2;
        app->settings.values[SETTING_TEXT_SIZE] = 80 + 20 * variant;
        app->options.language = variant ? "ja" : "en";
        app_apply_language(app);
        driver_resize_window(320 + 200 * variant, 240);
        TAP(R);
        win_level();
        driver_save_screenshot("picture.png");
        assert_int_equal(app_make_scene_view(app).comfort, variant % 2);
        uint64_t hash = mb_state_hash(&get_session()->level, &get_session()->history.state);
        first_hash = variant ? first_hash : hash;
        assert_int_equal(hash, first_hash);
        assert_contains(read_test_file("run.replay"), FORMAT("%016llx", (unsigned long long)hash));
        driver_click_widget(1);
        assert_screen(app, "play");
    }
}

TEST(test_lost_notice_seeks_to_a_solvable_tick_and_can_be_disabled) {
    open_level((game_options){});
    driver_push_key_event(SDL_SCANCODE_LEFT, true);
    driver_run_frames(120);
    driver_push_key_event(SDL_SCANCODE_LEFT, false);
    driver_wait_for_hint_system();
    assert_true(play_is_lost_notice_visible(app, driver_get_play_screen()));
    app->settings.values[SETTING_LOST_NOTICE] = 0;
    assert_false(play_is_lost_notice_visible(app, driver_get_play_screen()));
    TAP(H);
    assert_true(play_is_lost_notice_visible(app, driver_get_play_screen()));
    TAP(H);
    driver_wait_for_hint_system();
    assert_false(play_is_lost_notice_visible(app, driver_get_play_screen()));
    assert_int_equal(mb_slot_at(get_session()->history.state.position), 94);

    app->settings.values[SETTING_ALWAYS_DASH] = 1;
    int position = get_session()->history.state.position;
    TAP(RIGHT);
    assert_int_equal(get_session()->history.state.position, position + MB_DASH_UNITS);
}

TEST(test_trial_saves_no_win_and_ends_with_f5) {
    open_level((game_options){});
    screen *below = app->shell->top_screen;
    app_push_route(
        app, &(route){ROUTE_PLAY, &get_session()->description, .origin = {.mode = PLAY_TRIAL}});
    driver_wait_for_screen("play");
    win_level();
    assert_int_equal(app->profile.progress.records.count, 0);
    driver_click_widget(1);
    assert_ptr_not_equal(app->shell->top_screen, below);
    TAP(F5);
    driver_wait_for_screen("play");
    assert_ptr_equal(app->shell->top_screen, below);
}

TEST(test_damaged_files_and_a_full_disk_show_warnings) {
    write_test_file("player/settings.ini", "[settings]\nformat = 7\n");
    write_test_file("player/progress.ini", "[progress]\nformat = 1\n[wins]\nscribble\n");
    open_level((game_options){});
    assert_true(driver_has_notification("settings.ini: this file is from a newer Mobyrinth"));
    assert_true(driver_has_notification("progress.ini:4:"));
    app->settings.values[SETTING_MUSIC] = 0;
    app_save_settings(app);
    assert_string_equal(read_test_file("player/settings.ini"), "[settings]\nformat = 7\n");
    assert_int_equal(remove("player/progress.ini"), 0);
    inject_write_failure(WRITE_FAILURE_IN_RENAME);
    win_level();
    inject_write_failure(WRITE_FAILURE_NONE);
    assert_true(driver_has_notification("The disk is full"));
}

static const history *get_viewer_history(void) {
    assert_screen(app, "viewer");
    return &((const session_view *)(app->shell->top_screen + 1))->session->history;
}

TEST(test_viewer_pauses_steps_seeks_and_transfers_control) {
    write_test_file("a.replay",
                    FORMAT("%s[inputs]\n0 = act\n27 = act\n60 = right\n600 = end\n", LEVEL));
    app = driver_start_game((game_options){.path = "a.replay"});
    TAP(SPACE);
    TAP(HOME);
    TAP(RIGHT);
    TAP(RIGHT);
    driver_run_frames(5);
    assert_int_equal(get_viewer_history()->state.tick, 2);
    TAP(V);
    assert_int_equal(get_viewer_history()->state.tick, 27);
    TAP(5);
    assert_int_equal(get_viewer_history()->state.tick, 300);
    TAP(UP);
    TAP(SPACE);
    driver_run_frames(9);
    assert_int_equal(get_viewer_history()->state.tick, 320);
    TAP(SPACE);
    float x = app->ui.safe_area.x + app->ui.safe_area.w / 2;
    float y = app->ui.safe_area.y + TIMELINE_HEIGHT * 0.75F;
    driver_set_mouse_button(x, y, true);
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)(x * app->ui.scale) + 100}});
    driver_run_frames(1);
    driver_set_mouse_button(x, y, false);
    int64_t tick = get_viewer_history()->state.tick;
    assert_between(tick, 200, 290);
    TAP(R);
    driver_wait_for_screen("play");
    assert_int_equal(get_session()->history.state.tick, tick);
    assert_int_equal(get_session()->history.state.throws, 1);
}

TEST(test_mouse_input_opens_a_dropped_pack_and_changes_a_setting) {
    write_test_file("Ü 日本/a.ini", LEVEL);
    write_test_file("Ü 日本/b.ini", "[objects]\n");
    app = driver_start_game((game_options){});
    driver_push_drop_event("Ü 日本");
    driver_wait_for_screen("select");
    assert_true(driver_has_notification("b.ini"));
    driver_click_widget(0);
    driver_wait_for_screen("play");
    driver_click_point(1, 1);
    driver_push_window_event(SDL_WINDOWEVENT_MINIMIZED);
    driver_wait_for_screen("pause");
    driver_click_widget(3);
    driver_click_widget(4);

    assert_string_equal(app->strings.code, "ja");
    driver_stop_game();
    assert_contains(read_test_file("player/settings.ini"), "language = ja");
}

TEST(test_clicking_a_prompt_runs_its_command) {
    app = driver_start_game((game_options){});
    driver_wait_for_screen("title");
    ui_rect safe_area = app->ui.safe_area;
    float prompts_y = safe_area.y + safe_area.h - UI_PROMPT_HEIGHT / 2.0F;
    driver_click_point(safe_area.x + safe_area.w - UI_PROMPT_HEIGHT, prompts_y);
    driver_wait_for_screen("select");
    TAP(ESCAPE);
    driver_wait_for_screen("title");
    driver_click_widget(1);
    driver_wait_for_screen("endless");
    driver_click_point(safe_area.x + safe_area.w / 2 + 2 * UI_PROMPT_HEIGHT, prompts_y);
    driver_wait_for_screen("title");
}

TEST(test_typed_seed_and_seed_option_generate_the_same_level) {
    app = driver_start_game((game_options){.has_seed = true, .seed = 407, .throws = 3});
    driver_wait_for_screen("play");
    uint64_t hash = get_session()->level.hash;
    assert_string_equal(play_format_level_name(app, driver_get_play_screen()).text, "Seed 407");
    TAP(ESCAPE);
    driver_click_widget(4);
    driver_wait_for_screen("title");
    driver_click_widget(1);
    TAP(4);
    TAP(0);
    TAP(9);
    TAP(BACKSPACE);
    TAP(KP_7);
    TAP(RETURN);
    driver_wait_for_screen("play");
    assert_int_equal(get_session()->level.hash, hash);
    assert_int_equal(play_get_par(driver_get_play_screen()), 3);
}

TEST(test_locale_layout_and_desktop_set_language_labels_and_window_size) {
    assert_int_equal(subprocess_run_command("setxkbmap fr"), 0);
    setenv("LANG", "ja_JP.UTF-8", 1);
    write_test_file("player/settings.ini", "[settings]\nwidth = 3840\nheight = 2160\n");
    open_level((game_options){});
    setenv("LANG", "C", 1);
    assert_string_equal(app->strings.code, "ja");
    assert_between(app->width, 800, 1024);
    assert_between(app->height, 450, 576);

    /* Where QWERTY has A and Z, AZERTY has Q and W. */
    assert_string_equal(app_make_action_prompt(app, ACTION_ACT, nullptr).glyph.text, "W");
    assert_int_equal(subprocess_run_command("xdotool key --delay 0 q"), 0);
    for (int frame = 0; frame < TIMEOUT_SECONDS * 100 && get_session()->history.state.position == 0;
         frame++) {
        SDL_WaitEventTimeout(nullptr, 10);
        driver_run_frames(1);
    }
    assert_true(mb_position_offset(0, get_session()->history.state.position) < 0);
}

TEST(test_user_levels_heading_matches_the_packs_menu_label) {
    write_test_file("player/levels/a.ini", LEVEL);
    app = driver_start_game((game_options){.language = "ja"});
    app_push_route(app, &(route){.id = ROUTE_PACKS});
    driver_wait_for_screen("packs");
    TAP(RETURN);
    driver_wait_for_screen("select");
    assert_string_equal(level_select_format_heading(app, app->shell->top_screen).text,
                        "自作ステージ");
}

TEST(test_level_without_a_par_is_rated_against_the_solver_par) {
    write_test_file("pack/a.ini", "[objects]\nnail = 0\ngoal = 4\n");
    app = driver_start_game((game_options){.path = "pack"});
    TAP(RETURN);
    driver_wait_for_screen("play");
    TAP(X);
    win_level(); /* wins with one throw, although the solver needs no throw */
    play_screen_state *play = driver_get_play_screen();
    solver_worker_wait_for_result(app->profile.pars.worker);
    driver_run_frames(MB_TICKS_PER_SECOND);
    assert_int_equal(play->view.session->history.state.throws, 1);
    assert_int_equal(play_get_par(play), 0);
    const pack *level_pack = play->origin.pack;
    TAP(ESCAPE);
    driver_wait_for_screen("select");
    assert_int_equal(pack_compute_score(level_pack, &app->profile.progress, 0, 1).star_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_focus_loss_releases_keys_pauses_and_stops_redraws),
        DRIVER_TEST(test_display_settings_do_not_change_the_state_hash),
        DRIVER_TEST(test_lost_notice_seeks_to_a_solvable_tick_and_can_be_disabled),
        DRIVER_TEST(test_trial_saves_no_win_and_ends_with_f5),
        DRIVER_TEST(test_damaged_files_and_a_full_disk_show_warnings),
        DRIVER_TEST(test_viewer_pauses_steps_seeks_and_transfers_control),
        DRIVER_TEST(test_mouse_input_opens_a_dropped_pack_and_changes_a_setting),
        DRIVER_TEST(test_clicking_a_prompt_runs_its_command),
        DRIVER_TEST(test_typed_seed_and_seed_option_generate_the_same_level),
        DRIVER_TEST(test_locale_layout_and_desktop_set_language_labels_and_window_size),
        DRIVER_TEST(test_level_without_a_par_is_rated_against_the_solver_par),
        DRIVER_TEST(test_user_levels_heading_matches_the_packs_menu_label),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
