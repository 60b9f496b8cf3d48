/* Sample files and parsing helpers, shared by the tests of the formats and the CLI. */
#ifndef TESTS_CORE_FORMATS_SAMPLES_H
#define TESTS_CORE_FORMATS_SAMPLES_H

#include "mobyrinth.h"

#define SAMPLE_OBJECTS "[objects]\nnail = 6\nfire = 20 40\nbox = 54\ngoal = 58\nflame = 62\n"
#define SAMPLE_LEVEL "[level]\nname = The Other Side\npar = 1\n" SAMPLE_OBJECTS
/* Inputs that win SAMPLE_LEVEL after 300 ticks. */
#define SAMPLE_INPUTS "[inputs]\n0 = right dash\n25 = act\n55 = act\n85 = right dash\n400 = end\n"

/* parse_test_description and get_test_level_hash fail the test if `text` is rejected. The
 * description is valid until the next call. */
mb_description *parse_test_description(const char *text);
uint64_t get_test_level_hash(const char *text);

/* An invalid file, its expected error, and a substring of the expected message. */
typedef struct error_case {
    const char *text;
    mb_error_code code;
    int line;
    const char *message;
} error_case;
void assert_error_cases(const error_case *cases, int count);

#endif
