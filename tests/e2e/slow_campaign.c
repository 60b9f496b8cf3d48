/* Completes the shipped campaign with pad input and hints only. */
#include "tests/e2e/in_process_driver.h"

enum { MAX_HINTS = 400 };

static void win_level_with_hints(application *app) {
    const play_screen_state *play = driver_get_play_screen();
    for (int hints = 0; !play->view.session->history.state.won; hints++) {
        driver_tap_pad_button(SDL_CONTROLLER_BUTTON_Y);
        while (!play->view.session->history.state.won &&
               (play->hints.task != HINT_TASK_NONE || session_is_scripted(play->view.session))) {
            solver_worker_wait_for_result(play->hints.worker);
            app_advance_frame(app, TICK_CLOCK_MAX_FRAME_NANOS);
        }
        if (hints == MAX_HINTS || play->hints.is_unsolvable || play->hints.stage == HINT_UNKNOWN) {
            fail_msg("hints failed to win %s", play_format_level_name(app, play).text);
        }
    }
    if (play->view.session->history.state.throws != play_get_par(play)) {
        fail_msg("the hinted win of %s does not match its par",
                 play_format_level_name(app, play).text);
    }
}

TEST(test_hints_win_every_level_at_par_and_reach_the_ending) {
    application *app = driver_start_game((game_options){});
    driver_connect_pad();
    driver_tap_pad_button(SDL_CONTROLLER_BUTTON_A);
    driver_wait_for_screen("select");
    size_t levels = 1;
    for (size_t level = 0; level < levels; level++) {
        driver_tap_pad_button(SDL_CONTROLLER_BUTTON_A);
        driver_wait_for_screen("play");
        levels = driver_get_play_screen()->origin.pack->levels.count;
        driver_tap_pad_button(SDL_CONTROLLER_BUTTON_B);
        win_level_with_hints(app);
        driver_wait_for_screen("win");
    }
    driver_tap_pad_button(SDL_CONTROLLER_BUTTON_A);
    driver_wait_for_screen("ending");
    assert_int_equal(app->profile.progress.records.count, levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_hints_win_every_level_at_par_and_reach_the_ending)};
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
