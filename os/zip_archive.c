#include "os/zip_archive.h"

#include "base/utf8.h"
#include "os/file_names.h"
#include "os/zip_stream.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MIB_SHIFT = 20, FLAG_ENCRYPTED = 1, METHOD_STORED = 0 };
static const char SIGNATURE[] = "PK";

typedef struct archive_scan {
    zip_archive *archive;
    const char *const *suffixes;
    error_info *error;
    unzFile file;
    uint64_t packed_bytes, unpacked_bytes;
    text_buffer name, sort_key; /* name and sort key of the current entry */
} archive_scan;

static bool set_damaged_error(error_info *error) {
    return ERROR_SET(error, MESSAGE("zip.damaged", "the zip archive is damaged or cut short"));
}

/* Unless `is_utf8`, a backslash may be the second byte of a Shift JIS character. */
static bool is_separator(char character, bool is_utf8) {
    return character == '/' || (is_utf8 && character == '\\');
}

/* Sets scan->name to the `length` bytes of `stored_name`, separated by `/` and without empty or `.`
 * components. If the name is in a legacy code page, its non-ASCII bytes are written as %XX. */
static void normalize_name(archive_scan *scan, const char *stored_name, size_t length) {
    bool is_utf8 = utf8_is_valid_text(stored_name, length);
    text_buffer_clear(&scan->name);
    for (size_t start = 0, end = 0; start < length; start = ++end) {
        while (end < length && !is_separator(stored_name[end], is_utf8)) {
            end++;
        }
        if (end == start || (end == start + 1 && stored_name[start] == '.')) {
            continue;
        }
        text_buffer_append_string(&scan->name, scan->name.length ? "/" : "");
        for (size_t i = start; i < end; i++) {
            unsigned char byte = (unsigned char)stored_name[i];
            if (!is_utf8 && (byte >= UTF8_ASCII_END || byte == '\\')) {
                text_buffer_append_format(&scan->name, "%%%02X", byte);
            } else {
                text_buffer_append_bytes(&scan->name, &stored_name[i], 1);
            }
        }
    }
}

/* Replaces `key` with the sort key of `name`. Returns whether any component is ignored. */
static bool build_sort_key(text_buffer *key, const char *name) {
    bool is_ignored = false;
    text_buffer component = {};
    text_buffer_clear(key);
    while (*name) {
        size_t length = strcspn(name, "/");
        text_buffer_clear(&component);
        text_buffer_append_bytes(&component, name, length);
        is_ignored |= file_name_is_ignored(text_buffer_get_string(&component));
        file_name_append_sort_key(key, text_buffer_get_string(&component));
        name += length + (name[length] == '/');
    }
    key->failed |= component.failed;
    text_buffer_free(&component);
    return is_ignored;
}

static bool is_outside_archive(const char *stored_name, const char *name) {
    bool has_drive_letter = *name && name[1] == ':' && name[2] == '/';
    return is_separator(*stored_name, true) || has_drive_letter || strncmp(name, "../", 3) == 0 ||
           strstr(name, "/../");
}

static bool has_control_character(const text_buffer *name) {
    for (size_t i = 0; i < name->length; i++) {
        if ((unsigned char)name->bytes[i] < ' ') {
            return true;
        }
    }
    return false;
}

static bool set_name_error(archive_scan *scan, error_message message, const char *name) {
    text_buffer escaped = {};
    utf8_append_terminal_escaped(&escaped, name);
    ERROR_SET(scan->error, message, "name", text_buffer_get_string(&escaped));
    text_buffer_free(&escaped);
    return false;
}

/* Checks the declared sizes and the storage method of a listed entry. */
static bool check_member(archive_scan *scan, const unz_file_info64 *info) {
    const char *name = scan->name.bytes;
    if (has_control_character(&scan->name)) {
        return set_name_error(
            scan, MESSAGE("zip.control_character", "the name \"{name}\" has a control character"),
            name);
    }
    if (info->flag & FLAG_ENCRYPTED) {
        return set_name_error(
            scan, MESSAGE("zip.encrypted", "\"{name}\" is encrypted: remove the password"), name);
    }
    if (info->compression_method != METHOD_STORED && info->compression_method != Z_DEFLATED) {
        return set_name_error(
            scan, MESSAGE("zip.method", "\"{name}\" uses a compression method other than Deflate"),
            name);
    }
    if (info->uncompressed_size > ZIP_MAX_UNPACKED_BYTES - scan->unpacked_bytes) {
        return ERROR_SET(scan->error,
                         MESSAGE("zip.unpacked_too_large",
                                 "the zip archive is too large when unpacked: the limit is "
                                 "{limit} MiB"),
                         "limit", FORMAT_NUMBER(ZIP_MAX_UNPACKED_BYTES >> MIB_SHIFT));
    }
    /* Entries that share their compressed data would take quadratic time to read. */
    if (info->compressed_size > scan->archive->length - scan->packed_bytes) {
        return set_damaged_error(scan->error);
    }
    scan->unpacked_bytes += info->uncompressed_size;
    scan->packed_bytes += info->compressed_size;
    return true;
}

static bool append_member(archive_scan *scan, const unz_file_info64 *info) {
    unz64_file_pos position = {};
    unzGetFilePos64(scan->file, &position);
    if (!ARRAY_RESERVE(&scan->archive->members, 1)) {
        return error_set_out_of_memory(scan->error);
    }
    zip_member member = {strdup(scan->name.bytes), strdup(scan->sort_key.bytes),
                         (size_t)info->uncompressed_size, position.pos_in_zip_directory,
                         position.num_of_file};
    scan->archive->members.items[scan->archive->members.count++] = member;
    return (member.name && member.sort_key) || error_set_out_of_memory(scan->error);
}

static bool scan_entry(archive_scan *scan) {
    unz_file_info64 info;
    char stored_name[ZIP_MAX_NAME_BYTES + 1] = "";
    if (unzGetCurrentFileInfo64(scan->file, &info, stored_name, ZIP_MAX_NAME_BYTES, nullptr, 0,
                                nullptr, 0) != UNZ_OK) {
        return set_damaged_error(scan->error);
    }
    size_t length = info.size_filename;
    if (length > ZIP_MAX_NAME_BYTES) {
        return ERROR_SET(
            scan->error,
            MESSAGE("zip.long_name",
                    "a name in the zip archive is too long: the limit is {limit} bytes"),
            "limit", FORMAT_NUMBER(ZIP_MAX_NAME_BYTES));
    }
    normalize_name(scan, stored_name, length);
    const char *name = text_buffer_get_string(&scan->name);
    if (is_outside_archive(stored_name, name)) {
        return set_name_error(
            scan, MESSAGE("zip.outside", "the name \"{name}\" leads outside the zip archive"),
            stored_name);
    }
    if (!*name || is_separator(stored_name[length - 1], true) ||
        !file_name_has_any_suffix(name, scan->suffixes)) {
        return !scan->name.failed || error_set_out_of_memory(scan->error);
    }
    bool is_ignored = build_sort_key(&scan->sort_key, name);
    if (scan->name.failed || scan->sort_key.failed) {
        return error_set_out_of_memory(scan->error);
    }
    return is_ignored || (check_member(scan, &info) && append_member(scan, &info));
}

static bool scan_entries(archive_scan *scan) {
    unz_global_info64 info = {};
    unzGetGlobalInfo64(scan->file, &info);
    if (info.number_entry > ZIP_MAX_ENTRIES) {
        return ERROR_SET(scan->error,
                         MESSAGE("zip.too_many_entries",
                                 "the zip archive has too many entries: the limit is {limit}"),
                         "limit", FORMAT_NUMBER(ZIP_MAX_ENTRIES));
    }
    for (uint64_t i = 0; i < info.number_entry; i++) {
        if ((i == 0 ? unzGoToFirstFile(scan->file) : unzGoToNextFile(scan->file)) != UNZ_OK) {
            return set_damaged_error(scan->error);
        }
        if (!scan_entry(scan)) {
            return false;
        }
    }
    return true;
}

static int compare_members(const void *first, const void *second) {
    return strcmp(((const zip_member *)first)->sort_key, ((const zip_member *)second)->sort_key);
}

static bool sort_members(archive_scan *scan) {
    zip_member *members = scan->archive->members.items;
    size_t count = scan->archive->members.count;
    if (count > 0) {
        qsort(members, count, sizeof *members, compare_members);
    }
    for (size_t i = 1; i < count; i++) {
        if (compare_members(&members[i - 1], &members[i]) == 0) {
            return set_name_error(scan,
                                  MESSAGE("zip.duplicate", "the zip archive has \"{name}\" twice"),
                                  members[i].name);
        }
    }
    return true;
}

/* minizip cannot open an archive without entries, which is only its end record. */
static bool is_empty_archive(const void *bytes, size_t length) {
    static const char END_RECORD[22] = "PK\5\6";
    return length == sizeof END_RECORD && memcmp(bytes, END_RECORD, length) == 0;
}

bool zip_open_archive(zip_archive *archive, const char *path, const void *bytes, size_t length,
                      const char *const *suffixes, error_info *error) {
    *archive = (zip_archive){.bytes = bytes, .length = length};
    if (is_empty_archive(bytes, length)) {
        return true;
    }
    zip_stream stream = {.bytes = bytes, .length = length};
    archive_scan scan = {.archive = archive,
                         .suffixes = suffixes,
                         .error = error,
                         .file = length > 0 ? zip_open_stream(&stream) : nullptr};
    bool is_open = false;
    if (scan.file) {
        is_open = scan_entries(&scan) && sort_members(&scan);
        unzClose(scan.file);
    } else if (length >= strlen(SIGNATURE) && memcmp(bytes, SIGNATURE, strlen(SIGNATURE)) == 0) {
        set_damaged_error(error);
    } else {
        ERROR_SET(error, MESSAGE("zip.not_zip", "this is not a zip archive"));
    }
    text_buffer_free(&scan.name);
    text_buffer_free(&scan.sort_key);
    if (!is_open) {
        zip_close_archive(archive);
    }
    return is_open || error_set_path(error, path);
}

void zip_close_archive(zip_archive *archive) {
    for (size_t i = 0; i < archive->members.count; i++) {
        free(archive->members.items[i].name);
        free(archive->members.items[i].sort_key);
    }
    free(archive->members.items);
    *archive = (zip_archive){};
}

const zip_member *zip_find_member(const zip_archive *archive, const char *name) {
    text_buffer key = {};
    build_sort_key(&key, name);
    const zip_member *member =
        key.bytes && archive->members.count > 0
            ? bsearch(&(zip_member){.sort_key = key.bytes}, archive->members.items,
                      archive->members.count, sizeof *member, compare_members)
            : nullptr;
    text_buffer_free(&key);
    return member;
}

int zip_read_member(const zip_archive *archive, const zip_member *member, file_content *content) {
    *content = (file_content){malloc(member->size + 1), member->size};
    zip_stream stream = {.bytes = archive->bytes, .length = archive->length};
    unzFile file = content->bytes ? zip_open_stream(&stream) : nullptr;
    if (!file) {
        file_content_free(content);
        return ENOMEM;
    }
    content->bytes[member->size] = '\0';
    const unz64_file_pos position = {member->directory_offset, member->entry_index};
    /* minizip stops at the declared size, and verifies the CRC in unzCloseCurrentFile. */
    bool is_read =
        unzGoToFilePos64(file, &position) == UNZ_OK && unzOpenCurrentFile(file) == UNZ_OK &&
        unzReadCurrentFile(file, content->bytes, (unsigned)member->size) == (int)member->size &&
        unzCloseCurrentFile(file) == UNZ_OK;
    unzClose(file);
    if (!is_read) {
        file_content_free(content);
    }
    return is_read ? 0 : EILSEQ;
}
