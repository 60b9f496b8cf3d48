#include "base/text_buffer.h"
#include "tests/core/formats/samples.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/temp_directory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SOURCE_TEXT[] = "; My level\n"
                                  "[Level]\n"
                                  "  Name = One # two\n"
                                  "name.pt_BR = Um\n"
                                  "capacity=5 ; the usual\n"
                                  "par = 1\n"
                                  "\n"
                                  "# The front\n"
                                  "[objects]\n"
                                  "nail = 6 ; the first\n"
                                  "fire = 40, 20\n"
                                  "goal = 58\n"
                                  "; The end";

static void assert_rewrite_equals(const mb_description *description, const char *original,
                                  const char *expected) {
    mb_text text = mb_description_rewrite(description, original, strlen(original));
    assert_string_equal(text.bytes, expected);
    mb_text_free(&text);
}

TEST(test_rewrite_of_unchanged_level_is_identical) {
    mb_description *description = parse_test_description(SOURCE_TEXT);
    description->layout = parse_test_layout("goal 58, fire 20 40, nail 6");
    assert_rewrite_equals(description, SOURCE_TEXT, SOURCE_TEXT);
}

TEST(test_rewrite_modifies_only_changed_lines) {
    mb_description *description = parse_test_description(SOURCE_TEXT);
    description->layout =
        parse_test_layout("goal 58, fire 40 21, switch 30, ghost key 3, capacity 7");
    description->has_par = false;
    snprintf(description->wordings[0].name, MB_NAME_BYTES, "Three");
    snprintf(description->sky, MB_SKY_BYTES, "dusk");
    assert_rewrite_equals(description, SOURCE_TEXT,
                          "; My level\n"
                          "[Level]\n"
                          "  Name = Three\n"
                          "name.pt_BR = Um\n"
                          "capacity=7 ; the usual\n"
                          "sky = dusk\n"
                          "\n"
                          "# The front\n"
                          "[objects]\n"
                          "; the first\n"
                          "fire = 40 21\n"
                          "goal = 58\n"
                          "switch = 30\n"
                          "; The end\n"
                          "\n"
                          "[ghosts]\n"
                          "key = 3\n");
}

TEST(test_rewrite_preserves_line_ending_style) {
    const char *original = "\uFEFF[objects]\r\ngoal = 9";
    mb_description *description = parse_test_description(original);
    description->layout = parse_test_layout("goal 9, box 20, start 2");
    assert_rewrite_equals(
        description, original,
        "\uFEFF[objects]\r\ngoal = 9\r\nbox = 20\r\n\r\n[level]\r\nstart = 2\r\n");
}

TEST(test_rewrite_keeps_unparsable_original_as_comments) {
    const char *original = "; my notes\n[objects]\nhamer = 3";
    mb_text text =
        mb_description_rewrite(parse_test_description(SAMPLE_LEVEL), original, strlen(original));
    assert_int_equal(get_test_level_hash(text.bytes), get_test_level_hash(SAMPLE_LEVEL));
    assert_contains(text.bytes, "; ; my notes\n; [objects]\n; hamer = 3\n");
    mb_text_free(&text);
}

TEST(test_repeated_rewrites_preserve_layout_and_comments) {
    static mb_description description;
    description = *parse_test_description(SOURCE_TEXT);
    mb_text text = mb_description_rewrite(&description, SOURCE_TEXT, strlen(SOURCE_TEXT));
    for (uint64_t seed = 0; seed < 300; seed++) {
        description.layout = generate_mixed_layout(seed);
        mb_text next = mb_description_rewrite(&description, text.bytes, text.length);
        mb_text_free(&text);
        text = next;
        assert_int_equal(get_test_level_hash(text.bytes),
                         make_test_level(&description.layout).hash);
    }
    const char *const kept[] = {"; My level",  "One # two",   "pt_BR = Um", "; the usual",
                                "# The front", "; the first", "; The end"};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        assert_contains(text.bytes, kept[i]);
    }
    mb_text_free(&text);
}

/* Asserts that the escaped comments in the rewrite of `original` decode to its `length` bytes. */
static void assert_original_is_recoverable(const char *original, size_t length) {
    mb_text text = mb_description_rewrite(parse_test_description(SAMPLE_LEVEL), original, length);
    assert_int_equal(get_test_level_hash(text.bytes), get_test_level_hash(SAMPLE_LEVEL));
    assert_contains(text.bytes, "escapes:\n");
    text_buffer decoded = {};
    for (const char *cursor = strchr(strstr(text.bytes, "escapes:"), '\n'); cursor[1];) {
        if (*cursor == '\n') {
            cursor += strlen("\n; ");
        } else if (*cursor == '\\') {
            const char byte = (char)strtol((char[]){cursor[2], cursor[3], '\0'}, nullptr, 16);
            text_buffer_append_bytes(&decoded, &byte, 1);
            cursor += strlen("\\xNN");
        } else {
            text_buffer_append_bytes(&decoded, cursor++, 1);
        }
    }
    assert_int_equal(decoded.length, length);
    assert_memory_equal(decoded.bytes, original, length);
    text_buffer_free(&decoded);
    mb_text_free(&text);
}

TEST(test_rewrite_keeps_every_byte_of_non_utf8_original) {
    static const char utf16[] = "\xff\xfe[\0o\0]\0\r\0\n\0g\0";
    static const char shift_jis[] = "[level]\r\nname = \x95\x5c\x97\xa0\\x41\r\n";
    static const char utf32_without_bom[] = "[\0\0\0\n\0\0\0";
    assert_original_is_recoverable(utf16, sizeof utf16 - 1);
    assert_original_is_recoverable(shift_jis, sizeof shift_jis - 1);
    assert_original_is_recoverable(utf32_without_bom, sizeof utf32_without_bom - 1);
}

TEST(test_rewrite_splits_unparsable_original_at_any_line_ending) {
    const char *original = "a\r\nb\rc\n\nd";
    mb_text text =
        mb_description_rewrite(parse_test_description(SAMPLE_LEVEL), original, strlen(original));
    assert_contains(text.bytes, ":\n; a\n; b\n; c\n; \n; d\n");
    mb_text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rewrite_of_unchanged_level_is_identical),
        cmocka_unit_test(test_rewrite_modifies_only_changed_lines),
        cmocka_unit_test(test_rewrite_preserves_line_ending_style),
        cmocka_unit_test(test_rewrite_keeps_unparsable_original_as_comments),
        cmocka_unit_test(test_repeated_rewrites_preserve_layout_and_comments),
        cmocka_unit_test(test_rewrite_keeps_every_byte_of_non_utf8_original),
        cmocka_unit_test(test_rewrite_splits_unparsable_original_at_any_line_ending),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
