/* Functions that fill in an mb_error. Each returns false, so that a caller can return its
 * result. */
#ifndef CORE_FORMATS_PARSE_ERROR_H
#define CORE_FORMATS_PARSE_ERROR_H

#include "base/ini.h"
#include "base/string_view.h"
#include "mobyrinth.h"

bool mbi_set_error(mb_error *error, mb_error_code code);
/* Sets `error` to `code`, with a printable copy of `token` in error->word. */
bool mbi_set_token_error(mb_error *error, mb_error_code code, string_view token);
bool mbi_set_number_error(mb_error *error, mb_error_code code, int64_t number, int64_t limit);
/* As mbi_set_token_error, and suggests the nearest of the `count` `keywords`. */
bool mbi_set_unknown_keyword_error(mb_error *error, mb_error_code code, string_view token,
                                   const char *const *keywords, int count);
bool mbi_set_file_size_error(mb_error *error, size_t limit_bytes);
/* Adds the line number and key of `entry` to an existing `error`. */
bool mbi_set_error_line(mb_error *error, const ini_entry *entry);

#endif
