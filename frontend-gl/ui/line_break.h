/* Line breaking by the Unicode line breaking algorithm (UAX #14). */
#ifndef UI_LINE_BREAK_H
#define UI_LINE_BREAK_H

#include <stddef.h>

/* The capacity of a line, including the NUL terminator. */
enum { MAX_LINE_BYTES = 2048 };

/* Must be called before find_line_break. */
void init_line_breaking(void);
/* Returns the length in bytes, without trailing spaces, of the first line of the UTF-8 `text`, if
 * `max_characters` code points fit on a line. A word that is too long is split between graphemes.
 * The result is 0 only if `text` is empty. */
size_t find_line_break(const char *text, int max_characters);
/* Returns the byte offset of the grapheme cluster (UAX #29) of `text` that contains the byte
 * `offset`, or the length of `text` if that is at most `offset`. */
size_t find_grapheme_start(const char *text, size_t offset);

#endif
