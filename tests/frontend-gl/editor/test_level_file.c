/* Tests that opening, saving and reloading a level_file never lose data. */
#include "frontend-gl/editor/level_file.h"
#include "os/directory.h"
#include "tests/helpers/fault_injection.h"
#include "tests/helpers/temp_directory.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char COMMENTED[] =
    "; my first\r\n[level]\r\nname = One\r\nname.fr = Un\r\npar = 1\r\n\r\n"
    "[objects]\r\nnail = 6 ; lands as a hammer\r\nbox = 54\r\ngoal = 58\r\n"
    "flame = 62\r\n";
static const char OTHER[] = "; theirs\n[objects]\ngoal = 30\n";

static level_file file;
static error_info error;

static int tear_down(void **fixture) {
    inject_write_failure(WRITE_FAILURE_NONE);
    level_file_close(&file);
    return temp_directory_leave(fixture);
}

static void open_commented_level(void) {
    write_test_file("one.ini", COMMENTED);
    assert_true(level_file_open(&file, "one.ini", &error));
    assert_false(level_file_is_unsaved(&file));
}

static void add_object(mb_kind kind, int slot) {
    mb_layout layout = file.document.current.layout;
    mb_layout_add(&layout, kind, slot, false);
    assert_true(level_document_set_layout(&file.document, &layout));
}

static save_result save_level(const char *path, bool may_replace) {
    return level_file_save(&file, (save_request){.path = path, .may_replace = may_replace}, &error);
}

static int count_objects(void) {
    return file.document.current.layout.object_count;
}

static file_content copy_fixture(const char *name, const char *destination) {
    char path[PATH_CAPACITY];
    file_content content;
    snprintf(path, sizeof path, "%s/tests/fixtures/%s", temp_directory_get_origin(), name);
    assert_int_equal(file_read(path, MB_MAX_LEVEL_BYTES, &content), 0);
    assert_int_equal(file_replace(destination, content.bytes, content.length), 0);
    return content;
}

TEST(test_save_preserves_comments_and_translations) {
    open_commented_level();
    assert_int_equal(save_level(nullptr, false), SAVE_DONE);
    assert_string_equal(read_test_file("one.ini"), COMMENTED);
    add_object(MB_NAIL, 8);
    assert_true(level_file_is_unsaved(&file));
    assert_int_equal(save_level("copy", false), SAVE_DONE);
    assert_false(level_file_is_unsaved(&file));
    assert_contains(read_test_file("copy.ini"), "; my first\r\n");
    assert_contains(read_test_file("copy.ini"), "name.fr = Un\r\n");
    assert_contains(read_test_file("copy.ini"), "nail = 6 8 ; lands as a hammer\r\n");
    assert_string_equal(read_test_file("one.ini"), COMMENTED);
    assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_NONE);
}

TEST(test_undo_to_saved_revision_clears_unsaved_state) {
    open_commented_level();
    add_object(MB_KEY, 8);
    level_document_undo_change(&file.document);
    assert_false(level_file_is_unsaved(&file));
}

TEST(test_save_removes_stale_par) {
    open_commented_level();
    add_object(MB_BOX, 52);
    save_level(nullptr, false);
    assert_null(strstr(read_test_file("one.ini"), "par"));
    level_file_save(&file, (save_request){.is_par_known = true, .par = 2}, &error);
    assert_contains(read_test_file("one.ini"), "par = 2");
    level_file_save(&file, (save_request){.is_par_known = true, .par = MB_NONE}, &error);
    assert_null(strstr(read_test_file("one.ini"), "par"));
}

TEST(test_failed_write_preserves_file_and_document) {
    open_commented_level();
    add_object(MB_KEY, 8);
    for (write_failure failure = WRITE_FAILURE_IN_WRITE; failure < WRITE_FAILURE_COUNT; failure++) {
        inject_write_failure(failure);
        assert_int_equal(save_level(nullptr, false), SAVE_FAILED);
        assert_int_equal(error.system_error, ENOSPC);
        assert_string_equal(read_test_file("one.ini"), COMMENTED);
        assert_true(level_file_is_unsaved(&file));
    }
}

TEST(test_stage_and_replay_open_as_untitled_copies) {
    static const char *const NAMES[][2] = {{"stage-100.tkl", "a.tkl"},
                                           {"replay-1.replay", "a.replay"},
                                           {"stage-100.tkl", "stage.ini"},
                                           {"replay-1.replay", "replay.ini"}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *path = NAMES[i][1];
        file_content before = copy_fixture(NAMES[i][0], path);
        assert_true(level_file_open(&file, path, &error));
        assert_true(count_objects() > 0);
        assert_string_equal(file.path.text, "");
        assert_int_equal(save_level(path, false),
                         path_has_suffix(path, ".ini") ? SAVE_WOULD_REPLACE : SAVE_DONE);
        assert_memory_equal(read_test_file(path), before.bytes, before.length);
        file_content_free(&before);
    }
    assert_null(strstr(read_test_file("a.replay.ini"), "[inputs]"));
}

TEST(test_replacing_another_file_requires_confirmation) {
    open_commented_level();
    write_test_file("other.ini", OTHER);
    assert_int_equal(save_level("other", false), SAVE_WOULD_REPLACE);
    assert_string_equal(read_test_file("other.ini"), OTHER);
    assert_int_equal(save_level("other", true), SAVE_DONE);
    assert_string_equal(read_test_file("other.ini"), COMMENTED);
}

TEST(test_external_change_reloads_as_undo_step) {
    open_commented_level();
    write_test_file("one.ini", OTHER);
    assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_RELOADED);
    assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_NONE);
    assert_int_equal(count_objects(), 1);
    assert_false(level_file_is_unsaved(&file));
    level_document_undo_change(&file.document);
    assert_int_equal(count_objects(), 4);
    assert_true(level_file_is_unsaved(&file));
}

TEST(test_invalid_external_change_keeps_last_valid_version) {
    static const char *const BAD[] = {"[objects]\ngoal = 5\nhamer = 6\n",
                                      "[objects]\ngoal = 5\nbox = 20 21\n"};
    open_commented_level();
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        write_test_file("one.ini", BAD[i]);
        assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_INVALID);
        assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_NONE);
        assert_int_equal(file.disk, DISK_INVALID);
        assert_int_equal(file.disk_error.line, 3);
        assert_int_equal(count_objects(), 4);
        assert_int_equal(save_level(nullptr, false), SAVE_WOULD_REPLACE);
    }
    write_test_file("one.ini", COMMENTED);
    level_file_poll_disk(&file);
    assert_int_equal(file.disk, DISK_UNCHANGED);
}

TEST(test_external_change_conflicts_with_unsaved_changes) {
    open_commented_level();
    add_object(MB_KEY, 8);
    write_test_file("one.ini", OTHER);
    assert_int_equal(save_level(nullptr, false), SAVE_WOULD_REPLACE);
    assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_CONFLICT);
    assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_NONE);
    assert_int_equal(save_level(nullptr, false), SAVE_WOULD_REPLACE);
    assert_int_equal(count_objects(), 5);
    assert_true(level_file_reload_from_disk(&file));
    assert_int_equal(count_objects(), 1);
    level_document_undo_change(&file.document);
    assert_int_equal(count_objects(), 5);
}

TEST(test_external_comment_is_preserved_without_conflict) {
    char commented[sizeof COMMENTED + 16];
    open_commented_level();
    add_object(MB_KEY, 8);
    snprintf(commented, sizeof commented, "%s; later\r\n", COMMENTED);
    write_test_file("one.ini", commented);
    assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_NONE);
    assert_int_equal(save_level(nullptr, false), SAVE_DONE);
    assert_contains(read_test_file("one.ini"), "; later");
    assert_contains(read_test_file("one.ini"), "key = 8");
}

TEST(test_deleted_file_is_unsaved_and_saves_with_comments) {
    open_commented_level();
    remove("one.ini");
    assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_NONE);
    assert_true(level_file_is_unsaved(&file));
    assert_int_equal(save_level(nullptr, false), SAVE_DONE);
    assert_string_equal(read_test_file("one.ini"), COMMENTED);
}

TEST(test_invalid_level_saves_and_reopens) {
    assert_true(level_file_open(&file, "new.ini", &error));
    assert_false(level_file_is_unsaved(&file));
    static const mb_object ADDED[] = {{MB_BOX, 1, false}, {MB_GOAL, 9, false}, {MB_BOX, 2, false}};
    for (int i = 0; i < COUNT_OF(ADDED); i++) {
        add_object(ADDED[i].kind, ADDED[i].slot);
        assert_int_equal(save_level(nullptr, false), SAVE_DONE);
        assert_true(level_file_open(&file, "new.ini", &error));
        assert_int_equal(count_objects(), i + 1);
        assert_int_equal(file.disk, DISK_UNCHANGED);
    }
}

TEST(test_unparsable_level_opens_empty_and_loads_once_fixed) {
    write_test_file("one.ini", "[objects]\ngoal = 5\nhamer = 6\n");
    assert_true(level_file_open(&file, "one.ini", &error));
    assert_int_equal(file.disk, DISK_INVALID);
    assert_int_equal(count_objects(), 0);
    write_test_file("one.ini", COMMENTED);
    assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_RELOADED);
    assert_int_equal(count_objects(), 4);
}

TEST(test_failed_open_keeps_current_level) {
    static const char *const PATHS[] = {"notes.txt", "newer.ini", "gone.tkl", "folder.ini", ""};
    open_commented_level();
    write_test_file("notes.txt", "milk\n");
    write_test_file("newer.ini", "[level]\nformat = 2\n[objects]\ngoal = 5\n");
    directory_create("folder.ini");
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        assert_false(level_file_open(&file, PATHS[i], &error));
        assert_string_equal(error.path, PATHS[i]);
        assert_string_equal(file.path.text, "one.ini");
        assert_int_equal(count_objects(), 4);
    }
}

TEST(test_fifo_at_level_path_is_not_read_or_written) {
    open_commented_level();
    remove("one.ini");
    assert_int_equal(mkfifo("one.ini", S_IRWXU), 0);
    assert_int_equal(level_file_poll_disk(&file), FILE_CHANGE_NONE);
    assert_int_equal(save_level(nullptr, false), SAVE_FAILED);
}

static void assert_file_content(const char *path, const char *bytes, size_t length) {
    file_content content;
    assert_int_equal(file_read(path, MB_MAX_REPLAY_BYTES, &content), 0);
    assert_int_equal(content.length, length);
    assert_memory_equal(content.bytes, bytes, length);
    file_content_free(&content);
}

TEST(test_unreadable_originals_are_kept_in_distinct_backups) {
    static const char UTF16[] = "\xff\xfe[\0l\0e\0v\0e\0l\0]\0\n\0";
    static const char SHIFT_JIS[] = "[level]\nname = \x93\x42\n[objects]\ngoal = 5\n";
    static char oversized[MB_MAX_LEVEL_BYTES + 1];
    memset(oversized, ';', sizeof oversized);
    const struct {
        const char *bytes, *backup;
        size_t length;
    } originals[] = {{UTF16, "one.ini.bak", sizeof UTF16 - 1},
                     {SHIFT_JIS, "one.ini.2.bak", sizeof SHIFT_JIS - 1},
                     {oversized, "one.ini.3.bak", sizeof oversized}};
    for (int i = 0; i < COUNT_OF(originals); i++) {
        assert_int_equal(file_replace("one.ini", originals[i].bytes, originals[i].length), 0);
        assert_true(level_file_open(&file, "one.ini", &error));
        add_object(MB_GOAL, 9);
        assert_int_equal(save_level(nullptr, false), SAVE_WOULD_REPLACE);
        assert_int_equal(save_level(nullptr, true), SAVE_DONE);
        assert_string_equal(file.backup_path.text, originals[i].backup);
        assert_string_equal(read_test_file("one.ini"),
                            "[level]\nformat = 1\n\n[objects]\ngoal = 9\n");
    }
    for (int i = 0; i < COUNT_OF(originals); i++) {
        assert_file_content(originals[i].backup, originals[i].bytes, originals[i].length);
    }
}

TEST(test_only_replaced_foreign_content_is_backed_up) {
    open_commented_level();
    add_object(MB_KEY, 8);
    assert_int_equal(save_level(nullptr, true), SAVE_DONE);
    assert_false(path_exists("one.ini.bak"));
    write_test_file("one.ini", OTHER);
    assert_int_equal(save_level(nullptr, true), SAVE_DONE);
    assert_string_equal(read_test_file("one.ini.bak"), OTHER);
    write_test_file("other.ini", OTHER);
    assert_int_equal(save_level("other.ini", true), SAVE_DONE);
    assert_string_equal(read_test_file("other.ini.bak"), OTHER);
}

TEST(test_failed_backup_prevents_replacement) {
    open_commented_level();
    write_test_file("one.ini", OTHER);
    inject_write_failure(WRITE_FAILURE_IN_WRITE);
    assert_int_equal(save_level(nullptr, true), SAVE_FAILED);
    assert_string_equal(read_test_file("one.ini"), OTHER);
}

TEST(test_save_writes_through_links_and_confirms_other_targets) {
    open_commented_level();
    write_test_file("other.ini", OTHER);
    assert_int_equal(symlink("one.ini", "own.ini"), 0);
    assert_int_equal(link("one.ini", "hard.ini"), 0);
    assert_int_equal(symlink("other.ini", "foreign.ini"), 0);
    add_object(MB_KEY, 8);
    assert_int_equal(save_level("foreign.ini", false), SAVE_WOULD_REPLACE);
    assert_int_equal(save_level("own.ini", false), SAVE_DONE);
    assert_true(path_is_same_file("own.ini", "one.ini"));
    assert_contains(read_test_file("hard.ini"), "key = 8");
    assert_string_equal(read_test_file("other.ini"), OTHER);
}

TEST(test_ambiguous_comment_warns_until_it_is_fixed) {
    write_test_file("one.ini", "[objects]\ngoal = 58\nnail = 6; fire = 8\n");
    assert_true(level_file_open(&file, "one.ini", &error));
    assert_int_equal(count_objects(), 2);
    assert_int_equal(file.warning_count, 1);
    assert_int_equal(file.first_warning.code, MB_WARNING_DATA_IN_COMMENT);
    assert_int_equal(file.first_warning.line, 3);
    write_test_file("one.ini", "[objects]\ngoal = 58\nnail = 6\n");
    level_file_poll_disk(&file);
    assert_int_equal(file.warning_count, 0);
}

TEST(test_full_width_numbers_are_edited_and_name_is_preserved) {
    write_test_file("one.ini", "[level]\nname = １、２\n[objects]\ngoal ＝ ５８\nnail ＝ ６、８\n");
    assert_true(level_file_open(&file, "one.ini", &error));
    add_object(MB_NAIL, 10);
    assert_int_equal(save_level(nullptr, false), SAVE_DONE);
    mb_layout expected = file.document.current.layout;
    assert_true(level_file_open(&file, "one.ini", &error));
    assert_int_equal(count_objects(), 4);
    assert_true(mb_layout_is_equivalent(&file.document.current.layout, &expected));
    assert_string_equal(mb_description_name(&file.document.current, nullptr), "１、２");
}

#define FILE_TEST(name) cmocka_unit_test_setup_teardown(name, temp_directory_enter, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(test_save_preserves_comments_and_translations),
        FILE_TEST(test_undo_to_saved_revision_clears_unsaved_state),
        FILE_TEST(test_save_removes_stale_par),
        FILE_TEST(test_failed_write_preserves_file_and_document),
        FILE_TEST(test_stage_and_replay_open_as_untitled_copies),
        FILE_TEST(test_replacing_another_file_requires_confirmation),
        FILE_TEST(test_external_change_reloads_as_undo_step),
        FILE_TEST(test_invalid_external_change_keeps_last_valid_version),
        FILE_TEST(test_external_change_conflicts_with_unsaved_changes),
        FILE_TEST(test_external_comment_is_preserved_without_conflict),
        FILE_TEST(test_deleted_file_is_unsaved_and_saves_with_comments),
        FILE_TEST(test_invalid_level_saves_and_reopens),
        FILE_TEST(test_unparsable_level_opens_empty_and_loads_once_fixed),
        FILE_TEST(test_failed_open_keeps_current_level),
        FILE_TEST(test_fifo_at_level_path_is_not_read_or_written),
        FILE_TEST(test_unreadable_originals_are_kept_in_distinct_backups),
        FILE_TEST(test_only_replaced_foreign_content_is_backed_up),
        FILE_TEST(test_failed_backup_prevents_replacement),
        FILE_TEST(test_save_writes_through_links_and_confirms_other_targets),
        FILE_TEST(test_ambiguous_comment_warns_until_it_is_fixed),
        FILE_TEST(test_full_width_numbers_are_edited_and_name_is_preserved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
