/* Tests share codes, zip archives and level sets in the CLI. */
#include "tests/frontend-cli/run_cli.h"
#include "tests/helpers/zip_builder.h"

#include <string.h>

#define SECOND_LEVEL "[level]\npar = 1\n[objects]\nnail = 7\nbox = 54\ngoal = 58\nflame = 62\n"

TEST(test_level_code_is_read_from_every_source) {
    const char *code = assert_exit_status(0, "cli share level.ini | tee code.txt");
    assert_memory_equal(code, "mb1.", 4);
    assert_string_equal(strchr(code, '\n'), "\n");
    assert_exit_status(0, "set -e; cli import level.ini > expected; c=$(cat code.txt); "
                          "cli import code.txt | cmp - expected; "
                          "cli import \"$c\" | cmp - expected; "
                          "cli import \"https://example.org/a/index.html#$c\" | cmp - expected; "
                          "echo \"https://example.org/#$c\" | cli import - | cmp - expected; "
                          "cli verify log.replay --level \"$c\"");
    assert_exit_status(2, "cli check \"$(cut -c1-20 code.txt)\" --json");
    assert_field("code", "\"code_cut_short\"");
}

TEST(test_replay_code_verifies) {
    assert_exit_status(0, "cli share good.replay | cli verify - --json");
    assert_field("ticks", "300");
    assert_field("par", "1");
    assert_exit_status(
        0, "cli share log.replay --level level.ini > a; cli share good.replay | cmp - a");
    assert_exit_status(2, "cli share log.replay");
}

TEST(test_mismatching_replay_gets_no_code) {
    assert_string_equal(
        assert_exit_status(1, "sed 's/^throws = 1/throws = 0/' good.replay | cli share -"), "");
    assert_contains(get_last_stderr(), "it recorded 0 throws, but takes 1");
}

TEST(test_zip_stands_for_a_directory) {
    WRITE_TEST_ZIP("pack.zip", {"w/b10.ini", SECOND_LEVEL}, {"w/b2.ini", SAMPLE_LEVEL},
                   {"b2.replay", SAMPLE_INPUTS}, {"readme.md", "text"});
    assert_exit_status(0, "cli check pack.zip --json");
    assert_field_on_line(0, "file", "\"pack.zip/w/b2.ini\"");
    assert_field_on_line(1, "file", "\"pack.zip/w/b10.ini\"");
    assert_exit_status(0, "cli solve pack.zip -o out && test -f out/w/b10.replay && "
                          "cli verify out --levels pack.zip && cli show pack.zip/w/b2.ini");
    assert_contains(assert_exit_status(1, "cli verify pack.zip --levels pack.zip"),
                    "1 of 1 replays are good; 1 level still needs one\n");
    assert_exit_status(2, "cli verify pack.zip --level level.ini --update");
    assert_contains(get_last_stderr(), "it is in an archive");
    assert_exit_status(2, "head -c 100 pack.zip > cut.zip; cli check cut.zip");
    assert_contains(get_last_stderr(), "cut.zip: ");
}

TEST(test_level_set_is_solved_and_scored) {
    write_test_file("second.ini", SECOND_LEVEL);
    assert_exit_status(0,
                       "{ printf '\\357\\273\\277# a set\\n\\n'; cli share level.ini second.ini; } "
                       "| sed 's/$/\\r/' > set.txt; cli solve set.txt -o out");
    assert_string_equal(assert_exit_status(0, "ls out"), "set-0001.replay\nset-0002.replay\n");
    assert_contains(assert_exit_status(0, "cli verify out --levels set.txt"),
                    "score: 2 of 2 levels won, 2 at par, 0 throws over par\n");
    assert_exit_status(1, "rm out/*; cp log.replay out/set-0001.replay; "
                          "cli verify out --levels set.txt");
    assert_exit_status(0, "cli verify out --levels set.txt --score --json");
    assert_field_on_line(1, "levels", "2");
    assert_field_on_line(1, "won", "1");
    assert_field_on_line(1, "at_par", "1");
    assert_field_on_line(1, "throws_over", "0");
    assert_contains(assert_exit_status(0, "cli import set.txt/set-0002"), "nail = 7");
    assert_exit_status(2, "cli import set.txt/set-0003");
}

TEST(test_bad_code_in_a_set_names_its_line) {
    const char *output = assert_exit_status(
        2, "{ echo '# a set'; cli share level.ini; cli share level.ini | cut -c1-20; } > set.txt; "
           "cli check set.txt --format github");
    assert_contains(output, "::error file=set.txt,line=3::");
    assert_contains(output, "FAILED set.txt:3: ");
    assert_contains(output, "1 of 2 files passed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CLI_TEST(test_level_code_is_read_from_every_source),
        CLI_TEST(test_replay_code_verifies),
        CLI_TEST(test_mismatching_replay_gets_no_code),
        CLI_TEST(test_zip_stands_for_a_directory),
        CLI_TEST(test_level_set_is_solved_and_scored),
        CLI_TEST(test_bad_code_in_a_set_names_its_line),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
