#include "frontend-gl/i18n/explanation.h"

#include "tests/helpers/test_macros.h"

#include <string.h>

static const mb_explanation LAST_HAMMER = {.cause = MB_CAUSE_ITEM_UNREACHABLE,
                                           .obstacle_kind = MB_BOX,
                                           .item_kind = MB_HAMMER,
                                           .required_count = 1,
                                           .item_count = 1,
                                           .barrier_kind = MB_ONEWAY_RIGHT};

static void assert_every_variant_has_text(const char *language, const char *expected_sample) {
    static const mb_mechanic limits[] = {MB_MECHANIC_NONE, MB_MECHANIC_SWITCH,
                                         MB_MECHANIC_CAPACITY};
    string_table strings = {};
    error_list warnings = {};
    string_table_load_language(&strings, (const char *const[]){"assets/lang", nullptr}, language,
                               &warnings);
    assert_string_equal(localize_explanation(&strings, &LAST_HAMMER).text, expected_sample);
    for (mb_cause cause = MB_CAUSE_NONE + 1; cause < MB_CAUSE_COUNT; cause++) {
        for (int i = 0; i < COUNT_OF(limits); i++) {
            mb_explanation explanation = LAST_HAMMER;
            explanation.cause = cause;
            explanation.item_count = i;
            explanation.item_kind = i == 0 ? MB_NO_KIND : MB_HAMMER;
            explanation.limit = cause == MB_CAUSE_GOAL_TIMEOUT ? MB_MECHANIC_NONE : limits[i];
            string_buffer text = localize_explanation(&strings, &explanation);
            assert_true(text.text[0] && !strchr(text.text, '{') && !strstr(text.text, "dead_end"));
        }
    }
    string_table_free(&strings);
    error_list_free(&warnings);
}

TEST(test_every_explanation_has_english_and_japanese_text) {
    assert_every_variant_has_text("en", "The last hammer is behind the gate.");
    assert_every_variant_has_text("ja", "最後のハンマーがゲートの向こうにあります。");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_explanation_has_english_and_japanese_text),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
