/* Opens every screen in both languages, and checks that its UI fits inside the window. */
#include "tests/e2e/in_process_driver.h"

#include "frontend-gl/profile/daily.h"
#include "tests/e2e/overflow_check.h"

static const char DENSE_LEVEL[] =
    "[level]\nname = A Bit of Everything\nname.ja = ぜんぶ入りのステージ\npar = 1\nsky = "
    "%s\ncapacity = %d\n"
    "tip = A nail turns into a hammer on its way round the edge, so throw it from the slot "
    "that lies above the box. The map shows what is beneath you.\n"
    "tip.ja = "
    "クギは、道のふちを回るとハンマーに変わります。木箱のちょうど裏側に立って投げてみましょう。"
    "足もとの裏に何があるかは、マップでわかります。\n"
    "[objects]\nnail = 3\nswitch = 1\nstop = 88\nkey = 34\nbox = 56\ngoal = 60\nflame = 68\n"
    "wall = 74\nmirror = 80\noneway_left = 84\npadlock = 92\n"
    "[ghosts]\nwater = 14\nright = 40\n";

static application *app;
static int overflow_count;

static void check_layout(const char *name) {
    overflow_count += count_layout_overflows(app, name);
}

static void hold_key(SDL_Scancode key, int frame_count) {
    driver_push_key_event(key, true);
    driver_run_frames(frame_count);
    driver_push_key_event(key, false);
    driver_run_frames(1);
}

static void request_hint(void) {
    driver_tap_key(SDL_SCANCODE_H);
    driver_wait_for_hint_system();
}

static void check_play_screens(void) {
    driver_run_frames(60);
    check_layout("opening");
    driver_tap_key(SDL_SCANCODE_Z);
    hold_key(SDL_SCANCODE_RIGHT, 10);
    driver_run_frames(30);
    check_layout("tip");
    driver_tap_key(SDL_SCANCODE_Z);
    hold_key(SDL_SCANCODE_RIGHT, 26);
    driver_run_frames(200);
    request_hint();
    check_layout("hint");
    driver_tap_key(SDL_SCANCODE_Z);
    driver_run_frames(30);
    hold_key(SDL_SCANCODE_RIGHT, 64);
    request_hint();
    check_layout("holding");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    check_layout("pause");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    for (int step = 0; step < 4 && !driver_get_play_screen()->is_win_saved; step++) {
        request_hint();
        while (session_is_scripted(driver_get_play_screen()->view.session)) {
            driver_run_frames(1);
        }
    }
    driver_wait_for_screen("win");
    driver_run_frames(70);
    check_layout("win");
}

static void check_viewer_screen(void) {
    driver_click_widget(2);
    driver_wait_for_screen("viewer");
    driver_tap_key(SDL_SCANCODE_5);
    driver_tap_key(SDL_SCANCODE_SPACE);
    check_layout("viewer");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    driver_wait_for_screen("win");
}

static void open_from_title(const char *label_key, const char *screen_name) {
    driver_wait_for_screen("title");
    while (strcmp(app->ui.focus_name, app_get_text(app, label_key)) != 0) {
        driver_tap_key(SDL_SCANCODE_DOWN);
    }
    driver_tap_key(SDL_SCANCODE_RETURN);
    driver_wait_for_screen(screen_name);
}

static void check_menu_screens(void) {
    open_from_title("title.endless", "endless");
    driver_tap_key(SDL_SCANCODE_UP);
    driver_tap_key(SDL_SCANCODE_RETURN);
    check_layout("endless");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    open_from_title("title.packs", "packs");
    check_layout("packs");
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    open_from_title("title.settings", "settings");
    for (int tab = 1; tab <= 4; tab++) {
        check_layout(FORMAT("settings%d", tab));
        driver_tap_key(SDL_SCANCODE_E);
        driver_tap_key(SDL_SCANCODE_DOWN);
    }
    driver_tap_key(SDL_SCANCODE_ESCAPE);
}

static void check_warning_layouts(void) {
    write_test_file("lost.ini",
                    "[level]\nsky = night\nstart = 6\n[objects]\noneway_left = 4\ngoal = "
                    "12\nbox = 90\nfire = 1\n");
    driver_push_drop_event("lost.ini");
    driver_wait_for_screen("play");
    hold_key(SDL_SCANCODE_LEFT, 60);
    driver_wait_for_hint_system();
    assert_true(play_is_lost_notice_visible(app, driver_get_play_screen()));
    check_layout("lost");
    driver_push_drop_event("missing.ini");
    driver_tap_key(SDL_SCANCODE_C);
    check_layout("notice");
}

static void check_all_screens(const char *language_code) {
    overflow_count = 0;
    for (int level = 0; level < PACK_PAGE_LEVELS + 1; level++) {
        const char *sky = WORLD_SKIES[level / PACK_PAGE_LEVELS];
        char text[sizeof DENSE_LEVEL + MB_SKY_BYTES];
        snprintf(text, sizeof text, DENSE_LEVEL, sky, 4 + level);
        write_test_file(FORMAT("levels/%d-%s/%d.ini", 1 + level / PACK_PAGE_LEVELS, sky, level),
                        text);
    }
    write_test_file("player/packs/Ü 日本/1.ini", "");
    write_test_file("player/packs/Mirror puzzles/1.ini", "");
    app = driver_start_game(
        (game_options){.language = language_code, .has_quality = true, .quality = QUALITY_MEDIUM});
    driver_run_frames(150);
    check_layout("title");
    check_menu_screens();
    open_from_title("title.play", "select");
    driver_tap_key(SDL_SCANCODE_RETURN);
    driver_wait_for_screen("play");
    check_play_screens();
    check_viewer_screen();
    const pack *level_pack = driver_get_play_screen()->origin.pack;
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    driver_wait_for_screen("select");
    check_layout("select");
    app_push_route(app, &(route){ROUTE_ENDING, .origin = {.pack = level_pack}});
    driver_wait_for_screen("ending");
    driver_run_frames(450);
    check_layout("ending");
    check_warning_layouts();
    assert_int_equal(overflow_count, 0);
}

TEST(test_no_screen_overflows_in_english) {
    check_all_screens("en");
}

TEST(test_no_screen_overflows_in_japanese) {
    check_all_screens("ja");
}

int main(void) {
    const struct CMUnitTest tests[] = {DRIVER_TEST(test_no_screen_overflows_in_english),
                                       DRIVER_TEST(test_no_screen_overflows_in_japanese)};
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
