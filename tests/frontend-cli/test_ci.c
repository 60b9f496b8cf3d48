/* Tests --quiet, --strict, --format, the closing summary and the list of errors. */
#include "tests/frontend-cli/run_cli.h"

#include <string.h>

#define THREE_ERRORS "[level]\npra = 1\n[objects]\nnail = 200\ngoal = 58\nboks = 54\n"

static void write_pack(void) {
    assert_exit_status(0, "mkdir pack; cp level.ini pack/a.ini");
    write_test_file("pack/b.ini", THREE_ERRORS);
    write_test_file("pack/c.ini", "[level]\nsky = nite\n" SAMPLE_OBJECTS);
}

TEST(test_every_error_of_a_file_is_reported) {
    write_test_file("bad.ini", THREE_ERRORS);
    assert_exit_status(2, "cli check bad.ini 2> errors; s=$?; cut -d: -f2 errors; exit $s");
    assert_string_equal(get_last_stdout(), "2\n4\n6\n");
    assert_exit_status(2, "cli solve bad.ini --format json");
    assert_field("line", "2");
    assert_contains(get_json_field(0, "errors"), "\"code\":\"unknown_kind\",\"line\":6");
}

TEST(test_summary_repeats_the_failures) {
    write_pack();
    const char *output = assert_exit_status(2, "cli check pack");
    assert_contains(output, "pack/c.ini: ok: 3 items, 3 obstacles\n\nFAILED pack/b.ini:2: ");
    assert_contains(output, "\nFAILED pack/b.ini:6: ");
    assert_contains(output, "\n2 of 3 files passed\n");
    write_test_file("closed.ini", "[objects]\nbox = 6 90\ngoal = 20\n");
    assert_contains(assert_exit_status(1, "cli solve closed.ini level.ini"),
                    "\nFAILED closed.ini: unsolvable");
}

TEST(test_quiet_prints_only_failures_and_the_summary) {
    write_pack();
    assert_string_equal(assert_exit_status(0, "cli check --quiet level.ini pack/c.ini 2>&1"),
                        "2 of 2 files passed\n");
    assert_string_equal(assert_exit_status(0, "cli solve -q level.ini -o out.replay 2>&1"),
                        "1 of 1 file passed\n");
    assert_string_equal(assert_exit_status(0, "cli verify -q out.replay 2>&1"),
                        "1 of 1 replays are good\n");
    assert_exit_status(2, "cli check pack --quiet --json");
    assert_field("file", "\"pack/b.ini\"");
    assert_string_equal(strchr(get_last_stdout(), '\n'), "\n");
    assert_contains(get_last_stderr(), "2 of 3 files passed\n");
}

TEST(test_strict_check_fails_on_warnings) {
    write_pack();
    assert_exit_status(0, "cli check --strict level.ini");
    assert_string_equal(assert_exit_status(1, "cli check --strict pack/c.ini"), "");
    assert_exit_status(1, "cli check --strict pack/c.ini --json");
    assert_field("ok", "false");
    assert_exit_status(1, "mkdir links; cp level.ini links; ln -s absent links/x.ini; "
                          "cli check --strict links");
}

TEST(test_strict_verify_fails_a_win_over_par) {
    assert_exit_status(0, "cli verify --strict --json good.replay");
    assert_field("par", "1");
    assert_exit_status(0, "mkdir pack; sed 's/par = 1/par = 0/' level.ini > pack/a.ini");
    assert_contains(assert_exit_status(0, "cli verify good.replay --levels pack"),
                    "score: 1 of 1 level won, 0 at par, 1 throw over par\n");
    assert_exit_status(1, "cli verify good.replay --levels pack --strict --json");
    assert_field("ok", "false");
    assert_field("par", "0");
    assert_field("problem", "\"it wins in 1 throw, which is over the par of 0\"");
    assert_exit_status(0, "sed '/^par/d' good.replay | cli verify - --strict --json");
    assert_field("par", "null");
}

TEST(test_junit_has_one_escaped_test_case_for_each_file) {
    write_pack();
    assert_exit_status(0, "sed 's/par = 1/par = 2/' level.ini > \"pack/<d&$(printf '\\1').ini\"");
    assert_exit_status(2, "cli solve pack --format junit > out.xml");
    assert_string_equal(
        assert_exit_status(
            0, "python3 -c \"import xml.etree.ElementTree as E; s = E.parse('out.xml').getroot()[0]"
               "; print(len(s), s.get('tests'), s.get('failures'), s.get('errors'), "
               "s.find('*[failure]').get('name'), s.find('*[error]').get('name'))\""),
        "4 4 1 1 pack/<d&\\x01.ini pack/b.ini\n");
    assert_contains(assert_exit_status(2, "cli solve pack -o x.replay --format junit"),
                    "errors=\"1\"");
}

TEST(test_github_annotations_have_file_and_line) {
    write_pack();
    const char *output = assert_exit_status(2, "cli check ./pack --format github");
    assert_contains(output, "::error file=pack/b.ini,line=4::");
    assert_contains(output, "::warning file=pack/c.ini,line=2::unknown sky \"nite\"");
    output = assert_exit_status(1, "sed 's/par = 1/par = 2/' level.ini > 'a,b:%##[.ini'; "
                                   "cli solve a,b* --format github");
    assert_contains(output, "::error file=a%2Cb%3A%25##[.ini,line=3::the stated par of 2 is wrong");
    assert_contains(output, "FAILED a,b:%##\\x5b.ini: ");
    output =
        assert_exit_status(1, "sed 's/^throws = 1/throws = 2/' good.replay > bad.replay; "
                              "line=$(grep -n ^throws bad.replay | cut -d: -f1); "
                              "cli verify bad.replay --format github > out; s=$?; "
                              "grep -c \"^::error file=bad.replay,line=$line::\" out; exit $s");
    assert_string_equal(output, "1\n");
}

TEST(test_format_usage_errors) {
    assert_exit_status(2, "cli check level.ini --format xml");
    assert_contains(get_last_stderr(), "text, json, junit or github");
    assert_exit_status(2, "cli check level.ini --json --format junit");
    assert_exit_status(2, "cli show level.ini --format junit");
    assert_exit_status(2, "cli solve level.ini -o - --format github");
    assert_exit_status(2, "cli verify good.replay --score");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CLI_TEST(test_every_error_of_a_file_is_reported),
        CLI_TEST(test_summary_repeats_the_failures),
        CLI_TEST(test_quiet_prints_only_failures_and_the_summary),
        CLI_TEST(test_strict_check_fails_on_warnings),
        CLI_TEST(test_strict_verify_fails_a_win_over_par),
        CLI_TEST(test_junit_has_one_escaped_test_case_for_each_file),
        CLI_TEST(test_github_annotations_have_file_and_line),
        CLI_TEST(test_format_usage_errors),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
