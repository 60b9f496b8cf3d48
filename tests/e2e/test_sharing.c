/* Tests copying and pasting share codes, opening a zip pack and playing a daily puzzle, through the
 * game's screens. */
#include "tests/e2e/editor_driver.h"

#include "frontend-gl/platform/text_entry.h"
#include "tests/e2e/overflow_check.h"
#include "tests/helpers/zip_builder.h"

static const char LEVEL[] = "[level]\nname = Short Walk\npar = 0\n[objects]\ngoal = 4\n";

static application *app;

static string_buffer read_clipboard(void) {
    string_buffer content;
    clipboard_get_text(content.text, sizeof content.text);
    return content;
}

static const mb_replay *parse_clipboard(void) {
    static mb_replay replay;
    mb_replay_free(&replay);
    string_buffer content = read_clipboard();
    assert_true(mb_replay_read(&replay, content.text, strlen(content.text), nullptr));
    assert_true(replay.is_share_code);
    clipboard_set_text("");
    return &replay;
}

static string_buffer make_level_code(void) {
    static mb_description description;
    assert_true(mb_description_read(&description, LEVEL, strlen(LEVEL), nullptr));
    mb_text code = mb_description_write_code(&description);
    string_buffer copy = string_buffer_format("%s", code.bytes);
    mb_text_free(&code);
    return copy;
}

static void paste_text(const char *text) {
    clipboard_set_text(text);
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_V);
    driver_run_frames(1);
}

static void click_button(const char *key) {
    editor_driver_click_widget(app_get_text(app, key));
}

static void walk_to_goal(void) {
    driver_wait_for_screen("play");
    driver_tap_key(SDL_SCANCODE_RIGHT);
    driver_push_key_event(SDL_SCANCODE_RIGHT, true);
    driver_wait_for_screen("win");
    driver_push_key_event(SDL_SCANCODE_RIGHT, false);
    driver_run_frames(70);
}

/* Checks the layout of the top screen, also at a phone's window size in portrait and landscape
 * orientation. */
static void check_layout(const char *name) {
    static const int PHONE_SIZES[][2] = {{390, 844}, {844, 390}};
    assert_int_equal(count_layout_overflows(app, name), 0);
    for (int i = 0; i < COUNT_OF(PHONE_SIZES); i++) {
        driver_resize_window(PHONE_SIZES[i][0], PHONE_SIZES[i][1]);
        driver_run_frames(1);
        if (getenv("SCREEN_IMAGES")) {
            driver_save_screenshot(FORMAT("%s/%s-%s-phone%d.png", getenv("SCREEN_IMAGES"), name,
                                          app->strings.code, i));
        }
        assert_int_equal(app->ui.truncated_text_count, 0);
    }
    driver_resize_window(960, 720);
}

TEST(test_pasted_link_is_played_and_its_replay_is_shared) {
    app = editor_driver_start_game((game_options){.language = "en"});
    paste_text("shopping list");
    assert_true(driver_has_notification("no share code"));
    paste_text(FORMAT("%.30s", make_level_code().text));
    assert_true(driver_has_notification("cut short"));
    assert_screen(app, "title");
    paste_text(FORMAT("Try <https://example.org/#%s>!", make_level_code().text));
    walk_to_goal();
    click_button("share.heading");
    driver_wait_for_screen("share");
    click_button("share.copy_level");
    assert_string_equal(read_clipboard().text, make_level_code().text);
    click_button("share.copy_replay");
    string_buffer replay_code = read_clipboard();
    assert_true(parse_clipboard()->won);
    paste_text(replay_code.text);
    driver_wait_for_screen("viewer");
    check_layout("share-viewer");
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_C);
    assert_string_equal(read_clipboard().text, replay_code.text);
    clipboard_set_text("");
    driver_connect_pad();
    driver_tap_pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    driver_wait_for_screen("share");
    driver_tap_pad_button(SDL_CONTROLLER_BUTTON_A);
    assert_null(parse_clipboard()->inputs);
}

TEST(test_editor_pastes_untitled_copy_and_copies_code) {
    app = editor_driver_open_file("code.ini", make_level_code().text, "en");
    const level_file *file = &editor_driver_get_state()->file;
    assert_string_equal(file->path.text, "");
    editor_driver_use_tool(MB_NAIL, 20);
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_C);
    assert_int_equal(parse_clipboard()->description.layout.object_count, 2);
    paste_text(make_level_code().text);
    driver_wait_for_screen("editor question");
    click_button("editor_ask.discard");
    driver_wait_for_screen("editor");
    assert_int_equal(file->document.current.layout.object_count, 1);
    editor_driver_click_widget("details");
    driver_wait_for_screen("editor details");
    click_button("editor_details.spoiler");
    click_button("editor_details.done");
    editor_driver_click_widget("share");
    driver_wait_for_screen("share");
    click_button("share.copy_level");
    assert_true(parse_clipboard()->description.spoiler);
}

TEST(test_zip_pack_is_listed_and_played_in_place) {
    write_test_file("player/packs/readme.txt", "");
    WRITE_TEST_ZIP("player/packs/Walks.zip", {"w/1.ini", LEVEL}, {"__MACOSX/w/._1.ini", "x"});
    app = editor_driver_start_game((game_options){.language = "en"});
    click_button("title.packs");
    driver_wait_for_screen("packs");
    check_layout("packs");
    editor_driver_click_widget("Walks.zip");
    driver_wait_for_screen("select");
    driver_tap_key(SDL_SCANCODE_RETURN);
    walk_to_goal();
    assert_string_equal(driver_get_play_screen()->origin.pack->levels.items[0].name, "Short Walk");
    write_test_file("bad.zip", "PK");
    driver_push_drop_event("bad.zip");
    driver_run_frames(1);
    assert_true(driver_has_notification("damaged or cut short"));
}

static void check_daily_screens(const char *language_code, const char *expected_streak) {
    calendar_date date = clock_get_local_date();
    for (int i = 0; i < 3; i++, date = calendar_get_previous_day(date)) {
        write_test_file(FORMAT("player/daily/%s.replay", calendar_format_date(date).text),
                        FORMAT("%s[inputs]\n100 = right\n400 = end\n", LEVEL));
    }
    string_buffer today = calendar_format_date(clock_get_local_date());
    app = editor_driver_start_game((game_options){.language = language_code});
    click_button("title.daily");
    driver_wait_for_screen("daily");
    check_layout("daily");
    click_button("daily.play_again");
    walk_to_goal();
    assert_contains(play_format_level_name(app, driver_get_play_screen()).text, today.text);
    assert_contains(read_test_file(FORMAT("player/daily/%s.replay", today.text)), "result = won");
    check_layout("daily-win");
    click_button("share.heading");
    driver_wait_for_screen("share");
    check_layout("share");
    click_button("daily.copy_result");
    assert_contains(read_clipboard().text, today.text);
    assert_contains(read_clipboard().text, "⭐⭐⭐");
    assert_contains(read_clipboard().text, expected_streak);
    assert_null(strstr(read_clipboard().text, "mb1."));
}

TEST(test_daily_result_is_stored_and_copied_in_english) {
    check_daily_screens("en", "3-day streak");
}

TEST(test_daily_result_is_stored_and_copied_in_japanese) {
    check_daily_screens("ja", "3日連続");
}

TEST(test_calendar_generates_past_day) {
    app = editor_driver_start_game((game_options){.language = "en"});
    click_button("title.daily");
    driver_wait_for_screen("daily");
    driver_tap_key(SDL_SCANCODE_PAGEUP);
    calendar_date date = calendar_add_months(clock_get_local_date(), -1);
    while (calendar_get_weekday(date) != 0) { /* a Monday's puzzle is the fastest to generate */
        date.day++;
    }
    editor_driver_click_widget(calendar_format_date(date).text);
    driver_tap_key(SDL_SCANCODE_RETURN);
    driver_wait_for_screen("play");
    assert_int_equal(driver_get_play_screen()->origin.recipe.seed, calendar_encode_date(date));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_pasted_link_is_played_and_its_replay_is_shared),
        DRIVER_TEST(test_editor_pastes_untitled_copy_and_copies_code),
        DRIVER_TEST(test_zip_pack_is_listed_and_played_in_place),
        DRIVER_TEST(test_daily_result_is_stored_and_copied_in_english),
        DRIVER_TEST(test_daily_result_is_stored_and_copied_in_japanese),
        DRIVER_TEST(test_calendar_generates_past_day),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
