/* Runs the CLI through a shell in a temporary directory. The directory contains level.ini, the
 * winning input log log.replay, and good.replay, a full recording of that log. */
#ifndef TESTS_FRONTEND_CLI_RUN_CLI_H
#define TESTS_FRONTEND_CLI_RUN_CLI_H

#include "tests/core/formats/samples.h"
#include "tests/helpers/temp_directory.h"

#include <cJSON.h>

int set_up_cli_test(void **fixture);
#define CLI_TEST(name) cmocka_unit_test_setup_teardown(name, set_up_cli_test, temp_directory_leave)

/* Runs the shell `command`, in which `cli` and "$CLI" name the program, asserts that it exits with
 * `status`, and returns its standard output. Returned strings are valid until the next command. */
#define assert_exit_status(status, command)                                                        \
    run_and_check_status(status, command, __FILE__, __LINE__)
const char *run_and_check_status(int status, const char *command, const char *file, int line);
const char *get_last_stdout(void);
const char *get_last_stderr(void);

/* Returns field `key` of the JSON object on output line `line` as compact JSON, or nullptr. */
const char *get_json_field(int line, const char *key);
#define assert_field(key, json) assert_field_on_line(0, key, json)
#define assert_field_on_line(line, key, json)                                                      \
    check_field(get_json_field(line, key), json, __FILE__, __LINE__)
void check_field(const char *actual, const char *expected, const char *file, int line);

#endif
