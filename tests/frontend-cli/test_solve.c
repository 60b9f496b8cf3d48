#include "tests/frontend-cli/run_cli.h"
#include "tests/helpers/random_layouts.h"

#include <stdlib.h>

#define UNSOLVABLE_LEVEL "[objects]\nbox = 5 20\ngoal = 9\n"

TEST(test_solve_prints_the_plan_and_writes_a_valid_replay) {
    assert_contains(assert_exit_status(0, "cli solve level.ini -o won.replay"),
                    "solved in 1 throw, proved optimal");
    assert_contains(get_last_stdout(), "1. lift the nail at 6\n");
    assert_string_equal(get_last_stderr(), "");
    assert_exit_status(0, "cli verify won.replay --level level.ini");
    assert_exit_status(0, "cli solve - -o - < level.ini | cli verify -");
    assert_exit_status(0, "cli solve good.replay --json");
    assert_field("verdict", "\"solved\"");
    assert_field("throws", "1");
    assert_field("optimal", "true");
    assert_field("lower_bound", "1");
    assert_contains(get_json_field(0, "plan"), "the hammer breaks the box at 54");
    assert_contains(get_json_field(0, "rating"), "\"plans\":32,");
    assert_field("blocked_by", "null");
}

TEST(test_unsolvable_level_reports_a_reason_and_writes_no_replay) {
    write_test_file("shut.ini", UNSOLVABLE_LEVEL);
    assert_contains(assert_exit_status(1, "cli solve shut.ini -o no.replay"),
                    "unsolvable: the box at ");
    assert_exit_status(1, "test ! -e no.replay || exit 9; cli solve shut.ini --json");
    assert_field("verdict", "\"unsolvable\"");
    assert_field("throws", "null");
    assert_contains(get_json_field(0, "explanation"), "\"cause\":\"too_few_items\"");
    assert_field("rating", "null");
}

TEST(test_refuted_par_is_a_failure) {
    assert_contains(assert_exit_status(1, "sed 's/par = 1/par = 2/' level.ini | cli solve -"),
                    "can be won in 1");
    assert_contains(assert_exit_status(1, "sed 's/par = 1/par = 0/' level.ini | cli solve -"),
                    "at least 1");
}

TEST(test_unconfirmed_par_exits_with_no_answer) {
    write_test_file(
        "race.ini",
        "[level]\npar = 2\nstart = 56\ncapacity = 3\nswitch_seconds = 3\n[objects]\nnail = "
        "58\noneway_left = 18\npadlock = 67\nrun = 57\nswitch = 24\nswitch = 65\nswitch = "
        "81\nswitch = 92\nwall = 6\nwall = 45\n[ghosts]\nbox = 38\ngoal = 8\nleft = 55\nlock = "
        "61\nright = 86\nrun = 41\nrun = 54\nstop = 56\n");
    assert_contains(assert_exit_status(3, "cli solve race.ini --states 30000 --json"),
                    "neither reached nor");
    assert_field("blocked_by", "\"walls\"");
    assert_exit_status(0, "sed -i /^par/d race.ini; cli solve race.ini --states 30000");
    assert_contains(assert_exit_status(3, "cli solve race.ini --states 30000 --strict"),
                    "the par is not proved");
    assert_exit_status(0, "cli solve level.ini --strict");
}

TEST(test_most_severe_exit_status_takes_precedence) {
    assert_exit_status(3, "cli solve level.ini --states 1 --json");
    assert_field("verdict", "\"unknown\"");
    assert_field("optimal", "false");
    write_test_file("shut.ini", UNSOLVABLE_LEVEL);
    assert_exit_status(1, "cli solve shut.ini level.ini --states 1");
    assert_exit_status(2, "cli solve absent.ini shut.ini level.ini --states 1");
}

TEST(test_from_option_continues_at_the_end_of_the_replay) {
    assert_exit_status(
        0, "sed s/400/70/ log.replay | sed /^85/d > air.replay; cli solve level.ini --from "
           "air.replay -o all.replay --json");
    assert_field("throws", "0");
    assert_field("throws_before", "1");
    assert_field("ticks_before", "70");
    assert_contains(read_test_file("all.replay"), "0 = right dash\n25 = act\n55 = act\n");
    assert_contains(assert_exit_status(0, "cli verify all.replay"), "won");
    assert_exit_status(0, "cli solve --from - --json < good.replay");
    assert_field("ticks", "0");
    assert_exit_status(2, "cli solve --from air.replay");
}

TEST(test_level_directory_produces_a_replay_directory) {
    assert_exit_status(
        0,
        "mkdir -p pack/a pack/b; cp level.ini pack/a/1.ini; sed s/58/57/ level.ini > pack/b/1.ini; "
        "cli solve pack -o out --jobs 2 && cli verify out/a/1.replay out/b/1.replay --levels pack");
    assert_exit_status(0, "cli solve level.ini -o out && cli verify out/level.replay");
    assert_exit_status(2, "cli solve pack/a/1.ini pack/b/1.ini -o out");
    assert_contains(get_last_stderr(), "both be written to out/1.replay");
    assert_exit_status(2, "cli solve pack -o one.replay");
    assert_exit_status(2, "cli solve level.ini -o level.ini");
    assert_string_equal(read_test_file("level.ini"), SAMPLE_LEVEL);
}

TEST(test_state_budget_is_deterministic_and_respects_the_memory_limit) {
    static mb_description description;
    description.layout = generate_open_layout(3, 20, 24);
    mb_text text = mb_description_write(&description);
    write_test_file("large.ini", text.bytes);
    mb_text_free(&text);
    assert_exit_status(
        0, "run() { cli solve large.ini --states 30000 --memory 6 --json | sed "
           "'s/,\"seconds\":[0-9.]*//'; }; run > first; run | cmp - first && cat first");
    assert_in_range(strtoul(get_json_field(0, "bytes"), nullptr, 10), 0, 6 << 20);
}

/* Opening the FIFO blocks until the first level is solved, so the test needs no timing. */
TEST(test_interrupted_solve_reports_every_level) {
    assert_exit_status(
        3, "mkfifo slow; \"$CLI\" solve level.ini slow -j1 --json & exec 3> slow; kill -INT "
           "$!; cat level.ini >&3; exec 3>&-; wait $!");
    assert_field("verdict", "\"solved\"");
    assert_field_on_line(1, "reason", "\"interrupted\"");
}

TEST(test_generated_level_records_its_recipe_and_has_the_requested_par) {
    const char *level =
        assert_exit_status(0, "cli generate --seed 18446744073709551615 --throws 2 --with "
                              "Mirror --with box | tee new.ini");
    assert_contains(level, "version 2: --seed 18446744073709551615 --throws 2 --with box,mirror\n");
    assert_contains(level, "\nmirror = ");
    assert_exit_status(0, "cli solve new.ini --json");
    assert_field("throws", "2");
    assert_field("optimal", "true");
}

TEST(test_generate_writes_a_directory_without_overwriting) {
    assert_exit_status(
        0, "cli generate --seed 7 --throws 1 --count 3 -o new/pack && cli generate --seed 9 "
           "--throws 1 | cmp - new/pack/par1-seed9.ini");
    assert_exit_status(2,
                       "echo '; mine' >> new/pack/par1-seed8.ini; cli generate --seed 7 --throws 1 "
                       "--count 3 -o new/pack --json");
    assert_field("seed", "7");
    assert_contains(get_json_field(1, "error"), "another file is there");
    assert_contains(read_test_file("new/pack/par1-seed8.ini"), "; mine");
}

TEST(test_invalid_request_is_rejected_with_its_cause) {
    const char *const cases[][2] = {
        {"cli generate --seed 1", "needs --seed and --throws"},
        {"cli generate --seed 1 --throws 21", "1 to 20"},
        {"cli generate --seed 1 --throws 2 --with miror", "did you mean \"mirror\""},
        {"cli generate --seed 1 --throws 2 --with gate", "did you mean \"oneway_right\""},
        {"cli generate --seed 1 --throws 1 --with key,nail", "at least 2 throws"},
        {"cli generate --seed 1 --throws 1 --count 2", "-o DIR"},
        {"cli generate --seed 18446744073709551615 --throws 1 --count 2 -o x", "last seed"},
        {"cli solve level.ini --seconds nan", "--seconds takes a number"},
        {"cli solve", "needs a file"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(assert_exit_status(2, cases[i][0]), "");
        assert_contains(get_last_stderr(), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CLI_TEST(test_solve_prints_the_plan_and_writes_a_valid_replay),
        CLI_TEST(test_unsolvable_level_reports_a_reason_and_writes_no_replay),
        CLI_TEST(test_refuted_par_is_a_failure),
        CLI_TEST(test_unconfirmed_par_exits_with_no_answer),
        CLI_TEST(test_most_severe_exit_status_takes_precedence),
        CLI_TEST(test_from_option_continues_at_the_end_of_the_replay),
        CLI_TEST(test_level_directory_produces_a_replay_directory),
        CLI_TEST(test_state_budget_is_deterministic_and_respects_the_memory_limit),
        CLI_TEST(test_interrupted_solve_reports_every_level),
        CLI_TEST(test_generated_level_records_its_recipe_and_has_the_requested_par),
        CLI_TEST(test_generate_writes_a_directory_without_overwriting),
        CLI_TEST(test_invalid_request_is_rejected_with_its_cause),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
