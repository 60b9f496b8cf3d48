#include "base/utf8.h"
#include "frontend-gl/ui/text_field.h"
#include "mobyrinth.h"
#include "tests/helpers/rng.h"
#include "tests/helpers/test_macros.h"

#include <stdio.h>
#include <string.h>

static text_field field;

#define assert_text(expected) assert_string_equal(text_field_get_text(&field).text, expected)

TEST(test_keys_operate_on_code_points) {
    text_field_reset(&field, "裏側へ", MB_NAME_BYTES);
    text_field_apply_key(&field, FIELD_LEFT);
    text_field_apply_key(&field, FIELD_BACKSPACE);
    text_field_insert_text(&field, "é🙂");
    assert_text("裏é🙂へ");
    text_field_apply_key(&field, FIELD_HOME);
    text_field_apply_key(&field, FIELD_DELETE);
    assert_text("é🙂へ");
}

TEST(test_insertion_replaces_selection_and_is_undoable) {
    text_field_reset(&field, "one two three", MB_NAME_BYTES);
    text_field_set_caret(&field, 4, false);
    text_field_set_caret(&field, 7, true);
    text_field_insert_text(&field, "2");
    text_field_apply_key(&field, FIELD_END);
    text_field_apply_key(&field, FIELD_WORD_LEFT | FIELD_SHIFT);
    text_field_insert_text(&field, "3");
    assert_text("one 2 3");
    for (int i = 0; i < 10; i++) {
        text_field_apply_key(&field, FIELD_UNDO);
    }
    assert_text("one two three");
}

TEST(test_composition_is_not_inserted_until_committed) {
    text_field_reset(&field, "old", MB_NAME_BYTES);
    text_field_apply_key(&field, FIELD_SELECT_ALL);
    text_field_set_composition(&field, "うらがわ");
    assert_text("");
    text_field_insert_text(&field, "裏側");
    assert_text("裏側");
    assert_string_equal(field.composition, "");
}

TEST(test_pasted_text_becomes_single_line_utf8) {
    text_field_reset(&field, "", MB_NAME_BYTES);
    text_field_insert_text(&field, "a\r\n[objects]\tb\xff");
    assert_text("a [objects] b\xef\xbf\xbd");
}

TEST(test_overflow_truncates_at_code_point_boundary) {
    text_field_reset(&field, "a", 9);
    assert_false(text_field_insert_text(&field, "あいう"));
    assert_text("aあい");
    text_field_apply_key(&field, FIELD_SELECT_ALL);
    assert_true(text_field_insert_text(&field, "12345678"));
}

TEST(test_random_edits_keep_valid_utf8_within_capacity) {
    static const char *const TYPED[] = {"a", " ", "あ", "🙂 🙂", "\x80", "a longer piece"};
    enum { SIZE = 40 };
    test_rng random = {5};
    text_field_reset(&field, "start", SIZE);
    for (int i = 0; i < 20000; i++) {
        int key = FIELD_LEFT + rng_next_below(&random, FIELD_SELECT_ALL - FIELD_LEFT + 1);
        text_field_apply_key(
            &field, key <= FIELD_END && rng_next_below(&random, 2) ? key | FIELD_SHIFT : key);
        if (rng_next_below(&random, 4) == 0) {
            text_field_insert_text(&field, TYPED[rng_next_below(&random, COUNT_OF(TYPED))]);
        }
        text_field_string text = text_field_get_text(&field);
        assert_true(strlen(text.text) < SIZE && utf8_is_valid_text(text.text, strlen(text.text)));
        assert_between(text_field_get_caret(&field), 0, field.length);
    }
}

static const char LONG_COMMIT[] = "クギを投げると裏側でハンマーになる";

/* Sends the first TEXT_FIELD_MAX_CHUNK_BYTES of `text`, and returns the remainder. */
static const char *receive_first_chunk(const char *text) {
    char chunk[TEXT_FIELD_MAX_CHUNK_BYTES + 1];
    snprintf(chunk, sizeof chunk, "%.*s", TEXT_FIELD_MAX_CHUNK_BYTES, text);
    assert_int_equal(text_field_receive_chunk(&field, chunk), TEXT_LOSS_NONE);
    return text + strlen(chunk);
}

TEST(test_character_split_across_chunks_is_joined) {
    static const char *const TEXTS[] = {LONG_COMMIT, "🙂🙂🙂🙂🙂🙂🙂🙂🙂", "ééééééééééééééééé",
                                        "aクギを投げると裏側でハンマー"};
    for (int i = 0; i < 2 * COUNT_OF(TEXTS); i++) {
        text_field_reset(&field, "", MB_NAME_BYTES);
        text_field_set_composition(&field, i % 2 ? TEXTS[i / 2] : "");
        receive_first_chunk(receive_first_chunk(TEXTS[i / 2]));
        assert_int_equal(text_field_finish_commit(&field), TEXT_LOSS_NONE);
        assert_text(TEXTS[i / 2]);
    }
}

TEST(test_truncated_commit_is_completed_from_composition) {
    static const char *const TEXTS[] = {LONG_COMMIT, "aクギを投げると裏側でハンマー"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        text_field_reset(&field, "", MB_NAME_BYTES);
        text_field_set_composition(&field, TEXTS[i]);
        text_field_set_composition(&field, "");
        receive_first_chunk(TEXTS[i]);
        assert_int_equal(text_field_finish_commit(&field), TEXT_LOSS_NONE);
        assert_text(TEXTS[i]);
    }
}

TEST(test_truncated_partial_commit_omits_remaining_composition) {
    text_field_reset(&field, "", MB_NAME_BYTES);
    text_field_set_composition(&field, LONG_COMMIT);
    receive_first_chunk(LONG_COMMIT);
    text_field_set_composition(&field, "になる");
    assert_int_equal(text_field_finish_commit(&field), TEXT_LOSS_NONE);
    assert_text("クギを投げると裏側でハンマー");
    assert_string_equal(field.composition, "になる");
}

TEST(test_unrecoverable_truncation_keeps_complete_characters_and_is_reported) {
    text_field_reset(&field, "", MB_NAME_BYTES);
    text_field_set_composition(&field, "くぎをなげるとうらがわではんまーになる");
    receive_first_chunk(LONG_COMMIT);
    assert_int_equal(text_field_finish_commit(&field), TEXT_LOSS_EVENT_TRUNCATED);
    receive_first_chunk("！");
    assert_int_equal(text_field_finish_commit(&field), TEXT_LOSS_NONE);
    assert_text("クギを投げると裏側で！");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_character_split_across_chunks_is_joined),
        cmocka_unit_test(test_truncated_commit_is_completed_from_composition),
        cmocka_unit_test(test_truncated_partial_commit_omits_remaining_composition),
        cmocka_unit_test(test_unrecoverable_truncation_keeps_complete_characters_and_is_reported),

        cmocka_unit_test(test_keys_operate_on_code_points),
        cmocka_unit_test(test_insertion_replaces_selection_and_is_undoable),
        cmocka_unit_test(test_composition_is_not_inserted_until_committed),
        cmocka_unit_test(test_pasted_text_becomes_single_line_utf8),
        cmocka_unit_test(test_overflow_truncates_at_code_point_boundary),
        cmocka_unit_test(test_random_edits_keep_valid_utf8_within_capacity),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
