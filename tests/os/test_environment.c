#include "base/text_buffer.h"
#include "os/clock.h"
#include "os/environment.h"
#include "os/file_status.h"
#include "os/termination.h"
#include "tests/helpers/test_macros.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void set_variable(const char *name, const char *value) {
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
}

TEST(test_empty_or_relative_data_home_selects_the_default) {
    const char *const cases[][2] = {{"/data", "/data/mobyrinth"},
                                    {nullptr, "/home/a/.local/share/mobyrinth"},
                                    {"", "/home/a/.local/share/mobyrinth"},
                                    {"data", "/home/a/.local/share/mobyrinth"}};
    set_variable("HOME", "/home/a");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        set_variable("XDG_DATA_HOME", cases[i][0]);
        assert_string_equal(environment_get_user_directory().text, cases[i][1]);
    }
}

TEST(test_executable_directory_contains_the_test_program) {
    assert_true(
        path_is_same_file(environment_get_executable_directory().text, BUILD_DIR "/tests/os"));
}

TEST(test_languages_follow_the_gettext_precedence) {
    const struct {
        const char *language, *lc_all, *lc_messages, *lang, *expected;
    } cases[] = {
        {nullptr, "ja_JP.UTF-8", "de_DE", "en_US.UTF-8", "ja-JP ja "},
        {nullptr, "", "ja_JP.eucJP", "en_US.UTF-8", "ja-JP ja "},
        {"ja", nullptr, nullptr, "en_US.UTF-8", "ja en-US en "},
        {":pt_br::ja", nullptr, nullptr, "de_DE@euro", "pt-BR pt ja de-DE de "},
        {"", nullptr, nullptr, "zh_hant_tw", "zh-Hant-TW zh-Hant zh "},
        {"ja", "C", nullptr, "ja_JP.UTF-8", "en "},
        {"ja", nullptr, nullptr, "C.UTF-8", "ja en "},
        {nullptr, nullptr, nullptr, nullptr, "en "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        set_variable("LANGUAGE", cases[i].language);
        set_variable("LC_ALL", cases[i].lc_all);
        set_variable("LC_MESSAGES", cases[i].lc_messages);
        set_variable("LANG", cases[i].lang);
        language_tag_list list = environment_get_languages();
        text_buffer joined = {};
        for (int j = 0; j < list.count; j++) {
            text_buffer_append_format(&joined, "%s ", list.tags[j]);
        }
        assert_string_equal(joined.bytes, cases[i].expected);
        text_buffer_free(&joined);
    }
}

/* The two zones are 26 hours apart, so their dates always differ. */
TEST(test_local_date_depends_on_the_time_zone) {
    set_variable("TZ", "WEST12");
    calendar_date west = clock_get_local_date();
    set_variable("TZ", "EAST-14");
    calendar_date east = clock_get_local_date();
    assert_true((east.year * 12 + east.month) * 31 + east.day >
                (west.year * 12 + west.month) * 31 + west.day);
    assert_between(east.month, 1, 12);
}

/* Returns the wait status of a child process that raises `signal_number` `count` times, and exits
 * with status 1 if the signals only set the request flag. */
static int raise_signal_in_child(int signal_number, int count, void (*inherited_handler)(int)) {
    pid_t child = fork();
    if (child == 0) {
        signal(signal_number, inherited_handler);
        termination_catch_signals();
        bool was_requested = termination_is_requested();
        for (int i = 0; i < count; i++) {
            raise(signal_number);
        }
        _exit(!was_requested && termination_is_requested());
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(test_termination_signals_set_the_request_flag) {
    const int cases[][2] = {{SIGINT, 1}, {SIGTERM, 2}, {SIGHUP, 2}, {SIGPIPE, 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int status = raise_signal_in_child(cases[i][0], cases[i][1], SIG_DFL);
        assert_true(WIFEXITED(status));
        assert_int_equal(WEXITSTATUS(status), 1);
    }
    assert_int_equal(raise_signal_in_child(SIGHUP, 1, SIG_IGN), 0);
    int status = raise_signal_in_child(SIGINT, 2, SIG_DFL);
    assert_true(WIFSIGNALED(status));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_empty_or_relative_data_home_selects_the_default),
        cmocka_unit_test(test_executable_directory_contains_the_test_program),
        cmocka_unit_test(test_languages_follow_the_gettext_precedence),
        cmocka_unit_test(test_local_date_depends_on_the_time_zone),
        cmocka_unit_test(test_termination_signals_set_the_request_flag),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
