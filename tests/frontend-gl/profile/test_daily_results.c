#include "frontend-gl/profile/daily_results.h"

#include "tests/helpers/temp_directory.h"

#include <stdlib.h>
#include <string.h>

static const calendar_date DATE = {2027, 1, 7};
static const char RESULT_PATH[] = "player/daily/2027-01-07.replay";
static profile player = {.directory = {"player"}};

/* Wins a level whose goal is on `goal_slot`, after `idle_ticks`. Returns the tick count. */
static int64_t record_win(calendar_date date, int goal_slot, int idle_ticks) {
    static mb_description description;
    description = (mb_description){.has_par = true};
    mb_layout_add(&description.layout, MB_GOAL, goal_slot, false);
    session *game = session_create(&description, nullptr, 0, &(mb_error){});
    while (!game->history.state.won) {
        session_play_tick(game, game->history.state.tick < idle_ticks ? 0 : MB_INPUT_RIGHT);
    }
    int64_t tick_count = game->history.state.tick;
    error_list warnings = {};
    daily_record_win(&player, date, game, &warnings);
    assert_int_equal(warnings.count, 0);
    session_destroy(game);
    return tick_count;
}

static daily_results *load_results(void) {
    static daily_results results;
    error_list warnings = {};
    daily_load_results(&results, &player, &warnings);
    assert_int_equal(warnings.count, 0);
    return &results;
}

TEST(test_best_win_of_the_stored_level_is_kept) {
    record_win(DATE, 9, 20);
    int64_t best_ticks = record_win(DATE, 9, 10);
    record_win(DATE, 9, 30);
    record_win(DATE, 4, 0);
    assert_int_equal(daily_find_result(load_results(), DATE)->record.ticks, best_ticks);
    assert_contains(read_test_file(RESULT_PATH), "goal = 9");
}

TEST(test_damaged_result_is_backed_up) {
    write_test_file(RESULT_PATH, "damaged");
    record_win(DATE, 9, 0);
    assert_non_null(daily_find_result(load_results(), DATE));
    assert_string_equal(read_test_file(FORMAT("%s.bak", RESULT_PATH)), "damaged");
}

TEST(test_streak_spans_years_and_survives_until_the_next_day_ends) {
    const calendar_date dates[] = {{2026, 12, 29}, {2026, 12, 31}, {2027, 1, 1}, {2027, 1, 2}};
    for (int i = 0; i < COUNT_OF(dates); i++) {
        record_win(dates[i], 9, 0);
    }
    const daily_results *results = load_results();
    assert_int_equal(daily_compute_streak(results, (calendar_date){2027, 1, 2}), 3);
    assert_int_equal(daily_compute_streak(results, (calendar_date){2027, 1, 3}), 3);
    assert_int_equal(daily_compute_streak(results, (calendar_date){2027, 1, 4}), 0);
}

TEST(test_win_of_released_generator_is_imported_with_its_level) {
    char *replay = strdup(read_test_file(
        file_path_join(temp_directory_get_origin(), "tests/fixtures/daily-win-1.replay").text));
    write_test_file("player/replays/f5891e90d8ff562b.replay", replay);
    /* An Endless level whose seed is a Wednesday, but whose par is not that of a Wednesday. */
    char *author = strstr(replay, "--seed 20270107 --throws 4");
    author[strlen("--seed 2027010")] = '6';
    author[strlen("--seed 20270106 --throws ")] = '5';
    write_test_file("player/replays/endless.replay", replay);
    free(replay);
    daily_import_wins(&player, (calendar_date){2027, 1, 6}, &(error_list){});
    assert_int_equal(load_results()->days.count, 0);
    daily_import_wins(&player, DATE, &(error_list){});
    assert_int_equal(load_results()->days.count, 1);
    const daily_result *result = daily_find_result(load_results(), DATE);
    assert_int_equal(result->record.level_hash, 0xf5891e90d8ff562b);
    assert_int_equal(result->record.ticks, 1466);
    assert_int_equal(result->par, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_best_win_of_the_stored_level_is_kept),
        TEMP_DIRECTORY_TEST(test_damaged_result_is_backed_up),
        TEMP_DIRECTORY_TEST(test_streak_spans_years_and_survives_until_the_next_day_ends),
        TEMP_DIRECTORY_TEST(test_win_of_released_generator_is_imported_with_its_level),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
