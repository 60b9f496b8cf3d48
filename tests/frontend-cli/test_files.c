/* Tests the CLI with directories, links and existing files. */
#include "base/text_buffer.h"
#include "os/directory.h"
#include "tests/frontend-cli/run_cli.h"

TEST(test_replay_never_replaces_a_level_through_any_name) {
    const char *const commands[] = {
        "ln -s level.ini soft.replay; cli solve good.replay -o soft.replay",
        "ln level.ini hard.replay; cli replay good.replay -o hard.replay",
        "mkdir out; ln -s ../level.ini out/good.replay; cli solve good.replay -o out",
        "cp level.ini copy.replay; cli solve good.replay -o copy.replay",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_exit_status(2, commands[i]);
        assert_contains(get_last_stderr(), "not a replay");
        assert_string_equal(read_test_file("level.ini"), SAMPLE_LEVEL);
    }
    assert_string_equal(read_test_file("copy.replay"), SAMPLE_LEVEL);
}

TEST(test_output_directory_never_replaces_an_input) {
    assert_exit_status(2, "cp good.replay before; cli solve good.replay level.ini -o .");
    assert_contains(get_last_stderr(), "./good.replay: this file is also an input");
    assert_exit_status(
        2, "cp good.replay level.replay; cli solve level.ini --from level.replay -o ./");
    assert_exit_status(0, "cmp before good.replay && cmp before level.replay");
}

TEST(test_replaced_better_win_is_backed_up) {
    assert_exit_status(0, "cp good.replay win.replay; sed s/400/200/ log.replay | "
                          "cli replay - --level level.ini -o win.replay");
    assert_contains(get_last_stderr(), "kept as win.replay.bak");
    assert_exit_status(0, "cmp good.replay win.replay.bak && ! cmp -s good.replay win.replay");
    assert_exit_status(0, "cli solve level.ini -o win.replay && cli solve level.ini -o win.replay");
    assert_string_equal(get_last_stderr(), "");
    assert_false(path_exists("win.replay.2.bak"));
}

TEST(test_rewrite_through_an_alias_keeps_comments_and_links) {
    assert_exit_status(0,
                       "echo '; mine' >> log.replay; ln -s log.replay alias; ln log.replay hard; "
                       "cli replay log.replay --level level.ini -o alias && test -L alias && "
                       "cli verify hard");
    assert_contains(read_test_file("hard"), "; mine");
}

TEST(test_update_accepts_two_names_of_one_file_and_rejects_a_fifo) {
    assert_exit_status(0, "mkdir all; cp log.replay all/a.replay; ln -s a.replay all/b.replay; "
                          "cli verify all --level level.ini --update && cli verify all");
    assert_exit_status(
        2, "mkfifo pipe; cat log.replay > pipe & cli verify pipe --level level.ini --update");
    assert_contains(get_last_stderr(), "Not a regular file");
}

TEST(test_fifo_on_the_command_line_is_read_and_written) {
    assert_exit_status(
        0, "mkfifo in out; cat level.ini > in & cli solve in -o out & cli verify out && wait $!");
    assert_exit_status(
        0, "mkfifo new.ini; cli generate --seed 1 --throws 1 -o new.ini & cli check new.ini");
}

TEST(test_fifo_in_an_output_directory_is_an_error) {
    assert_exit_status(2, "mkdir out; mkfifo out/level.replay; cli solve level.ini -o out");
    assert_contains(get_last_stderr(), "Not a regular file");
    assert_exit_status(2, "mkfifo out/par1-seed1.ini; cli generate --seed 1 --throws 1 -o out");
    assert_contains(get_last_stderr(), "Not a regular file");
}

TEST(test_generate_follows_links_and_replaces_no_content) {
    assert_exit_status(2, "ln -s level.ini link.ini; cli generate --seed 1 --throws 1 -o link.ini");
    assert_string_equal(read_test_file("level.ini"), SAMPLE_LEVEL);
    assert_exit_status(
        0, "ln -s target.ini dangling.ini; cli generate --seed 1 --throws 1 -o dangling.ini && "
           "test -L dangling.ini && cli check target.ini");
}

TEST(test_unusable_entries_are_named_and_the_rest_is_checked) {
    write_test_file("pack/desktop.ini", "[.ShellClassInfo]\n");
    write_test_file("pack/__MACOSX/level1.ini", "junk");
    assert_exit_status(
        0, "for n in level10 Level3 level1; do cp level.ini pack/$n.ini; done; mkfifo pipe; "
           "ln -s ../pipe pack/fifo.ini; ln -s absent pack/gone.ini; ln -s . pack/self; "
           "cli check pack --json");
    assert_field_on_line(0, "file", "\"pack/level1.ini\"");
    assert_field_on_line(1, "file", "\"pack/Level3.ini\"");
    assert_field_on_line(2, "file", "\"pack/level10.ini\"");
    assert_null(get_json_field(3, "file"));
    assert_string_equal(get_last_stderr(),
                        "pack/fifo.ini: warning: skipped: Not a regular file\n"
                        "pack/gone.ini: warning: skipped: No such file or directory\n");
    assert_exit_status(0, "cli solve pack -o out && cli verify out --levels pack");
}

TEST(test_check_warns_of_an_unknown_sky_with_the_nearest_name) {
    write_test_file("sky.ini", "[level]\nsky = nite\n[objects]\nbox = 5 90\ngoal = 9\n");
    assert_exit_status(0, "cli check sky.ini");
    assert_string_equal(get_last_stderr(),
                        "sky.ini: warning: unknown sky \"nite\"; did you mean \"night\"?\n");
    write_test_file("data-home/mobyrinth/skies/aurora.png", "");
    write_test_file("data-home/mobyrinth/skies/arora.PNG", "");
    assert_exit_status(0, "sed s/nite/arora/ sky.ini | cli check -");
    assert_contains(get_last_stderr(), "did you mean \"aurora\"");
    assert_exit_status(0, "sed s/nite/aurora/ sky.ini | cli check -");
    assert_string_equal(get_last_stderr(), "");
}

TEST(test_shipped_skies_are_known_without_a_data_directory) {
    write_test_file("sky.ini", "[level]\nsky = NAME\n[objects]\nbox = 5 90\ngoal = 9\n");
    text_buffer command = {};
    text_buffer_append_format(
        &command,
        "cp \"$CLI\" alone; for image in '%s'/assets/skies/*.png; do "
        "sed \"s/NAME/$(basename \"$image\" .png)/\" sky.ini | ./alone check -; done",
        temp_directory_get_origin());
    assert_contains(assert_exit_status(0, command.bytes), "-: ok");
    assert_string_equal(get_last_stderr(), "");
    text_buffer_free(&command);
}

TEST(test_data_in_a_comment_gets_a_warning_in_each_command) {
    assert_exit_status(
        0, "sed 's/^nail = 6/&; key = 8/' level.ini > odd.ini; cli check odd.ini --json");
    assert_contains(get_json_field(0, "warnings"), "key = 8");
    const char *const commands[] = {"cli check odd.ini", "cli solve odd.ini", "cli show odd.ini",
                                    "cli import odd.ini", "cli verify good.replay --level odd.ini"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_exit_status(0, commands[i]);
        assert_contains(get_last_stderr(), "odd.ini: warning: line ");
        assert_contains(get_last_stderr(), "key = 8");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CLI_TEST(test_replay_never_replaces_a_level_through_any_name),
        CLI_TEST(test_output_directory_never_replaces_an_input),
        CLI_TEST(test_replaced_better_win_is_backed_up),
        CLI_TEST(test_rewrite_through_an_alias_keeps_comments_and_links),
        CLI_TEST(test_update_accepts_two_names_of_one_file_and_rejects_a_fifo),
        CLI_TEST(test_fifo_on_the_command_line_is_read_and_written),
        CLI_TEST(test_fifo_in_an_output_directory_is_an_error),
        CLI_TEST(test_generate_follows_links_and_replaces_no_content),
        CLI_TEST(test_unusable_entries_are_named_and_the_rest_is_checked),
        CLI_TEST(test_check_warns_of_an_unknown_sky_with_the_nearest_name),
        CLI_TEST(test_shipped_skies_are_known_without_a_data_directory),
        CLI_TEST(test_data_in_a_comment_gets_a_warning_in_each_command),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
