#include "base/text_buffer.h"
#include "tests/frontend-cli/run_cli.h"

#include <string.h>

TEST(test_version_and_command_help_are_printed) {
    assert_contains(assert_exit_status(0, "cli --version"), MB_VERSION);
    assert_contains(assert_exit_status(0, "cli --help"), "verify");
    assert_contains(assert_exit_status(0, "cli help replay"), "--trace");
    assert_exit_status(0, "for c in $(cli -h | sed -n 's/^  \\([a-z]*\\) .*/\\1/p'); do "
                          "cli $c --help | grep \"^Usage: mobyrinth-cli $c \" || exit 1; done");
    assert_contains(get_last_stdout(), "mobyrinth-cli import");
}

TEST(test_invalid_command_line_prints_its_cause) {
    const char *const cases[][2] = {
        {"cli", "Usage"},
        {"cli verfy x", "did you mean \"verify\""},
        {"cli replay x --tarce", "did you mean --trace"},
        {"cli check x --trace", "check has no option --trace"},
        {"cli check -x", "unknown option -x"},
        {"cli check", "needs a file"},
        {"cli show a b", "takes one file"},
        {"cli show a --tick", "--tick needs a value"},
        {"cli show a --tick -1", "whole number"},
        {"cli show a --tick 1 --tick 2", "twice"},
        {"cli verify a --jobs 0", "from 1 to"},
        {"cli replay - --level -", "only once"},
        {"cli replay good.replay -o - --json", "standard output"},
        {"cli check absent.ini", "absent.ini: No such file"},
        {"cli check -- --json", "--json: No such file"},
        {"cli import level.ini > /dev/full", "No space"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(assert_exit_status(2, cases[i][0]), "");
        assert_contains(get_last_stderr(), cases[i][1]);
    }
}

TEST(test_option_suggestion_is_an_option_of_the_command) {
    const char *const cases[][2] = {
        {"cli verify a --junit", "--quiet?"},   {"cli --levle verify a", "--level?"},
        {"cli solve a --secs 5", "--seconds?"}, {"cli generate --cuont 2", "--count?"},
        {"cli --verison", "--version?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_exit_status(2, cases[i][0]);
        assert_contains(get_last_stderr(), cases[i][1]);
    }
    assert_exit_status(0, "for command in check show replay verify solve generate share import; do "
                          "for typo in junit quite verbose force cuont tarce; do "
                          "option=$(cli $command --$typo 2>&1 | sed 's/.*mean //; s/?$//'); "
                          "cli $command --help | grep -q -e \"$option \" || exit 1; done; done");
}

TEST(test_oversized_input_is_rejected_before_it_is_fully_read) {
    assert_exit_status(2, "cli check /dev/zero");
    assert_contains(get_last_stderr(), "64 MiB");
    assert_exit_status(2, "truncate -s 100G huge.replay && cli verify huge.replay");
    assert_contains(get_last_stderr(), "too large");
    assert_exit_status(2, "{ cat level.ini; yes ';' | head -c 1100000; } | cli check -");
    assert_contains(get_last_stderr(), "1 MiB");
}

TEST(test_control_characters_in_names_are_escaped) {
    write_test_file("a\x1b[2J\n\xff.ini",
                    "[level]\nname = \"\\\x1b]0;x\a ../%s%n\n[objects]\ngoal = 9");
    const char *const commands[] = {"cli check a*.ini 2>&1",
                                    "cli show a*.ini",
                                    "cli replay log.replay --level a*.ini 2>&1",
                                    "! cli verify good.replay --level a*.ini",
                                    "! cli replay a*.ini 2>&1",
                                    "! cli a*.ini 2>&1",
                                    "script -qec '\"$CLI\" import a*.ini' /dev/null"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_null(strpbrk(assert_exit_status(0, commands[i]), "\x1b\a\xff"));
    }
    assert_exit_status(0, "cli check --json a*.ini");
    assert_field("file", "\"a\\u001b[2J\\n\uFFFD.ini\"");
    assert_field("name", "\"\\\"\\\\\\u001b]0;x\\u0007 ../%s%n\"");
}

TEST(test_check_reports_each_file_and_continues_after_an_error) {
    write_test_file("bad.ini", "[objects]\nhamer = 3");
    assert_exit_status(2, "cli --json check bad.ini - good.replay < level.ini");
    assert_field("error",
                 "\"bad.ini:2: unknown kind \\\"hamer\\\"; did you mean \\\"hammer\\\"?\"");
    assert_field("code", "\"unknown_kind\"");
    assert_field_on_line(1, "file", "\"-\"");
    assert_field_on_line(1, "walking_wins", "false");
    assert_field_on_line(2, "par", "1");
    mb_reach reach = mb_kind_reach(MB_BOX, 54);
    text_buffer box = {};
    text_buffer_append_format(&box,
                              "{\"kind\":\"box\",\"slot\":54,\"ghost\":false,\"touch\":[%d,%d]}",
                              10800 + reach.first, 10800 + reach.last);
    assert_contains(get_json_field(1, "obstacles"), box.bytes);
    text_buffer_free(&box);
    assert_exit_status(2, "mkdir none && cli check none");
    assert_exit_status(2, "echo junk > a.tkl; cli check a.tkl");
    assert_contains(get_last_stderr(), "a.tkl: byte offset 0: ");
}

TEST(test_check_warns_when_walking_alone_wins) {
    const char *const cases[][2] = {
        {"[objects]\nbox = 5\ngoal = 9", "walking alone wins: go left"},
        {"[objects]\nbox = 90\ngoal = 87", "walking alone wins: go right"},
        {"[objects]\nbox = 3 93\nufo = 20\ngoal = 40", "wait for the UFO"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_test_file("open.ini", cases[i][0]);
        assert_exit_status(0, "cli check open.ini");
        assert_contains(get_last_stderr(), cases[i][1]);
    }
    assert_exit_status(0, "cli check level.ini");
    assert_string_equal(get_last_stderr(), "");
}

TEST(test_show_aligns_each_slot_with_its_reverse_slot) {
    assert_contains(
        assert_exit_status(0, "cli show level.ini"),
        "      0  1  2  3  4  5  6  7  8  9  10 11 12 13 14 15 16 17 18 19 20 21 22 23\n"
        "front @  .  .  .  .  .  na .  .  .  .  .  .  .  .  .  .  .  .  .  fi .  .  .\n"
        "back  .  .  .  .  .  == BO == .  .  GO .  .  == FL == .  .  .  .  .  .  .  .\n"
        "      48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71\n");
    assert_contains(get_last_stdout(), "fi fire at 20, 40\n");
    assert_contains(assert_exit_status(0, "cli show good.replay --tick 53"), "holding the nail");
    assert_null(
        strstr(assert_exit_status(0, "cli show log.replay --level level.ini --tick 999"), "box"));
    assert_contains(get_last_stderr(), "ends after 300 ticks");
    write_test_file("crowd.ini",
                    "[objects]\ngoal = 9\nflame = 9\nswitch = 3\nufo = 30\n[ghosts]\nkey = 5");
    assert_contains(assert_exit_status(0, "cli show crowd.ini --tick 100"),
                    "the UFO over 40, beam on");
    assert_contains(get_last_stdout(), " FL\nfront @  .  .  SW .  ke?.  .  == GO == ");
}

TEST(test_import_preserves_the_level_hash) {
    text_buffer command = {};
    text_buffer_append_format(&command, "cli import - < '%s/tests/fixtures/stage-100.tkl'",
                              temp_directory_get_origin());
    assert_int_equal(
        get_test_level_hash(assert_exit_status(0, command.bytes)),
        get_test_level_hash("[level]\nstart=1\n[objects]\nnail=6\nbox=54\ngoal=58\nflame="
                            "62\nswitch=20\n[ghosts]\nwater=30"));
    text_buffer_free(&command);
    assert_exit_status(0, "cli import good.replay --json");
    assert_contains(get_json_field(0, "level"), "name = The Other Side\\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CLI_TEST(test_version_and_command_help_are_printed),
        CLI_TEST(test_invalid_command_line_prints_its_cause),
        CLI_TEST(test_option_suggestion_is_an_option_of_the_command),
        CLI_TEST(test_oversized_input_is_rejected_before_it_is_fully_read),
        CLI_TEST(test_control_characters_in_names_are_escaped),
        CLI_TEST(test_check_reports_each_file_and_continues_after_an_error),
        CLI_TEST(test_check_warns_when_walking_alone_wins),
        CLI_TEST(test_show_aligns_each_slot_with_its_reverse_slot),
        CLI_TEST(test_import_preserves_the_level_hash),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
