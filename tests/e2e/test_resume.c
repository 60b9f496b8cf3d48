/* Tests unfinished runs, tips that are spoilers, and assisted wins. */
#include "tests/e2e/overflow_check.h"
#include "tests/e2e/pointer_driver.h"

#include "os/file.h"

#define TAP(key) driver_tap_key(SDL_SCANCODE_##key)

static const char LEVEL[] = "[level]\ntip = Throw the nail.\nspoiler = 1\npar = 1\n"
                            "[objects]\nnail = 3\nbox = 47 51\ngoal = 49\n";
static const char OTHER_LEVEL[] = "[objects]\nnail = 5\nbox = 47 51\ngoal = 49\n";

static pointer_driver driver = {.kind = POINTER_MOUSE};

static const session *get_session(void) {
    return driver_get_play_screen()->view.session;
}

static uint64_t get_state_hash(void) {
    return mb_state_hash(&get_session()->level, &get_session()->history.state);
}

static void open_path(const char *path) {
    write_test_file("pack/a.ini", LEVEL);
    write_test_file("pack/b.ini", OTHER_LEVEL);
    driver.app = driver_start_game((game_options){.path = path});
    pointer_click_point(driver, (SDL_FPoint){1, 1});
}

static void continue_from_title(void) {
    driver.app = driver_start_game((game_options){});
    assert_string_equal(driver.app->ui.focus_name, "Continue");
    TAP(RETURN);
    driver_wait_for_screen("play");
}

static file_path get_run_path(void) {
    return unfinished_run_get_path(&driver.app->profile, get_session()->level.hash);
}

TEST(test_continue_restores_the_tick_and_the_undo_and_redo_history) {
    open_path("pack/a.ini");
    pointer_play_slot(driver, 10);
    uint64_t first_attempt_hash = get_state_hash();
    TAP(R);
    pointer_play_slot(driver, 3);
    pointer_play_slot(driver, 47);
    uint64_t end_hash = get_state_hash();
    TAP(C);
    uint64_t cursor_hash = get_state_hash();
    driver_stop_game();
    assert_int_equal(subprocess_run_command("\"$CLI\" replay --json player/unfinished/*.replay"),
                     0);
    assert_contains(subprocess_get_last_output(), "\"throws\":0");

    continue_from_title();
    driver_run_frames(MB_TICKS_PER_SECOND);
    assert_int_equal(get_state_hash(), cursor_hash);
    TAP(V);
    assert_int_equal(get_state_hash(), end_hash);
    for (int i = 0; i < 4; i++) { /* the throw, the lift, the start and the retry */
        TAP(C);
    }
    assert_int_equal(get_state_hash(), first_attempt_hash);
}

TEST(test_run_is_on_disk_without_a_clean_exit) {
    open_path("pack/a.ini");
    pointer_play_slot(driver, 3);
    for (int i = 0; i < 2; i++) { /* a write may have started during the move */
        task_wait(&driver_get_play_screen()->saver.task);
        driver_run_frames(MB_TICKS_PER_SECOND / 4);
    }
    task_wait(&driver_get_play_screen()->saver.task);
    mb_replay replay;
    assert_true(replay_load_file(&replay, get_run_path().text, &(error_info){}));
    assert_int_equal(replay.input_count, get_session()->history.state.tick);
    mb_replay_free(&replay);
}

TEST(test_each_level_keeps_its_run_until_it_is_won) {
    open_path("pack/a.ini");
    pointer_play_slot(driver, 3);
    uint64_t hash = get_state_hash();
    driver_stop_game();
    open_path("pack/b.ini");
    assert_int_equal(get_session()->history.state.tick, 0);
    pointer_play_slot(driver, 5);
    file_path other_path = get_run_path();
    driver_stop_game();
    open_path("pack/a.ini");
    assert_int_equal(get_state_hash(), hash);
    pointer_play_slot(driver, 47);
    pointer_play_slot(driver, 49);
    file_path path = get_run_path();
    driver_wait_for_screen("win");
    driver_click_widget(1);
    driver_stop_game();
    assert_false(path_exists(path.text));
    assert_true(path_exists(other_path.text));
}

TEST(test_continue_restores_the_pack_and_the_generator_recipe) {
    open_path("pack");
    TAP(RETURN);
    driver_wait_for_screen("play");
    TAP(X);
    pointer_play_slot(driver, 3);
    driver_stop_game();
    continue_from_title();
    assert_string_equal(play_format_level_number(driver_get_play_screen()).text, "1-1");
    assert_int_equal(file_remove(get_run_path().text), 0);
    driver_stop_game();

    driver.app = driver_start_game((game_options){.has_seed = true, .seed = 407, .throws = 1});
    driver_wait_for_screen("play");
    TAP(X);
    TAP(RIGHT);
    driver_stop_game();
    continue_from_title();
    assert_string_equal(play_format_level_name(driver.app, driver_get_play_screen()).text,
                        "Seed 407");
    app_close_screen(driver.app, driver.app->shell->top_screen);
    driver_wait_for_screen("title");
    assert_int_equal(count_layout_overflows(driver.app, "continue"), 0);
}

TEST(test_damaged_run_is_reported_and_kept_as_a_backup) {
    open_path("pack/a.ini");
    file_path path = get_run_path();
    driver_stop_game();
    assert_false(path_exists(path.text));
    write_test_file(path.text, "[replay]\nscribble");
    open_path("pack/a.ini");
    assert_true(driver_has_notification(path_get_name(path.text)));
    assert_string_equal(read_test_file(FORMAT("%s.bak", path.text)), "[replay]\nscribble");
}

static bool is_tip_visible(void) {
    return strcmp(play_select_message(driver.app, driver_get_play_screen()).text,
                  "Throw the nail.") == 0;
}

TEST(test_spoiler_tip_is_hidden_until_it_is_the_first_hint) {
    open_path("pack/a.ini");
    const play_screen_state *play = driver_get_play_screen();
    assert_false(is_tip_visible());
    TAP(H);
    assert_true(is_tip_visible());
    assert_false(history_get_attempt(&get_session()->history)->is_assisted);
    TAP(H);
    driver_wait_for_hint_system();
    assert_false(is_tip_visible());
    assert_int_equal(play->hints.stage, HINT_ITEM);
}

static void win_level(bool uses_hints) {
    for (int i = 0; i < 2 * uses_hints; i++) {
        TAP(H);
        driver_wait_for_hint_system();
    }
    pointer_play_slot(driver, 3);
    driver_stop_game(); /* the use of hints must survive a restart */
    open_path("pack/a.ini");
    pointer_play_slot(driver, 47);
    pointer_play_slot(driver, 49);
    driver_wait_for_screen("win");
}

static bool is_assisted_after_restart(void) {
    driver_stop_game();
    open_path("pack/a.ini");
    return profile_is_win_assisted(&driver.app->profile, get_session()->level.hash);
}

TEST(test_win_with_hints_is_assisted_until_a_win_without) {
    open_path("pack/a.ini");
    win_level(true);
    driver_run_frames(MB_TICKS_PER_SECOND);
    assert_int_equal(count_layout_overflows(driver.app, "assisted"), 0);
    assert_true(is_assisted_after_restart());
    win_level(false);
    assert_false(is_assisted_after_restart());
    win_level(true);
    assert_false(is_assisted_after_restart());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_continue_restores_the_tick_and_the_undo_and_redo_history),
        DRIVER_TEST(test_run_is_on_disk_without_a_clean_exit),
        DRIVER_TEST(test_each_level_keeps_its_run_until_it_is_won),
        DRIVER_TEST(test_continue_restores_the_pack_and_the_generator_recipe),
        DRIVER_TEST(test_damaged_run_is_reported_and_kept_as_a_backup),
        DRIVER_TEST(test_spoiler_tip_is_hidden_until_it_is_the_first_hint),
        DRIVER_TEST(test_win_with_hints_is_assisted_until_a_win_without),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
