/* Copies an INI file with some lines changed and every other byte, including comments, preserved.
 * Changes must be made in file order, usually from the visitor of an ini_read of the original. */
#ifndef BASE_INI_PATCH_H
#define BASE_INI_PATCH_H

#include "base/ini.h"

typedef struct ini_patch {
    const char *original;
    size_t length;
    size_t copied; /* the number of bytes of `original` already copied or replaced */
    const char *line_ending;
    text_buffer file; /* the output, which the caller frees */
} ini_patch;

ini_patch ini_patch_begin(const char *original, size_t length);
/* Copies the original unchanged up to the byte `offset`. */
void ini_patch_copy_until(ini_patch *patch, size_t offset);
/* Replaces `old_value`, which must be the pointer entry->text or entry->value, with `new_value`.
 * An empty `new_value` removes the line. A comment after entry->value is kept in both cases. */
void ini_patch_replace_value(ini_patch *patch, const ini_entry *entry, const char *old_value,
                             const text_buffer *new_value);
/* Appends `lines` with the original's line ending, after a heading unless `section` is nullptr.
 * Appends nothing if `lines` is empty. */
void ini_patch_append_lines(ini_patch *patch, const char *section, const text_buffer *lines);

#endif
