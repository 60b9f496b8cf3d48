/* Checks that the UI of a screen fits inside the window. */
#ifndef TESTS_E2E_OVERFLOW_CHECK_H
#define TESTS_E2E_OVERFLOW_CHECK_H

#include "tests/e2e/in_process_driver.h"

/* Lays out the top screen at four aspect ratios and at the largest text size. Returns the number of
 * truncated texts and of sprites outside the window. If SCREEN_IMAGES names a directory, saves
 * there each image whose name contains SCREEN_FILTER. */
int count_layout_overflows(application *app, const char *name);

#endif
