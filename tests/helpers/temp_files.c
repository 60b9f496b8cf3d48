/* Implements the platform-independent functions of temp_directory.h. */
#include "os/directory.h"
#include "os/file.h"
#include "tests/helpers/temp_directory.h"

#include <limits.h>
#include <string.h>

void write_test_file(const char *path, const char *text) {
    assert_int_equal(directory_create(path_get_parent(path).text), 0);
    assert_int_equal(file_replace(path, text, strlen(text)), 0);
}

const char *read_test_file(const char *path) {
    static file_content content;
    file_content_free(&content);
    assert_int_equal(file_read(path, INT_MAX, &content), 0);
    return content.bytes;
}

void check_contains(const char *text, const char *substring, const char *file, int line) {
    if (!text || !strstr(text, substring)) {
        print_error("\"%s\" is not in:\n%s\n", substring, text ? text : "(null)");
        _fail(file, line);
    }
}
