#include "frontend-gl/profile/save_archive.h"

#include "os/file.h"
#include "os/zip_writer.h"
#include "tests/frontend-gl/game/sessions.h"
#include "tests/helpers/temp_directory.h"

#include <stdlib.h>
#include <string.h>

static const char ARCHIVE_PATH[] = "saves" SAVE_ARCHIVE_SUFFIX;

static void write_archive(text_buffer *archive, size_t length) {
    assert_int_equal(file_replace(ARCHIVE_PATH, archive->bytes, length), 0);
    text_buffer_free(archive);
}

static profile load_profile(const char *directory) {
    profile player = {.directory = file_path_format("%s", directory)};
    error_list warnings = {};
    profile_load_progress(&player, &warnings);
    error_list_free(&warnings);
    return player;
}

static text_buffer export_profile(const char *directory) {
    profile player = load_profile(directory);
    text_buffer archive = {};
    assert_true(save_archive_export_profile(&player, &archive, &(error_info){}));
    profile_free(&player);
    return archive;
}

/* Imports ARCHIVE_PATH. A failure must have a message. */
static bool import_archive(const char *directory, import_summary *summary) {
    profile player = load_profile(directory);
    error_list warnings = {};
    bool is_imported = save_archive_import_file(&player, ARCHIVE_PATH, summary, &warnings);
    assert_int_equal(is_imported, warnings.count == 0);
    error_list_free(&warnings);
    profile_free(&player);
    return is_imported;
}

static void assert_transfer(const char *source, const char *destination, import_summary expected) {
    text_buffer archive = export_profile(source);
    write_archive(&archive, archive.length);
    import_summary actual;
    assert_true(import_archive(destination, &actual));
    assert_int_equal(actual.improved_level_count, expected.improved_level_count);
    assert_int_equal(actual.added_file_count, expected.added_file_count);
}

TEST(test_merges_records_in_both_directions) {
    write_test_file("a/progress.ini", "[progress]\nformat = 1\n[wins]\n"
                                      "0000000000000001 = 3 900\n0000000000000002 = 1 100\n");
    write_test_file("b/progress.ini", "[progress]\nformat = 1\n[wins]\n"
                                      "0000000000000001 = 4 500\n0000000000000003 = 2 200\n");
    assert_transfer("a", "b", (import_summary){.improved_level_count = 2});
    assert_transfer("b", "a", (import_summary){.improved_level_count = 2});
    for (const char *const *path = (const char *[]){"a/progress.ini", "b/progress.ini", nullptr};
         *path; path++) {
        assert_contains(read_test_file(*path), "0000000000000001 = 3 500\n");
        assert_contains(read_test_file(*path), "0000000000000002 = 1 100\n");
        assert_contains(read_test_file(*path), "0000000000000003 = 2 200\n");
    }
}

TEST(test_assisted_mark_follows_the_record_with_fewer_throws) {
    write_test_file("a/progress.ini", "[progress]\nformat = 1\n[wins]\n0000000000000001 = 3 900\n"
                                      "0000000000000002 = 3 900\n0000000000000003 = 3 900\n");
    write_test_file("b/progress.ini", "[progress]\nformat = 1\n[wins]\n"
                                      "0000000000000002 = 4 900\n0000000000000003 = 3 900\n");
    for (int hash = 1; hash <= 3; hash++) {
        write_test_file(FORMAT("a/assisted/%016x", (unsigned)hash), "");
    }
    assert_transfer("a", "b", (import_summary){.improved_level_count = 2});
    assert_transfer("b", "a", (import_summary){});
    for (const char *const *name = (const char *[]){"a", "b", nullptr}; *name; name++) {
        profile player = load_profile(*name);
        assert_true(profile_is_win_assisted(&player, 1));
        assert_true(profile_is_win_assisted(&player, 2));
        assert_false(profile_is_win_assisted(&player, 3));
        profile_free(&player);
    }
}

TEST(test_keeps_both_versions_of_a_level_and_converges) {
    write_test_file("a/levels/迷路/1.ini", "from a");
    write_test_file("b/levels/迷路/1.ini", "from b");
    write_test_file("a/unfinished/1.replay", "run a");
    write_test_file("a/unfinished/2.replay", "second run");
    write_test_file("b/unfinished/1.replay", "run b");
    write_test_file("a/settings.ini", "[video]\n");
    assert_transfer("a", "b", (import_summary){.added_file_count = 2});
    assert_transfer("b", "a", (import_summary){.added_file_count = 1});
    assert_transfer("a", "b", (import_summary){});
    assert_transfer("b", "a", (import_summary){});
    assert_string_equal(read_test_file("a/levels/迷路/1.ini"), "from a");
    assert_string_equal(read_test_file("a/levels/迷路/1-2.ini"), "from b");
    assert_string_equal(read_test_file("b/levels/迷路/1.ini"), "from b");
    assert_string_equal(read_test_file("b/levels/迷路/1-2.ini"), "from a");
    assert_string_equal(read_test_file("b/unfinished/1.replay"), "run b");
    assert_string_equal(read_test_file("b/unfinished/2.replay"), "second run");
    assert_false(path_exists("b/settings.ini"));
}

static void write_daily_win(const char *path, int idle_ticks) {
    session *game = create_test_session(ONE_THROW_LEVEL);
    session_play_to_win(game, idle_ticks, false);
    mb_text text = session_write_replay(game);
    write_test_file(path, text.bytes);
    mb_text_free(&text);
    session_destroy(game);
}

TEST(test_keeps_the_better_daily_win) {
    write_daily_win("a/daily/2026-01-01.replay", 50);
    write_daily_win("b/daily/2026-01-01.replay", 0);
    assert_transfer("a", "b", (import_summary){});
    assert_transfer("b", "a", (import_summary){.added_file_count = 1});
    char *expected = strdup(read_test_file("b/daily/2026-01-01.replay"));
    assert_string_equal(read_test_file("a/daily/2026-01-01.replay"), expected);
    free(expected);
}

TEST(test_rejects_a_truncated_archive) {
    write_test_file("a/levels/1.ini", "from a");
    text_buffer archive = export_profile("a");
    write_archive(&archive, archive.length / 2);
    assert_false(import_archive("b", &(import_summary){}));
    assert_false(path_exists("b/levels"));
}

static void write_archive_with_members(const char *const *names) {
    static const char CONTENT[] = "[progress]\nformat = 1\n";
    text_buffer archive = {};
    zip_writer writer;
    zip_writer_open(&writer, &archive);
    for (; *names; names++) {
        assert_true(zip_writer_add_member(&writer, *names, CONTENT, strlen(CONTENT)));
    }
    assert_true(zip_writer_close(&writer));
    write_archive(&archive, archive.length);
}

TEST(test_rejects_an_archive_without_progress) {
    write_archive_with_members((const char *[]){"levels/1.ini", nullptr});
    assert_false(import_archive("b", &(import_summary){}));
    assert_false(path_exists("b/levels"));
}

TEST(test_writes_only_to_the_saved_directories) {
    write_archive_with_members((const char *[]){"progress.ini", "settings.ini", nullptr});
    assert_true(import_archive("b", &(import_summary){}));
    assert_false(path_exists("b/settings.ini"));
    write_archive_with_members((const char *[]){"progress.ini", "levels/../../out.ini", nullptr});
    import_archive("b", &(import_summary){});
    assert_false(path_exists("out.ini"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_merges_records_in_both_directions),
        TEMP_DIRECTORY_TEST(test_assisted_mark_follows_the_record_with_fewer_throws),
        TEMP_DIRECTORY_TEST(test_keeps_both_versions_of_a_level_and_converges),
        TEMP_DIRECTORY_TEST(test_keeps_the_better_daily_win),
        TEMP_DIRECTORY_TEST(test_rejects_a_truncated_archive),
        TEMP_DIRECTORY_TEST(test_rejects_an_archive_without_progress),
        TEMP_DIRECTORY_TEST(test_writes_only_to_the_saved_directories),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
