/* Tests the dead-end notice of the play screen. */
#include "frontend-gl/screens/menus/menu_screens.h"
#include "tests/e2e/in_process_driver.h"

TEST(test_notice_explains_why_the_level_is_lost) {
    write_test_file("level.ini",
                    "[objects]\nnail = 0\nbox = 48 56\ngoal = 52\noneway_left = 92\nflame = 10\n");
    application *app = driver_start_game((game_options){.path = "level.ini"});
    driver_tap_key(SDL_SCANCODE_X);
    driver_push_key_event(SDL_SCANCODE_LEFT, true);
    driver_run_frames(120);
    driver_push_key_event(SDL_SCANCODE_LEFT, false);
    driver_wait_for_hint_system();
    driver_run_frames(40);
    assert_contains(play_select_message(app, driver_get_play_screen()).text,
                    "The last hammer is behind the gate.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_notice_explains_why_the_level_is_lost),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
