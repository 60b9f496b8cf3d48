/* The INI reader and writer.
 *
 * The reader ignores a BOM, the style of line ending, indentation, blank lines, comment lines and
 * the letter case of sections and keys. It parses each line in its normalized form (see
 * base/normalize.h), so full-width input reads as ASCII. A value may have any length and never
 * continues on the next line. There are no quotes or escapes. */
#ifndef BASE_INI_H
#define BASE_INI_H

#include "base/text_buffer.h"

#include <stdint.h>

enum { INI_MAX_SECTION_BYTES = 48, INI_MAX_KEY_BYTES = 160 };

/* A section heading or a `key = value` line. The strings are valid only during the visitor call. */
typedef struct ini_entry {
    /* The normalized section name in lower case; empty before the first heading. */
    const char *section;
    const char *key;     /* the normalized key in lower case; nullptr for a heading */
    const char *text;    /* everything after the `=`, trimmed but not normalized: for free text */
    const char *value;   /* `text`, normalized and without its comment: for numbers and lists */
    const char *comment; /* the normalized comment after `value`, from its ; or #; may be empty */
    int32_t line;        /* the 1-based line number */
    /* Byte offsets in the file. `text` starts at `value_start`, and `next_line` follows the line
     * ending. Without a comment, `comment_start` is the end of `text`. */
    size_t line_start, value_start, value_end, comment_start, next_line;
} ini_entry;

typedef enum ini_status {
    INI_OK,
    INI_STOPPED, /* a callback returned false */
    INI_NOT_TEXT,
    INI_BAD_LINE,
    INI_LONG_NAME, /* a section name or a key exceeds its limit */
    INI_NO_MEMORY
} ini_status;

#define INI_NOT_TEXT_CAUSE "this is not UTF-8 text; save the file as UTF-8"
#define INI_BAD_LINE_CAUSE "expected \"key = value\", a [section] or a comment"
#define INI_LONG_NAME_CAUSE "the name of this key or section is too long"

typedef struct ini_result {
    ini_status status;
    int32_t line; /* the line on which reading stopped; with INI_OK, the last line */
} ini_result;

/* A line that could not be parsed. */
typedef struct ini_line_error {
    ini_status status; /* INI_NOT_TEXT, INI_BAD_LINE or INI_LONG_NAME */
    int32_t line;
    size_t line_start, next_line; /* byte offsets of this line and of the next line */
    bool is_heading;              /* the line starts with `[` */
} ini_line_error;

/* Each callback returns false to stop reading with INI_STOPPED. */
typedef bool (*ini_visitor)(void *user, const ini_entry *entry);
typedef bool (*ini_error_handler)(void *user, const ini_line_error *error);

/* Calls `visit` for each heading and key in `bytes`, in order, and stops at the first bad line. */
ini_result ini_read(const void *bytes, size_t length, ini_visitor visit, void *user);
/* As ini_read, but passes each bad line to `on_error` and continues. A bad heading still starts a
 * section and is then visited, so that its keys never join the previous section: `[pad` starts
 * "pad", and a heading with no usable name starts INI_UNKNOWN_SECTION. */
ini_result ini_read_lenient(const void *bytes, size_t length, ini_visitor visit,
                            ini_error_handler on_error, void *user);
#define INI_UNKNOWN_SECTION "?"

/* A range of complete lines, including their line endings. */
typedef struct ini_span {
    size_t length;
    int32_t line_count;
} ini_span;
/* Returns the lines that it has consumed from the start of the `length` unread `bytes`. */
typedef ini_span (*ini_scanner)(void *user, const char *bytes, size_t length);
/* As ini_read, but calls `scan` before each line, and does not visit the lines that it consumes. */
ini_result ini_read_with_scanner(const void *bytes, size_t length, ini_visitor visit,
                                 ini_scanner scan, void *user);

/* Returns an English message for `status`. */
const char *ini_get_status_message(ini_status status);

/* The writers append to `file`. `section` and `key` must be trusted. In `text`, a line break is
 * replaced with a space and invalid UTF-8 with U+FFFD. */
void ini_write_section(text_buffer *file, const char *section);
void ini_write_text(text_buffer *file, const char *key, const char *text);
void ini_write_number(text_buffer *file, const char *key, int64_t number);
void ini_write_comment(text_buffer *file, const char *text);

#endif
