#include "tests/core/formats/samples.h"

#include "tests/helpers/layouts.h"
#include "tests/helpers/temp_directory.h"

#include <string.h>

enum { MESSAGE_BYTES = 320 };

mb_description *parse_test_description(const char *text) {
    static mb_description description;
    mb_error error;
    if (!mb_description_read(&description, text, strlen(text), &error)) {
        fail_msg("%s on line %d of:\n%s", mb_error_name(error.code), error.line, text);
    }
    return &description;
}

uint64_t get_test_level_hash(const char *text) {
    return make_test_level(&parse_test_description(text)->layout).hash;
}

void assert_error_cases(const error_case *cases, int count) {
    static mb_description description;
    for (const error_case *test_case = cases; test_case < cases + count; test_case++) {
        mb_error error = mb_error_of(MB_OK);
        assert_false(
            mb_description_read(&description, test_case->text, strlen(test_case->text), &error));
        char message[MESSAGE_BYTES];
        mb_error_text(&error, message, sizeof message);
        if (error.code != test_case->code || error.line != test_case->line ||
            !strstr(message, test_case->message)) {
            fail_msg("expected \"%d: %s\" but got \"%d: %s\" for:\n%.200s", test_case->line,
                     test_case->message, error.line, message, test_case->text);
        }
    }
}
