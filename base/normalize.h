/* Converts text typed with an input method to the ASCII that a parser expects.
 *
 * A character is replaced with its NFKC form if that form is ASCII, as for full-width letters,
 * digits, punctuation and spaces; every dash and minus sign becomes `-`. Unless they follow a
 * non-ASCII character, the characters that a Japanese input method enters for the keys `,`, `.` and
 * `-` become those three. Everything else is unchanged, except that invalid UTF-8 and NUL become
 * U+FFFD. */
#ifndef BASE_NORMALIZE_H
#define BASE_NORMALIZE_H

#include "base/string_view.h"
#include "base/text_buffer.h"

/* Appends the normalized form of `typed` to `buffer`. Returns false if `typed` contains invalid
 * UTF-8 or a NUL. */
bool normalize_append_text(text_buffer *buffer, string_view typed);
/* Converts `plain_offset`, a byte offset in the normalized form of `typed`, to one in `typed`. */
size_t normalize_find_typed_offset(string_view typed, size_t plain_offset);

#endif
