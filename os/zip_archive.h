/* Reads zip archives from memory. Nothing is extracted to disk. */
#ifndef OS_ZIP_ARCHIVE_H
#define OS_ZIP_ARCHIVE_H

#include "base/dynamic_array.h"
#include "os/file.h"

enum {
    ZIP_MAX_ARCHIVE_BYTES = 64 << 20,
    ZIP_MAX_UNPACKED_BYTES = 128 << 20, /* total size of all listed members */
    ZIP_MAX_ENTRIES = 50'000,           /* entry count, including directories and ignored files */
    ZIP_MAX_NAME_BYTES = 1000
};

typedef struct zip_member {
    char *name; /* relative UTF-8 path, separated by `/`, with no `.` or `..` component */
    char *sort_key;
    size_t size; /* uncompressed size in bytes */
    uint64_t directory_offset, entry_index;
} zip_member;

typedef struct zip_archive {
    const void *bytes;
    size_t length;
    ARRAY_OF(zip_member) members; /* listed members, in the order of directory_scan_paths */
} zip_archive;

/* Lists the files of the archive `bytes`, which must outlive `archive`, that directory_scan_paths
 * would list for `suffixes`. `path` is used only in `error`. A failure leaves nothing to free. */
bool zip_open_archive(zip_archive *archive, const char *path, const void *bytes, size_t length,
                      const char *const *suffixes, error_info *error);
void zip_close_archive(zip_archive *archive);
/* Returns the member called `name`, or nullptr. */
const zip_member *zip_find_member(const zip_archive *archive, const char *name);
/* Decompresses `member` into `content` and verifies its CRC. Thread-safe. Returns 0, ENOMEM, or
 * EILSEQ if the data is corrupt. */
int zip_read_member(const zip_archive *archive, const zip_member *member, file_content *content);

#endif
