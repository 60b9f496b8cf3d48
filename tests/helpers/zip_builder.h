/* Creates zip archives for tests and benchmarks. */
#ifndef TESTS_HELPERS_ZIP_BUILDER_H
#define TESTS_HELPERS_ZIP_BUILDER_H

#include <stddef.h>

typedef struct zip_test_entry {
    const char *name, *text;
} zip_test_entry;

/* Writes the `count` `entries`, deflated, to the archive `path`. Aborts on failure. */
void write_test_zip(const char *path, const zip_test_entry *entries, size_t count);
#define WRITE_TEST_ZIP(path, ...)                                                                  \
    write_test_zip(path, (zip_test_entry[]){__VA_ARGS__},                                          \
                   sizeof((zip_test_entry[]){__VA_ARGS__}) / sizeof(zip_test_entry))

#endif
