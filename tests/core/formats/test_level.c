#include "base/text_buffer.h"
#include "tests/core/formats/samples.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/temp_directory.h"

#include <stdio.h>
#include <string.h>

#define GOAL "[objects]\ngoal = 9\n"

TEST(test_equivalent_syntax_gives_same_level_hash) {
    const char *const forms[] = {
        SAMPLE_LEVEL,
        "\uFEFF[objects]\r\nnail = 6\r\nfire = 20 40\r\nbox = 54\r\ngoal = 58\r\nflame = 62",
        "  [ OBJECTS ]\n\tFlame=62\n  GOAL : 58\n\n  box = 54\n fire = 40,20,\n nail = 06\n",
        "; a\n[objects] # b\nnail = 6 ; c\nfire = 20 # 21\nbox = 54;d\n[ghosts]\n[objects]\nfire = "
        "40\ngoal = 58\nflame = 62\n",
        "[objects]\nnail\u00A0=\u00A06\nfire = 20\u300040\nbox = 54\ngoal = 58\nflame = 62\n",
        SAMPLE_OBJECTS "[level]\nformat = 1\nstart = 0\ncapacity = 5\nsky = x\nbrightness = 9\n",
        SAMPLE_LEVEL SAMPLE_INPUTS,
    };
    uint64_t expected = parse_test_level("nail 6, fire 20 40, box 54, goal 58, flame 62").hash;
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_int_equal(get_test_level_hash(forms[i]), expected);
    }
}

TEST(test_name_and_tip_round_trip_unchanged) {
    text_buffer tip = {};
    for (int i = 0; i < 300; i++) {
        text_buffer_append_string(&tip, "裏");
    }
    text_buffer file = {};
    text_buffer_append_format(
        &file, "[level]\nname = Level #3; \"again\" = [x]\nTIP.JA = %s\n" GOAL, tip.bytes);
    mb_text written = mb_description_write(parse_test_description(file.bytes));
    const mb_description *description = parse_test_description(written.bytes);
    assert_string_equal(mb_description_name(description, "ja"), "Level #3; \"again\" = [x]");
    assert_string_equal(mb_description_tip(description, "ja"), tip.bytes);
    assert_string_equal(mb_description_tip(description, nullptr), "");
    mb_text_free(&written);
    text_buffer_free(&file);
    text_buffer_free(&tip);
}

TEST(test_language_falls_back_to_base_language_then_default) {
    const mb_description *description =
        parse_test_description("[level]\nname = a\nname.pt = b\nname.pt_BR = c\n" GOAL);
    const char *const cases[][2] = {
        {"PT-br", "c"}, {"pt_PT", "b"}, {"pt", "b"}, {"p", "a"}, {"", "a"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(mb_description_name(description, cases[i][0]), cases[i][1]);
    }
}

TEST(test_parse_errors_report_line_and_cause) {
    const error_case cases[] = {
        {"goal = 9", MB_ERROR_NO_SECTION, 1, "\"goal\" comes before any section"},
        {GOAL "[gosts]", MB_ERROR_UNKNOWN_SECTION, 3, "did you mean [ghosts]"},
        {GOAL "hamer = 3", MB_ERROR_UNKNOWN_KIND, 3, "\"hamer\"; did you mean \"hammer\""},
        {GOAL "\x1b[2J = 3", MB_ERROR_UNKNOWN_KIND, 3, "\\x1b[2j"},
        {"[level]\nnmae.ja = x", MB_ERROR_UNKNOWN_KEY, 2, "did you mean \"name\""},
        {"[level]\nsky.ja = x", MB_ERROR_UNKNOWN_KEY, 2, "sky.ja"},
        {"[level]\nbox = 3", MB_ERROR_WRONG_SECTION, 2, "under [objects]"},
        {GOAL "par = 3", MB_ERROR_WRONG_SECTION, 3, "under [level]"},
        {"[level]\npar = 1\n[level]\nPAR = 1", MB_ERROR_REPEATED_KEY, 4, "line 2"},
        {"[level]\ntip.a_b =\ntip.a-b = 1", MB_ERROR_REPEATED_KEY, 3, "line 2"},
        {"[level]\nname. = x", MB_ERROR_BAD_LANGUAGE, 2, "language"},
        {"[level]\ncapacity = 0", MB_ERROR_NOT_A_NUMBER, 2,
         "capacity must be a whole number from 1 to 64"},
        {"[level]\nswitch_seconds = 1,5", MB_ERROR_NOT_A_NUMBER, 2, "in digits alone, not \"1,5\""},
        {"[level]\nstart = 96", MB_ERROR_NOT_A_NUMBER, 2, "0 to 95"},
        {"[level]\npar =", MB_ERROR_NOT_A_NUMBER, 2, "par"},
        {GOAL "box = 96", MB_ERROR_NOT_A_SLOT, 3, "\"96\""},
        {GOAL "box = 20 -1", MB_ERROR_NOT_A_SLOT, 3, "\"-1\""},
        {GOAL "box = 2.5", MB_ERROR_NOT_A_SLOT, 3, "\"2.5\""},
        {GOAL "box = 20;40", MB_ERROR_NOT_A_SLOT, 3, "\"20;40\""},
        {GOAL "box = , ; later", MB_ERROR_NO_SLOTS, 3, "box"},
        {GOAL "box 20", MB_ERROR_BAD_LINE, 3, "key = value"},
        {GOAL "; caf\xe9", MB_ERROR_NOT_TEXT, 3, "UTF-8"},
        {"\xff\xfe[", MB_ERROR_NOT_TEXT, 1, "UTF-8"},
        {"[level]\nmusic = x\nformat = 2", MB_ERROR_NEWER_FORMAT, 3, "format 2"},
        {SAMPLE_INPUTS, MB_ERROR_NO_LEVEL, 1, "no level"},
    };
    assert_error_cases(cases, COUNT_OF(cases));
}

TEST(test_validation_errors_report_offending_line) {
    const error_case cases[] = {
        {"", MB_ERROR_NO_GOAL, 1, "no goal"},
        {"\n[objects]\nbox = 5", MB_ERROR_NO_GOAL, 2, "no goal"},
        {GOAL "box = 20\n\nflame = 21", MB_ERROR_TOO_CLOSE, 5,
         "flame at 21 is too close to the box at 20"},
        {GOAL "key = 21\nbox = 20", MB_ERROR_COVERED, 4,
         "key at 21 is on a slot covered by the box at 20"},
        {GOAL "key = 21\nnail = 21", MB_ERROR_SHARED_SLOT, 4, "share slot 21"},
        {GOAL "box = 1", MB_ERROR_START_COVERED, 3, "start at 0"},
        {GOAL "[level]\nstart = 9", MB_ERROR_START_COVERED, 4, "goal at 9"},
        {GOAL "ufo = 20\nufo = 30", MB_ERROR_SECOND_UFO, 4, "at most one ufo"},
        {GOAL "[ghosts]\nkey = 3", MB_ERROR_NO_SWITCH, 4, "no switch"},
        {GOAL "[ghosts]\nwall = 30", MB_ERROR_CANNOT_BE_GHOST, 4, "wall at 30"},
        {GOAL "key = 1 2 3 4 5\nlock = 6", MB_ERROR_OVER_CAPACITY, 4, "capacity"},
    };
    assert_error_cases(cases, COUNT_OF(cases));
}

/* Builds a file of `head` followed by `count` repetitions of `before`, a slot number and `after`,
 * and asserts that reading it fails as in `expected`. */
static void assert_repetition_is_rejected(const char *head, const char *before, const char *after,
                                          int count, error_case expected) {
    text_buffer file = {};
    text_buffer_append_string(&file, head);
    for (int i = 0; i < count; i++) {
        text_buffer_append_format(&file, "%s%d%s", before, i % MB_SLOTS, after);
    }
    expected.text = file.bytes;
    assert_error_cases(&expected, 1);
    text_buffer_free(&file);
}

TEST(test_size_limit_errors_state_the_limit) {
    assert_repetition_is_rejected(GOAL, "key = ", "\n", 33,
                                  (error_case){nullptr, MB_ERROR_TOO_MANY_ITEMS, 35, "32"});
    assert_repetition_is_rejected(GOAL "key =", " ", "", 9999,
                                  (error_case){nullptr, MB_ERROR_TOO_MANY_ITEMS, 3, "32"});
    assert_repetition_is_rejected(GOAL "box =", " ", "", 9999,
                                  (error_case){nullptr, MB_ERROR_TOO_MANY_OBSTACLES, 3, "32"});
    assert_repetition_is_rejected("[level]\n", "name.x", " = a\n", 17,
                                  (error_case){nullptr, MB_ERROR_TOO_MANY_LANGUAGES, 18, "16"});
    assert_repetition_is_rejected("[level]\nname = ", "", "", 300,
                                  (error_case){nullptr, MB_ERROR_TEXT_TOO_LONG, 2, "511 bytes"});
    assert_repetition_is_rejected("[level]\n", "", "", 100,
                                  (error_case){nullptr, MB_ERROR_BAD_LINE, 2, "expected"});

    text_buffer file = {};
    text_buffer_append_format(&file, GOAL ";%*s", MB_MAX_LEVEL_BYTES - (int)strlen(GOAL ";"), "");
    assert_int_equal(parse_test_description(file.bytes)->layout.object_count, 1);
    text_buffer_append_string(&file, " ");
    assert_error_cases(&(error_case){file.bytes, MB_ERROR_FILE_TOO_LARGE, 1, "1 MiB"}, 1);
    text_buffer_append_string(&file, "\n" SAMPLE_INPUTS);
    assert_int_equal(parse_test_description(file.bytes)->layout.object_count, 1);
    text_buffer_free(&file);
}

TEST(test_random_levels_round_trip) {
    static mb_description description;
    for (uint64_t seed = 0; seed < 300; seed++) {
        description.layout = generate_mixed_layout(seed);
        mb_text text = mb_description_write(&description);
        assert_int_equal(get_test_level_hash(text.bytes),
                         make_test_level(&description.layout).hash);
        mb_text again = mb_description_write(parse_test_description(text.bytes));
        assert_string_equal(again.bytes, text.bytes);
        mb_text_free(&text);
        mb_text_free(&again);
    }
}

TEST(test_writer_sanitizes_line_breaks_and_invalid_utf8) {
    static mb_description description = {
        .wordings = {{"", "a\n[objects]\r\nbox = 30", ""},
                     {"x = 1\n[ghosts]", "b", ""},
                     {"", "repeat", ""}},
        .wording_count = 3,
    };
    description.layout = parse_test_layout("goal 9");
    memset(description.author, 0xff, sizeof description.author);
    mb_text text = mb_description_write(&description);
    assert_int_equal(get_test_level_hash(text.bytes), parse_test_level("goal 9").hash);
    assert_string_equal(mb_description_name(parse_test_description(text.bytes), ""),
                        "a [objects]  box = 30");
    mb_text_free(&text);
}

TEST(test_error_codes_have_unique_names_and_expanded_messages) {
    for (mb_error_code code = MB_OK; code < MB_ERROR_CODE_COUNT; code++) {
        for (mb_error_code other = MB_OK; other < code; other++) {
            assert_string_not_equal(mb_error_name(code), mb_error_name(other));
        }
        mb_error error = mb_error_of(code);
        char text[200];
        char cut[5];
        int length = mb_error_text(&error, text, sizeof text);
        assert_int_equal(length, strlen(text));
        assert_null(strpbrk(text, "{}"));
        assert_int_equal(mb_error_text(&error, cut, sizeof cut), length);
        assert_memory_equal(cut, text, sizeof cut - 1);
        assert_int_equal(mb_error_text(&error, nullptr, 0), length);
    }
    assert_string_equal(mb_error_name(MB_ERROR_CODE_COUNT), "unknown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_equivalent_syntax_gives_same_level_hash),
        cmocka_unit_test(test_name_and_tip_round_trip_unchanged),
        cmocka_unit_test(test_language_falls_back_to_base_language_then_default),
        cmocka_unit_test(test_parse_errors_report_line_and_cause),
        cmocka_unit_test(test_validation_errors_report_offending_line),
        cmocka_unit_test(test_size_limit_errors_state_the_limit),
        cmocka_unit_test(test_random_levels_round_trip),
        cmocka_unit_test(test_writer_sanitizes_line_breaks_and_invalid_utf8),
        cmocka_unit_test(test_error_codes_have_unique_names_and_expanded_messages),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
