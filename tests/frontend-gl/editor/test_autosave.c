/* Tests writing, locking, loading and removing recovery copies. */
#include "frontend-gl/editor/autosave.h"
#include "tests/helpers/fault_injection.h"
#include "tests/helpers/rng.h"
#include "tests/helpers/temp_directory.h"

#include <errno.h>
#include <string.h>

#define FIRST_COPY "recovery/1.ini"
#define SECOND_COPY "recovery/2.ini"
static const char LEVEL[] = "; comment\n[objects]\ngoal = 58\n";
static const char OTHER_LEVEL[] = "[objects]\ngoal = 30\n";

static level_file file, restored;
static autosave_state autosave, other_autosave;
static error_info error;

static int set_up(void **fixture) {
    autosave = other_autosave = (autosave_state){.directory = {"recovery"}};
    return temp_directory_enter(fixture);
}

static int tear_down(void **fixture) {
    inject_write_failure(WRITE_FAILURE_NONE);
    autosave_discard_copy(&autosave);
    autosave_discard_copy(&other_autosave);
    level_file_close(&file);
    level_file_close(&restored);
    return temp_directory_leave(fixture);
}

static void add_object(mb_kind kind, int slot, bool is_ghost) {
    mb_layout layout = file.document.current.layout;
    assert_true(mb_layout_add(&layout, kind, slot, is_ghost));
    assert_true(level_document_set_layout(&file.document, &layout));
}

static void open_and_edit_level(const char *path) {
    write_test_file(path, LEVEL);
    assert_true(level_file_open(&file, path, &error));
    add_object(MB_KEY, 8, false);
}

/* Simulates a frame of one second, and waits for the write that the frame starts. */
static bool run_frame(autosave_state *state) {
    bool is_ok = autosave_update_copy(state, &file, 1, &error);
    task_wait(&state->task);
    return is_ok;
}

/* Flushes `autosave`, as on termination, and loads its copy into `restored`. */
static void flush_and_restore(const char *external_text) {
    assert_true(autosave_flush_copy(&autosave, &file, &error));
    if (external_text) {
        write_test_file(file.path.text, external_text);
    }
    assert_true(recovery_copy_claim_file(&autosave.copy, FIRST_COPY));
    assert_true(recovery_copy_load_file(&autosave.copy, &restored, &error));
    assert_true(description_is_equal(&restored.document.current, &file.document.current));
}

TEST(test_copy_is_a_level_file_that_exists_only_while_unsaved) {
    assert_true(level_file_start_untitled(&file, nullptr, &error));
    run_frame(&autosave);
    assert_false(path_exists("recovery"));
    open_and_edit_level("a.ini");
    run_frame(&autosave);
    mb_description copied;
    const char *text = read_test_file(FIRST_COPY);
    assert_true(mb_description_read(&copied, text, strlen(text), nullptr));
    assert_true(description_is_equal(&copied, &file.document.current));
    assert_int_equal(level_file_save(&file, (save_request){}, &error), SAVE_DONE);
    run_frame(&autosave);
    assert_false(path_exists(FIRST_COPY));
}

TEST(test_restored_level_saves_to_its_original_path) {
    static const char *const PATHS[] = {"a.ini", "100%25 ; 私の\n.ini", "\x93\x42.ini"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        open_and_edit_level(PATHS[i]);
        flush_and_restore(nullptr);
        assert_true(path_is_absolute(restored.path.text));
        assert_int_equal(level_file_poll_disk(&restored), FILE_CHANGE_NONE);
        assert_int_equal(level_file_save(&restored, (save_request){}, &error), SAVE_DONE);
        assert_string_equal(read_test_file(PATHS[i]), "; comment\n[objects]\ngoal = 58\nkey = 8\n");
    }
}

TEST(test_file_changed_since_copy_is_a_conflict) {
    open_and_edit_level("a.ini");
    flush_and_restore(OTHER_LEVEL);
    assert_int_equal(level_file_save(&restored, (save_request){}, &error), SAVE_WOULD_REPLACE);
    assert_int_equal(level_file_poll_disk(&restored), FILE_CHANGE_CONFLICT);
    assert_int_equal(level_file_save(&restored, (save_request){}, &error), SAVE_WOULD_REPLACE);
    assert_string_equal(read_test_file("a.ini"), OTHER_LEVEL);
}

TEST(test_file_that_became_unopenable_restores_as_untitled) {
    open_and_edit_level("a.ini");
    flush_and_restore("[level]\nformat = 2\n");
    assert_string_equal(restored.path.text, "");
    assert_true(level_file_is_unsaved(&restored));
    assert_contains(restored.base_text.bytes, "; comment");
}

TEST(test_random_invalid_levels_are_restored) {
    test_rng rng = {12};
    for (int round = 0; round < 40; round++) {
        mb_description initial = {.author = "; recovery base=0 file=/"};
        assert_true(level_file_start_untitled(&file, &initial, &error));
        int object_count = round ? rng_next_between(&rng, 1, MB_MAX_OBJECTS) : MB_MAX_OBJECTS;
        for (int i = 0; i < object_count; i++) {
            mb_kind kind = (mb_kind)rng_next_below(&rng, round % 2 ? MB_KIND_COUNT : 2);
            int slot = rng_next_below(&rng, MB_SLOTS);
            add_object(kind, slot, rng_is_one_in(&rng, 4));
        }
        flush_and_restore(nullptr);
    }
}

TEST(test_locked_and_orphaned_copies_are_not_overwritten) {
    open_and_edit_level("a.ini");
    run_frame(&autosave);
    recovery_copy claimed = {};
    assert_false(recovery_copy_claim_file(&claimed, FIRST_COPY));
    assert_true(autosave_flush_copy(&autosave, &file, &error));
    open_and_edit_level("b.ini");
    run_frame(&other_autosave);
    run_frame(&autosave);
    assert_contains(read_test_file(FIRST_COPY), "/a.ini\n");
    assert_contains(read_test_file(SECOND_COPY), "/b.ini\n");
    assert_contains(read_test_file("recovery/3.ini"), "/b.ini\n");

    path_list paths = {};
    recovery_copy_list_paths("recovery", "b.ini", &paths);
    assert_int_equal(paths.count, 3);
    assert_string_equal(paths.paths[0], SECOND_COPY);
    path_list_free(&paths);
}

TEST(test_failed_write_is_reported_once_and_retried) {
    open_and_edit_level("a.ini");
    inject_write_failure(WRITE_FAILURE_IN_WRITE);
    int report_count = 0;
    for (int frame = 0; frame < 6; frame++) {
        report_count += !run_frame(&autosave);
    }
    assert_int_equal(report_count, 1);
    assert_int_equal(error.system_error, ENOSPC);
    inject_write_failure(WRITE_FAILURE_NONE);
    run_frame(&autosave);
    assert_contains(read_test_file(FIRST_COPY), "key = 8");
}

#define AUTOSAVE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        AUTOSAVE_TEST(test_copy_is_a_level_file_that_exists_only_while_unsaved),
        AUTOSAVE_TEST(test_restored_level_saves_to_its_original_path),
        AUTOSAVE_TEST(test_file_changed_since_copy_is_a_conflict),
        AUTOSAVE_TEST(test_file_that_became_unopenable_restores_as_untitled),
        AUTOSAVE_TEST(test_random_invalid_levels_are_restored),
        AUTOSAVE_TEST(test_locked_and_orphaned_copies_are_not_overwritten),
        AUTOSAVE_TEST(test_failed_write_is_reported_once_and_retried),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
