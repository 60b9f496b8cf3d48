#include "base/ini.h"
#include "tests/helpers/test_macros.h"

#include <string.h>

static bool append_entry(void *list, const ini_entry *entry) {
    if (entry->key) {
        text_buffer_append_format(list, "%d %s.%s<%s|%s> ", entry->line, entry->section, entry->key,
                                  entry->text, entry->value);
    } else {
        text_buffer_append_format(list, "%d [%s] ", entry->line, entry->section);
    }
    return !entry->key || strcmp(entry->key, "stop") != 0;
}

static void assert_entries(const char *file, ini_status status, int line, const char *expected) {
    text_buffer list = {};
    ini_result result = ini_read(file, strlen(file), append_entry, &list);
    assert_string_equal(text_buffer_get_string(&list), expected);
    assert_int_equal(result.status, status);
    assert_int_equal(result.line, line);
    text_buffer_free(&list);
}

TEST(test_ini_handles_indentation_line_endings_and_inline_comments) {
    assert_entries("a=1\n  b=2\n\t[ S ] ; x\n[empty]", INI_OK, 4,
                   "1 .a<1|1> 2 .b<2|2> 3 [s] 4 [empty] ");
    assert_entries("\uFEFF[s]\r\n\r\n# c\rKey : a = b\r", INI_OK, 4, "1 [s] 4 s.key<a = b|a = b> ");
    assert_entries("a = x #3; y\nb = 1;z\nc = ; z\nd =", INI_OK, 4,
                   "1 .a<x #3; y|x> 2 .b<1;z|1> 3 .c<; z|> 4 .d<|> ");
    assert_entries("\u3000a\u00A0=\u00A0é\u00A0", INI_OK, 1, "1 .a<é|é> ");
}

TEST(test_ini_keeps_comment_mark_between_numbers_in_value) {
    assert_entries("a = 1; 2\nb = 1 ; 2\nc = 1; 2 lives", INI_OK, 3,
                   "1 .a<1; 2|1; 2> 2 .b<1 ; 2|1> 3 .c<1; 2 lives|1> ");
}

TEST(test_ini_stops_at_first_bad_line) {
    const char *const bad_lines[] = {"words", "= 1", "[s", "[]", "[s] x = 1", "a ; b = 1"};
    for (int i = 0; i < COUNT_OF(bad_lines); i++) {
        text_buffer file = {};
        text_buffer_append_format(&file, "a=1\n%s\nb=2\n", bad_lines[i]);
        assert_entries(file.bytes, INI_BAD_LINE, 2, "1 .a<1|1> ");
        text_buffer_free(&file);
    }
    assert_entries("\n; caf\xe9\na=1", INI_NOT_TEXT, 2, "");
    assert_entries("stop=1\nb=2", INI_STOPPED, 1, "1 .stop<1|1> ");
    assert_int_equal(ini_read("a=1\0", 4, append_entry, nullptr).status, INI_NOT_TEXT);
}

TEST(test_ini_limits_name_length_but_not_value_length) {
    text_buffer file = {};
    text_buffer expected = {};
    text_buffer_append_format(&file, ";%05000d=1\nk=%05000d", 1, 2);
    text_buffer_append_format(&expected, "2 .k<%05000d|%05000d> ", 2, 2);
    assert_entries(file.bytes, INI_OK, 2, expected.bytes);
    text_buffer_clear(&file);
    text_buffer_append_format(&file, "%0*d=1", INI_MAX_KEY_BYTES + 1, 1);
    assert_entries(file.bytes, INI_LONG_NAME, 1, "");
    text_buffer_clear(&file);
    text_buffer_append_format(&file, "[%0*d]", INI_MAX_SECTION_BYTES + 1, 1);
    assert_entries(file.bytes, INI_LONG_NAME, 1, "");
    text_buffer_free(&file);
    text_buffer_free(&expected);
}

TEST(test_ini_writer_replaces_line_breaks_in_values) {
    text_buffer file = {};
    ini_write_comment(&file, "c\nx = 1");
    ini_write_section(&file, "s");
    ini_write_text(&file, "k", "a\n[t]\rb\xff");
    ini_write_number(&file, "n", -5);
    assert_entries(file.bytes, INI_OK, 5, "3 [s] 4 s.k<a [t] b\uFFFD|a [t] b\uFFFD> 5 s.n<-5|-5> ");
    text_buffer_free(&file);
}

TEST(test_ini_normalizes_everything_except_text) {
    assert_entries("［Ｓｋｙ］　；空\nＦｏｇ　＝　－０．５、ー１。５，−2　＃　ｘ", INI_OK, 2,
                   "1 [sky] 2 sky.fog<－０．５、ー１。５，−2　＃　ｘ|-0.5,-1.5,-2> ");
    assert_entries("；ａ＝１\n＃ｂ\nｎａｍｅ．ｊａ：ハンマー、が＝①", INI_OK, 3,
                   "3 .name.ja<ハンマー、が＝①|ハンマー、が=1> ");
    assert_entries("\u2003[a]\u2003\n\u2003k\u2003=\u2003⑫\u2003", INI_OK, 2,
                   "1 [a] 2 a.k<\u2003⑫\u2003|12> ");
}

TEST(test_ini_keeps_full_width_mark_between_numbers_in_value) {
    assert_entries("a＝１；２\nb＝１　；２", INI_OK, 2, "1 .a<１；２|1;2> 2 .b<１　；２|1> ");
}

TEST(test_ini_reads_ascii_mark_before_non_ascii_text_as_comment) {
    assert_entries("a = 1;２\nb = 1#\u30002", INI_OK, 2, "1 .a<1;２|1> 2 .b<1#\u30002|1> ");
}

static bool append_line_error(void *list, const ini_line_error *error) {
    static const char *const names[] = {
        [INI_NOT_TEXT] = "encoding", [INI_BAD_LINE] = "syntax", [INI_LONG_NAME] = "length"};
    text_buffer_append_format(list, "%d %s%s@%zu-%zu ", error->line, names[error->status],
                              error->is_heading ? "-heading" : "", error->line_start,
                              error->next_line);
    return true;
}

static void assert_lenient_entries(const char *file, const char *expected) {
    text_buffer list = {};
    const ini_result result =
        ini_read_lenient(file, strlen(file), append_entry, append_line_error, &list);
    assert_string_equal(text_buffer_get_string(&list), expected);
    assert_int_equal(result.status, INI_OK);
    text_buffer_free(&list);
}

TEST(test_lenient_reader_reports_each_bad_line_and_continues) {
    assert_lenient_entries("oops\r\na=1\nb=\xff\n; \xff\nc=3",
                           "1 syntax@0-6 2 .a<1|1> 3 encoding@10-14 4 encoding@14-18 5 .c<3|3> ");
    text_buffer file = {};
    text_buffer_append_format(&file, "%0161d=1\na=2", 0);
    assert_lenient_entries(file.bytes, "1 length@0-164 2 .a<2|2> ");
    text_buffer_free(&file);
}

TEST(test_lenient_reader_starts_section_at_bad_heading) {
    assert_lenient_entries("[a]\n[pad\nk=1", "1 [a] 2 syntax-heading@4-9 2 [pad] 3 pad.k<1|1> ");
    assert_lenient_entries("[a] ; \xff\nk=1", "1 encoding-heading@0-8 1 [a] 2 a.k<1|1> ");
    assert_lenient_entries("[a]\n[]\nk=1", "1 [a] 2 syntax-heading@4-7 2 [?] 3 ?.k<1|1> ");
}

static bool reject_line_error(void *, const ini_line_error *) {
    return false;
}

TEST(test_lenient_reader_stops_when_error_handler_returns_false) {
    const ini_result result =
        ini_read_lenient("\n[a\nk=1", 7, append_entry, reject_line_error, nullptr);
    assert_int_equal(result.status, INI_STOPPED);
    assert_int_equal(result.line, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ini_handles_indentation_line_endings_and_inline_comments),
        cmocka_unit_test(test_ini_keeps_comment_mark_between_numbers_in_value),
        cmocka_unit_test(test_ini_stops_at_first_bad_line),
        cmocka_unit_test(test_ini_limits_name_length_but_not_value_length),
        cmocka_unit_test(test_ini_writer_replaces_line_breaks_in_values),
        cmocka_unit_test(test_ini_normalizes_everything_except_text),
        cmocka_unit_test(test_ini_keeps_full_width_mark_between_numbers_in_value),
        cmocka_unit_test(test_ini_reads_ascii_mark_before_non_ascii_text_as_comment),
        cmocka_unit_test(test_lenient_reader_reports_each_bad_line_and_continues),
        cmocka_unit_test(test_lenient_reader_starts_section_at_bad_heading),
        cmocka_unit_test(test_lenient_reader_stops_when_error_handler_returns_false),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
