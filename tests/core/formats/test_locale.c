#include "tests/core/formats/samples.h"
#include "tests/helpers/temp_directory.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* Compiles and selects a locale with a decimal comma, since few machines have one installed. */
static bool set_decimal_comma_locale(void) {
    write_test_file(
        "numbers",
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 2\nEND LC_NUMERIC\n");
    write_test_file(
        "letters",
        "<code_set_name> ANSI_X3.4-1968\nCHARMAP\n<U002C> \\x2c\n<U002E> \\x2e\nEND CHARMAP\n");
    return system("localedef -c -f ./letters -i ./numbers ./comma 2> /dev/null") != -1 &&
           setenv("LOCPATH", ".", 1) == 0 && setlocale(LC_NUMERIC, "comma");
}

static mb_text record_sample(void) {
    static const char SOURCE_TEXT[] = SAMPLE_LEVEL "fire = 80,82\n" SAMPLE_INPUTS;
    static mb_replay replay;
    assert_true(mb_replay_read(&replay, SOURCE_TEXT, strlen(SOURCE_TEXT), nullptr));
    mb_text text = mb_replay_write(&replay.description, replay.inputs, replay.input_count);
    mb_replay_free(&replay);
    return text;
}

TEST(test_replay_output_is_locale_independent) {
    mb_text plain = record_sample();
    bool has_comma = set_decimal_comma_locale();
    mb_text local = record_sample();
    assert_string_equal(local.bytes, plain.bytes);
    mb_text_free(&plain);
    mb_text_free(&local);
    if (!has_comma) {
        print_message("skipped: localedef could not make a locale\n");
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_replay_output_is_locale_independent)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
