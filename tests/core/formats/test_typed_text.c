/* Tests full-width input, and the warning for comments that parse as data. */
#include "base/string_view.h"
#include "base/text_buffer.h"
#include "tests/core/formats/samples.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

#include <stdio.h>
#include <string.h>

static const char FULL_WIDTH_LEVEL[] = "；　メモ\n"
                                       "［ｌｅｖｅｌ］\n"
                                       "ｎａｍｅ．ｐｔーｂｒ　＝　Ｎｏ．１、ｶﾞ；②\n"
                                       "ｓｋｙ＝ｎｉｇｈｔ\n"
                                       "ｐａｒ：１＃最短\n"
                                       "［ｏｂｊｅｃｔｓ］\n"
                                       "ｎａｉｌ　＝　６、８　；　クギ\n"
                                       "ｆｉｒｅ＝２０，４０　；　火\n"
                                       "ｏｎｅｗａｙ＿ｌｅｆｔ＝３０\n"
                                       "ｇｏａｌ＝５８\n";

TEST(test_full_width_level_reads_as_ascii_and_keeps_its_name) {
    assert_int_equal(get_test_level_hash(FULL_WIDTH_LEVEL),
                     parse_test_level("nail 6 8, fire 20 40, oneway_left 30, goal 58").hash);
    const mb_description *description = parse_test_description(FULL_WIDTH_LEVEL);
    assert_string_equal(mb_description_name(description, "pt-br"), "Ｎｏ．１、ｶﾞ；②");
    assert_string_equal(description->sky, "night");
    assert_int_equal(description->par, 1);
}

TEST(test_non_ascii_sky_name_is_not_normalized) {
    assert_string_equal(
        parse_test_description("[level]\nsky = 夜空１　；　２\n" SAMPLE_OBJECTS)->sky, "夜空１");
}

TEST(test_full_width_inputs_read_as_ascii) {
    static mb_replay replay;
    const char *text = "［ｉｎｐｕｔｓ］\n０＝ｒｉｇｈｔ、ｄａｓｈ\n１＝ａｃｔ\n２＝ｅｎｄ\n";
    assert_true(mb_replay_read(&replay, text, strlen(text), nullptr));
    const mb_input expected[] = {MB_INPUT_RIGHT | MB_INPUT_DASH, MB_INPUT_ACT};
    assert_int_equal(replay.input_count, sizeof expected);
    assert_memory_equal(replay.inputs, expected, sizeof expected);
    mb_replay_free(&replay);
}

TEST(test_rewrite_patches_full_width_lines) {
    mb_description *description = parse_test_description(FULL_WIDTH_LEVEL);
    description->layout = parse_test_layout("nail 8 9, oneway_left 30, goal 58");
    description->par = 2;
    snprintf(description->wordings[0].name, MB_NAME_BYTES, "Ｎｏ．２");
    mb_text text = mb_description_rewrite(description, FULL_WIDTH_LEVEL, strlen(FULL_WIDTH_LEVEL));
    assert_string_equal(text.bytes, "；　メモ\n"
                                    "［ｌｅｖｅｌ］\n"
                                    "ｎａｍｅ．ｐｔーｂｒ　＝　Ｎｏ．２\n"
                                    "ｓｋｙ＝ｎｉｇｈｔ\n"
                                    "ｐａｒ：2 ＃最短\n"
                                    "［ｏｂｊｅｃｔｓ］\n"
                                    "ｎａｉｌ　＝　8 9　；　クギ\n"
                                    "；　火\n"
                                    "ｏｎｅｗａｙ＿ｌｅｆｔ＝３０\n"
                                    "ｇｏａｌ＝５８\n");
    mb_text_free(&text);
}

/* Appends `comment` to the line `nail = 6` in `section`, asserts that the level hash is unchanged,
 * and returns the warning count. Stores the first warning in `warning`. */
static size_t list_comment_warnings(const char *section, const char *comment, mb_error *warning) {
    text_buffer file = {};
    text_buffer_append_format(&file, "[objects]\ngoal = 58\nswitch = 30\n[%s]\nnail = 6", section);
    const uint64_t expected_hash = get_test_level_hash(file.bytes);
    text_buffer_append_format(&file, "%s\nkey = 12\n", comment);
    const size_t count = mb_description_list_warnings(file.bytes, file.length, warning, 1);
    *strstr(file.bytes, "key = 12") = '\0';
    assert_int_equal(get_test_level_hash(file.bytes), expected_hash);
    text_buffer_free(&file);
    return count;
}

TEST(test_comment_that_reads_as_objects_gets_warning) {
    const char *const comments[] = {"; fire = 8",
                                    " ; 8",
                                    " # 8, 10",
                                    "#FIRE:8 9",
                                    " ; 8 ; spare",
                                    " ;; 8",
                                    "; fire=8, box=50",
                                    " ; spare ; fire = 8",
                                    "；ｆｉｒｅ＝８",
                                    "　；８、９",
                                    ";８",
                                    "; start = 4"};
    for (int i = 0; i < 2 * COUNT_OF(comments); i++) {
        const char *comment = comments[i / 2];
        mb_error warning;
        assert_int_equal(list_comment_warnings(i % 2 ? "ghosts" : "objects", comment, &warning), 1);
        assert_int_equal(warning.code, MB_WARNING_DATA_IN_COMMENT);
        assert_int_equal(warning.line, 5);
        assert_string_equal(warning.key, "nail");
        const string_view expected = string_view_trim(comment, comment + strlen(comment));
        assert_string_equal(warning.word, expected.bytes);
    }
}

TEST(test_prose_comment_gets_no_warning) {
    const char *const comments[] = {"",
                                    " ; 2 throws needed",
                                    " ; 2026",
                                    " # see issue #12",
                                    " ; fire",
                                    " ; 1 hammer",
                                    " ; flame: 3 hits",
                                    " ; x = 8",
                                    " ; fire =",
                                    " ;",
                                    "\n; fire = 8",
                                    "\n# 8",
                                    "　；２回投げる"};
    for (int i = 0; i < COUNT_OF(comments); i++) {
        mb_error warning;
        assert_int_equal(list_comment_warnings("objects", comments[i], &warning), 0);
    }
}

TEST(test_warnings_cover_level_keys_and_inputs_and_respect_capacity) {
    const char *text = "[level]\nname = a; par = 1\npar = 1 ; 2\nstart = 1; sky = night\n"
                       "[inputs]\n0 = right; 25 = act\n30 = left ; dash\n40 = act ; lift it\n"
                       "50 = end ; 3\n";
    mb_error warnings[3] = {};
    assert_int_equal(mb_description_list_warnings(text, strlen(text), nullptr, 0), 3);
    assert_int_equal(mb_description_list_warnings(text, strlen(text), warnings, 2), 3);
    assert_int_equal(warnings[0].line, 4);
    assert_int_equal(warnings[1].line, 6);
    assert_int_equal(warnings[2].code, MB_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_full_width_level_reads_as_ascii_and_keeps_its_name),
        cmocka_unit_test(test_non_ascii_sky_name_is_not_normalized),
        cmocka_unit_test(test_full_width_inputs_read_as_ascii),
        cmocka_unit_test(test_rewrite_patches_full_width_lines),
        cmocka_unit_test(test_comment_that_reads_as_objects_gets_warning),
        cmocka_unit_test(test_prose_comment_gets_no_warning),
        cmocka_unit_test(test_warnings_cover_level_keys_and_inputs_and_respect_capacity),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
