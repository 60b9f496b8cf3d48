/* Tests recovery copies in process: when the editor writes and removes them, and the recovery
 * dialog at startup. */
#include "tests/e2e/editor_driver.h"

#define FIRST_COPY "player/recovery/1.ini"
#define SECOND_COPY "player/recovery/2.ini"
static const char LEVEL[] = "[objects]\nnail = 6\nbox = 54\ngoal = 58\nflame = 62\n";

static application *app;

/* Runs one second of frames, half of the documented autosave limit, and waits for the write task
 * between frames. */
static void wait_for_autosave(void) {
    for (int frame = 0; frame < MB_TICKS_PER_SECOND; frame++) {
        driver_run_frames(1);
        task_wait(&editor_driver_get_state()->autosave.task);
    }
}

static void start_game(const char *edited_path) {
    app = editor_driver_start_game(
        (game_options){.edit = edited_path != nullptr, .path = edited_path, .language = "en"});
}

/* Leaves a recovery copy of `path` with a key on `slot`. */
static void terminate_with_unsaved_key(const char *path, int slot) {
    write_test_file(path, LEVEL);
    start_game(path);
    if (strcmp(app_get_top_screen(app)->type->name, "editor") != 0) {
        driver_tap_key(SDL_SCANCODE_ESCAPE);
        driver_run_frames(1);
    }
    editor_driver_use_tool(MB_KEY, slot);
    app_terminate(app);
    driver_stop_game();
}

TEST(test_copy_is_written_under_dialog_and_trial) {
    app = editor_driver_open_file("a.ini", LEVEL, "en");
    editor_driver_click_widget("details");
    editor_driver_type_text("未");
    editor_driver_type_text("完");
    wait_for_autosave();
    assert_screen(app, "editor details");
    assert_contains(read_test_file(FIRST_COPY), "name = 未完\n");
    editor_driver_click_widget("Done");
    editor_driver_use_tool(MB_KEY, 10);
    editor_driver_use_tool(MB_KEY, 12);
    driver_tap_key(SDL_SCANCODE_F5);
    wait_for_autosave();
    assert_screen(app, "play");
    assert_contains(read_test_file(FIRST_COPY), "key = 10 12\n");
}

TEST(test_save_and_discard_remove_copy) {
    app = editor_driver_open_file("a.ini", LEVEL, "en");
    for (int action_index = 0; action_index < 3; action_index++) {
        editor_driver_use_tool(MB_KEY, 10 + 2 * action_index);
        wait_for_autosave();
        assert_true(path_exists(FIRST_COPY));
        if (action_index == 0) {
            editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
        } else if (action_index == 1) {
            editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_N);
            editor_driver_click_widget("Discard");
        } else {
            SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
            editor_driver_click_widget("Discard");
            driver_stop_game();
        }
        assert_false(path_exists(FIRST_COPY));
    }
}

TEST(test_dismissed_offer_keeps_copy) {
    terminate_with_unsaved_key("a.ini", 10);
    start_game(nullptr);
    assert_screen(app, "editor recovery");
    editor_driver_click_widget("Discard");
    driver_tap_key(SDL_SCANCODE_RETURN); /* Cancel has the focus */
    editor_driver_click_widget("Discard");
    driver_click_point(app->ui.pointer.x, app->ui.pointer.y); /* Cancel is under the pointer */
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    assert_screen(app, "title");
    driver_stop_game();
    start_game(nullptr);
    editor_driver_click_widget("Later");
    assert_screen(app, "title");
    driver_stop_game();
    start_game(nullptr);
    assert_contains(read_test_file(FIRST_COPY), "key = 10");
    editor_driver_click_widget("Discard");
    editor_driver_click_widget("Discard");
    assert_screen(app, "title");
    assert_false(path_exists(FIRST_COPY));
}

TEST(test_copy_of_opened_file_is_offered_first_and_restored) {
    terminate_with_unsaved_key("a.ini", 10);
    terminate_with_unsaved_key("b.ini", 12);
    start_game("b.ini");
    driver_tap_key(SDL_SCANCODE_RETURN);
    driver_wait_for_screen("editor");
    assert_string_equal(app_get_top_screen(app)->below->type->name, "title");
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    wait_for_autosave();
    assert_contains(read_test_file("b.ini"), "key = 12");
    assert_false(path_exists(SECOND_COPY));
    assert_contains(read_test_file(FIRST_COPY), "key = 10");
}

TEST(test_restoring_over_changed_file_prompts) {
    terminate_with_unsaved_key("a.ini", 10);
    write_test_file("a.ini", "[objects]\ngoal = 30\n");
    start_game(nullptr);
    editor_driver_click_widget("Restore");
    driver_wait_for_screen("editor question");
    editor_driver_click_widget("Keep mine");
    assert_int_equal(editor_driver_get_state()->file.document.current.layout.object_count, 5);
    assert_string_equal(read_test_file("a.ini"), "[objects]\ngoal = 30\n");
}

TEST(test_saved_and_unreadable_copies_are_not_offered) {
    terminate_with_unsaved_key("a.ini", 10);
    write_test_file("a.ini", FORMAT("%skey = 10\n", LEVEL));
    write_test_file(SECOND_COPY, "[level]\nformat = 2\n");
    start_game(nullptr);
    assert_screen(app, "title");
    assert_false(path_exists(FIRST_COPY));
    assert_true(path_exists(SECOND_COPY));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_copy_is_written_under_dialog_and_trial),
        DRIVER_TEST(test_save_and_discard_remove_copy),
        DRIVER_TEST(test_dismissed_offer_keeps_copy),
        DRIVER_TEST(test_copy_of_opened_file_is_offered_first_and_restored),
        DRIVER_TEST(test_restoring_over_changed_file_prompts),
        DRIVER_TEST(test_saved_and_unreadable_copies_are_not_offered),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
