/* Tests the editing tools, and undo and redo on a level_document. */
#include "frontend-gl/editor/tool.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/rng.h"
#include "tests/helpers/test_macros.h"

#include <stdio.h>
#include <string.h>

static level_document document;
static tool_state tools;

static void start_document(const char *text, int tool) {
    level_document_free(&document);
    assert_true(
        level_document_reset(&document, &(mb_description){.layout = parse_test_layout(text)}));
    tools = (tool_state){.tool = tool, .selected_piece = MB_NONE};
}

static bool has_expected_layout(const mb_layout *layout, const char *text) {
    mb_layout expected = parse_test_layout(text);
    return mb_layout_is_equivalent(layout, &expected);
}
#define assert_layout(text) assert_true(has_expected_layout(&document.current.layout, text))

static edit_result drag_object(int from, int to) {
    edit_result result =
        tool_handle_press(&tools, &document, tool_pick_object(&tools, &document, from));
    tool_move_drag(&tools, to);
    return result != EDIT_NONE ? result : tool_commit_drag(&tools, &document);
}

static edit_result click_slot(int slot) {
    return drag_object(slot, slot);
}

TEST(test_click_adds_object_and_drag_is_one_undo_step) {
    start_document("goal 58", MB_BOX);
    assert_int_equal(click_slot(54), EDIT_APPLIED);
    tool_handle_press(&tools, &document, tool_pick_object(&tools, &document, 54));
    tool_move_drag(&tools, 53);
    tool_move_drag(&tools, 52);
    tool_move_drag(&tools, MB_NONE);
    assert_true(has_expected_layout(tool_get_layout(&tools, &document), "goal 58, box 52"));
    assert_layout("goal 58, box 54");
    assert_int_equal(tool_commit_drag(&tools, &document), EDIT_APPLIED);
    assert_layout("goal 58, box 52");
    assert_true(level_document_undo_change(&document));
    assert_layout("goal 58, box 54");
    assert_true(level_document_undo_change(&document));
    assert_false(level_document_undo_change(&document));
    assert_layout("goal 58");
}

TEST(test_selection_and_cancelled_drag_leave_document_unchanged) {
    start_document("goal 58", MB_BOX);
    assert_int_equal(click_slot(58), EDIT_NONE);
    assert_int_equal(tools.selected_piece, 0);
    tool_handle_press(&tools, &document, tool_pick_object(&tools, &document, 10));
    tool_clear_selection(&tools);
    assert_int_equal(tool_commit_drag(&tools, &document), EDIT_NONE);
    assert_int_equal(tool_handle_press(&tools, &document, PICK_NOTHING), EDIT_NONE);
    assert_false(tools.is_dragging || level_document_can_undo(&document));
}

TEST(test_start_is_moved_by_drag_or_start_tool) {
    start_document("goal 58", MB_NAIL);
    drag_object(0, 95);
    assert_layout("goal 58, start 95");
    tools.tool = TOOL_START;
    click_slot(30);
    assert_layout("goal 58, start 30");
    assert_int_equal(tool_erase_object(&tools, &document, PIECE_PLAYER), EDIT_NONE);
}

TEST(test_selected_piece_is_picked_on_shared_slot) {
    start_document("goal 58, box 54", TOOL_MOVE);
    drag_object(58, 54);
    drag_object(54, 60);
    assert_layout("goal 60, box 54");
}

TEST(test_ghost_tool_rejects_kind_without_ghost_form) {
    start_document("goal 58, wall 20, nail 6", TOOL_GHOST);
    assert_int_equal(click_slot(6), EDIT_APPLIED);
    assert_int_equal(click_slot(20), EDIT_CANNOT_BE_GHOST);
    assert_layout("goal 58, wall 20, ghost nail 6");
    click_slot(6);
    tools.tool = TOOL_ERASER;
    assert_int_equal(click_slot(58), EDIT_ERASED);
    assert_layout("wall 20, nail 6");
}

TEST(test_full_layout_rejects_new_object) {
    start_document("goal 1", MB_NAIL);
    for (int slot = 2; slot <= MB_MAX_OBJECTS; slot++) {
        assert_int_equal(click_slot(slot), EDIT_APPLIED);
    }
    assert_int_equal(click_slot(90), EDIT_LAYOUT_FULL);
    assert_int_equal(document.current.layout.object_count, MB_MAX_OBJECTS);
}

static void set_name(const char *name, int merge_group) {
    mb_description next = document.current;
    snprintf(description_ensure_localized_text(&next, "")->name, MB_NAME_BYTES, "%s", name);
    assert_true(level_document_apply_change(&document, &next, merge_group));
}

TEST(test_merge_group_is_one_undo_step_and_change_clears_redo) {
    start_document("goal 58", MB_NAIL);
    set_name("a", 1);
    set_name("ab", 1);
    click_slot(6);
    set_name("abc", 1);
    level_document_undo_change(&document);
    assert_string_equal(mb_description_name(&document.current, nullptr), "ab");
    level_document_undo_change(&document);
    level_document_undo_change(&document);
    assert_string_equal(mb_description_name(&document.current, nullptr), "");
    assert_true(level_document_redo_change(&document));
    set_name("x", 1);
    assert_false(level_document_redo_change(&document));
    level_document_undo_change(&document);
    assert_string_equal(mb_description_name(&document.current, nullptr), "ab");
}

TEST(test_equivalent_description_adds_no_revision) {
    start_document("goal 58, nail 6", MB_NAIL);
    mb_description same = {.layout = parse_test_layout("nail 6, goal 58, capacity 5, seconds 10"),
                           .has_par = true};
    description_ensure_localized_text(&same, "ja");
    assert_true(level_document_apply_change(&document, &same, DOCUMENT_NO_MERGE));
    assert_false(level_document_can_undo(&document));
}

TEST(test_undo_and_redo_restore_random_revisions) {
    enum { CHANGE_COUNT = 150 };
    static mb_description snapshots[CHANGE_COUNT + 1];
    test_rng random = {8};
    start_document("goal 58", TOOL_MOVE);
    snapshots[0] = document.current;
    while (document.revision_index < CHANGE_COUNT) {
        tools.tool = rng_next_below(&random, TOOL_COUNT + 2);
        if (tools.tool == TOOL_COUNT) {
            set_name((char[]){(char)('a' + rng_next_below(&random, 26)), '\0'}, DOCUMENT_NO_MERGE);
        } else if (tools.tool > TOOL_COUNT) {
            level_document_undo_change(&document);
            assert_true(
                description_is_equal(&document.current, &snapshots[document.revision_index]));
        } else {
            drag_object(rng_next_below(&random, 24), rng_next_below(&random, 24));
        }
        snapshots[document.revision_index] = document.current;
    }
    while (level_document_undo_change(&document)) {
        assert_true(description_is_equal(&document.current, &snapshots[document.revision_index]));
    }
    while (level_document_redo_change(&document)) {
        assert_true(description_is_equal(&document.current, &snapshots[document.revision_index]));
    }
    assert_int_equal(document.revision_index, CHANGE_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_click_adds_object_and_drag_is_one_undo_step),
        cmocka_unit_test(test_selection_and_cancelled_drag_leave_document_unchanged),
        cmocka_unit_test(test_start_is_moved_by_drag_or_start_tool),
        cmocka_unit_test(test_selected_piece_is_picked_on_shared_slot),
        cmocka_unit_test(test_ghost_tool_rejects_kind_without_ghost_form),
        cmocka_unit_test(test_full_layout_rejects_new_object),
        cmocka_unit_test(test_merge_group_is_one_undo_step_and_change_clears_redo),
        cmocka_unit_test(test_equivalent_description_adds_no_revision),
        cmocka_unit_test(test_undo_and_redo_restore_random_revisions),
    };
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    level_document_free(&document);
    return failures;
}
