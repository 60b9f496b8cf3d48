#include "os/file_tree.h"

#include "os/level_files.h"
#include "tests/fuzz/properties.h"
#include "tests/helpers/temp_directory.h"
#include "tests/helpers/zip_builder.h"

#include <string.h>

enum { MAX_BYTES = 1 << 20 };
/* Byte offsets in a central directory header. */
enum { FLAGS = 8, METHOD = 10, CRC = 16, PACKED_SIZE = 20, UNPACKED_SIZE = 24 };

/* Returns the files of the tree `root`, one per line, or the message of its error. */
static string_buffer list_tree(const char *root) {
    file_tree tree;
    error_info error;
    if (!file_tree_open(&tree, root, LEVEL_SUFFIXES, &(error_list){}, &error)) {
        return error_format_english(&error);
    }
    string_buffer names = {};
    for (size_t i = 0; i < tree.files.count; i++) {
        names = string_buffer_format("%s%s\n", names.text, tree.files.paths[i] + strlen(root) + 1);
    }
    file_tree_close(&tree);
    return names;
}

static string_buffer read_path(const char *path) {
    file_content content;
    error_info error;
    string_buffer result = file_tree_read_path(path, MAX_BYTES, &content, &error)
                               ? string_buffer_format("%s", content.bytes)
                               : error_format_english(&error);
    file_content_free(&content);
    return result;
}

/* Writes a.zip with the member a.ini, and sets byte `offset` of its central directory header. */
static void write_patched_zip(size_t offset, char value) {
    WRITE_TEST_ZIP("a.zip", {"a.ini", "some text"});
    file_content content;
    assert_int_equal(file_read("a.zip", MAX_BYTES, &content), 0);
    char *header = content.bytes;
    while (memcmp(header, "PK\1\2", 4) != 0) {
        header++;
    }
    header[offset] = value;
    content.bytes[offset - 2] = value; /* patches the same field in the local header */
    assert_int_equal(file_replace("a.zip", content.bytes, content.length), 0);
    check_zip_properties((const uint8_t *)content.bytes, content.length);
    file_content_free(&content);
}

TEST(test_archive_lists_same_files_as_directory) {
    const zip_test_entry entries[] = {{"w/Level10.ini", "ten"},
                                      {"w/level2.INI", "two"},
                                      {"a.ini", ""},
                                      {"__MACOSX/w/._level2.ini", ""},
                                      {"w/desktop.ini", ""},
                                      {".git/config.ini", ""},
                                      {"README.txt", ""},
                                      {"日本/1.tkl", "stage"}};
    write_test_zip("pack.ZIP", entries, COUNT_OF(entries));
    for (int i = 0; i < COUNT_OF(entries); i++) {
        write_test_file(FORMAT("directory.zip/%s", entries[i].name), entries[i].text);
    }
    const char *expected = "a.ini\nw/level2.INI\nw/Level10.ini\n日本/1.tkl\n";
    assert_string_equal(list_tree("pack.ZIP").text, expected);
    assert_string_equal(list_tree("directory.zip").text, expected);
    assert_string_equal(read_path("pack.ZIP/w/Level10.ini").text, "ten");
    assert_string_equal(read_path("pack.ZIP/a.ini").text, "");
    assert_contains(read_path("pack.ZIP/10.ini").text, "No such file");
    assert_true(path_is_zip_member("pack.ZIP/a.ini"));
    assert_false(path_is_zip_member("directory.zip/a.ini"));
}

TEST(test_names_from_other_systems_are_normalized) {
    WRITE_TEST_ZIP("a.zip", {"w\\1.ini", "one"}, {"./w//2.ini", ""}, {"x.ini/", ""},
                   {"\x95\x5c/3.ini", "three"});
    assert_string_equal(list_tree("a.zip").text, "%95%5C/3.ini\nw/1.ini\nw/2.ini\n");
    assert_string_equal(read_path("a.zip/%95%5C/3.ini").text, "three");
}

TEST(test_unsafe_names_are_rejected) {
    const char *const names[] = {"../a.ini", "w/../../a.ini", "/a.ini", "C:\\a.ini", "..\\a.ini"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        WRITE_TEST_ZIP("a.zip", {"ok.ini", ""}, {names[i], ""});
        assert_contains(list_tree("a.zip").text, "leads outside");
    }
    WRITE_TEST_ZIP("a.zip", {"\33[2J.ini", ""});
    assert_contains(list_tree("a.zip").text, "\"\\x1b[2J.ini\" has a control character");
    WRITE_TEST_ZIP("a.zip", {"w/a.ini", ""}, {"w\\a.ini", ""});
    assert_contains(list_tree("a.zip").text, "\"w/a.ini\" twice");
    WRITE_TEST_ZIP("a.zip", {FORMAT("%01000d.ini", 1), ""});
    assert_contains(list_tree("a.zip").text, "the limit is 1000 bytes");
}

TEST(test_unsupported_and_false_headers_name_the_cause) {
    write_patched_zip(FLAGS, 1);
    assert_contains(list_tree("a.zip").text, "is encrypted");
    write_patched_zip(METHOD, 14);
    assert_contains(list_tree("a.zip").text, "compression method");
    write_patched_zip(UNPACKED_SIZE + 3, 0x7f);
    assert_contains(list_tree("a.zip").text, "the limit is 128 MiB");
    write_patched_zip(PACKED_SIZE + 2, 1);
    assert_contains(list_tree("a.zip").text, "damaged");
    write_patched_zip(UNPACKED_SIZE + 2, 0x20);
    assert_contains(read_path("a.zip/a.ini").text, "the limit is 1 MiB");
    const size_t corrupt_fields[] = {CRC, UNPACKED_SIZE, UNPACKED_SIZE + 1};
    for (int i = 0; i < COUNT_OF(corrupt_fields); i++) {
        write_patched_zip(corrupt_fields[i], 1);
        assert_contains(read_path("a.zip/a.ini").text, "checksum");
    }
}

TEST(test_truncated_and_foreign_files_are_rejected) {
    write_test_file("a.zip", "[level]\n");
    assert_string_equal(list_tree("a.zip").text, "a.zip: this is not a zip archive");
    write_test_file("a.zip", "PK\3\4 and nothing else");
    assert_contains(list_tree("a.zip").text, "cut short");
    write_test_zip("a.zip", nullptr, 0);
    assert_string_equal(list_tree("a.zip").text, "");
}

TEST(test_entry_count_is_limited) {
    WRITE_TEST_ZIP("a.zip", {"a.ini", ""});
    file_content content;
    assert_int_equal(file_read("a.zip", MAX_BYTES, &content), 0);
    char *end_record = content.bytes + content.length - 22;
    end_record[9] = end_record[11] = (char)0xf0; /* sets the high bytes of both entry counts */
    zip_archive archive;
    error_info error;
    assert_false(
        zip_open_archive(&archive, "a.zip", content.bytes, content.length, nullptr, &error));
    assert_contains(error.english.text, "the limit is 50000");
    file_content_free(&content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_archive_lists_same_files_as_directory),
        TEMP_DIRECTORY_TEST(test_names_from_other_systems_are_normalized),
        TEMP_DIRECTORY_TEST(test_unsafe_names_are_rejected),
        TEMP_DIRECTORY_TEST(test_unsupported_and_false_headers_name_the_cause),
        TEMP_DIRECTORY_TEST(test_truncated_and_foreign_files_are_rejected),
        TEMP_DIRECTORY_TEST(test_entry_count_is_limited),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
