/* Opens every panel and dialog of the editor in both languages, and checks that no text or widget
 * overflows. */
#include "tests/e2e/editor_driver.h"

#include "tests/e2e/overflow_check.h"

static const char LEVEL[] =
    "[level]\nname = A Long Way Round\nname.ja = 遠まわりの道\nsky = dusk\ncapacity = 8\n"
    "[objects]\nnail = 6 3\nlock = 90\nfire = 20 16 12\nkey = 40\nbox = 52 55\npadlock = 58\n"
    "flame = 61\ngoal = 65\nwall = 69\nmirror = 80\nswitch = 10\n[ghosts]\nstop = 30 ; 32\n";

static application *app;
static int overflow_count;

static void check_overflow(const char *name) {
    overflow_count += count_layout_overflows(app, FORMAT("editor-%s", name));
}

static void click_translated_widget(const char *key) {
    editor_driver_click_widget(app_get_text(app, key));
}

static void check_dialogs(void) {
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    check_overflow("menu");
    click_translated_widget("editor_menu.details");
    click_translated_widget("editor_details.tip");
    editor_driver_type_text("クギを投げると");
    editor_driver_compose_text("はんまーに");
    check_overflow("details");
    click_translated_widget("editor_details.done");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    click_translated_widget("editor_menu.generate");
    check_overflow("generate");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_O);
    check_overflow("open");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    editor_driver_press_shortcut(KMOD_LCTRL | KMOD_LSHIFT, SDL_SCANCODE_S);
    check_overflow("save");
    editor_driver_type_text("level-1");
    driver_tap_key(SDL_SCANCODE_RETURN);
    check_overflow("replace");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_N);
    check_overflow("unsaved");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    write_test_file("own/a.ini", "[objects]\ngoal = 5\n");
    driver_wait_for_screen("editor question");
    check_overflow("changed");
}

static void check_pad_help_and_recovery(const char *language_code) {
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    app->input.active_device = DEVICE_PAD;
    app->input.pad_style = PAD_STYLE_PLAYSTATION_5;
    check_overflow("pad-menu");
    app_terminate(app);
    driver_stop_game();
    app = editor_driver_start_game((game_options){.language = language_code});
    check_overflow("recover");
    click_translated_widget("editor_ask.discard");
    check_overflow("discard");
}

static void check_all_screens(const char *language_code) {
    overflow_count = 0;
    for (int i = 0; i < 12; i++) {
        write_test_file(FORMAT("own/level-%d.ini", i), "");
    }
    app = editor_driver_open_file("own/a.ini", LEVEL, language_code);
    editor_state *editor = editor_driver_get_state();
    for (int i = 0; i < 4; i++) {
        driver_tap_key(i ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_DOWN);
    }
    driver_tap_key(SDL_SCANCODE_RIGHT);
    driver_run_frames(MB_TICKS_PER_SECOND);
    check_overflow("solved");
    editor_driver_use_tool(MB_ONEWAY_RIGHT, 71);
    write_test_file("own/a.ini", "[objects]\ngoal = 5\nhamer = 6\n");
    driver_run_frames(MB_TICKS_PER_SECOND);
    check_overflow("faulty");
    write_test_file("own/a.ini", LEVEL);
    editor_driver_wait_for_poll();

    app->settings.values[SETTING_TEXT_SIZE] = SETTINGS[SETTING_TEXT_SIZE].max;
    driver_resize_window(960, 720);
    for (int widget = 0; widget < app->ui.widget_count; widget++) {
        editor->base.focus.widget = widget;
        editor->tools.tool = widget % TOOL_COUNT;
        app_advance_frame(app, 0);
        overflow_count += app->ui.truncated_text_count;
    }
    check_dialogs();
    check_pad_help_and_recovery(language_code);
    assert_int_equal(overflow_count, 0);
}

TEST(test_english_editor_has_no_overflow) {
    check_all_screens("en");
}

TEST(test_japanese_editor_has_no_overflow) {
    check_all_screens("ja");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_english_editor_has_no_overflow),
        DRIVER_TEST(test_japanese_editor_has_no_overflow),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
