#ifndef TESTS_FRONTEND_GL_PROFILE_SAVE_PROPERTIES_H
#define TESTS_FRONTEND_GL_PROFILE_SAVE_PROPERTIES_H

#include "tests/fuzz/properties.h"

/* Parses `bytes` as progress.ini and as settings.ini. Aborts unless every failure has a warning,
 * the parsed values survive a round trip, and the repaired text has no bad line. */
void check_save_properties(const uint8_t *bytes, size_t length);

#endif
