/* Includes cmocka after the headers that it requires, and defines common test macros. */
#ifndef TESTS_HELPERS_TEST_MACROS_H
#define TESTS_HELPERS_TEST_MACROS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name([[maybe_unused]] void **fixture)
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(array)[0]))
/* A signed range assertion; cmocka's assert_in_range is unsigned. */
#define assert_between(value, first, last)                                                         \
    assert_in_range((int64_t)(value) - (first), 0, (int64_t)(last) - (first))

#endif
