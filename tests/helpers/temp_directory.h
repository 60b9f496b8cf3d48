/* A temporary working directory for one test. Its path contains spaces and non-ASCII letters. */
#ifndef TESTS_HELPERS_TEMP_DIRECTORY_H
#define TESTS_HELPERS_TEMP_DIRECTORY_H

#include "tests/helpers/test_macros.h"

/* Setup function: creates the directory and makes it the working directory. */
int temp_directory_enter(void **fixture);
/* Teardown function: restores the working directory and removes the temporary one. */
int temp_directory_leave(void **fixture);
#define TEMP_DIRECTORY_TEST(name)                                                                  \
    cmocka_unit_test_setup_teardown(name, temp_directory_enter, temp_directory_leave)

/* Returns the working directory from before temp_directory_enter. */
const char *temp_directory_get_origin(void);
/* Writes `text` to `path`, creating any missing parent directories. */
void write_test_file(const char *path, const char *text);
/* Returns the content of `path`, which is valid until the next call. */
const char *read_test_file(const char *path);

void check_contains(const char *text, const char *substring, const char *file, int line);
#define assert_contains(text, substring) check_contains(text, substring, __FILE__, __LINE__)

#endif
