/* Tests that the bulk reader of [inputs] agrees with the INI reader. */
#include <stdio.h>
#include <string.h>

#include "mobyrinth.h"
#include "tests/helpers/rng.h"
#include "tests/helpers/test_macros.h"

enum { LINE_COUNT = 12, TEXT_BYTES = 2048 };

static const char *const VALUES[] = {"",          " left",     " right dash", " left dash act",
                                     " drop act", "right",     " LEFT",       " left, act",
                                     " act ; 5",  " left end", " jump",       " end"};
static const char *const LINE_ENDINGS[] = {"\n", "\r\n", "\r"};

/* Writes a random input log for `seed` to `text`. A nonempty `indent` makes the bulk reader skip
 * every line. */
static void write_log(char *text, uint64_t seed, const char *indent) {
    test_rng rng = {seed};
    int length = snprintf(text, TEXT_BYTES, "[inputs]\n"), tick = 0;
    for (int line = 0; line < LINE_COUNT; line++) {
        const bool is_unusual = rng_next_below(&rng, 20) == 0;
        tick += rng_next_below(&rng, 4) + !is_unusual;
        const char *value = VALUES[rng_next_below(&rng, is_unusual ? COUNT_OF(VALUES) : 9)];
        length += snprintf(text + length, TEXT_BYTES - (size_t)length, "%s%d =%s%s", indent, tick,
                           line == LINE_COUNT - 1 && seed % 8 ? " end" : value,
                           LINE_ENDINGS[rng_next_below(&rng, COUNT_OF(LINE_ENDINGS))]);
    }
}

TEST(test_plain_and_indented_lines_give_equal_inputs_and_errors) {
    static mb_replay plain, indented;
    int valid_count = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        mb_error errors[2] = {};
        bool is_valid[2];
        for (int i = 0; i < 2; i++) {
            char text[TEXT_BYTES];
            write_log(text, seed, i ? " " : "");
            is_valid[i] = mb_replay_read(i ? &indented : &plain, text, strlen(text), &errors[i]);
        }
        assert_int_equal(is_valid[0], is_valid[1]);
        assert_true(errors[0].code == errors[1].code && errors[0].line == errors[1].line);
        assert_int_equal(plain.input_count, indented.input_count);
        assert_memory_equal(plain.inputs, indented.inputs, plain.input_count);
        valid_count += is_valid[0];
        mb_replay_free(&plain);
        mb_replay_free(&indented);
    }
    assert_in_range(valid_count, 500, 1800);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_plain_and_indented_lines_give_equal_inputs_and_errors),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
