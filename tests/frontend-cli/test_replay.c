#include "tests/frontend-cli/run_cli.h"

#include <string.h>

TEST(test_replay_reports_the_final_state) {
    assert_exit_status(0,
                       "sed '/^55/,$d' log.replay > part; echo '53 = end' >> part; cli replay part "
                       "--level level.ini --json");
    assert_field("result", "\"playing\"");
    assert_field("ticks", "53");
    assert_field("throws", "0");
    assert_field("position", "1200");
    assert_field("holding", "\"nail\"");
    assert_field("items", "[{\"kind\":\"fire\",\"slot\":20},{\"kind\":\"fire\",\"slot\":40}]");
    assert_exit_status(0, "cli replay good.replay --json --trace");
    assert_field("result", "\"won\"");
    assert_field("holding", "null");
    assert_contains(get_json_field(0, "events"), "{\"tick\":55,\"event\":\"throw\"");
    assert_exit_status(0, "grep \"^300 = $(cli replay good.replay --json | sed 's/.*\"hash\":\"//; "
                          "s/\".*//')$\" good.replay");
    assert_contains(assert_exit_status(0, "cli replay good.replay --trace"),
                    "84  clear: hammer on the box at 54\n");
}

TEST(test_replay_warns_of_each_ignored_press) {
    write_test_file(
        "sloppy", SAMPLE_LEVEL
        "[inputs]\n0 = act\n1 = right dash drop\n26 = act\n52 = act\n53 = drop\n54 = end");
    assert_exit_status(0, "cli replay sloppy --json");
    assert_field("ignored_presses", "3");
    assert_contains(get_last_stderr(), "tick 0: act was ignored: the player touched nothing");
    assert_contains(get_last_stderr(), "tick 1: drop was ignored: the player held nothing");
    assert_contains(get_last_stderr(), "tick 52: act was ignored: the player was lifting");
    assert_exit_status(0, "cli replay good.replay");
    assert_string_equal(get_last_stderr(), "");
}

TEST(test_replay_writes_a_self_contained_recording) {
    assert_exit_status(
        0, "cli replay log.replay --level level.ini -o new.replay && cmp new.replay good.replay");
    assert_exit_status(0, "cli replay good.replay -o - | cmp - good.replay");
    assert_exit_status(0, "echo '; mine' >> log.replay; cli replay log.replay --level level.ini -o "
                          "log.replay && cli verify log.replay");
    assert_contains(read_test_file("log.replay"), "; mine");
    assert_exit_status(
        0, "echo kept > all; cli replay good.replay -o /dev/stdout >> all && grep kept all");
    assert_exit_status(2, "cli replay good.replay -o level.ini");
    assert_string_equal(read_test_file("level.ini"), SAMPLE_LEVEL);
    assert_exit_status(2, "cli replay good.replay -o absent/new.replay");
}

TEST(test_missing_level_or_inputs_is_an_error) {
    assert_exit_status(2, "cli replay log.replay");
    assert_contains(get_last_stderr(), "--level");
    assert_exit_status(2, "cli verify level.ini");
    assert_contains(get_last_stderr(), "no [inputs]");
    assert_exit_status(2, "cli replay log.replay --level log.replay --json");
    assert_field("code", "\"no_level\"");
}

TEST(test_mismatch_reports_ticks_and_events) {
    assert_exit_status(
        1, "sed 's/^55 = act/56 = act/' good.replay > bad.replay; cli verify bad.replay");
    assert_contains(get_last_stdout(), "last good tick 26, first bad tick 60");
    assert_contains(get_last_stdout(), "tick 56: throw");
    assert_exit_status(1, "cli replay bad.replay");
    assert_exit_status(1, "cli verify --json good.replay bad.replay");
    assert_field("ok", "true");
    assert_field_on_line(1, "ok", "false");
    assert_field_on_line(1, "tick", "60");
    assert_exit_status(2, "cli verify bad.replay absent.replay good.replay");
    assert_contains(
        assert_exit_status(1, "sed 's/^throws = 1/throws = 0/' good.replay | cli verify -"),
        "recorded 0 throws, but takes 1");
}

TEST(test_rules_or_level_mismatch_is_not_reported_as_desync) {
    const char *const cases[][2] = {
        {"sed 's/^rules = 1/rules = 2/' good.replay | cli verify -", "under rules 2"},
        {"sed 's/^box = 54/box = 53/' good.replay | cli verify -",
         "the level in this file has been edited"},
        {"sed 's/^box = 54/box = 53/' level.ini | cli verify good.replay --level -",
         "the box at 54 is gone; the box at 53 is new"},
        {"sed /^level/d good.replay > old; sed 's/^par/capacity = 4\\n&/' level.ini | cli verify "
         "old --level -",
         "capacity is 4, not 5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(assert_exit_status(1, cases[i][0]), cases[i][1]);
        assert_null(strstr(get_last_stdout(), "mismatch"));
    }
    assert_exit_status(0,
                       "sed 's/^name.*/name = New/' level.ini | cli verify good.replay --level -");
}

TEST(test_replay_without_recorded_results_must_win) {
    assert_exit_status(0, "cli verify log.replay --level level.ini");
    assert_contains(assert_exit_status(
                        1, "sed -i s/400/200/ log.replay; cli verify log.replay --level level.ini"),
                    "must win");
    assert_exit_status(
        0, "cli replay log.replay --level level.ini -o part.replay && cli verify part.replay");
    assert_contains(assert_exit_status(1, "mkdir none; cli verify none"), "no replay");
}

TEST(test_output_is_independent_of_job_count) {
    assert_exit_status(
        0, "mkdir many; for i in $(seq 60); do sed \"s/^55 = act/$((54 + i % 3)) = act/\" "
           "good.replay > many/$i.replay; done; "
           "cli verify many -j1 > one; cli verify many -j7 | cmp - one && tail -n 1 one");
    assert_string_equal(get_last_stdout(), "20 of 60 replays are good\n");
}

#define MAKE_PACK                                                                                  \
    "mkdir -p levels/a replays/a; cp level.ini levels/a/1.ini; cp good.replay "                    \
    "replays/a/1.replay; "

TEST(test_each_level_requires_a_winning_replay_with_its_hash) {
    assert_exit_status(0, MAKE_PACK
                       "cp level.ini levels/copy.ini; cli verify replays --levels levels");
    assert_exit_status(1, "echo 'key = 80' >> levels/a/1.ini; cli verify replays --levels levels");
    assert_contains(get_last_stdout(), "levels/a/1.ini: no winning replay");
    assert_contains(get_last_stdout(), "the key at 80 is new");
    assert_exit_status(
        0,
        "rm levels/copy.ini; cp log.replay replays/a/1.replay; cli verify replays --levels levels");
    assert_exit_status(1, "sed s/400/200/ log.replay | cli replay - --level levels/a/1.ini -o "
                          "replays/a/1.replay; cli verify replays --levels levels");
    assert_exit_status(2, "echo junk > levels/2.ini; cli verify replays --levels levels");
}

TEST(test_update_rewrites_only_winning_replays) {
    assert_exit_status(0, MAKE_PACK "mkdir levels/b; sed 's/^nail = 6/nail = 9/' level.ini > "
                                    "levels/b/1.ini; echo 'key = 80' >> levels/a/1.ini; "
                                    "mkdir replays/b; cp good.replay replays/b/1.replay");
    assert_exit_status(1, "cli verify replays --levels levels --update --json");
    assert_field("updated", "true");
    assert_field_on_line(1, "ok", "false");
    assert_exit_status(
        0, "cmp good.replay replays/b/1.replay && cli verify replays/a --levels levels/a");
    assert_exit_status(
        0, "sed 's/^rules = 1/rules = 0/' good.replay > old.replay; cli verify old.replay "
           "--update && cmp old.replay good.replay");
    assert_exit_status(0, "cli verify good.replay --update --json");
    assert_field("updated", "false");
    assert_exit_status(2, "cli verify - --update < good.replay");
}

TEST(test_replay_overwrites_only_replays_and_empty_files) {
    write_test_file("mine.level", SAMPLE_LEVEL);
    write_test_file("half.txt", "[objects]\nbox = 3\n");
    assert_exit_status(2, "cli solve mine.level -o mine.level");
    assert_exit_status(2, "ln -s level.ini link; cli solve level.ini -o link");
    assert_exit_status(2, "cli replay good.replay -o half.txt");
    assert_contains(get_last_stderr(), "not a replay");
    assert_string_equal(read_test_file("mine.level"), SAMPLE_LEVEL);
    assert_string_equal(read_test_file("level.ini"), SAMPLE_LEVEL);
    assert_exit_status(0, ": > run; cli solve level.ini -o run && cli replay good.replay -o run && "
                          "cmp run good.replay");
}

TEST(test_update_rejects_ambiguous_level_matches) {
    assert_exit_status(
        0, "mkdir -p all levels/a levels/b; cp good.replay all/1.replay; "
           "{ cat level.ini; echo 'key = 80'; } > levels/a/1.ini; "
           "{ cat level.ini; echo 'key = 82'; } > levels/b/1.ini; "
           "cli replay log.replay --level levels/b/1.ini -o all/2.replay; cp -r all before");
    assert_exit_status(2, "cli verify all --level levels/a/1.ini --update");
    assert_contains(get_last_stderr(), "hold different levels");
    assert_exit_status(2, "cli verify all --levels levels --update");
    assert_contains(get_last_stderr(), "all/1.replay: its name fits both levels/");
    assert_exit_status(2, "cp log.replay 1.replay; cli verify 1.replay --levels levels");
    assert_exit_status(0, "diff -r all before");
    assert_exit_status(
        0, "cp good.replay all/2.replay; cli verify all --level levels/a/1.ini --update && "
           "cli verify all --levels levels/a");
}

TEST(test_update_warns_of_an_overwritten_desync) {
    assert_exit_status(0,
                       "sed 's/^60 = .*/60 = 0123456789abcdef/' good.replay > a.replay; cli verify "
                       "a.replay --update");
    assert_contains(get_last_stderr(), "at tick 60 it differed");
    assert_exit_status(
        0, "echo 'key = 80' >> level.ini; cli verify a.replay --level level.ini --update");
    assert_string_equal(get_last_stderr(), "");
}

TEST(test_totals_count_levels_without_a_replay) {
    assert_exit_status(1, MAKE_PACK
                       "cp good.replay replays/2.replay; echo 'key = 80' >> levels/a/1.ini; "
                       "cli verify replays --levels levels");
    assert_contains(get_last_stdout(), "2 of 2 replays are good; 1 level still needs one\n");
    assert_contains(get_last_stderr(), "2.replay: warning: its level is not among");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CLI_TEST(test_replay_reports_the_final_state),
        CLI_TEST(test_replay_warns_of_each_ignored_press),
        CLI_TEST(test_replay_writes_a_self_contained_recording),
        CLI_TEST(test_missing_level_or_inputs_is_an_error),
        CLI_TEST(test_mismatch_reports_ticks_and_events),
        CLI_TEST(test_rules_or_level_mismatch_is_not_reported_as_desync),
        CLI_TEST(test_replay_without_recorded_results_must_win),
        CLI_TEST(test_output_is_independent_of_job_count),
        CLI_TEST(test_each_level_requires_a_winning_replay_with_its_hash),
        CLI_TEST(test_update_rewrites_only_winning_replays),
        CLI_TEST(test_replay_overwrites_only_replays_and_empty_files),
        CLI_TEST(test_update_rejects_ambiguous_level_matches),
        CLI_TEST(test_update_warns_of_an_overwritten_desync),
        CLI_TEST(test_totals_count_levels_without_a_replay),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
