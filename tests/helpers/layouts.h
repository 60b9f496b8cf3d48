/* Builds levels for tests and benchmarks without the file readers, which the determinism builds do
 * not compile. */
#ifndef TESTS_HELPERS_LAYOUTS_H
#define TESTS_HELPERS_LAYOUTS_H

#include "mobyrinth.h"

/* Parses `layout_text`, a list of kinds with their slots: "nail 6, fire 20 40, ghost box 54, goal
 * 58". The settings `start`, `capacity` and `seconds` use the same syntax. */
mb_layout parse_test_layout(const char *layout_text);
/* make_test_level and parse_test_level abort if the layout is invalid. */
mb_level make_test_level(const mb_layout *layout);
mb_level parse_test_level(const char *layout_text);
/* Prints `layout` to standard error in the syntax of parse_test_layout. */
void print_test_layout(const mb_layout *layout);

#endif
