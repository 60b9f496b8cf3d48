#include "base/string_buffer.h"
#include "core/formats/share_code.h"
#include "os/file.h"
#include "tests/core/formats/samples.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

#include <string.h>

static string_buffer copy_and_free_text(mb_text text) {
    assert_non_null(text.bytes);
    assert_true(text.length < STRING_BUFFER_BYTES);
    string_buffer copy = string_buffer_format("%s", text.bytes);
    mb_text_free(&text);
    return copy;
}

static string_buffer make_code(const char *level_file) {
    return copy_and_free_text(mb_description_write_code(parse_test_description(level_file)));
}

static mb_error_code get_error_code(const char *text) {
    static mb_replay replay;
    mb_error error;
    bool is_read = mb_replay_read(&replay, text, strlen(text), &error);
    mb_replay_free(&replay);
    return is_read ? MB_OK : error.code;
}

static const mb_replay *load_fixture(const char *name) {
    static mb_replay replay;
    mb_replay_free(&replay);
    file_content content;
    assert_int_equal(file_read(FORMAT("tests/fixtures/%s", name), MB_MAX_LEVEL_BYTES, &content), 0);
    assert_true(mb_replay_read(&replay, content.bytes, content.length, nullptr));
    file_content_free(&content);
    return &replay;
}

TEST(test_level_code_fixture_equals_level_file_fixture) {
    string_buffer expected =
        copy_and_free_text(mb_description_write(&load_fixture("level-1.ini")->description));
    const mb_replay *level = load_fixture("level-code-1.txt");
    assert_null(level->inputs);
    assert_string_equal(copy_and_free_text(mb_description_write(&level->description)).text,
                        expected.text);
}

TEST(test_replay_code_fixture_verifies) {
    const mb_replay *replay = load_fixture("replay-code-1.txt");
    mb_level level = make_test_level(&replay->description.layout);
    mb_playback playback = mb_replay_play(replay, &level);
    assert_int_equal(playback.mismatch, MB_MATCHES);
    assert_int_equal(playback.good_tick, 286);
    assert_true(playback.state.won && replay->won);
    assert_int_equal(replay->throws, 1);
}

TEST(test_twelve_objects_and_short_name_fit_in_120_characters) {
    string_buffer code = make_code(
        "[level]\nname = A name of twenty-four b.\nsky = morning\npar = 5\nstart = 2\ncapacity = "
        "9\n"
        "[objects]\nnail = 6 7 8\nfire = 20 40\nkey = 9 41\nbox = 54\ngoal = 58\nflame = 62\n"
        "switch = 15\n[ghosts]\nwater = 30\n");
    assert_in_range(strlen(code.text), 5, 120);
    assert_memory_equal(code.text, "mb1.", 4);
    assert_null(strpbrk(code.text + 4, "-_.+/=% "));
    assert_int_equal(parse_test_description(code.text)->layout.object_count, 12);
}

TEST(test_spoiler_key_round_trips_through_code_and_file) {
    string_buffer code = make_code("[level]\ntip = Burn it.\nspoiler = 1\n" SAMPLE_OBJECTS);
    assert_int_equal(parse_test_description(code.text)->spoiler, 1);
    assert_non_null(
        strstr(copy_and_free_text(mb_description_write(parse_test_description(code.text))).text,
               "spoiler = 1\n"));
}

TEST(test_every_truncation_is_reported_as_cut_short) {
    string_buffer code = make_code(SAMPLE_LEVEL);
    for (int length = 4; code.text[length]; length++) {
        assert_int_equal(get_error_code(FORMAT("%.*s\n", length, code.text)),
                         MB_ERROR_CODE_CUT_SHORT);
        assert_int_equal(get_error_code(FORMAT("x/#%.*s… more", length, code.text)),
                         MB_ERROR_CODE_CUT_SHORT);
    }
}

TEST(test_every_changed_character_is_rejected) {
    enum { LENGTH_GROUP_END = 11 };
    string_buffer code = make_code(SAMPLE_LEVEL);
    for (size_t i = 4; code.text[i]; i++) {
        string_buffer changed = code;
        changed.text[i] = code.text[i] == 'z' ? 'y' : 'z';
        mb_error_code result = get_error_code(changed.text);
        assert_true(result == MB_ERROR_CODE_DAMAGED ||
                    (i < LENGTH_GROUP_END && result == MB_ERROR_CODE_CUT_SHORT));
    }
}

TEST(test_decorated_and_wrapped_codes_are_read) {
    static const char *const DECORATIONS[][3] = {
        {"https://example.org/play/index.html#", "", "\r\n"},
        {"\uFEFF  `", "", "`"},
        {"#", "", ""},
        {"Try this: <https://example.org/?a=b#", "", ">, it is hard."},
        {"[level](https://mb2.example.org/#", "", ")"},
        {"On Monday you wrote:\n> ", "\r\n> > ", "\n> thanks"},
        {"https://example.org/?url=x%23", "=\r\n", "&data=1"},
        {"「", "\u200B", "」です"},
        {"**_", "\u00AD", "_**"},
        {"[x#mb1.abc…](x#", " ", ")"},
    };
    string_buffer code = make_code(SAMPLE_LEVEL);
    uint64_t expected = get_test_level_hash(SAMPLE_LEVEL);
    for (size_t i = 0; i < sizeof DECORATIONS / sizeof *DECORATIONS; i++) {
        const char *const *parts = DECORATIONS[i];
        assert_int_equal(get_test_level_hash(FORMAT("%s%.20s%s%s%s", parts[0], code.text, parts[1],
                                                    code.text + 20, parts[2])),
                         expected);
    }
    assert_int_equal(get_test_level_hash(FORMAT("M%s", code.text + 1)), expected);
    assert_int_equal(get_test_level_hash(FORMAT("[%s](x#%s)", code.text, code.text)), expected);
}

TEST(test_different_codes_in_one_text_are_rejected) {
    assert_int_equal(get_error_code(FORMAT("%s\n%s\n", make_code(SAMPLE_LEVEL).text,
                                           make_code("[objects]\ngoal = 9\n").text)),
                     MB_ERROR_SEVERAL_CODES);
}

TEST(test_code_inside_level_file_is_not_read) {
    string_buffer code = make_code("[objects]\ngoal = 9\n");
    assert_int_equal(get_test_level_hash(FORMAT("# %s\n" SAMPLE_LEVEL, code.text)),
                     get_test_level_hash(SAMPLE_LEVEL));
    assert_int_equal(get_error_code(FORMAT("%s\n" SAMPLE_LEVEL, code.text)), MB_ERROR_BAD_LINE);
}

static mb_error_code get_body_error_code(const char *records, size_t length) {
    text_buffer body = {};
    text_buffer_append_bytes(&body, "\2\2\24\11", 4); /* object record with a goal on slot 9 */
    text_buffer_append_bytes(&body, records, length);
    return get_error_code(copy_and_free_text(mbi_encode_envelope(&body)).text);
}
#define GET_BODY_ERROR_CODE(records) get_body_error_code(records, sizeof(records) - 1)

TEST(test_unknown_records_are_skipped_only_if_display_only) {
    assert_int_equal(GET_BODY_ERROR_CODE("\143\1x"), MB_OK);
    assert_int_equal(GET_BODY_ERROR_CODE("\142\1x"), MB_ERROR_CODE_NEWER);
    assert_int_equal(GET_BODY_ERROR_CODE("\2\2\176\20"), MB_ERROR_CODE_NEWER);
    assert_int_equal(get_error_code("mb2.abcdefgh"), MB_ERROR_CODE_NEWER);
}

TEST(test_invalid_records_are_rejected) {
    assert_int_equal(GET_BODY_ERROR_CODE("\5\11a\npar = 1"), MB_ERROR_CODE_MALFORMED);
    assert_int_equal(GET_BODY_ERROR_CODE("\5\11a"), MB_ERROR_CODE_MALFORMED);
    assert_int_equal(GET_BODY_ERROR_CODE("\6\1\177"), MB_ERROR_CODE_MALFORMED);
    assert_int_equal(GET_BODY_ERROR_CODE("\12\5\377\377\377\377\17\14\4\1\0\0\0"),
                     MB_ERROR_CODE_MALFORMED);
    assert_int_equal(GET_BODY_ERROR_CODE("\2\4\0\20\0\20"), MB_ERROR_SHARED_SLOT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_level_code_fixture_equals_level_file_fixture),
        cmocka_unit_test(test_replay_code_fixture_verifies),
        cmocka_unit_test(test_twelve_objects_and_short_name_fit_in_120_characters),
        cmocka_unit_test(test_spoiler_key_round_trips_through_code_and_file),
        cmocka_unit_test(test_every_truncation_is_reported_as_cut_short),
        cmocka_unit_test(test_every_changed_character_is_rejected),
        cmocka_unit_test(test_decorated_and_wrapped_codes_are_read),
        cmocka_unit_test(test_different_codes_in_one_text_are_rejected),
        cmocka_unit_test(test_code_inside_level_file_is_not_read),
        cmocka_unit_test(test_unknown_records_are_skipped_only_if_display_only),
        cmocka_unit_test(test_invalid_records_are_rejected),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
