#include "base/ini_patch.h"

#include "base/string_view.h"

#include <string.h>

ini_patch ini_patch_begin(const char *original, size_t length) {
    const char *newline = memchr(original, '\n', length);
    bool is_crlf = newline && newline > original && newline[-1] == '\r';
    return (ini_patch){
        .original = original, .length = length, .line_ending = is_crlf ? "\r\n" : "\n"};
}

void ini_patch_copy_until(ini_patch *patch, size_t offset) {
    text_buffer_append_bytes(&patch->file, patch->original + patch->copied, offset - patch->copied);
    patch->copied = offset;
}

/* Replaces the bytes of `entry` from its value_start up to `end`. */
static void replace_value(ini_patch *patch, const ini_entry *entry, size_t end, bool has_comment,
                          const text_buffer *value) {
    patch->file.failed |= value->failed;
    if (value->length == 0) {
        ini_patch_copy_until(patch, entry->line_start);
        patch->copied = has_comment ? entry->comment_start : entry->next_line;
        return;
    }
    ini_patch_copy_until(patch, entry->value_start);
    bool needs_space_before =
        end == entry->value_start && !ascii_is_blank(patch->original[entry->value_start - 1]);
    bool needs_space_after = has_comment && entry->comment_start == end;
    text_buffer_append_format(&patch->file, "%s%s%s", needs_space_before ? " " : "", value->bytes,
                              needs_space_after ? " " : "");
    patch->copied = end;
}

void ini_patch_replace_value(ini_patch *patch, const ini_entry *entry, const char *old_value,
                             const text_buffer *new_value) {
    if (old_value == entry->text) {
        replace_value(patch, entry, entry->value_start + strlen(entry->text), false, new_value);
    } else {
        replace_value(patch, entry, entry->value_end, *entry->comment != '\0', new_value);
    }
}

void ini_patch_append_lines(ini_patch *patch, const char *section, const text_buffer *lines) {
    text_buffer *file = &patch->file;
    file->failed |= lines->failed;
    if (lines->length == 0) {
        return;
    }
    if (file->length && !strchr("\r\n", file->bytes[file->length - 1])) {
        text_buffer_append_string(file, patch->line_ending);
    }
    if (section) {
        text_buffer_append_format(file, "%s[%s]%s", file->length ? patch->line_ending : "", section,
                                  patch->line_ending);
    }
    for (const char *rest = lines->bytes; *rest;) {
        size_t length = strcspn(rest, "\n");
        text_buffer_append_bytes(file, rest, length);
        text_buffer_append_string(file, patch->line_ending);
        rest += length + (rest[length] == '\n');
    }
}
