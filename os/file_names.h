/* Classification and ordering of file names in directory listings. Internal to os/. */
#ifndef OS_FILE_NAMES_H
#define OS_FILE_NAMES_H

#include "base/text_buffer.h"

/* Returns true if `name` is hidden, or is a metadata, trash or temporary entry of an operating
 * system, a file server, an editor or a sync tool. */
bool file_name_is_ignored(const char *name);
/* Returns true if `name` ends in one of the nullptr-terminated `suffixes`, or if that is nullptr.
 */
bool file_name_has_any_suffix(const char *name, const char *const *suffixes);

/* Appends the sort key of the path component `name` to `key`. strcmp on the keys gives natural
 * order: letter case and Unicode normalization only break ties, and digits compare as numbers. */
void file_name_append_sort_key(text_buffer *key, const char *name);

#endif
